"""Shapes that are painted on bare floor alone, so that they pass under lettering and stop at walls."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from bot.content.grid import DIRECTIONS, Cell
from bot.engine.game import Game
from bot.render.picture.geometry import Box, Geometry
from bot.render.picture.ink import Sprite
from bot.render.picture.theme import Theme, mix
from bot.rules.beams import Beams, facings
from bot.rules.burning_zone import Burning

Outline = tuple[tuple[float, float], ...]

# In cells, from the middle of the one that a beam leaves by.
_BEHIND, _TO_THE_WALL, _INTO_THE_NEXT = 0.36, 0.5, 1.4
_BREADTH = 0.88
# They stay below the Zone's name.
_TONGUES = (0.62, 0.38, 0.68, 0.38, 0.66, 0.2, 0.6, 0.04, 0.5)
_RIM = 3


class Wash(NamedTuple):
    """A Light Beam or the flames of one cell. The outline is given in shares of the box."""

    box: Box
    outline: Outline
    floor: str
    colour: str
    rim: str


def cone(theme: Theme, box: Box, direction: Cell = (1, 0)) -> Wash:
    (dx, dy), corners = direction, ((-1, -0.08), (-1, 0.08), (1, 1), (1, -1))
    outline = tuple(((1 + on * dx + off * dy) / 2, (1 + on * dy + off * dx) / 2) for on, off in corners)
    # The rim keeps beams that cross apart.
    return Wash(box, outline, theme.lamplight, theme.beam, mix(theme.lamplight, theme.page, 1 / 2))


def fire(theme: Theme, box: Box, floor: str = "") -> Wash:
    outline = (0, 1), *((step / (len(_TONGUES) - 1), y) for step, y in enumerate(_TONGUES)), (1, 1)
    return Wash(box, outline, floor or theme.street, theme.flames, theme.noise)


def beams(theme: Theme, game: Game) -> Iterator[Wash]:
    geometry = Geometry(game.board)
    for owner, beam in game.get(Beams).of.items():
        zone, (dx, dy) = game.state.figures[owner].zone, DIRECTIONS[beam.direction]
        reach = _INTO_THE_NEXT if game.terrain.sight(zone).get(beam.toward) == 1 else _TO_THE_WALL
        facing = facings(game.board, zone)[beam]
        x, y = geometry.box(facing[len(facing) // 2]).middle
        ahead, length, breadth = (share * geometry.cell for share in ((reach - _BEHIND) / 2, reach + _BEHIND, _BREADTH))
        size = (length, breadth) if dx else (breadth, length)
        yield cone(theme, Box.around(x + dx * ahead, y + dy * ahead, *size), (dx, dy))


def flames(theme: Theme, game: Game, floors: Mapping[str, str]) -> Iterator[Wash]:
    if zone := game.get(Burning).zone:
        yield from (fire(theme, Geometry(game.board).box(cell), floors[zone]) for cell in game.board.zones[zone].cells)


def paint(theme: Theme, image: Image.Image, wash: Wash) -> None:
    box, size = wash.box, (wash.box.width, wash.box.height)
    corners = [(x * (box.width - 1), y * (box.height - 1)) for x, y in wash.outline]
    layer, shape = Image.new("P", size, theme.index(wash.colour)), Image.new("1", size)
    ImageDraw.Draw(layer).line([*corners, corners[0]], theme.index(wash.rim), 2 * _RIM)
    ImageDraw.Draw(shape).polygon(corners, 1)
    covered = {theme.index(shade) for shade in (*theme.shades_of(wash.floor)[:2], wash.colour)}
    indices = Image.frombytes("L", size, image.crop(box).tobytes())
    bare = indices.point([255 * (index in covered) for index in range(256)], "1")
    image.paste(layer, box, ImageChops.logical_and(bare, shape))


def swatch(theme: Theme, wash: Wash) -> Sprite:
    """Return a wash on a patch of its floor, for the key."""
    image = theme.blank((wash.box.width, wash.box.height), wash.floor)
    paint(theme, image, wash)
    return Sprite(image)
