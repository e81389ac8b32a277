"""What stands on a border and is no closed door: wire, fences, the gate's bars, ladders and barricades."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.content.classic import SIDES
from bot.content.grid import DIRECTIONS, Border
from bot.engine.board import Edge
from bot.engine.game import Game
from bot.render.picture.geometry import DOOR_THICKNESS, WALL, Box, Geometry
from bot.render.picture.ink import Sprite, draw_icon, kept
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Theme
from bot.rules.classic.places.barricades import Barricades, Works, needed, sites
from bot.rules.classic.places.fences import edge_at
from bot.rules.classic.places.gate import open_sides
from bot.rules.doors import is_closed

Kind = Literal[
    "fence", "barbwire", "torn", "bars", "blind", "ladder", "site", "begun", "barricade", "double", "switched"
]

LEGENDS: dict[Kind, str] = {
    "fence": "Fence",
    "barbwire": "Barbwire",
    "torn": "Torn wire",
    "bars": "Gate's barred side",
    "blind": "Barred side, at a wall",
    "ladder": "Ladder",
    "site": "Barricade to build",
    "begun": "Barricade, begun",
    "barricade": "Barricade",
    "double": "Double door, open",
    "switched": "Open, a switch closes it",
}

_POST, _PEG = 14, 12


class Hurdle(NamedTuple):
    """One thing on a border. An open door that a switch can close has that switch's `colour`."""

    box: Box
    kind: Kind
    colour: str = ""


def hurdles(game: Game, geometry: Geometry) -> Iterator[Hurdle]:
    mission, board = game.mission, game.board
    yield from _open_doors(game, geometry)
    for name in (*mission.fences, *mission.barbwire):
        edge = edge_at(game, name)
        wire: Kind = "barbwire" if game.state.barriers.get(edge.id) == "barbwire" else "torn"
        kind: Kind = "fence" if name in mission.fences else wire
        yield from (Hurdle(_across(geometry, border), kind) for border in edge.borders)
    for edge, _ in (way for tower in mission.towers for way in board.exits[tower] if way[0].kind == "opening"):
        yield Hurdle(geometry.doorway(edge.borders[0]), "ladder")
    for border in _barred(game):
        way = board.between(board.zone_at[border[0]], board.zone_at.get(border[1], ""))
        yield Hurdle(_across(geometry, border), "bars" if way else "blind")
    for name in {**sites(game), **game.get(Barricades).works}:
        yield from _barricades(game, geometry, board.edges[name])


def _across(geometry: Geometry, border: Border) -> Box:
    return geometry.along(border, geometry.cell - WALL, DOOR_THICKNESS)


def _open_doors(game: Game, geometry: Geometry) -> Iterator[Hurdle]:
    mission = game.mission
    switched = {switch.colour for switch in mission.switches.values() if not switch.once}
    for door in (door for door in (*mission.doors, *mission.openings) if not is_closed(game, door)):
        double, lock = door in mission.double_doors, mission.doors.get(door, "")
        if lock in switched:
            yield Hurdle(geometry.doorway(mission.grid.borders[door], double=double), "switched", lock)
        elif double:
            yield Hurdle(geometry.doorway(mission.grid.borders[door], double=double), "double")


def _barred(game: Game) -> Iterator[Border]:
    """Bars show against a wall too, so that one can tell what a turn of the gate will do."""
    if gate := game.mission.gate:
        cells = game.board.zones[gate.zone].cells
        for dx, dy in (way for side, way in zip(SIDES, DIRECTIONS, strict=True) if side not in open_sides(game)):
            yield from (((x, y), (x + dx, y + dy)) for x, y in cells if (x + dx, y + dy) not in cells)


def _barricades(game: Game, geometry: Geometry, edge: Edge) -> Iterator[Hurdle]:
    """Share a way out among the barricades that it takes to block it."""
    works, count = game.get(Barricades).works.get(edge.id, Works()), needed(game, edge)
    for border in edge.borders:
        for number, box in enumerate(_across(geometry, border).split(count)):
            begun = number == works.complete and works.starter
            yield Hurdle(box, "barricade" if number < works.complete else "begun" if begun else "site")


@kept
def hurdle_sprite(theme: Theme, kind: Kind, colour: str, width: int, height: int) -> Sprite:
    """What can be crossed lets the floor show through."""
    image = Image.new("RGBA", (max(width, height), min(width, height)))
    stencil = Stencil(ImageDraw.Draw(image), Box(0, 0, *image.size))
    if kind in ("fence", "barbwire", "torn"):
        _wire(stencil, theme, kind)
    elif kind in ("site", "begun", "barricade"):
        _timber(stencil, theme, kind)
    elif kind in ("bars", "blind", "ladder"):
        _rungs(stencil, theme, kind)
    else:
        _posts(stencil, theme, theme.colours.get(colour, theme.door), dotted=kind == "switched")
    if height > width:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    return Sprite(theme.quantize(image), image.getchannel("A").convert("1", dither=Image.Dither.NONE))


def _wire(stencil: Stencil, theme: Theme, kind: Kind) -> None:
    length, draw = stencil.box.width, stencil.draw
    if kind == "fence":
        stencil.block((0, 0.1), (1, 0.9), theme.page)
        teeth = 2 * (length // 24)
        stencil.line([(step / teeth, 0.72 if step % 2 else 0.28) for step in range(teeth + 1)], theme.steel, 4)
        return
    coils = length // 24
    for coil in range(coils) if kind == "barbwire" else (0, coils - 1):
        middle = stencil.at((coil + 0.5) / coils, 0.5)
        draw.circle(middle, DOOR_THICKNESS // 2 - 1, theme.page)
        draw.circle(middle, DOOR_THICKNESS // 2 - 4, None, theme.text, 4)


def _timber(stencil: Stencil, theme: Theme, kind: Kind) -> None:
    """A site is taped off, a begun barricade has planks one way, and a complete one has them crossed."""
    bays = max(2, stencil.box.width // 30)
    if kind == "site":
        peg = _PEG / stencil.box.width
        stencil.block((0, 0.3), (1, 0.7), theme.colours["orange"], theme.page)
        for start in (0, 1 - peg):
            stencil.block((start, 0), (start + peg, 1), theme.colours["orange"], theme.page)
        stencil.disc(0.5, 0.5, 0.48, theme.colours["orange"])
        draw_icon(stencil.draw, stencil.box.middle, "hammer", DOOR_THICKNESS * 0.7, theme.page)
        return
    stencil.block((0, 0), (1, 1), theme.page if kind == "barricade" else theme.colours["orange"])
    for bay in range(bays):
        left, right = (bay + 0.1) / bays, (bay + 0.9) / bays
        stencil.line([(left, 0.9), (right, 0.1)], theme.text if kind == "barricade" else theme.page, 7)
        if kind == "barricade":
            stencil.line([(left, 0.1), (right, 0.9)], theme.text, 7)
    stencil.draw.rectangle((stencil.at(0, 0), stencil.at(1, 1)), None, theme.page, 2)


def _rungs(stencil: Stencil, theme: Theme, kind: Kind) -> None:
    if kind == "ladder":
        stencil.block((0, 0), (1, 1), theme.text)
        for rung in (0.12, 0.35, 0.58, 0.81):
            stencil.block((rung, 0), (rung + 0.07, 1), theme.page)
        for rail in (0, 0.82):
            stencil.block((0, rail), (1, rail + 0.18), theme.page)
        return
    inset = 0.26 * (kind == "blind")
    stencil.block((0, inset), (1, 1 - inset), theme.page)
    bars = stencil.box.width // 15
    for bar in range(bars):
        stencil.block(((bar + 0.28) / bars, 0.1 + inset), ((bar + 0.72) / bars, 0.9 - inset), theme.colours["red"])


def _posts(stencil: Stencil, theme: Theme, colour: str, *, dotted: bool) -> None:
    post = _POST / stencil.box.width
    for start in (0, 1 - post):
        stencil.block((start, 0), (start + post, 1), colour, theme.page)
    for along in (0.37, 0.63) if dotted else ():
        stencil.disc(along, 0.5, 0.26, colour, theme.page)
