"""What gives a Zone a sense of place. It is kept apart from the floor, so that it can make way for tokens."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.content.mission import Place
from bot.engine.board import Board, Zone
from bot.render.picture.classic.features import SIGNAGE, Features
from bot.render.picture.geometry import DOOR_THICKNESS, WALL, Box, Geometry
from bot.render.picture.ink import draw_icon, fitted, icon_width
from bot.render.picture.theme import Theme, mix
from bot.render.picture.western.fixtures import Fixtures
from bot.render.picture.western.railway import LANDMARKS

_CAPTION_SIZE = 30
_SIGN = 26
_SMALLEST_LANDMARK = 30
_ICON_ASPECT = 1.25  # of the widest icons


class Site(NamedTuple):
    """What a mission's rules add to its map: the Zones on `military` tiles, the doors that start with a card.

    `beneath` is the board without its Train.
    """

    military: frozenset[str] = frozenset()
    carded: frozenset[str] = frozenset()
    fixtures: Fixtures = Fixtures()
    beneath: Board | None = None
    features: Features = Features()

    def geometry(self, board: Board) -> Geometry:
        return Geometry(board, [*self.fixtures.cells, *self.features.rubble])


class Prop(NamedTuple):
    """A patch of floor with something drawn on it."""

    box: Box
    image: Image.Image


class Scenery(NamedTuple):
    """A Zone's own name, the signs that mark it dark, military or special, and its landmark."""

    caption: Prop | None
    signs: Prop | None
    landmark: Prop | None

    def clear_of(self, box: Box) -> "Scenery":
        return Scenery(*(None if prop and prop.box.overlaps(box) else prop for prop in self))


def scenery_of(theme: Theme, board: Board, site: Site, zone: Zone, bare: Image.Image, floor: str) -> Scenery:
    """Draw a Zone's scenery on patches of the `bare` map, clear of its name and doors and of each other."""
    geometry = site.geometry(board)
    place = Place(landmark=LANDMARKS[zone.id]) if zone.id in LANDMARKS else zone.place
    name = geometry.name(zone.id, zone.cells)
    strong, faint = (mix(floor, theme.ink_on(floor), eighths / 8) for eighths in (7, 2))
    room = geometry.floor(zone.cells).shrunk(2)
    for edge, _ in board.exits[zone.id]:
        if edge.kind == "door":
            room = room.clear_of(geometry.doorway(edge.borders[0]))
        if edge.id in site.carded:
            room = room.clear_of(geometry.door_card(edge.borders[0]))
    for border in site.fixtures.railings:
        room = room.clear_of(geometry.doorway(border))
    for border in site.features.hurdled:
        room = room.clear_of(geometry.along(border, geometry.cell - 2 * DOOR_THICKNESS, DOOR_THICKNESS))
    caption = signs = landmark = None
    sign, called, _ = SIGNAGE[kind] if (kind := site.features.kind_of(zone.id)) else ("", "", "")
    if called := place.name or called:
        caption = _caption(called, room, bare, strong)
        room = room._replace(bottom=caption.box.top)
    room = room.clear_of(name)
    if icons := ["moon"] * place.dark + ["star"] * (zone.indoors and zone.id in site.military) + [sign] * bool(sign):
        signs = _signs(icons, name, geometry.box(zone.cells[0]), bare, strong)
        room = room.clear_of(signs.box)
    if place.landmark and (box := _landmark_place(room, geometry.cell)):
        landmark = _symbol(place.landmark, box, bare, faint)
    shades = theme.shades_of(floor)
    return Scenery(
        *(prop and Prop(prop.box, theme.quantize(prop.image, *shades)) for prop in (caption, signs, landmark))
    )


def _signs(icons: list[str], name: Box, cell: Box, bare: Image.Image, colour: str) -> Prop:
    """Beside the Zone's name, or under one that fills its cell."""
    widths = [icon_width(icon, _SIGN) + 3 for icon in icons]
    box = Box.around(name.right + 1 + sum(widths) / 2, name.middle[1], sum(widths), _SIGN + 2)
    if not cell.shrunk(WALL // 2).holds(box):
        box = box.moved(name.left - box.left, name.height)
    patch = bare.crop(box)
    for number, icon in enumerate(icons):
        middle = sum(widths[:number]) + widths[number] / 2
        draw_icon(ImageDraw.Draw(patch), (middle, box.height / 2), icon, _SIGN, colour)
    return Prop(box, patch)


def _landmark_place(room: Box, cell: int) -> Box | None:
    """Towards the lower right, which leaves tokens the middle of a large Zone."""
    left, top = max(room.left, room.right - cell * 6 // 7), max(room.top, room.bottom - cell * 2 // 3)
    corner = room._replace(left=left, top=top)
    height = round(min(cell * 0.42, corner.height - 4, corner.width / _ICON_ASPECT))
    return Box.around(*corner.middle, height * _ICON_ASPECT, height) if height >= _SMALLEST_LANDMARK else None


def _symbol(icon: str, box: Box, bare: Image.Image, colour: str) -> Prop:
    patch = bare.crop(box)
    draw_icon(ImageDraw.Draw(patch), (box.width / 2, box.height / 2), icon, box.height * 0.96, colour)
    return Prop(box, patch)


def _caption(text: str, room: Box, bare: Image.Image, colour: str) -> Prop:
    face, lines = fitted(text, _CAPTION_SIZE, "Medium", room.width, most=2)
    leading = round(face.size * 1.15)
    height = leading * len(lines) + 2
    box = Box.around(room.middle[0], room.bottom - height / 2, max(map(face.getlength, lines), default=0) + 2, height)
    patch = bare.crop(box)
    for number, line in enumerate(lines):
        ImageDraw.Draw(patch).text((box.width / 2, leading * (number + 0.5) + 2), line, colour, face, anchor="mm")
    return Prop(box, patch)
