"""The map as a mission draws it: a character a cell."""

import re
from collections.abc import Iterator
from functools import cached_property
from string import ascii_uppercase

from bot.content.names import ends

Cell = tuple[int, int]
Border = tuple[Cell, Cell]

TILE = 3
MAX_SIDE = 24
DIRECTIONS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def cell_name(cell: Cell) -> str:
    return f"{ascii_uppercase[cell[0]]}{cell[1] + 1}"


def tile_of(cell: Cell) -> Cell:
    return cell[0] // TILE, cell[1] // TILE


def parse_cell(name: str) -> Cell | None:
    found = re.fullmatch(r"([A-Z])\s*([0-9]{1,2})", name.strip().upper())
    return (ascii_uppercase.index(found[1]), int(found[2]) - 1) if found else None


def cell_of(name: str) -> Cell:
    """Return the cell for a name that has been checked."""
    return parse_cell(name) or (0, 0)


def border_name(border: Border) -> str:
    return "-".join(cell_name(cell) for cell in sorted(border))


def around(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS)


class Grid:
    """Cells grouped into Zones, each Zone named after its first cell in reading order.

    "." is a street Zone of one cell and "-" is no Zone. Touching cells with the same letter are one room, and
    touching cells with the same digit are one street Zone.
    """

    def __init__(self, drawing: str) -> None:
        rows = _rows(drawing)
        self.width, self.height = len(rows[0]), len(rows)
        self.zone_at: dict[Cell, str] = {}
        self.cells: dict[str, tuple[Cell, ...]] = {}
        self.rooms: set[str] = set()
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "-"}
        for cell, mark in marks.items():
            if cell not in self.zone_at:
                self._claim(cell, marks)
                if mark.isalpha():
                    self.rooms.add(cell_name(cell))
        self.borders: dict[str, Border] = {
            border_name((cell, other)): (cell, other)
            for cell, zone in self.zone_at.items()
            for other in around(cell)
            if cell < other and self.zone_at.get(other, zone) != zone
        }

    @property
    def tiles(self) -> int:
        return len(set(map(tile_of, self.zone_at)))

    def zone(self, name: str) -> str:
        """Return the Zone that holds the named cell."""
        cell = parse_cell(name)
        if cell is None or cell not in self.zone_at:
            corner = cell_name((self.width - 1, self.height - 1))
            raise ValueError(f"'{name}' is not a Zone of this map, which runs from A1 to {corner}.")
        return self.zone_at[cell]

    def is_gap(self, name: str) -> bool:
        """Whether the named cell is on the map, and drawn as no Zone."""
        x, y = cell = cell_of(name)
        return cell not in self.zone_at and x < self.width and 0 <= y < self.height

    def sides(self, border: str) -> tuple[str, str]:
        first, second = self.borders[border]
        return self.zone_at[first], self.zone_at[second]

    def wall(self, name: str) -> str:
        """Return the wall that "B2-C2" means."""
        border = self.border(name)
        if self.rooms.isdisjoint(self.sides(border)):
            raise ValueError(f"'{name}' joins two streets, which have no wall between them.")
        return border

    def border(self, name: str) -> str:
        """Return the border between two cells or their Zones, whether or not it is a wall."""
        both = ends(name)
        if len(both) != 2:
            raise ValueError(f"'{name}' must name two cells, like B2-C2.")
        shared = self._between.get(frozenset(map(self.zone, both)))
        if not shared:
            raise ValueError(f"'{name}' must join two Zones that touch along a side.")
        cells = {parse_cell(end) for end in both}
        return max(shared, key=lambda border: len(cells.intersection(self.borders[border])))

    @cached_property
    def _between(self) -> dict[frozenset[str], list[str]]:
        shared: dict[frozenset[str], list[str]] = {}
        for border in self.borders:
            shared.setdefault(frozenset(self.sides(border)), []).append(border)
        return shared

    def _claim(self, first: Cell, marks: dict[Cell, str]) -> None:
        cells = [first]
        if marks[first] != ".":
            for cell in cells:
                cells.extend(other for other in around(cell) if marks.get(other) == marks[first] and other not in cells)
        self.cells[cell_name(first)] = tuple(sorted(cells, key=lambda cell: cell[::-1]))
        self.zone_at.update(dict.fromkeys(cells, cell_name(first)))


def _rows(drawing: str) -> list[str]:
    rows = ["".join(line.lower().split()) for line in drawing.splitlines() if line.strip()]
    if len(rows) < 2:
        raise ValueError("The map needs at least two rows. Write 'map: |' and put each row on its own line.")
    for number, row in enumerate(rows, 1):
        if stray := re.search(r"[^a-z0-9.-]", row):
            raise ValueError(f"Row {number} holds '{stray[0]}'. Use a letter, a digit, '.' or '-' for each cell.")
        if len(row) != len(rows[0]):
            raise ValueError(f"Row {number} has {len(row)} cells and row 1 has {len(rows[0])}. Fill gaps with '-'.")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise ValueError(f"A map is at most {MAX_SIDE} cells wide and high.")
    return rows
