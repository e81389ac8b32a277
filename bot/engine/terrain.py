"""Who can walk where and see what, on a board with its barriers as they stand."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.engine.board import Board, Edge

if TYPE_CHECKING:
    from bot.engine.game import Game

SURVIVOR = "survivor"


@dataclass(frozen=True, slots=True)
class Barrier:
    """Something that can stand on an edge, such as a closed door.

    `lets_through` gets the mover (`SURVIVOR` or a kind of zombie), the edge and the Zone being entered.
    `explain` tells a player what is in the way of a Zone, and what to do about it.
    """

    name: str
    explain: Callable[[Game, Edge, str], str]
    see_through: bool = False
    lets_through: Callable[[str, Edge, str], bool] = lambda *_: False


class Terrain:
    """Answers about one arrangement of barriers. Each is worked out once and shared, so treat it as read-only."""

    def __init__(self, board: Board, barriers: Mapping[str, Barrier]) -> None:
        self.board = board
        self.barriers = barriers
        self._neighbours: dict[str, dict[str, tuple[str, ...]]] = {}
        self._distances: dict[tuple[str, str], dict[str, int]] = {}
        self._sight: dict[tuple[str, bool, frozenset[str]], dict[str, int]] = {}

    def neighbours(self, mover: str) -> Mapping[str, tuple[str, ...]]:
        """Return, for each Zone, the Zones that this mover can step into from it."""
        if mover not in self._neighbours:
            self._neighbours[mover] = {
                zone: tuple(sorted(other for edge, other in exits if self.passable(mover, edge, other)))
                for zone, exits in self.board.exits.items()
            }
        return self._neighbours[mover]

    def passable(self, mover: str, edge: Edge, into: str) -> bool:
        return edge.id not in self.barriers or self.barriers[edge.id].lets_through(mover, edge, into)

    def distances(self, mover: str, goal: str) -> Mapping[str, int]:
        """Return the steps to `goal` from every Zone that has an open path to it."""
        if (mover, goal) not in self._distances:
            steps, frontier = {goal: 0}, [goal]
            for zone in frontier:
                for edge, other in self.board.exits[zone]:
                    if other not in steps and self.passable(mover, edge, zone):
                        steps[other] = steps[zone] + 1
                        frontier.append(other)
            self._distances[mover, goal] = steps
        return self._distances[mover, goal]

    def sight(self, zone: str, *, through_rooms: bool = False, fog: frozenset[str] = frozenset()) -> Mapping[str, int]:
        """Return the Range of every Zone in line of sight.

        A line ends in the first room that it enters, and neither enters nor leaves a Zone in `fog`.
        """
        if (zone, through_rooms, fog) not in self._sight:
            ranges = {zone: 0}
            for line in () if zone in fog else self.board.lines(zone):
                for distance, (edge, other) in enumerate(line, 1):
                    if other in fog or (edge.id in self.barriers and not self.barriers[edge.id].see_through):
                        break
                    ranges[other] = min(distance, ranges.get(other, distance))
                    if self.board.zones[other].indoors and not through_rooms:
                        break
            self._sight[zone, through_rooms, fog] = ranges
        return self._sight[zone, through_rooms, fog]
