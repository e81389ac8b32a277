"""The layer of a map that never changes: floors, walls, names and scenery. It is drawn once and kept."""

import zlib
from collections.abc import Iterator
from itertools import cycle, product
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from bot.content.grid import DIRECTIONS, Border, Cell, around
from bot.engine.board import Board, Zone
from bot.engine.game import Game
from bot.render.picture.classic import city
from bot.render.picture.classic.features import features_of
from bot.render.picture.classic.floors import has_rim, pattern
from bot.render.picture.geometry import NAME_BASELINE, NAME_SIZE, WALL, Box, Geometry
from bot.render.picture.ink import Sprite, bytes_of, draw_icon, font, kept
from bot.render.picture.scenery import Scenery, Site, scenery_of
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Terrain, Theme, mix
from bot.render.picture.western.fixtures import Fixtures, fixtures_of
from bot.render.picture.western.railway import rails, rolling_stock
from bot.render.picture.western.town import desert, dust, joints, railing, steam_machine
from bot.rules.military import military_cells

# A map takes a few tenths of a second to draw and a few thousandths to unpack, and its pixels pack thirty to one.
_READY_BYTES, _PACKED_BYTES = 16 << 20, 24 << 20
_WALL_EDGE = 4
_MARKING = 6
_PLAIN = Site()


class Ground(NamedTuple):
    """The bare map, and by Zone the colour of the floor, the place of the name and the scenery."""

    image: Image.Image
    floors: dict[str, str]
    names: dict[str, Box]
    scenery: dict[str, Scenery]
    geometry: Geometry

    @property
    def weight(self) -> int:
        """What it takes in memory, in bytes."""
        return bytes_of(self.image, *(prop.image for scenery in self.scenery.values() for prop in scenery if prop))


def site_of(game: Game) -> Site:
    cells, beneath = military_cells(game.scenario.box), game.scenario.board
    doors = (card.door for card in game.mission.card.values() if card.door)
    military = frozenset(beneath.zone_at[cell] for cell in cells)
    under_the_train = beneath if game.mission.train else None
    return Site(military, frozenset(doors), fixtures_of(game), under_the_train, features_of(game.mission))


@cached(LRUCache(_READY_BYTES, lambda ground: ground.weight), lock=Lock())
def ground(theme: Theme, board: Board, site: Site = _PLAIN, *, lit: bool = False) -> Ground:
    bare, pixels = _packed(theme, board, site, lit=lit)
    image = Image.frombytes("P", (bare.geometry.width, bare.geometry.height), zlib.decompress(pixels))
    image.putpalette(bare.image.getpalette() or [])
    return bare._replace(image=image)


@cached(LRUCache(_PACKED_BYTES, lambda packed: packed[0].weight + len(packed[1])), lock=Lock())
def _packed(theme: Theme, board: Board, site: Site, *, lit: bool) -> tuple[Ground, bytes]:
    """Return the ground with only the palette of its image, and that image's pixels, compressed."""
    whole = _draw(theme, board, site, lit=lit)
    return whole._replace(image=whole.image.crop((0, 0, 1, 1))), zlib.compress(whole.image.tobytes(), 1)


def _draw(theme: Theme, board: Board, site: Site, *, lit: bool) -> Ground:
    geometry, town = site.geometry(board), site.beneath or board
    floors = dict.fromkeys(town.zones, theme.lamplight) if lit else _floor_colours(theme, town, site)
    image = Image.new("RGB", (geometry.width, geometry.height), theme.page)
    for cell in product(range(geometry.columns), range(geometry.rows)):
        if zone_id := town.zone_at.get(cell):
            zone, kind = town.zones[zone_id], site.features.kind_of(zone_id)
            image.paste(_floor(theme, zone, kind, cell, geometry.cell, floors[zone_id]), geometry.box(cell))
        elif cell in site.features.rubble:
            city.rubble(Stencil(ImageDraw.Draw(image), geometry.box(cell), DIRECTIONS[sum(cell) % 4]), theme)
        elif theme.rustic:
            desert(ImageDraw.Draw(image), theme, geometry.box(cell), cell)
    _structures(ImageDraw.Draw(image), theme, town, geometry, site)
    floors |= {car: theme.materials["carriage"] for car in board.zones if car not in town.zones}
    zones = [zone for zone in board.zones.values() if zone.cells]
    names = {zone.id: geometry.name(zone.id, zone.cells) for zone in zones}
    scenery = {zone.id: scenery_of(theme, board, site, zone, image, floors[zone.id]) for zone in zones}
    for box in _lay_planks(ImageDraw.Draw(image), theme, board, geometry, site):
        scenery = {zone: props.clear_of(box) for zone, props in scenery.items()}
    image = theme.quantize(image)
    for name, box in names.items():
        image.paste(name_sprite(theme, name, box.width, box.height, floors[name]).image, box)
    return Ground(image, floors, names, scenery, geometry)


@kept
def name_sprite(theme: Theme, zone: str, width: int, height: int, floor: str, rim: int = 0) -> Sprite:
    """A name that is too long for its place is narrowed, and keeps its height."""
    face = font(NAME_SIZE)
    image = Image.new("RGB", (round(face.getbbox(zone)[2]) + 2 * rim, height + 2 * rim), floor)
    ImageDraw.Draw(image).text((rim, rim + NAME_BASELINE), zone, theme.ink_on(floor), face, anchor="ls")
    image = image.resize((width + 2 * rim, image.height), Image.Resampling.BOX)
    return Sprite(theme.quantize(image, *theme.lettering(theme.ink_on(floor), floor)))


def _structures(draw: ImageDraw.ImageDraw, theme: Theme, town: Board, geometry: Geometry, site: Site) -> None:
    """Draw what stands on the floors, from the bottom up."""
    fixtures = site.fixtures
    for cell, machine in fixtures.machines:
        steam_machine(draw, theme, geometry.box(cell), machine)
    if fixtures.train:
        rails(draw, theme, geometry, fixtures.train, {*town.zone_at, *fixtures.cells})
    _borders(draw, theme, town, geometry, site)
    if fixtures.train:
        rolling_stock(draw, theme, geometry, fixtures.train, fixtures.engine)
    for border in fixtures.railings:
        railing(draw, theme, geometry, border)
    for corner in city.tile_corners(geometry) if site.features.tiled else ():
        city.tile_corner(draw, theme, corner)


def _lay_planks(draw: ImageDraw.ImageDraw, theme: Theme, board: Board, geometry: Geometry, site: Site) -> list[Box]:
    """Return the room that each takes."""
    holes = [cell for cell, zone in board.zone_at.items() if site.features.kind_of(zone) == "hole"]
    taken = []
    for ends in site.features.planks:
        (x0, y0), (x1, y1) = points = city.span(board, geometry, holes, ends)
        city.plank(draw, theme, *points)
        taken.append(
            Box.around((x0 + x1) / 2, (y0 + y1) / 2, abs(x1 - x0), abs(y1 - y0)).shrunk(-city.PLANK_BREADTH // 2)
        )
    return taken


def _floor_colours(theme: Theme, board: Board, site: Site) -> dict[str, str]:
    """Give each building a colour of its own, so that it reads as one place."""
    floors, colours = {}, zip(cycle(theme.rooms), cycle(theme.military_rooms))
    for zone in board.zones.values():
        if not zone.indoors:
            floors[zone.id] = theme.military_street if zone.id in site.military else theme.street
        elif zone.id not in floors:
            civil, military = next(colours)
            floors |= {room: military if room in site.military else civil for room in board.building(zone.id)}
    floors |= {zone: theme.terrain[kind] for zone, kind in site.features.kinds}
    return floors | {zone.id: theme.dark_room for zone in board.zones.values() if zone.place.dark}


def _floor(theme: Theme, zone: Zone, kind: Terrain | None, cell: Cell, side: int, colour: str) -> Image.Image:
    """Return one cell of a Zone's floor."""
    image = Image.new("RGB", (side, side), colour)
    draw, grain = ImageDraw.Draw(image), mix(colour, theme.ink_on(colour), 1 / 8)
    marks = [side * step // 5 for step in range(5)]
    floor, stencil = zone.place.floor, Stencil(draw, Box(0, 0, side, side))
    if kind:
        outer = [way for way, other in zip(DIRECTIONS, around(cell), strict=True) if other not in zone.cells]
        pattern(stencil, theme, kind, colour, outer)
        return image
    if theme.rustic and floor == "plain" and not zone.indoors:
        dust(stencil, cell, grain)
    elif theme.rustic and floor in ("plain", "boards"):
        floor = "boards"
        joints(stencil, cell, grain)
    if floor in ("boards", "tiles"):
        for offset in marks:
            draw.line((0, offset, side, offset), grain, 2)
    if floor == "tiles":
        for offset in marks:
            draw.line((offset, 0, offset, side), grain, 2)
    if floor == "grass":
        for x, y in zip(marks, (marks[3], marks[1], marks[4], marks[2], marks[0]), strict=True):
            draw_icon(draw, (x + side / 10, y + side / 10), "seedling", side / 8, grain)
    return image


def _borders(draw: ImageDraw.ImageDraw, theme: Theme, board: Board, geometry: Geometry, site: Site) -> None:
    dark = {cell for zone in board.zones.values() if zone.place.dark for cell in zone.cells}
    markings: list[tuple[Box, str]] = []
    walls: list[Box] = []
    cores: list[Box] = []
    for border, kind in _kinds_of_border(board):
        here, there = (site.features.kind_of(board.zone_at.get(cell, "")) for cell in border)
        # A rim is edge enough, beside a street and at the end of the map.
        if (has_rim(here) or has_rim(there)) and (kind == "street" or border[1] not in board.zone_at):
            continue
        if kind == "street":
            colour = theme.shades_of(theme.terrain[here])[3] if here == "alley" else theme.markings
            markings += [(box, colour) for box in _markings(theme, geometry, site.fixtures, border)]
            continue
        wall = geometry.along(border, geometry.cell + WALL, WALL)
        doorway = geometry.doorway(border, double=border in site.features.double)
        parts = [wall] if kind == "wall" else _jambs(wall, doorway)
        walls += parts
        # A dark wall would be lost against a dark floor, and its gaps with it.
        if theme.is_night or dark.intersection(border):
            cores += [part.shrunk(_WALL_EDGE) for part in parts]
    for box, colour in (*markings, *product(walls, [theme.page]), *product(cores, [theme.dark_room_wall])):
        draw.rectangle((box.left, box.top, box.right - 1, box.bottom - 1), colour)


def _markings(theme: Theme, geometry: Geometry, fixtures: Fixtures, border: Border) -> list[Box]:
    """Return what is painted between two street Zones."""
    if theme.pulp:
        return list(city.crossing(geometry, border))
    if fixtures.train and fixtures.train.covered(fixtures.engine).intersection(border):
        return []
    line = geometry.along(border, geometry.cell, _MARKING)
    return [_stretch(line, step / 7, (step + 1) / 7) for step in (1, 3, 5)]


def _jambs(wall: Box, doorway: Box) -> list[Box]:
    if wall.width > wall.height:
        return [wall._replace(right=doorway.left), wall._replace(left=doorway.right)]
    return [wall._replace(bottom=doorway.top), wall._replace(top=doorway.bottom)]


def _kinds_of_border(board: Board) -> Iterator[tuple[Border, str]]:
    """Yield each border between Zones or around a room once, with the kind of its edge or else "wall"."""
    edges = (edge for edge in board.edges.values() if edge.kind != "plank")
    kinds = {frozenset(border): edge.kind for edge in edges for border in edge.borders}
    for cell, zone in board.zone_at.items():
        for other in around(cell):
            neighbour = board.zone_at.get(other)
            if (neighbour != zone and cell < other) if neighbour else board.zones[zone].indoors:
                yield (cell, other), kinds.get(frozenset((cell, other)), "wall")


def _stretch(line: Box, start: float, end: float) -> Box:
    """Return the part of a line between two shares of its length."""
    if line.width > line.height:
        return line._replace(left=line.left + round(line.width * start), right=line.left + round(line.width * end))
    return line._replace(top=line.top + round(line.height * start), bottom=line.top + round(line.height * end))
