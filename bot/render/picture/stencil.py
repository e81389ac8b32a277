"""Draws in shares of a box, so that one drawing serves any size and direction."""

from typing import NamedTuple

from PIL import ImageDraw

from bot.content.grid import Cell
from bot.render.picture.geometry import Box

Point = tuple[float, float]


class Stencil(NamedTuple):
    """The first share of a point runs towards `heading`, and the second across, always down or to the right."""

    draw: ImageDraw.ImageDraw
    box: Box
    heading: Cell = (1, 0)

    def at(self, along: float, across: float) -> Point:
        x, y = turned((along, across), self.heading)
        return self.box.left + x * (self.box.width - 1), self.box.top + y * (self.box.height - 1)

    def block(self, first: Point, last: Point, fill: str, edge: str | None = None, radius: float = 0) -> None:
        self.draw.rounded_rectangle(self._bounds(first, last), radius, fill, edge, 3)

    def disc(self, along: float, across: float, radius: float, fill: str, edge: str | None = None) -> None:
        self.draw.circle(self.at(along, across), radius * min(self.box.width, self.box.height), fill, edge, 3)

    def shape(self, corners: list[Point], fill: str, edge: str | None = None) -> None:
        self.draw.polygon([self.at(*corner) for corner in corners], fill, edge, 3)

    def line(self, corners: list[Point], fill: str, width: int) -> None:
        self.draw.line([self.at(*corner) for corner in corners], fill, width, "curve")

    def _bounds(self, first: Point, last: Point) -> tuple[int, int, int, int]:
        (left, right), (top, bottom) = (
            sorted(map(round, ends)) for ends in zip(self.at(*first), self.at(*last), strict=True)
        )
        return left, top, right, bottom


def turned(point: Point, heading: Cell) -> Point:
    """Return where a point of a unit square that faces right comes to lie when it faces `heading`."""
    along, across = point
    along = along if sum(heading) > 0 else 1 - along
    return (along, across) if heading[0] else (across, along)
