"""The city's own surfaces: rubble, planks, crossings and the corners of tiles."""

from collections.abc import Collection, Iterator
from itertools import product
from math import dist

from PIL import ImageDraw

from bot.content.grid import TILE, Border, Cell
from bot.engine.board import Board
from bot.render.picture.geometry import Box, Geometry
from bot.render.picture.stencil import Point, Stencil
from bot.render.picture.theme import Theme, mix

PLANK_BREADTH = 24

_CROSSING_DEPTH, _STRIPES = 12, 5
_CORNER = 13
# A plank passes below and to the right of a Zone's middle, away from its name.
_PLANK_AT, _OVERHANG = 0.68, 16
_BOULDERS = (
    [(0.08, 0.3), (0.2, 0.1), (0.44, 0.14), (0.48, 0.38), (0.22, 0.48)],
    [(0.54, 0.12), (0.82, 0.08), (0.92, 0.34), (0.62, 0.42)],
    [(0.06, 0.62), (0.28, 0.54), (0.4, 0.88), (0.12, 0.92)],
    [(0.6, 0.72), (0.8, 0.48), (0.94, 0.62), (0.9, 0.92), (0.62, 0.92)],
    [(0.32, 0.46), (0.56, 0.34), (0.72, 0.52), (0.58, 0.78), (0.4, 0.72)],
)


def rubble(stencil: Stencil, theme: Theme) -> None:
    rock = theme.materials["rock"]
    stencil.block((0, 0), (1, 1), theme.page)
    for number, boulder in enumerate(_BOULDERS):
        stencil.shape(boulder, mix(rock, theme.page, number % 2 / 2), theme.page)


def crossing(geometry: Geometry, border: Border) -> Iterator[Box]:
    """Yield the stripes of the pedestrian crossing between two street Zones."""
    (x, y), (next_x, next_y) = sorted(border)
    stripe, pitch = geometry.along(border, geometry.cell / 12, _CROSSING_DEPTH), geometry.cell // (_STRIPES + 1)
    for step in range(-(_STRIPES // 2), _STRIPES // 2 + 1):
        yield stripe.moved((next_y - y) * step * pitch, (next_x - x) * step * pitch)


def tile_corners(geometry: Geometry) -> Iterator[Point]:
    for cell in product(range(0, geometry.columns + 1, TILE), range(0, geometry.rows + 1, TILE)):
        if 0 < cell[0] < geometry.columns or 0 < cell[1] < geometry.rows:
            yield geometry.box(cell)[:2]


def tile_corner(draw: ImageDraw.ImageDraw, theme: Theme, at: Point) -> None:
    draw.regular_polygon((*at, _CORNER), 4, 45, theme.colours["yellow"], theme.page, 3)


def span(board: Board, geometry: Geometry, holes: Collection[Cell], ends: tuple[str, str]) -> tuple[Point, Point]:
    """Return the ends of a plank: each is on its own Zone, at the edge of the hole that lies between them."""

    def landing(zone: str, hole: Cell) -> Point:
        x, y = min(board.zones[zone].cells, key=lambda cell: dist(cell, hole))
        box, reach = geometry.box((x, y)), _OVERHANG / geometry.cell
        across, down = (
            _PLANK_AT if far == 0 else 1 - reach if far > 0 else reach for far in (hole[0] - x, hole[1] - y)
        )
        return box.left + across * box.width, box.top + down * box.height

    def nearest_hole(zone: str, other: str) -> Cell:
        return min(holes, key=lambda hole: 2 * away(zone, hole) + away(other, hole))

    def away(zone: str, hole: Cell) -> float:
        return min(dist(cell, hole) for cell in board.zones[zone].cells)

    first, second = ends
    return landing(first, nearest_hole(first, second)), landing(second, nearest_hole(second, first))


def plank(draw: ImageDraw.ImageDraw, theme: Theme, start: Point, end: Point) -> None:
    (x, y), length = start, dist(start, end)
    dx, dy = (end[0] - x) / length, (end[1] - y) / length

    def at(along: float, across: float) -> Point:
        return x + dx * along - dy * across, y + dy * along + dx * across

    half = PLANK_BREADTH / 2
    draw.polygon([at(0, -half), at(length, -half), at(length, half), at(0, half)], theme.door, theme.page, 3)
    draw.line([at(16, 0), at(length - 16, 0)], mix(theme.door, theme.page, 1 / 2), 2)
    for along in (9, length - 9):
        draw.circle(at(along, 0), 3, theme.page)
