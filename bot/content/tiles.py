"""A printed tile, as its owner enters it once."""

from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from bot.content.classic import SIDES
from bot.content.grid import DIRECTIONS, TILE, Border, Cell, Grid, cell_name, cell_of, parse_cell
from bot.content.mission import PlaceOrName
from bot.content.model import Model, Several
from bot.content.names import ends, hint, slug
from bot.content.references import Keyed


def _three_by_three(drawing: str) -> str:
    grid = Grid(drawing)
    if (grid.width, grid.height) != (TILE, TILE):
        raise ValueError(f"A tile is {TILE} × {TILE} cells, not {grid.width} × {grid.height}. Fill gaps with '-'.")
    return drawing


def _grid(info: ValidationInfo) -> Grid | None:
    return Grid(info.data["map"]) if "map" in info.data else None


def _zone(name: str, info: ValidationInfo) -> str:
    return grid.zone(name) if (grid := _grid(info)) else name


def _cell(name: str, info: ValidationInfo) -> str:
    _zone(name, info)
    return name


def border_of(grid: Grid, name: str) -> Border:
    """Read "A1-B1", or "A1-north" for the tile's edge, where the second cell lies outside it."""
    first, *rest = ends(name)
    if len(rest) != 1 or parse_cell(rest[0]):
        return grid.borders[grid.border(name)]
    if (side := slug(rest[0])) not in SIDES:
        raise ValueError(f"'{rest[0]}' is neither a cell nor a side. {hint(side, SIDES)}")
    grid.zone(first)
    (x, y), (dx, dy) = cell_of(first), DIRECTIONS[SIDES.index(side)]
    if is_on_tile((x + dx, y + dy)):
        raise ValueError(f"{cell_name((x, y))} is not on the {side} edge. Within a tile, name both cells, like A1-B1.")
    return (x, y), (x + dx, y + dy)


def is_on_tile(cell: Cell) -> bool:
    return all(0 <= part < TILE for part in cell)


def _wall(name: str, info: ValidationInfo) -> str:
    if (grid := _grid(info)) and grid.rooms.isdisjoint(map(grid.zone_at.get, border_of(grid, name))):
        raise ValueError(f"There is no wall at '{name}'. Streets that touch are joined already.")
    return name


def _edge(name: str, info: ValidationInfo) -> str:
    if slug(name) not in SIDES and "-" not in slug(name):
        raise ValueError(f"'{name}' must be a side, or a cell and a side like A1-north. {hint(name, SIDES)}")
    if slug(name) not in SIDES and (grid := _grid(info)) and is_on_tile(border_of(grid, name)[1]):
        raise ValueError(f"'{name}' is within the tile. Draw both cells with one letter or digit instead.")
    return name


_Zone = Annotated[str, AfterValidator(_zone)]
_Wall = Annotated[str, AfterValidator(_wall)]


class Tile(Model):
    """One side of a tile. Where it `joins`, a Zone has no wall or marking, and runs on to the next tile."""

    map: Annotated[str, AfterValidator(_three_by_three)]
    zones: Keyed[_Zone, PlaceOrName] = Field(default_factory=dict)
    openings: Several[_Wall] = ()
    doors: Several[_Wall] = ()
    joins: Several[Annotated[str, AfterValidator(_edge)]] = ()
    manholes: Several[Annotated[str, AfterValidator(_cell)]] = ()
    alleys: Several[_Zone] = ()
    cells: Several[_Zone] = ()
    wards: Several[_Zone] = ()
    security: Several[_Zone] = ()
    towers: Several[_Zone] = ()
    holes: Several[_Zone] = ()
    tents: Several[_Zone] = ()
    corpse_piles: Several[_Zone] = ()

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.map)

    @cached_property
    def seams(self) -> list[Border]:
        """Each cell that joins, with the one beyond the edge."""
        sides = (DIRECTIONS[SIDES.index(side)] for name in self.joins if (side := slug(name)) in SIDES)
        whole = (((x, y), (x + dx, y + dy)) for dx, dy in sides for x, y in self.grid.zone_at)
        single = (border_of(self.grid, name) for name in self.joins if slug(name) not in SIDES)
        return [border for border in (*whole, *single) if not is_on_tile(border[1])]


# The keys that list Zones, as a mission's keys of the same names do.
ZONE_LISTS = ("alleys", "cells", "wards", "security", "towers", "holes", "tents", "corpse_piles")
