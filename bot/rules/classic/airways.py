"""Who is in the air, and distances for what flies: over walls, barriers and the gaps in a map."""

from collections.abc import Mapping
from functools import lru_cache

from bot.content.classic import HELICOPTER
from bot.content.grid import Cell, Grid, around
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.rules.cars.fleet import Cars, car_of


@record
class Flight(RuleState):
    """Whether the helicopter is in the air."""

    aloft: bool = False


def aloft(game: Game) -> list[Figure]:
    """Return who is in the air, Companions included."""
    if not game.get(Flight).aloft:
        return []
    helicopter = game.get(Cars)[HELICOPTER]
    return [figure for figure in game.survivors if car_of(game, figure) == helicopter]


@lru_cache(512)
def air_distances(grid: Grid, zone: str) -> Mapping[str, int]:
    """Return how many Zones away each Zone is. A cell that is no Zone counts as one."""

    def area(cell: Cell) -> tuple[Cell, ...]:
        return grid.cells[grid.zone_at[cell]] if cell in grid.zone_at else (cell,)

    steps, frontier = dict.fromkeys(grid.cells[zone], 0), list(grid.cells[zone])
    for cell in frontier:
        for x, y in around(cell):
            if 0 <= x < grid.width and 0 <= y < grid.height and (x, y) not in steps:
                steps.update(dict.fromkeys(area((x, y)), steps[cell] + 1))
                frontier.extend(area((x, y)))
    return {name: steps[cells[0]] for name, cells in grid.cells.items()}
