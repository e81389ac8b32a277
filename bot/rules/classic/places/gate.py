"""The rotating gate: one Zone with two sides open and two barred, turned a quarter at a time from its switch."""

from collections.abc import Iterator

from bot.content.classic import SIDES, Gate
from bot.content.grid import DIRECTIONS
from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.terrain import Barrier
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.classic.places.switches import take_linked_objective
from bot.rules.classic.rooms import wake_rooms

_QUARTERS = {"left": -1, "right": 1}

rule = Rule()

BARS = rule.defines(
    Barrier(
        "gate",
        lambda game, edge, goal: (
            f"The gate bars the way between {listed(edge.sides)}. Turn it from {_gate(game).switch}."
        ),
    )
)


@record
class Rotation(RuleState):
    """The quarter turns clockwise since the set-up."""

    quarters: int = 0


@record
class GateTurned(Event):
    """A Survivor turned the gate, which is now open on these `sides`."""

    survivor: str
    sides: tuple[str, ...]


def _gate(game: Game) -> Gate:
    assert game.mission.gate is not None
    return game.mission.gate


def open_sides(game: Game, more_quarters: int = 0) -> tuple[str, ...]:
    quarters = game.get(Rotation).quarters + more_quarters
    return tuple(SIDES[(SIDES.index(side) + quarters) % len(SIDES)] for side in _gate(game).open)


def ways_in(game: Game) -> dict[str, tuple[str, str]]:
    """Return the side and the Zone beyond, for each edge of the gate."""
    zone, found = _gate(game).zone, dict[str, tuple[str, str]]()
    for edge, other in game.board.exits[zone]:
        inner, outer = sorted(edge.borders[0], key=lambda cell: game.board.zone_at[cell] != zone)
        found[edge.id] = SIDES[DIRECTIONS.index((outer[0] - inner[0], outer[1] - inner[1]))], other
    return found


@rule.during("setup")
def _set_the_bars(game: Game) -> None:
    for edge, (side, _) in ways_in(game).items():
        if side not in open_sides(game):
            game.set_barrier(edge, BARS.name)
        elif edge in game.state.barriers:
            game.set_barrier(edge, None)


@rule.offers
class Rotate(Verb):
    """Turn the gate a quarter, from the Zone of its switch."""

    name = "rotate"
    slots = ("way",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if figure.zone == _gate(game).switch:
            yield from (((way,), ONE_ACTION) for way in _QUARTERS)

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return f"The gate turns left or right, from its switch in {_gate(game).switch}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        sides = open_sides(game, _QUARTERS[args[0]])
        zones = listed(zone for side, zone in ways_in(game).values() if side in sides)
        return f"Turn the gate {args[0]}, to {f'open on {zones}' if zones else 'shut it'}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.put(Rotation((game.get(Rotation).quarters + _QUARTERS[args[0]]) % len(SIDES)))
        _set_the_bars(game)
        game.emit(GateTurned(figure.id, open_sides(game)))
        take_linked_objective(game, figure)
        wake_rooms(game)
