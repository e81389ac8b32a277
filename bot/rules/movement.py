"""Moving. A far Zone is one choice, paid for as the Move Actions that reach it."""

from collections.abc import Iterator

from bot.engine.budget import budget, pay
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import Args, Cost, Option, Verb
from bot.rules.horde import count_in
from bot.rules.paths import GAIT, UNHINDERED, WALKING, Gait, Path, path_to, paths_from, stopping_zones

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
        for path in paths_from(game, figure.zone, gait).values() if most else ():
            if len(path) > reach:  # one Move farther than the paths so far
                if cost.actions == most:
                    return
                cost, reach = Cost(cost.actions + 1, cost.extra), reach + gait.stride
            yield path[-1:], cost

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        # Beyond the Actions in hand too, so that a refusal can say what the trip would take.
        gait = game.value_for(figure, GAIT, WALKING)
        path = path_to(game, figure.zone, args[0], gait)
        return Cost(gait.moves_for(len(path)), _toll(game, figure, gait)) if path else None

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Move to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(Walk(figure.id, path_to(game, figure.zone, args[0], game.value_for(figure, GAIT, WALKING))))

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
        if path := path_to(game, figure.zone, goal, UNHINDERED):
            stop = next(zone for zone in path if zone in stopping_zones(game))
            if stop not in game.state.zombies:
                return f"Entering {stop} ends a Move, and it lies on the way to {goal}. Move to {stop} first."
            return f"Zombies in {stop} would stop {name} on the way to {goal}. Move to {stop} first."
        return _what_blocks(game, figure.zone, goal)

    def explain_price(self, game: Game, figure: Figure, args: Args) -> str:
        left, gait = budget(game, figure), game.value_for(figure, GAIT, WALKING)
        near = {zone for (zone,), cost in self.options(game, figure) if left.price(self, cost) <= left.ordinary}
        stops = [zone for zone in path_to(game, figure.zone, args[0], gait) if zone in near]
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


def leaving_toll(game: Game, figure: Figure) -> int:
    """Return what the zombies here add to movement that is no Move Action."""
    return _toll(game, figure, game.value_for(figure, GAIT, WALKING)._replace(slip=False))


def relocate(game: Game, figure: Figure, path: Path, how: str, toll: int = 0) -> None:
    origin, figure.zone = figure.zone, path[-1]
    game.emit(Moved(figure.id, origin, path, toll, how))


def _toll(game: Game, figure: Figure, gait: Gait) -> int:
    return gait.climb + (count_in(game, figure.zone) if gait.hindered and not (gait.slip or gait.toll_free) else 0)


def _what_blocks(game: Game, origin: str, goal: str) -> str:
    """Name the barrier nearest to the goal that can be walked up to."""
    reachable = {origin, *paths_from(game, origin, UNHINDERED)}
    beyond = [goal]
    for zone in beyond:
        for edge, other in game.board.exits[zone]:
            if other in reachable:
                return game.terrain.barriers[edge.id].explain(game, edge, goal)
            if other not in beyond:
                beyond.append(other)
    return f"No way leads to {goal}."
