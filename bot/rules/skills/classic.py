"""Skills of the first edition that the later ones lack, or word differently."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from bot.content.components import Skill
from bot.engine.budget import ACTIONS, is_fresh, is_playing, use_up
from bot.engine.events import Event, TurnBegan, TurnEnded
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import DICE, IMMUNE, REROLLS, Attack
from bot.rules.cars.driving import Drove
from bot.rules.classic.breeds.toxic import PROOF
from bot.rules.classic.places.barricades import HANDY
from bot.rules.classic.vehicles.helicopter import PILOT, ROPES
from bot.rules.classic.wounded import CLINGS, ENDURES
from bot.rules.hits import Killed
from bot.rules.molotov import Thrown
from bot.rules.movement import GAIT, Gait
from bot.rules.noise import DIN, NOTICED, NoiseMade, loudest
from bot.rules.resolution import Attacked, Rolled
from bot.rules.search import SEARCH_CARDS
from bot.rules.skills import fighting
from bot.rules.skills.feats import Feat
from bot.rules.skills.herding import Taunt
from bot.rules.skills.surviving import heal
from bot.rules.skills.teamwork import Lead
from bot.rules.wounds import wounds_of

# What some of these do reaches beyond their holder, so the edition lists this too.
rule = Rule()


@record
class Inspired(RuleState):
    """Who has an Action more for their next turn, once for each."""

    survivors: tuple[str, ...] = ()


@record
class Uproar(RuleState):
    """Who last used Loud, and where."""

    survivor: str = ""
    zone: str = ""


@record
class Rot(RuleState):
    """The Rotten who have been `quiet` since their turn began, and those whom zombies have `ignored` since it ended."""

    quiet: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()


def _marker(value: Value[Figure, bool]) -> Callable[[Rule, Skill], None]:
    def effect(rule: Rule, skill: Skill) -> None:
        rule.changes(value, Stage.SET)(lambda game, figure, has: True)

    return effect


def stacking_stride(rule: Rule, skill: Skill) -> None:
    @rule.changes(GAIT, Stage.ADD)
    def _(game: Game, figure: Figure, gait: Gait) -> Gait:
        return gait._replace(stride=gait.stride + 1, burst=gait.burst and gait.burst + 1)


def double_stride(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(stride=2))


def toll_free(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(toll_free=True))


def one_reroll(rule: Rule, skill: Skill) -> None:
    @rule.changes(REROLLS, Stage.CLAMP)
    def _last_of_all(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if is_fresh(game, game.state.figures[attack.survivor], skill.id) else sources

    @rule.watches(Rolled)
    def _spend(game: Game, figure: Figure, event: Rolled) -> None:
        if event.reroll == skill.name and is_playing(game, figure):
            use_up(game, skill.id)


def reroll_shots(rule: Rule, skill: Skill) -> None:
    @rule.changes(REROLLS, Stage.ADD)
    def _(game: Game, attack: Attack, sources: tuple[str, ...]) -> tuple[str, ...]:
        return (*sources, skill.name) if attack.style == "ranged" and attack.is_a(game, skill.scope) else sources


def frenzy(rule: Rule, skill: Skill) -> None:
    @rule.changes(DICE, Stage.ADD)
    def _(game: Game, attack: Attack, dice: int) -> int:
        return dice + wounds_of(game, game.state.figures[attack.survivor]) * attack.is_a(game, skill.scope)


def muzzle_to_skull(rule: Rule, skill: Skill) -> None:
    fighting.point_blank(rule, skill)

    @rule.changes(IMMUNE, Stage.CLAMP)
    def _(game: Game, attack: Attack, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return () if attack.zone == game.state.figures[attack.survivor].zone else kinds


def collector(rule: Rule, skill: Skill) -> None:
    @rule.watches_own(Killed)
    def _(game: Game, figure: Figure, event: Killed) -> None:
        kinds = (zombie for zombie in game.components.zombies if (zombie.like or zombie.id) == skill.scope)
        if points := sum(zombie.adrenaline * event.horde.get(zombie.id, 0) for zombie in kinds):
            game.then(GainAdrenaline(figure.id, points))


def one_more_card(rule: Rule, skill: Skill) -> None:
    rule.changes(SEARCH_CARDS, Stage.ADD)(lambda game, figure, cards: cards + 1)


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


class Inspire(Lead):
    """Give another Survivor an Action for their next turn."""

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Give {game.name(args[0])} an Action for their next turn"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Inspired((*game.get(Inspired).survivors, args[0])))


class Jeer(Taunt):
    """Activate the zombies of any Zone in sight."""

    needs = "on zombies in sight"

    def reach(self, game: Game, figure: Figure) -> Iterable[str]:
        return game.sight(Viewer(SURVIVOR, figure.zone), figure)


class Bellow(Feat):
    """Make one's Zone the noisiest until one's next turn."""

    name, title = "loud", "Loud"
    needs = "for free"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        yield (), FREE

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Loud: make {figure.zone} the noisiest Zone"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Uproar(figure.id, figure.zone))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return False


def _offering(verb: type[Verb]) -> Callable[[Rule, Skill], None]:
    def effect(rule: Rule, skill: Skill) -> None:
        rule.offers(verb)

    return effect


def rotten(rule: Rule, skill: Skill) -> None:
    def give_away(game: Game, figure: Figure, _: Event) -> None:
        before = game.get(Rot)
        game.put(Rot(*(tuple(name for name in each if name != figure.id) for each in (before.quiet, before.ignored))))

    @rule.watches_own(TurnBegan)
    def _begin(game: Game, figure: Figure, event: TurnBegan) -> None:
        game.put(replace(game.get(Rot), quiet=tuple(sorted({*game.get(Rot).quiet, figure.id}))))

    @rule.watches_own(TurnEnded)
    def _blend_in(game: Game, figure: Figure, event: TurnEnded) -> None:
        if figure.id in (before := game.get(Rot)).quiet:
            game.put(replace(before, ignored=tuple(sorted({*before.ignored, figure.id}))))

    @rule.watches(Attacked)
    def _fight(game: Game, figure: Figure, event: Attacked) -> None:
        if event.attack.survivor == figure.id:
            give_away(game, figure, event)

    @rule.watches(NoiseMade)
    def _clatter(game: Game, figure: Figure, event: NoiseMade) -> None:
        if is_playing(game, figure) and event.zone == figure.zone:
            give_away(game, figure, event)

    rule.watches_own(Thrown)(give_away)
    rule.watches_own(Drove)(give_away)


rule.changes(ACTIONS, Stage.ADD)(lambda game, figure, actions: actions + game.get(Inspired).survivors.count(figure.id))


@rule.reacts(TurnEnded)
def _inspiration_fades(game: Game, event: TurnEnded) -> None:
    if event.survivor in (before := game.get(Inspired).survivors):
        game.put(Inspired(tuple(name for name in before if name != event.survivor)))


@rule.changes(NOTICED, Stage.SET)
def _one_of_them(game: Game, _: None, figures: list[Figure]) -> list[Figure]:
    ignored = game.get(Rot).ignored
    return [figure for figure in figures if figure.id not in ignored] if ignored else figures


@rule.changes(DIN, Stage.ADD)
def _above_the_din(game: Game, _: None, levels: Mapping[str, int]) -> Mapping[str, int]:
    uproar = game.get(Uproar)
    return (
        loudest(game, levels, uproar.zone) if uproar.zone and not game.state.figures[uproar.survivor].fate else levels
    )


@rule.reacts(TurnBegan)
def _out_of_breath(game: Game, event: TurnBegan) -> None:
    if game.get(Uproar).survivor == event.survivor:
        game.put(Uproar())


EFFECTS = [
    *(stacking_stride, double_stride, toll_free, one_reroll, reroll_shots, frenzy, muzzle_to_skull, collector),
    *(one_more_card, rotten),
]
# Those that only mark their holder for a rule, or only add an action.
NAMED = {
    "death_grasp": _marker(CLINGS),
    "fast_roping": _marker(ROPES),
    "handyman": _marker(HANDY),
    "pilot": _marker(PILOT),
    "tough_once": _marker(ENDURES),
    "toxic_immunity": _marker(PROOF),
    "first_aid": _offering(FirstAid),
    "inspire": _offering(Inspire),
    "loud": _offering(Bellow),
    "taunt_in_sight": _offering(Jeer),
}
