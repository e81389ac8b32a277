"""How a Survivor moves, and the shortest way to each Zone that zombies leave open."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR, Terrain

Path = tuple[str, ...]


class Gait(NamedTuple):
    """How a Survivor moves: the Zones that a Move covers, and whether zombies get in their way.

    Their next Move may cover `burst` Zones instead, and with `slip` one Move gets past zombies all the same.
    The `toll_free` pay nothing for zombies left behind. Getting out of this Zone takes `climb` more Actions.
    """

    stride: int = 1
    hindered: bool = True
    burst: int = 0
    slip: bool = False
    toll_free: bool = False
    climb: int = 0

    def moves_for(self, zones: int) -> int:
        """Return the Move Actions that cover this many Zones."""
        return 1 + max(0, -((max(self.stride, self.burst) - zones) // self.stride))


WALKING = Gait()
UNHINDERED = Gait(hindered=False)
STILL = Gait(stride=0)
_NOWHERE = frozenset[str]()

GAIT: Value[Figure, Gait] = Value("how a Survivor moves")
SHUNNED: Value[None, frozenset[str]] = Value("the Zones to go round, where that is no longer")
STOPS: Value[None, frozenset[str]] = Value("the Zones that end a Move, zombies or none")


def short_trips(game: Game, figure: Figure, zones: int, *, hindered: bool = True) -> dict[str, Path]:
    """Return a path to each Zone within so many, for movement that is no Move Action."""
    gait = game.value_for(figure, GAIT, WALKING)
    paths = paths_from(game, figure.zone, Gait(gait.stride, gait.hindered and hindered))
    return dict(takewhile(lambda trip: len(trip[1]) <= zones, paths.items()))


def stopping_zones(game: Game) -> frozenset[str]:
    return game.value(STOPS, None, frozenset(game.state.zombies))


def path_to(game: Game, origin: str, goal: str, gait: Gait) -> Path:
    """Return a shortest path, which is empty if there is none."""
    return paths_from(game, origin, gait).get(goal, ())


def paths_from(game: Game, origin: str, gait: Gait) -> Mapping[str, Path]:
    """Return a shortest path to each Zone in reach, nearest first."""
    if not gait.stride:
        return {}
    stops, slipper = stopping_zones(game) if gait.hindered else _NOWHERE, gait if gait.slip else None
    paths = _search(game.terrain, origin, stops, slipper)
    if not (shunned := game.value(SHUNNED, None, _NOWHERE)):
        return paths
    safe = _search(game.terrain, origin, stops, slipper, shunned)
    return {zone: safe[zone] if len(safe.get(zone, ())) == len(path) else path for zone, path in paths.items()}


# Listing a move, checking it and making it all ask the same.
@lru_cache(128)
def _search(
    terrain: Terrain, origin: str, stops: frozenset[str], slipper: Gait | None, shunned: frozenset[str] = _NOWHERE
) -> Mapping[str, Path]:
    """`slipper` is the gait of someone who can get past the `stops` with one Move."""
    neighbours, found, passed = terrain.neighbours(SURVIVOR), {}, {origin, *shunned}
    # Each with the number of the Move that slips past zombies, or 0 while none has had to.
    frontier: list[tuple[str, Path, int]] = [(origin, (), int(origin in stops))]
    for zone, path, slipping in frontier:
        for other in neighbours[zone]:
            if other in passed or (slipping and other in found):
                continue
            longer = (*path, other)
            if other not in found:
                found[other] = longer
            if not slipping:
                passed.add(other)
            if other not in stops:
                frontier.append((other, longer, slipping))
            elif slipper and slipping in (0, move := slipper.moves_for(len(longer) + 1)):
                frontier.append((other, longer, move))
    return found
