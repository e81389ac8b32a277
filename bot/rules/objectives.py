"""Objective tokens."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from bot.content.model import Colour, Folded, Model
from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.adrenaline import GainAdrenaline

REWARD = 5

rule = Rule()


@record
class Objectives(RuleState):
    """The colour of each token still on the board, by Zone."""

    left: Mapping[str, str] = field(default_factory=dict)


@record
class ObjectiveTaken(Event):
    """A Survivor took a token."""

    survivor: str
    zone: str
    colour: str


def matching(tokens: Mapping[str, str], which: str) -> list[str]:
    """Return the Zones of the tokens that a mission means by "all", a colour or a Zone."""
    return [zone for zone, colour in tokens.items() if which in ("all", colour, zone)]


@rule.offers
class Take(Verb):
    """Take the Objective in one's Zone."""

    name = "take"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone in game.get(Objectives).left:
            yield (), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        elsewhere = listed(game.get(Objectives).left)
        return f"There is no Objective in {figure.zone}. " + (f"Try {elsewhere}." if elsewhere else "None is left.")

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Take the {game.get(Objectives).left[figure.zone]} Objective"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        left = dict(game.get(Objectives).left)
        colour = left.pop(figure.zone)
        game.put(Objectives(left))
        game.then(GainAdrenaline(figure.id, REWARD))
        game.emit(ObjectiveTaken(figure.id, figure.zone, colour))


@rule.during("setup")
def _place(game: Game) -> None:
    game.put(Objectives(dict(game.mission.objectives)))


class Landmark(Model):
    """An optional rule: the Objectives of a colour only mark a place."""

    colour: Folded[Colour]


def untouchable(landmark: Landmark) -> Rule:
    rule = Rule()

    @rule.forbids(Take.name)
    def _(game: Game, action: Action) -> str | None:
        colour = game.get(Objectives).left.get(game.state.figures[action.survivor].zone)
        return f"The {colour} Objective cannot be taken. It only marks the spot." if colour == landmark.colour else None

    return rule
