"""Where the fixed things of a map go in the picture, in pixels."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.content.grid import Border, Cell
from bot.engine.board import Board
from bot.render.picture.ink import font

WIDTH = 1280
MARGIN = 10
SMALLEST_CELL = 140
WALL = 14
DOOR_THICKNESS = 28
# Shown 400 px wide, a picture of up to nine columns has Zone names whose capitals are 10 px high.
NAME_SIZE = 46
NAME_BASELINE = 34

_DOORWAY, _DOUBLE_DOORWAY = 0.54, 0.8
_DOOR_CARD = 38, 48
# Names keep further from a border than any door or arrow reaches.
_NAME_INSET = DOOR_THICKNESS // 2 + 2


class Box(NamedTuple):
    """A rectangle."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        left, top = round(x - width / 2), round(y - height / 2)
        return cls(left, top, left + round(width), top + round(height))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def shrunk(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def split(self, count: int) -> list["Box"]:
        """Cut this into equal parts along its length."""
        if self.width > self.height:
            ends = [self.left + self.width * part // count for part in range(count + 1)]
            return [self._replace(left=left, right=right) for left, right in pairwise(ends)]
        ends = [self.top + self.height * part // count for part in range(count + 1)]
        return [self._replace(top=top, bottom=bottom) for top, bottom in pairwise(ends)]

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def beside(self, other: "Box") -> "Box":
        """Return the wider of the parts to the left and the right of something that is in the way."""
        if not self.overlaps(other):
            return self
        return max(self._replace(right=other.left), self._replace(left=other.right), key=lambda part: part.width)

    def clear_of(self, other: "Box") -> "Box":
        """Return the largest part that is left when one side gives way to something."""
        if not self.overlaps(other):
            return self
        parts = self.beside(other), self._replace(bottom=other.top), self._replace(top=other.bottom)
        return max(parts, key=lambda part: part.width * part.height)


class Geometry:
    """The map's part of the picture. Small maps get larger cells; maps over nine columns get a wider picture."""

    def __init__(self, board: Board, also: Iterable[Cell] = ()) -> None:
        cells = [*board.zone_at, *also]
        self.columns = 1 + max(x for x, _ in cells)
        self.rows = 1 + max(y for _, y in cells)
        # A tall, narrow map would run off the screen if it filled the width.
        self.cell = max(SMALLEST_CELL, (WIDTH - 2 * MARGIN) // max(self.columns, self.rows, 5))
        self.width = max(WIDTH, self.columns * self.cell + 2 * MARGIN)
        self.height = self.rows * self.cell + 2 * MARGIN
        self._left = (self.width - self.columns * self.cell) // 2

    def box(self, first: Cell, last: Cell | None = None) -> Box:
        (x0, y0), (x1, y1), side = first, last or first, self.cell
        return Box(self._left + x0 * side, MARGIN + y0 * side, self._left + (x1 + 1) * side, MARGIN + (y1 + 1) * side)

    def along(self, border: Border, length: float, thickness: float) -> Box:
        """Return a rectangle that lies along the middle of a border."""
        upright = border[0][1] == border[1][1]
        width, height = (thickness, length) if upright else (length, thickness)
        return Box.around(*self.box(*sorted(border)).middle, width, height)

    def doorway(self, border: Border, *, double: bool = False) -> Box:
        return self.along(border, self.cell * (_DOUBLE_DOORWAY if double else _DOORWAY), DOOR_THICKNESS)

    def door_card(self, border: Border) -> Box:
        """Return the place of a card on a door: over its far end, where no Zone's name can be."""
        door, (width, height) = self.doorway(border), _DOOR_CARD
        if door.width > door.height:
            return Box.around(door.right - 7, door.bottom - height / 2, width, height)
        return Box.around(door.middle[0], door.bottom, width, height)

    def name(self, zone: str, cells: Sequence[Cell]) -> Box:
        """Return the place of a Zone's name, in the corner of the first of its cells. It may have to be narrowed."""
        x, y = cells[0]
        corner = self.box((x, y), (x + ((x + 1, y) in cells), y)).shrunk(_NAME_INSET)
        _, _, width, descent = map(round, font(NAME_SIZE).getbbox(zone, anchor="ls"))
        right = min(corner.left + width, corner.right)
        return Box(corner.left, corner.top, right, corner.top + NAME_BASELINE + max(1, descent))

    def floor(self, cells: Collection[Cell]) -> Box:
        """Return the largest rectangle within these cells, inside the walls."""
        reach: dict[Cell, int] = {}  # how many cells run to the right from each
        for x, y in sorted(cells, reverse=True):
            reach[x, y] = 1 + reach.get((x + 1, y), 0)
        rectangles = []
        for x, top in cells:
            width, bottom = reach[x, top], top
            while width := min(width, reach.get((x, bottom), 0)):
                rectangles.append((width * (bottom - top + 1), width, (x, top), (x + width - 1, bottom)))
                bottom += 1
        *_, first, last = max(rectangles)
        return self.box(first, last).shrunk(WALL // 2 + 1)
