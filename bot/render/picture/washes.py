"""Shapes that are painted on bare floor alone, so that they pass under lettering and stop at walls."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from bot.content.grid import DIRECTIONS, Cell
from bot.engine.board import Board
from bot.engine.game import Game
from bot.render.picture.geometry import Box, Geometry
from bot.render.picture.ink import Sprite
from bot.render.picture.theme import Theme
from bot.rules.beams import WALL, Beam, Beams
from bot.rules.burning_zone import Burning

Outline = tuple[tuple[float, float], ...]

# In cells, from the middle of the one that a beam leaves by.
_BEHIND, _TO_THE_WALL, _INTO_THE_NEXT = 0.36, 0.5, 1.4
_BREADTH = 0.88
_TONGUES = (0.5, 0.25, 0.62, 0.32, 0.58, 0.1, 0.55, 0.02, 0.45)
FLAMES: Outline = ((0, 1), *((step / (len(_TONGUES) - 1), y) for step, y in enumerate(_TONGUES)), (1, 1))


class Wash(NamedTuple):
    """A Light Beam or the flames of one cell. It starts in `zone`, and its outline is given in shares of the box."""

    zone: str
    box: Box
    outline: Outline


def cone(direction: Cell) -> Outline:
    (dx, dy), corners = direction, ((-1, -0.08), (-1, 0.08), (1, 1), (1, -1))
    return tuple(((1 + on * dx + off * dy) / 2, (1 + on * dy + off * dx) / 2) for on, off in corners)


def beams(game: Game, geometry: Geometry) -> Iterator[Wash]:
    for owner, beam in game.get(Beams).of.items():
        zone, (dx, dy) = game.state.figures[owner].zone, DIRECTIONS[beam.direction]
        reach = _INTO_THE_NEXT if game.terrain.sight(zone).get(beam.toward) == 1 else _TO_THE_WALL
        x, y = geometry.box(_leaves_by(game.board, zone, beam)).middle
        ahead, length, breadth = (share * geometry.cell for share in ((reach - _BEHIND) / 2, reach + _BEHIND, _BREADTH))
        size = (length, breadth) if dx else (breadth, length)
        yield Wash(zone, Box.around(x + dx * ahead, y + dy * ahead, *size), cone((dx, dy)))


def _leaves_by(board: Board, zone: str, beam: Beam) -> Cell:
    """Return the middle one of a Zone's cells that face what the beam points at."""
    dx, dy = DIRECTIONS[beam.direction]
    ways = {frozenset(border): other for edge, other in board.exits[zone] for border in edge.borders}
    rim = ((x, y) for x, y in board.zones[zone].cells if board.zone_at.get((x + dx, y + dy)) != zone)
    facing = [(x, y) for x, y in rim if ways.get(frozenset(((x, y), (x + dx, y + dy))), WALL) == beam.toward]
    return facing[len(facing) // 2]


def flames(game: Game, geometry: Geometry) -> Iterator[Wash]:
    if zone := game.get(Burning).zone:
        yield from (Wash(zone, geometry.box(cell), FLAMES) for cell in game.board.zones[zone].cells)


def paint(theme: Theme, image: Image.Image, box: Box, outline: Outline, floor: str, colour: str) -> None:
    grain = {theme.index(shade) for shade in theme.shades_of(floor)[:2]}
    indices = Image.frombytes("L", (box.width, box.height), image.crop(box).tobytes())
    bare, shape = indices.point([255 * (index in grain) for index in range(256)], "1"), Image.new("1", indices.size)
    ImageDraw.Draw(shape).polygon([(x * box.width, y * box.height) for x, y in outline], 1)
    image.paste(theme.index(colour), box, ImageChops.logical_and(bare, shape))


def swatch(theme: Theme, outline: Outline, floor: str, colour: str) -> Sprite:
    """Return a wash on a patch of floor, for the key."""
    image = theme.blank((54, 36), floor)
    paint(theme, image, Box(0, 0, *image.size), outline, floor, colour)
    return Sprite(image)
