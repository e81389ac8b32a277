"""Moving. A far Zone is one choice, paid for as the Move Actions that reach it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.budget import budget, pay
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Args, Cost, Option, Verb
from bot.rules.horde import count_in

Path = tuple[str, ...]


class Gait(NamedTuple):
    """How a Survivor moves: the Zones that their next Move may cover, and whether zombies get in their way."""

    stride: int = 1
    hindered: bool = True


WALKING = Gait()

GAIT: Value[Figure, Gait] = Value("how a Survivor moves")

rule = Rule()


@record
class Moved(Event):
    """A Survivor took one Move Action along `path`, paying `toll` more Actions for the zombies left behind."""

    survivor: str
    origin: str
    path: Path
    toll: int


@record
class Walk(Step):
    """Takes one Move Action along a path and schedules the rest, unless zombies have turned up in the way."""

    survivor: str
    path: Path
    under_way: bool = False

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        gait = game.value_for(figure, GAIT, WALKING)
        toll = _toll(game, figure, gait)
        if figure.fate or (self.under_way and toll):
            return
        pay(game, figure, MOVE, Cost(1, toll))
        covered, rest = self.path[: gait.stride], self.path[gait.stride :]
        origin, figure.zone = figure.zone, covered[-1]
        game.emit(Moved(figure.id, origin, covered, toll))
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
        for path in _paths(game, figure.zone, gait) if most else ():
            if len(path) >= gait.stride + cost.actions:  # one Move farther than the paths so far
                if cost.actions == most:
                    return
                cost = Cost(cost.actions + 1, cost.extra)
            yield path[-1:], cost

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        # Beyond the Actions in hand too, so that a refusal can say what the trip would take.
        gait = game.value_for(figure, GAIT, WALKING)
        path = _path_to(game, figure.zone, args[0], gait)
        return Cost(1 + max(0, len(path) - gait.stride), _toll(game, figure, gait)) if path else None

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Move to {game.board.zones[args[0]].label}"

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
        if path := _path_to(game, figure.zone, goal, Gait(hindered=False)):
            stop = next(zone for zone in path if zone in game.state.zombies)
            return f"Zombies in {stop} would stop {name} on the way to {goal}. Move to {stop} first."
        return _what_blocks(game, figure.zone, goal)

    def explain_price(self, game: Game, figure: Figure, args: Args) -> str:
        left, gait = budget(game, figure), game.value_for(figure, GAIT, WALKING)
        near = {zone for (zone,), cost in self.options(game, figure) if left.price(self, cost) <= left.ordinary}
        stops = [zone for zone in _path_to(game, figure.zone, args[0], gait) if zone in near]
        advice = f"{game.name(figure.id)} can get as far as {stops[-1]}." if stops else ""
        if _toll(game, figure, gait):
            return f"Leaving costs 1 more for each zombie in {figure.zone}. {advice or 'Kill some first.'}"
        return advice


MOVE = Move()


def no_such_zone(figure: Figure, typed: str) -> str:
    return f"There is no Zone '{typed}' on this map. Use a name from the board, like {figure.zone}."


def _toll(game: Game, figure: Figure, gait: Gait) -> int:
    return count_in(game, figure.zone) if gait.hindered else 0


def _path_to(game: Game, origin: str, goal: str, gait: Gait) -> Path:
    """Return a shortest path, which is empty if there is none."""
    for path in _paths(game, origin, gait):
        if path[-1] == goal:
            return path
    return ()


def _paths(game: Game, origin: str, gait: Gait) -> Iterator[Path]:
    """Yield a shortest path to each Zone in reach, nearest first."""
    neighbours, zombies = game.terrain.neighbours(SURVIVOR), game.state.zombies
    seen = {origin}
    frontier: list[tuple[str, Path]] = [(origin, ())]
    for zone, path in frontier:
        for other in neighbours[zone]:
            if other not in seen:
                seen.add(other)
                longer = (*path, other)
                yield longer
                if not (gait.hindered and other in zombies):
                    frontier.append((other, longer))


def _what_blocks(game: Game, origin: str, goal: str) -> str:
    """Name the barrier nearest to the goal that can be walked up to."""
    reachable = {origin, *(path[-1] for path in _paths(game, origin, Gait(hindered=False)))}
    beyond = [goal]
    for zone in beyond:
        for edge, other in game.board.exits[zone]:
            if other in reachable:
                return game.terrain.barriers[edge.id].explain(game, edge, goal)
            if other not in beyond:
                beyond.append(other)
    return f"No way leads to {goal}."
