"""Skills that change an attack, or add one."""

from collections.abc import Iterator, Mapping

from bot.content.components import Card, Skill
from bot.engine.budget import forget, turn_of, use_up
from bot.engine.events import Spent
from bot.engine.game import SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import FREE, Args, Option
from bot.rules import attacks, horde
from bot.rules.aiming import RANGE, Range, range_of
from bot.rules.attacks import DAMAGE, FREE_AIM, POOL, Attack
from bot.rules.combat import Attacking
from bot.rules.resolution import BYSTANDERS, Landed, in_the_way, launch
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat
from bot.rules.wielding import DUAL

IMPROVISED = "improvised-weapon"


def _adds(rule: Rule, skill: Skill, value: Value[Attack, int], amount: int = 1) -> None:
    rule.changes(value, Stage.ADD)(lambda game, attack, base: base + amount * attack.is_a(game, skill.scope))


def _at_least(rule: Rule, scope: str, damage: int) -> None:
    rule.changes(DAMAGE, Stage.SET)(lambda game, attack, base: max(base, damage * attack.is_a(game, scope)))


@effect
def extra_die(rule: Rule, skill: Skill) -> None:
    _adds(rule, skill, attacks.DICE)


@effect
def roll_bonus(rule: Rule, skill: Skill) -> None:
    _adds(rule, skill, attacks.ACCURACY, -1)


@effect
def extra_damage(rule: Rule, skill: Skill) -> None:
    _adds(rule, skill, DAMAGE)


@effect
def six_adds_die(rule: Rule, skill: Skill) -> None:
    _adds(rule, skill, attacks.SIX_DICE)


@effect
def six_adds_damage(rule: Rule, skill: Skill) -> None:
    _adds(rule, skill, attacks.SIX_DAMAGE)


@effect
def damage_two(rule: Rule, skill: Skill) -> None:
    _at_least(rule, skill.scope, 2)


@effect
def super_strength(rule: Rule, skill: Skill) -> None:
    _at_least(rule, "melee", 3)


@effect
def reaper(rule: Rule, skill: Skill) -> None:
    rule.changes(attacks.REAPER, Stage.SET)(lambda game, attack, reaps: reaps or attack.is_a(game, skill.scope))


@effect
def reroll(rule: Rule, skill: Skill) -> None:
    @rule.changes(attacks.REROLLS, Stage.ADD)
    def _(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if attack.is_a(game, skill.scope) else sources


@effect
def one_die_each(rule: Rule, skill: Skill) -> None:
    @rule.changes(POOL, Stage.ADD)
    def _(game: Game, attack: Attack, pool: int) -> int:
        # It is a choice, and nobody wants more misses near a friend.
        aimed = attack.value(game, FREE_AIM, attack.style == "melee")
        if not attack.is_a(game, skill.scope) or (not aimed and in_the_way(game, attack)):
            return pool
        return pool + max(0, horde.count_in(game, attack.zone) - attack.line(game).dice * attack.weapons)


@effect
def escalation(rule: Rule, skill: Skill) -> None:
    @rule.changes(POOL, Stage.ADD)
    def _more(game: Game, attack: Attack, pool: int) -> int:
        run = turn_of(game, game.state.figures[attack.survivor]).used.count(skill.id)
        return pool + run * attack.is_a(game, skill.scope)

    @rule.watches(Landed)
    def _go_on(game: Game, figure: Figure, event: Landed) -> None:
        if event.attack.survivor == figure.id and event.attack.style != "car":
            (use_up if event.attack.is_a(game, skill.scope) else forget)(game, skill.id)

    @rule.watches_own(Spent)
    def _break_off(game: Game, figure: Figure, event: Spent) -> None:
        if skill.scope not in game.hooks(figure).verbs[event.verb].kinds:
            forget(game, skill.id)


@effect
def sniper(rule: Rule, skill: Skill) -> None:
    rule.changes(FREE_AIM, Stage.SET)(lambda game, attack, aims: aims or attack.is_a(game, skill.scope or "combat"))


@effect
def steady_hand(rule: Rule, skill: Skill) -> None:
    rule.changes(BYSTANDERS, Stage.SET)(lambda game, attack, others: [])


@effect
def point_blank(rule: Rule, skill: Skill) -> None:
    rule.changes(RANGE, Stage.SET)(lambda game, card, reach: (0, reach[1]) if card.ranged else reach)

    @rule.changes(FREE_AIM, Stage.SET)
    def _(game: Game, attack: Attack, free_aim: bool) -> bool:
        return free_aim or attack.zone == game.state.figures[attack.survivor].zone


@effect
def longer_range(rule: Rule, skill: Skill) -> None:
    rule.changes(RANGE, Stage.ADD)(lambda game, card, reach: (reach[0], reach[1] + 1))


@effect
def home_defender(rule: Rule, skill: Skill) -> None:
    @rule.changes(SIGHT, Stage.SET)
    def _(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
        return game.terrain.sight(viewer.zone, through_rooms=True)


@effect
def ambidextrous(rule: Rule, skill: Skill) -> None:
    @rule.changes(DUAL, Stage.SET)
    def _(game: Game, card: Card, dual: bool) -> bool:
        return dual or bool({"melee": card.melee, "ranged": card.ranged}.get(skill.scope, True))


class _Improvise(Feat, Attacking):
    title = "Improvised weapon"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        launch(game, self.attack(figure, args))


class Bludgeon(_Improvise):
    """A free Melee attack with whatever lies to hand."""

    name = "bludgeon"
    kinds = ("melee", "combat")
    needs = "on zombies in one's own Zone"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone in game.state.zombies:
            yield (), FREE

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Strike with the Improvised weapon"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "melee", IMPROVISED, figure.zone)


class Hurl(_Improvise):
    """A free Ranged attack with whatever lies to hand."""

    name = "hurl"
    slots = ("zone",)
    kinds = ("ranged", "combat")
    needs = "on zombies in sight at Range 1"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        card = game.components.card[IMPROVISED]
        printed: Range = card.ranged.range if card.ranged else (1, 1)
        least, most = range_of(game, figure, card, printed)
        for zone, distance in game.sight(Viewer(SURVIVOR, figure.zone), figure).items():
            if zone in game.state.zombies and least <= distance <= most:
                yield (zone,), FREE

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Pelt {args[0]} with the Improvised weapon"

    def attack(self, figure: Figure, args: Args) -> Attack:
        return Attack(figure.id, "ranged", IMPROVISED, args[0])


@effect
def improvise(rule: Rule, skill: Skill) -> None:
    rule.offers(Bludgeon if skill.scope == "melee" else Hurl)
