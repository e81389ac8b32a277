"""What gives a Zone a sense of place. It is kept apart from the floor, so that it can make way for tokens."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.engine.board import Board, Zone
from bot.render.picture.geometry import WALL, Box, Geometry
from bot.render.picture.ink import draw_icon, fitted
from bot.render.picture.theme import Theme, mix

_CAPTION_SIZE = 30
_MOON = 30
_SMALLEST_LANDMARK = 30
_ICON_ASPECT = 1.25  # of the widest icons


class Prop(NamedTuple):
    """A patch of floor with something drawn on it."""

    box: Box
    image: Image.Image


class Scenery(NamedTuple):
    """A Zone's own name, the moon that marks it dark, and its landmark."""

    caption: Prop | None
    moon: Prop | None
    landmark: Prop | None


def scenery_of(theme: Theme, board: Board, geometry: Geometry, zone: Zone, bare: Image.Image, floor: str) -> Scenery:
    """Draw a Zone's scenery on patches of the `bare` map, clear of its name and doors and of each other."""
    place, name = zone.place, geometry.name(zone.id, zone.cells[0])
    strong, faint = (mix(floor, theme.ink_on(floor), eighths / 8) for eighths in (7, 2))
    room = geometry.floor(zone.cells).shrunk(2)
    for edge, _ in board.exits[zone.id]:
        if edge.kind == "door":
            room = room.clear_of(geometry.doorway(edge.borders[0]))
    caption = moon = landmark = None
    if place.name:
        caption = _caption(theme, place.name, room, bare, strong)
        room = room._replace(bottom=caption.box.top)
    room = room.clear_of(name)
    if place.dark:
        moon = _symbol(theme, "moon", _moon_place(name, geometry.box(zone.cells[0])), bare, strong)
        room = room.clear_of(moon.box)
    if place.landmark and (box := _landmark_place(room, geometry.cell)):
        landmark = _symbol(theme, place.landmark, box, bare, faint)
    return Scenery(caption, moon, landmark)


def _moon_place(name: Box, cell: Box) -> Box:
    """Beside the Zone's name, or under one that fills its cell."""
    beside = Box.around(name.right + _MOON * _ICON_ASPECT / 2, name.middle[1], _MOON * _ICON_ASPECT, _MOON)
    return beside if cell.shrunk(WALL // 2).holds(beside) else beside.moved(name.left - beside.left, name.height)


def _landmark_place(room: Box, cell: int) -> Box | None:
    """Towards the lower right, which leaves tokens the middle of a large Zone."""
    left, top = max(room.left, room.right - cell * 6 // 7), max(room.top, room.bottom - cell * 2 // 3)
    corner = room._replace(left=left, top=top)
    height = round(min(cell * 0.42, corner.height - 4, corner.width / _ICON_ASPECT))
    return Box.around(*corner.middle, height * _ICON_ASPECT, height) if height >= _SMALLEST_LANDMARK else None


def _symbol(theme: Theme, icon: str, box: Box, bare: Image.Image, colour: str) -> Prop:
    patch = bare.crop(box)
    draw_icon(ImageDraw.Draw(patch), (box.width / 2, box.height / 2), icon, box.height * 0.96, colour)
    return Prop(box, theme.quantize(patch))


def _caption(theme: Theme, text: str, room: Box, bare: Image.Image, colour: str) -> Prop:
    face, lines = fitted(text, _CAPTION_SIZE, "Medium", room.width, most=2)
    leading = round(face.size * 1.15)
    height = leading * len(lines) + 2
    box = Box.around(room.middle[0], room.bottom - height / 2, max(map(face.getlength, lines), default=0) + 2, height)
    patch = bare.crop(box)
    for number, line in enumerate(lines):
        ImageDraw.Draw(patch).text((box.width / 2, leading * (number + 0.5) + 2), line, colour, face, anchor="mm")
    return Prop(box, theme.quantize(patch))
