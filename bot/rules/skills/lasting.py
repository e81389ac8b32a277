"""Skills of the first edition whose effect lasts beyond their holder's turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.content.components import Skill
from bot.engine.budget import ACTIONS, is_playing
from bot.engine.events import Event, TurnBegan, TurnEnded
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.verbs import FREE, Args, Option
from bot.rules.cars.driving import Drove
from bot.rules.molotov import Thrown
from bot.rules.noise import DIN, NOTICED, NoiseMade, loudest
from bot.rules.resolution import Attacked
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat
from bot.rules.skills.teamwork import Lead

# What these do reaches beyond their holder, so the edition lists this too.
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


class Inspire(Lead):
    """Give another Survivor an Action for their next turn."""

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Give {game.name(args[0])} an Action for their next turn"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Inspired((*game.get(Inspired).survivors, args[0])))


@effect
def inspire(rule: Rule, skill: Skill) -> None:
    rule.offers(Inspire)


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


@effect
def loud(rule: Rule, skill: Skill) -> None:
    rule.offers(Bellow)


@effect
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


@rule.changes(ACTIONS, Stage.ADD)
def _inspiration(game: Game, figure: Figure, actions: int) -> int:
    return actions + game.get(Inspired).survivors.count(figure.id)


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
