"""Skills of the first edition that the later ones lack, or word differently."""

from collections.abc import Iterable, Iterator

from bot.content.components import Skill
from bot.engine.budget import is_fresh, is_playing, use_up
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import FREE, Args, Option
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import DICE, IMMUNE, REROLLS, Attack
from bot.rules.classic.breeds.toxic import PROOF
from bot.rules.classic.places.barricades import HANDY
from bot.rules.classic.vehicles.helicopter import PILOT, ROPES
from bot.rules.classic.wounded import CLINGS, ENDURES
from bot.rules.hits import Killed
from bot.rules.paths import GAIT, Gait
from bot.rules.resolution import Rolled
from bot.rules.search import SEARCH_CARDS
from bot.rules.skills import fighting
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat
from bot.rules.skills.herding import Taunt
from bot.rules.skills.surviving import heal
from bot.rules.wounds import wounds_of


@effect
def stacking_stride(rule: Rule, skill: Skill) -> None:
    @rule.changes(GAIT, Stage.ADD)
    def _(game: Game, figure: Figure, gait: Gait) -> Gait:
        return gait._replace(stride=gait.stride + 1, burst=gait.burst and gait.burst + 1)


@effect
def double_stride(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(stride=2))


@effect
def toll_free(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(toll_free=True))


@effect
def one_reroll(rule: Rule, skill: Skill) -> None:
    @rule.changes(REROLLS, Stage.CLAMP)
    def _last_of_all(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if is_fresh(game, game.state.figures[attack.survivor], skill.id) else sources

    @rule.watches(Rolled)
    def _spend(game: Game, figure: Figure, event: Rolled) -> None:
        if event.reroll == skill.name and is_playing(game, figure):
            use_up(game, skill.id)


@effect
def reroll_shots(rule: Rule, skill: Skill) -> None:
    @rule.changes(REROLLS, Stage.ADD)
    def _(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if attack.style == "ranged" and attack.is_a(game, skill.scope) else sources


@effect
def frenzy(rule: Rule, skill: Skill) -> None:
    @rule.changes(DICE, Stage.ADD)
    def _(game: Game, attack: Attack, dice: int) -> int:
        return dice + wounds_of(game, game.state.figures[attack.survivor]) * attack.is_a(game, skill.scope)


@effect
def muzzle_to_skull(rule: Rule, skill: Skill) -> None:
    fighting.point_blank(rule, skill)

    @rule.changes(IMMUNE, Stage.CLAMP)
    def _(game: Game, attack: Attack, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return () if attack.zone == game.state.figures[attack.survivor].zone else kinds


@effect
def collector(rule: Rule, skill: Skill) -> None:
    @rule.watches_own(Killed)
    def _(game: Game, figure: Figure, event: Killed) -> None:
        kinds = (zombie for zombie in game.components.zombies if (zombie.like or zombie.id) == skill.scope)
        if points := sum(zombie.adrenaline * event.horde.get(zombie.id, 0) for zombie in kinds):
            game.then(GainAdrenaline(figure.id, points))


@effect
def one_more_card(rule: Rule, skill: Skill) -> None:
    rule.changes(SEARCH_CARDS, Stage.ADD)(lambda game, figure, cards: cards + 1)


@effect
def death_grasp(rule: Rule, skill: Skill) -> None:
    rule.sets(CLINGS, True)


@effect
def fast_roping(rule: Rule, skill: Skill) -> None:
    rule.sets(ROPES, True)


@effect
def handyman(rule: Rule, skill: Skill) -> None:
    rule.sets(HANDY, True)


@effect
def pilot(rule: Rule, skill: Skill) -> None:
    rule.sets(PILOT, True)


@effect
def tough_once(rule: Rule, skill: Skill) -> None:
    rule.sets(ENDURES, True)


@effect
def toxic_immunity(rule: Rule, skill: Skill) -> None:
    rule.sets(PROOF, True)


class FirstAid(Feat):
    """Heal a Wound of anyone in one's Zone."""

    name, title = "heal", "Medic"
    slots = ("patient",)
    needs = "on someone in one's own Zone who has a Wound"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        return (((each.id,), FREE) for each in game.survivors_in(figure.zone) if wounds_of(game, each))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Medic: heal {game.name(args[0])}"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        heal(game, figure, [game.state.figures[args[0]]])


@effect
def first_aid(rule: Rule, skill: Skill) -> None:
    rule.offers(FirstAid)


class Jeer(Taunt):
    """Activate the zombies of any Zone in sight."""

    needs = "on zombies in sight"

    def reach(self, game: Game, figure: Figure) -> Iterable[str]:
        return game.sight(Viewer(SURVIVOR, figure.zone), figure)


@effect
def taunt_in_sight(rule: Rule, skill: Skill) -> None:
    rule.offers(Jeer)
