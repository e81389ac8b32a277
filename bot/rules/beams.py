"""Light Beams: where they point, and what they light."""

from collections.abc import Mapping
from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from bot.content.grid import DIRECTIONS, Cell
from bot.engine.board import Board
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.state import Figure, RuleState

WALL = "wall"


class Beam(NamedTuple):
    """`direction` is an index into `DIRECTIONS`. It points `toward` a neighbouring Zone, or `WALL`."""

    direction: int
    toward: str


@record
class Beams(RuleState):
    """The beam of each Survivor whose Flashlight is on."""

    of: Mapping[str, Beam] = field(default_factory=dict)


@record
class BeamSet(Event):
    """A Survivor pointed their Flashlight, which may have been `off`, or with no `toward` switched it off.

    It was done `in_passing` if it came with another Action.
    """

    survivor: str
    toward: str | None
    was_off: bool = False
    in_passing: bool = False


@lru_cache(1024)
def facings(board: Board, zone: str) -> Mapping[Beam, tuple[Cell, ...]]:
    """Return every way that a beam can point from a Zone, with the cells that face it.

    A closed door is a way, since it may yet open.
    """
    found: dict[Beam, tuple[Cell, ...]] = {}
    ways = {border: other for edge, other in board.exits[zone] for border in map(frozenset, edge.borders)}
    for cell in board.zones[zone].cells:
        for direction, (dx, dy) in enumerate(DIRECTIONS):
            beyond = cell[0] + dx, cell[1] + dy
            if board.zone_at.get(beyond) != zone:
                beam = Beam(direction, ways.get(frozenset((cell, beyond)), WALL))
                found[beam] = (*found.get(beam, ()), cell)
    return found


def has_light(game: Game, figure: Figure) -> bool:
    return any(game.components.card[item.card].light for item in figure.inventory)


def lit_zones(game: Game) -> set[str]:
    lit = set()
    for name, beam in game.get(Beams).of.items():
        zone = game.state.figures[name].zone
        lit.add(zone)
        if game.terrain.sight(zone).get(beam.toward) == 1:
            lit.add(beam.toward)
    return lit


def carry(game: Game, survivor: str, zone: str) -> None:
    """Take a Survivor's beam to another Zone, pointing the same way."""
    beams = game.get(Beams).of
    if old := beams.get(survivor):
        ahead = [beam for beam in facings(game.board, zone) if beam.direction == old.direction]
        game.put(Beams({**beams, survivor: min(ahead, key=lambda beam: beam.toward == WALL)}))


def point(game: Game, figure: Figure, toward: str | None, *, in_passing: bool = False) -> None:
    """Point a Survivor's beam, switching it on if need be, or with None switch it off."""
    beams = dict(game.get(Beams).of)
    old = beams.pop(figure.id, None)
    if toward != (old and old.toward):
        if toward:
            beams[figure.id] = next(beam for beam in facings(game.board, figure.zone) if beam.toward == toward)
        game.put(Beams(beams))
        game.emit(BeamSet(figure.id, toward, old is None, in_passing))
