"""Where a western mission has its rails, Train, Machines and balconies: all that belongs to the fixed layer."""

from typing import NamedTuple

from bot.content.grid import Border, Cell, around, parse_cell
from bot.content.western import Machine, Train
from bot.engine.game import Game
from bot.rules.western.track import engine_slot


class Fixtures(NamedTuple):
    """The Train has its locomotive in the slot `engine`. Each of the `railings` leads from a balcony to its street."""

    train: Train | None = None
    engine: int = 0
    machines: tuple[tuple[Cell, Machine], ...] = ()
    railings: tuple[Border, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        """Those that it fills, though they may be no Zone."""
        return [*(self.train.cells if self.train else ()), *(cell for cell, _ in self.machines)]


def fixtures_of(game: Game) -> Fixtures:
    mission, grid = game.mission, game.mission.grid
    machines = tuple((cell, machine) for name, machine in mission.machines.items() if (cell := parse_cell(name)))
    railings = tuple(
        (cell, other)
        for balcony, street in mission.balconies.items()
        for cell in grid.cells[balcony]
        for other in around(cell)
        if grid.zone_at.get(other) == street
    )
    return Fixtures(mission.train, engine_slot(game) if mission.train else 0, machines, railings)


def heading_of(train: Train) -> Cell:
    (x, y), (next_x, next_y) = train.cells[:2]
    return next_x - x, next_y - y
