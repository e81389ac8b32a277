"""The frontier's own surfaces and buildings: dust, planks, the desert, balconies and Steam Machines."""

from PIL import ImageDraw

from bot.content.grid import Border, Cell
from bot.content.western import Machine
from bot.render.picture.geometry import DOOR_THICKNESS, WALL, Box, Geometry
from bot.render.picture.ink import draw_icon, fitted
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Theme, mix

_PEBBLES = ((0.2, 0.52), (0.8, 0.2), (0.86, 0.26), (0.48, 0.84), (0.7, 0.58), (0.14, 0.82))
_TUFTS = ((0.8, 0.86), (0.3, 0.72), (0.6, 0.5))
_PLANKS = 5


def dust(stencil: Stencil, cell: Cell, grain: str) -> None:
    """Scatter pebbles and a tuft, differently from the cells next door."""
    variant = (cell[0] + 2 * cell[1]) % len(_TUFTS)
    for x, y in _PEBBLES[variant::2]:
        stencil.block((x, y), (x + 0.04, y + 0.02), grain)
    x, y = _TUFTS[variant]
    for lean in (-0.05, 0, 0.05):
        stencil.line([(x + lean / 3, y), (x + lean, y - 0.08 + abs(lean) / 2)], grain, 3)


def joints(stencil: Stencil, cell: Cell, grain: str) -> None:
    """Cut floorboards into long planks, nailed at their ends."""
    for row, x in ((0, 0.85), (3, 0.35)) if cell[0] % 2 else ((2, 0.65), (4, 0.15)):
        stencil.line([(x, row / _PLANKS), (x, (row + 1) / _PLANKS)], grain, 2)
        for nail in (x - 0.055, x + 0.04):
            stencil.block((nail, (row + 0.45) / _PLANKS), (nail + 0.02, (row + 0.55) / _PLANKS), grain)


def wasteland(theme: Theme) -> str:
    return mix(theme.materials["rock"], theme.page, 1 / 2)


def desert(draw: ImageDraw.ImageDraw, theme: Theme, box: Box, cell: Cell) -> None:
    """Fill a cell that is no Zone with a cactus or a butte."""
    rock, cactus = theme.materials["rock"], theme.materials["cactus"]
    stencil = Stencil(draw, box, (1, 0) if cell[1] % 2 else (-1, 0))
    stencil.block((0, 0), (1, 1), wasteland(theme))
    if sum(cell) % 2:
        butte = [
            (0.12, 0.78),
            (0.28, 0.6),
            (0.32, 0.3),
            (0.54, 0.3),
            (0.58, 0.5),
            (0.72, 0.5),
            (0.76, 0.66),
            (0.88, 0.78),
        ]
        stencil.shape(butte, rock)
        return
    green, stem = mix(cactus, theme.page, 1 / 2), box.width // 11
    stencil.block((0.44, 0.2), (0.56, 0.78), green, radius=stem / 2)
    stencil.line([(0.31, 0.36), (0.31, 0.57), (0.5, 0.57)], green, stem)
    stencil.line([(0.69, 0.3), (0.69, 0.48), (0.5, 0.48)], green, stem)
    stencil.block((0.22, 0.77), (0.78, 0.8), rock)


def railing(draw: ImageDraw.ImageDraw, theme: Theme, geometry: Geometry, border: Border) -> None:
    """Draw a balcony's balusters in place of the wall, with an eye for its view."""
    box = geometry.along(border, geometry.cell - WALL, WALL + 8)
    stencil = Stencil(draw, box, (1, 0) if box.width > box.height else (0, 1))
    stencil.block((0, 0), (1, 1), theme.page)
    balusters(stencil, theme)


def balusters(stencil: Stencil, theme: Theme) -> None:
    length = max(stencil.box.width, stencil.box.height)
    posts = length // 14
    for across in (0.05, 0.85):
        stencil.block((0, across), (1, across + 0.1), theme.text)
    for post in range(posts):
        stencil.block(((post + 0.35) / posts, 0.1), ((post + 0.65) / posts, 0.9), theme.text)
    stencil.draw.circle(stencil.box.middle, DOOR_THICKNESS // 2, theme.text, theme.page, 2)
    draw_icon(stencil.draw, stencil.box.middle, "eye", 18, theme.page)


def steam_machine(draw: ImageDraw.ImageDraw, theme: Theme, box: Box, machine: Machine) -> None:
    """Draw a boiler whose plate names the Zone of its Switch, and then that of its Nozzle."""
    iron, brass, stencil = theme.materials["iron"], theme.materials["brass"], Stencil(draw, box)
    Stencil(draw, box.shrunk(-WALL // 2)).block((0, 0), (1, 1), theme.page)
    stencil.line([(0.3, 0.3), (0.3, 0.13), (0.1, 0.13)], theme.door, box.width // 14)
    stencil.block((0.62, 0.08), (0.76, 0.3), iron)
    stencil.block((0.59, 0.07), (0.79, 0.12), brass)
    stencil.block((0.08, 0.2), (0.92, 0.66), iron, brass, radius=box.width / 6)
    draw_icon(draw, stencil.at(0.5, 0.43), "gears", box.width * 0.3, brass)
    for x in (0.2, 0.8):
        for y in (0.33, 0.43, 0.53):
            stencil.disc(x, y, 0.015, brass)
    stencil.block((0.06, 0.68), (0.94, 0.93), brass, radius=4)
    stencil.shape([(0.455, 0.745), (0.555, 0.805), (0.455, 0.865)], theme.page)
    for x, zone in ((0.26, machine.switch), (0.745, machine.nozzle)):
        face, lines = fitted(zone, round(box.width * 0.23), "Bold", box.width * 0.37, most=1)
        draw.text(stencil.at(x, 0.81), "".join(lines), theme.page, face, anchor="mm")
