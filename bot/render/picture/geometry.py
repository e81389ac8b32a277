"""Where things go in the picture, in pixels."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.content.grid import Border, Cell
from bot.engine.board import Board, Zone

WIDTH = 1280
MARGIN = 10
# Shown 400 px wide, a picture of up to nine columns has Zone names whose capitals are 10 px high.
NAME_SIZE = 46
DOOR_THICKNESS = 30
# Kept clear along every border, so that doors and arrows never cover a name or a figure.
INSET = 17

_SMALLEST_CELL = 140
_NAME_BOX = (62, 37)
_CAPTION_HEIGHT = 28
_TOKEN_HEIGHTS = (84, 72, 62, 54, 48, 42, 37, 32, 28, 24, 20, 16)


class Box(NamedTuple):
    """A rectangle."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def shrunk(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)


class Geometry:
    """The map's part of the picture. Small maps get larger cells; maps over nine columns get a wider picture."""

    def __init__(self, board: Board) -> None:
        columns = 1 + max(x for x, _ in board.zone_at)
        rows = 1 + max(y for _, y in board.zone_at)
        self.cell = max(_SMALLEST_CELL, (WIDTH - 2 * MARGIN) // max(columns, 6))
        self.width = max(WIDTH, columns * self.cell + 2 * MARGIN)
        self.height = rows * self.cell + 2 * MARGIN
        self._left = (self.width - columns * self.cell) // 2

    def box(self, first: Cell, last: Cell | None = None) -> Box:
        (x0, y0), (x1, y1), side = first, last or first, self.cell
        return Box(self._left + x0 * side, MARGIN + y0 * side, self._left + (x1 + 1) * side, MARGIN + (y1 + 1) * side)

    def across(self, border: Border, length: float, thickness: float) -> Box:
        """Return a rectangle that lies along the middle of a border."""
        x, y = self.box(*sorted(border)).middle
        dx, dy = (thickness, length) if border[0][1] == border[1][1] else (length, thickness)
        return Box(round(x - dx / 2), round(y - dy / 2), round(x + dx / 2), round(y + dy / 2))

    def strips(self, zone: Zone) -> list[Box]:
        """Return the Zone's unbroken rows of cells, top first."""
        runs = groupby(enumerate(zone.cells), lambda pair: (pair[1][1], pair[1][0] - pair[0]))
        rows = [[cell for _, cell in run] for _, run in runs]
        return [self.box(row[0], row[-1]) for row in rows]

    def arrange(self, zone: Zone, aspects: Sequence[float]) -> tuple[int, list[tuple[float, float]]]:
        """Return the greatest height at which tokens of these shapes fit in a Zone, and the centre of each."""
        spots: list[tuple[float, float]] = []
        for height in (height for height in _TOKEN_HEIGHTS if height <= self.cell * 0.4):
            widths = [height * aspect + 1 for aspect in aspects]
            keep_caption = bool(zone.place.name) and height >= self.cell * 0.26
            spots = list(_pack(self._standing_room(zone, keep_caption=keep_caption), widths, height + 1))
            if len(spots) == len(aspects):
                break
        return height, spots

    def _standing_room(self, zone: Zone, *, keep_caption: bool) -> list[Box]:
        first, *others = (strip.shrunk(INSET - 6) for strip in self.strips(zone))
        name_right, name_bottom = first.left + 6 + _NAME_BOX[0], first.top + 5 + _NAME_BOX[1]
        boxes = [first._replace(top=name_bottom), *others]
        if keep_caption:
            boxes[-1] = boxes[-1]._replace(bottom=boxes[-1].bottom - _CAPTION_HEIGHT)
        return [*boxes, first._replace(left=name_right, top=first.top - 1, bottom=name_bottom)]


def _pack(boxes: list[Box], widths: list[float], height: int) -> Iterator[tuple[float, float]]:
    """Fill each box with centred rows, for as long as tokens are left and fit."""
    waiting = list(widths)
    for box in boxes:
        rows: list[list[float]] = []
        while waiting and (len(rows) + 1) * height <= box.bottom - box.top and waiting[0] <= box.right - box.left:
            rows.append([])
            while waiting and sum(rows[-1]) + waiting[0] <= box.right - box.left:
                rows[-1].append(waiting.pop(0))
        for number, row in enumerate(rows):
            x, y = box.middle[0] - sum(row) / 2, box.middle[1] + (number - (len(rows) - 1) / 2) * height
            for width in row:
                yield x + width / 2, y
                x += width
