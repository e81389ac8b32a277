"""Moving. A far Zone is one choice, paid for as the Move Actions that reach it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.engine.budget import budget, pay
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR, Terrain
from bot.engine.verbs import Args, Cost, Option, Verb
from bot.rules.horde import count_in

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

rule = Rule()


@record
class Moved(Event):
    """A Survivor went along `path`, paying `toll` more Actions for the zombies left behind.

    `how` is "move" for a Move Action, and otherwise names what carried them. They `slipped` if zombies let them by.
    """

    survivor: str
    origin: str
    path: Path
    toll: int
    how: str = "move"
    slipped: bool = False


@record
class Walk(Step):
    """Takes one Move Action along a path and schedules the rest, unless zombies have turned up in the way."""

    survivor: str
    path: Path
    under_way: bool = False

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        gait, zombies = game.value_for(figure, GAIT, WALKING), game.state.zombies
        toll, reach = _toll(game, figure, gait), max(gait.stride, gait.burst)
        covered, rest = self.path[:reach], self.path[reach:]
        slipped = not (toll or zombies.keys().isdisjoint((figure.zone, *covered[:-1])))
        if figure.fate or (self.under_way and (toll or (slipped and gait.hindered and not gait.slip))):
            return
        pay(game, figure, MOVE, Cost(1, toll))
        origin, figure.zone = figure.zone, covered[-1]
        game.emit(Moved(figure.id, origin, covered, toll, slipped=slipped))
        if rest:
            game.then(Walk(figure.id, rest, under_way=True))


@rule.offers
class Move(Verb):
    """Go to a Zone by the shortest way that zombies do not block."""

    name = "move"
    slots = ("zone",)
    kinds = ("move",)
    pays_as_it_goes = True

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        left, gait = budget(game, figure), game.value_for(figure, GAIT, WALKING)
        most, cost = left.ordinary + left.free.count("move"), Cost(1, _toll(game, figure, gait))
        reach = max(gait.stride, gait.burst)
        for path in _paths(game, figure.zone, gait).values() if most else ():
            if len(path) > reach:  # one Move farther than the paths so far
                if cost.actions == most:
                    return
                cost, reach = Cost(cost.actions + 1, cost.extra), reach + gait.stride
            yield path[-1:], cost

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        # Beyond the Actions in hand too, so that a refusal can say what the trip would take.
        gait = game.value_for(figure, GAIT, WALKING)
        path = _path_to(game, figure.zone, args[0], gait)
        return Cost(gait.moves_for(len(path)), _toll(game, figure, gait)) if path else None

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Move to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(Walk(figure.id, _path_to(game, figure.zone, args[0], game.value_for(figure, GAIT, WALKING))))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        name = game.name(figure.id)
        if not args:
            if budget(game, figure).ordinary:
                return f"{name} is shut in {figure.zone}. Open a door first."
            return f"{name} has no Actions left to move with."
        [goal] = args
        if goal not in game.board.zones:
            return no_such_zone(figure, goal)
        if goal == figure.zone:
            return f"{name} is already in {goal}."
        if path := _path_to(game, figure.zone, goal, UNHINDERED):
            stop = next(zone for zone in path if zone in _stops(game))
            if stop not in game.state.zombies:
                return f"Entering {stop} ends a Move, and it lies on the way to {goal}. Move to {stop} first."
            return f"Zombies in {stop} would stop {name} on the way to {goal}. Move to {stop} first."
        return _what_blocks(game, figure.zone, goal)

    def explain_price(self, game: Game, figure: Figure, args: Args) -> str:
        left, gait = budget(game, figure), game.value_for(figure, GAIT, WALKING)
        near = {zone for (zone,), cost in self.options(game, figure) if left.price(self, cost) <= left.ordinary}
        stops = [zone for zone in _path_to(game, figure.zone, args[0], gait) if zone in near]
        advice = f"{game.name(figure.id)} can get as far as {stops[-1]}." if stops else ""
        if gait.climb:
            return (
                f"Climbing out of {figure.zone} costs {gait.climb} more, on top of any zombies there. {advice}".strip()
            )
        if _toll(game, figure, gait):
            return f"Leaving costs 1 more for each zombie in {figure.zone}. {advice or 'Kill some first.'}"
        return advice


MOVE = Move()


def no_such_zone(figure: Figure, typed: str) -> str:
    return f"There is no Zone '{typed}' on this map. Use a name from the board, like {figure.zone}."


def short_trips(game: Game, figure: Figure, zones: int, *, hindered: bool = True) -> dict[str, Path]:
    """Return a path to each Zone within so many, for movement that is no Move Action."""
    gait = game.value_for(figure, GAIT, WALKING)
    paths = _paths(game, figure.zone, Gait(gait.stride, gait.hindered and hindered))
    return dict(takewhile(lambda trip: len(trip[1]) <= zones, paths.items()))


def leaving_toll(game: Game, figure: Figure) -> int:
    """Return what the zombies here add to movement that is no Move Action."""
    return _toll(game, figure, game.value_for(figure, GAIT, WALKING)._replace(slip=False))


def relocate(game: Game, figure: Figure, path: Path, how: str, toll: int = 0) -> None:
    origin, figure.zone = figure.zone, path[-1]
    game.emit(Moved(figure.id, origin, path, toll, how))


def _toll(game: Game, figure: Figure, gait: Gait) -> int:
    return gait.climb + (count_in(game, figure.zone) if gait.hindered and not (gait.slip or gait.toll_free) else 0)


def _stops(game: Game) -> frozenset[str]:
    return game.value(STOPS, None, frozenset(game.state.zombies))


def _path_to(game: Game, origin: str, goal: str, gait: Gait) -> Path:
    """Return a shortest path, which is empty if there is none."""
    return _paths(game, origin, gait).get(goal, ())


def _paths(game: Game, origin: str, gait: Gait) -> Mapping[str, Path]:
    """Return a shortest path to each Zone in reach, nearest first."""
    if not gait.stride:
        return {}
    stops, slipper = _stops(game) if gait.hindered else _NOWHERE, gait if gait.slip else None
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


def _what_blocks(game: Game, origin: str, goal: str) -> str:
    """Name the barrier nearest to the goal that can be walked up to."""
    reachable = {origin, *_paths(game, origin, UNHINDERED)}
    beyond = [goal]
    for zone in beyond:
        for edge, other in game.board.exits[zone]:
            if other in reachable:
                return game.terrain.barriers[edge.id].explain(game, edge, goal)
            if other not in beyond:
                beyond.append(other)
    return f"No way leads to {goal}."
