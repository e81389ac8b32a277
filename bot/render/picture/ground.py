"""The layer of a map that never changes: floors, walls, landmarks and names. It is drawn once and kept."""

from itertools import cycle
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from bot.content.grid import around
from bot.engine.board import Board, Zone
from bot.render.picture.geometry import INSET, NAME_SIZE, Box, Geometry
from bot.render.picture.ink import draw_icon, font, shortened
from bot.render.picture.theme import Theme, mix

WALL = 12
DOORWAY = 0.56

_CACHE_BYTES = 48 << 20


@cached(LRUCache(_CACHE_BYTES, lambda image: image.width * image.height), lock=Lock())
def ground(theme: Theme, board: Board) -> Image.Image:
    geometry = Geometry(board)
    image = Image.new("RGB", (geometry.width, geometry.height), theme.page)
    draw = ImageDraw.Draw(image)
    floors = _floor_colours(theme, board)
    for zone in board.zones.values():
        for cell in zone.cells:
            _floor(draw, theme, zone, geometry.box(cell), floors[zone.id])
    _walls(draw, theme, board, geometry)
    for zone in board.zones.values():
        _lettering(draw, theme, zone, geometry, floors[zone.id])
    return theme.quantize(image)


def _floor_colours(theme: Theme, board: Board) -> dict[str, str]:
    """Give each building a colour of its own, so that it reads as one place."""
    floors, colours = {}, cycle(theme.rooms)
    for zone in board.zones.values():
        if not zone.indoors:
            floors[zone.id] = theme.street
        elif zone.id not in floors:
            floors |= dict.fromkeys(board.building(zone.id), next(colours))
    return floors | {zone.id: theme.dark_room for zone in board.zones.values() if zone.place.dark}


def _ink(theme: Theme, zone: Zone) -> str:
    return theme.page if zone.indoors and not zone.place.dark else theme.text


def _floor(draw: ImageDraw.ImageDraw, theme: Theme, zone: Zone, box: Box, colour: str) -> None:
    draw.rectangle((box.left, box.top, box.right - 1, box.bottom - 1), colour)
    grain, side = mix(colour, _ink(theme, zone), 1 / 8), box.right - box.left
    marks = [side * step // 5 for step in range(5)]
    if zone.place.floor in ("boards", "tiles"):
        for offset in marks:
            draw.line((box.left, box.top + offset, box.right - 1, box.top + offset), grain, 2)
    if zone.place.floor == "tiles":
        for offset in marks:
            draw.line((box.left + offset, box.top, box.left + offset, box.bottom - 1), grain, 2)
    if zone.place.floor == "grass":
        for x, y in zip(marks, (marks[3], marks[1], marks[4], marks[2], marks[0]), strict=True):
            draw_icon(draw, (box.left + x + side / 10, box.top + y + side / 10), "seedling", side / 8, grain)


def _walls(draw: ImageDraw.ImageDraw, theme: Theme, board: Board, geometry: Geometry) -> None:
    kinds = {frozenset(border): edge.kind for edge in board.edges.values() for border in edge.borders}
    side = geometry.cell
    for cell, zone in board.zone_at.items():
        for other in around(cell):
            neighbour = board.zone_at.get(other)
            if neighbour == zone or (neighbour and other < cell):
                continue
            border, kind = (cell, other), kinds.get(frozenset((cell, other)))
            if kind == "street":
                _dashes(
                    draw, geometry.across(border, side, 6), theme.markings, [(n / 7, (n + 1) / 7) for n in (1, 3, 5)]
                )
            elif kind:
                jamb = (1 - DOORWAY) / 2 + WALL / side / 3
                _dashes(draw, geometry.across(border, side + WALL, WALL), theme.page, [(0, jamb), (1 - jamb, 1)])
            elif neighbour or board.zones[zone].indoors:
                _dashes(draw, geometry.across(border, side + WALL, WALL), theme.page, [(0, 1)])


def _dashes(draw: ImageDraw.ImageDraw, line: Box, colour: str, spans: list[tuple[float, float]]) -> None:
    width, height = line.right - line.left, line.bottom - line.top
    for start, end in spans:
        if width > height:
            draw.rectangle((line.left + width * start, line.top, line.left + width * end - 1, line.bottom - 1), colour)
        else:
            draw.rectangle((line.left, line.top + height * start, line.right - 1, line.top + height * end - 1), colour)


def _lettering(draw: ImageDraw.ImageDraw, theme: Theme, zone: Zone, geometry: Geometry, floor: str) -> None:
    ink, strips = _ink(theme, zone), geometry.strips(zone)
    if zone.place.landmark:
        x, y = geometry.box(zone.cells[-1]).middle
        alone = len(zone.cells) == 1
        draw_icon(
            draw,
            (x, y + 6 * alone),
            zone.place.landmark,
            geometry.cell * (0.32 if alone else 0.45),
            mix(floor, ink, 2 / 8),
        )
    first, last = strips[0].shrunk(INSET), strips[-1].shrunk(INSET - 6)
    draw.text((first.left, first.top - 1), zone.id, ink, font(NAME_SIZE), anchor="lt")
    if zone.place.dark:
        draw_icon(draw, (first.right - 10, first.top + 14), "moon", 28, mix(floor, ink, 5 / 8))
    if name := zone.place.name:
        room = last.right - last.left
        size = next((size for size in range(32, 22, -2) if font(size, "Medium").getlength(name) <= room), 22)
        face = font(size, "Medium")
        draw.text((last.middle[0], last.bottom - 9), shortened(name, face, room), mix(floor, ink, 7 / 8), face, "ms")
