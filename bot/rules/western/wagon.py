"""The Wagon and the Gatling as things to be hauled about, and the Wagon's load."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.content.model import Model
from bot.content.references import FlagName
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Action, Args, Cost, Option, Verb
from bot.rules.flags import is_between
from bot.rules.movement import relocate
from bot.rules.objectives import Objectives, Take
from bot.rules.western.track import is_aboard

HAULING = Cost(3)

rule = Rule()


@record
class Freight(RuleState):
    """The Zones of the Wagon and the Gatling, where they are on the board, and the Objectives in the Wagon."""

    wagon: str | None = None
    gatling: str | None = None
    load: int = 0


@record
class Hauled(Event):
    """A Survivor moved the Wagon, the Gatling or both."""

    survivor: str
    what: str
    origin: str
    zone: str


@record
class Wrecked(Event):
    """The Train put an end to the Wagon, the Gatling or both."""

    what: str
    zone: str


@record
class Loaded(Event):
    """The Objective that a Survivor took went into the Wagon."""

    survivor: str


def freight_in(game: Game, zone: str) -> str:
    """Name what stands in a Zone, if anything does."""
    freight = game.get(Freight)
    return " and ".join(name for name, at in (("Wagon", freight.wagon), ("Gatling", freight.gatling)) if at == zone)


def wreck(game: Game, zone: str) -> None:
    if what := freight_in(game, zone):
        if game.get(Freight).wagon == zone and any(goal.loaded or goal.hauled for goal in game.mission.win):
            game.end(won=False, reason="The Train smashed the Wagon.")
        _shift(game, zone, None)
        game.emit(Wrecked(what, zone))


def _shift(game: Game, origin: str, zone: str | None) -> None:
    freight = game.get(Freight)
    wagon, gatling = (zone if at == origin else at for at in (freight.wagon, freight.gatling))
    game.put(replace(freight, wagon=wagon, gatling=gatling))


@rule.offers
class Haul(Verb):
    """Move the Wagon to the next street with whoever will ride. The Gatling alone can also board the Train."""

    name = "haul"
    slots = ("zone",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone not in game.state.zombies and freight_in(game, figure.zone):
            light = game.get(Freight).wagon != figure.zone
            for zone in game.terrain.neighbours(SURVIVOR)[figure.zone]:
                if not game.board.zones[zone].indoors or (light and is_aboard(game, zone)):
                    yield (zone,), HAULING

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not (what := freight_in(game, figure.zone)):
            return f"There is no Wagon or Gatling in {figure.zone}."
        if figure.zone in game.state.zombies:
            return f"There are zombies in {figure.zone}. Clear them out before moving the {what}."
        return f"The {what} can only go to a street Zone next to {figure.zone}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Haul the {freight_in(game, figure.zone)} to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        [zone], origin, what = args, figure.zone, freight_in(game, figure.zone)
        others = [other for other in game.team if other.zone == origin == game.get(Freight).wagon and other != figure]
        willing = game.together(partial(_rides, game, other, zone) for other in others)
        _shift(game, origin, zone)
        game.emit(Hauled(figure.id, what, origin, zone))
        for rider in (figure, *(other for other, rides in zip(others, willing, strict=True) if rides)):
            relocate(game, rider, (zone,), self.name)


def _rides(game: Game, figure: Figure, zone: str) -> bool:
    prompt = f"The Wagon is leaving {figure.zone} for {zone}. Does {game.name(figure.id)} ride along?"
    return game.ask(Question("ride", figure.id, prompt, (Choice("ride", "Ride"), Choice("stay", "Stay")))) == "ride"


@rule.offers
class Load(Take):
    """Take the Objective in one's Zone, into the Wagon."""

    name = "load"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone == game.get(Freight).wagon and figure.zone in game.get(Objectives).left:
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Loading takes both the Wagon and an Objective in {figure.zone}. Haul the Wagon to one."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Load the Objective into the Wagon"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        freight = game.get(Freight)
        game.put(replace(freight, load=freight.load + 1))
        super().perform(game, figure, args)
        game.emit(Loaded(figure.id))


@rule.forbids(Take.name)
def _too_heavy(game: Game, action: Action) -> str | None:
    wanted = any(goal.loaded for goal in game.mission.win)
    return "It is too heavy to carry. Bring the Wagon here and load it." if wanted else None


@rule.during("setup")
def _place(game: Game) -> None:
    game.put(Freight(game.mission.wagon, game.mission.gatling))


class Lock(Model):
    """An optional rule: the Wagon and its Gatling are of no use `until` a flag is raised. A `fixed` one stays put."""

    until: FlagName | None = None
    fixed: bool = False


def locked(lock: Lock) -> Rule:
    rule = Rule()

    def refuse(game: Game, action: Action) -> str | None:
        if game.state.figures[action.survivor].zone != game.get(Freight).wagon:
            return None
        if lock.until and is_between(game, None, lock.until):
            return "The Wagon cannot be used yet. Take the card in its Zone first."
        return "This Wagon is not going anywhere." if lock.fixed and action.verb == Haul.name else None

    for verb in (Haul.name, Load.name, "gatling"):
        rule.forbids(verb)(refuse)
    return rule
