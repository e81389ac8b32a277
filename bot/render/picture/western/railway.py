"""The rails, and the Train as seen from above."""

from collections.abc import Container

from PIL import ImageDraw

from bot.content.grid import Cell
from bot.content.western import Train
from bot.render.picture.geometry import WALL, Geometry
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Theme
from bot.render.picture.western.fixtures import heading_of
from bot.render.picture.western.town import wasteland

LANDMARKS = {"Cab": "gauge-high", "Tender": "cubes-stacked", "Coach": "chair", "Caboose": "flag"}

_SLEEPERS = 5
# Off the middle, to pass the Zone's name.
_RAILS = (0.6, 0.82)


def rails(draw: ImageDraw.ImageDraw, theme: Theme, geometry: Geometry, train: Train, built: Container[Cell]) -> None:
    """Lay the track, and carry it on through the desert as far as nothing is `built` there."""
    (dx, dy), (_, _, wood, steel, _) = heading_of(train), theme.shades_of(theme.street)
    for cell in train.cells:
        _stretch(Stencil(draw, geometry.box(cell), (dx, dy)), wood, steel)
    for (x, y), way in ((train.cells[0], -1), (train.cells[-1], 1)):
        while 0 <= (x := x + dx * way) < geometry.columns and 0 <= (y := y + dy * way) < geometry.rows:
            if (x, y) in built:
                break
            stencil = Stencil(draw, geometry.box((x, y)), (dx, dy))
            stencil.block((0, 0), (1, 1), wasteland(theme))
            _stretch(stencil, theme.materials["rock"], steel)


def _stretch(stencil: Stencil, wood: str, steel: str) -> None:
    for sleeper in range(_SLEEPERS):
        stencil.block(((sleeper + 0.3) / _SLEEPERS, 0.52), ((sleeper + 0.7) / _SLEEPERS, 0.9), wood)
    for across in _RAILS:
        stencil.block((0, across - 0.015), (1, across + 0.015), steel)


def rolling_stock(draw: ImageDraw.ImageDraw, theme: Theme, geometry: Geometry, train: Train, engine: int) -> None:
    """Draw each of the Train's Zones as an open floor, since it is entered from any side, and the boiler ahead."""
    heading, materials = heading_of(train), theme.materials
    for cells in filter(None, train.parts(engine).values()):
        box = geometry.box(min(cells), max(cells))
        chassis = Stencil(draw, box, heading)
        chassis.block((0, 0.4), (1, 0.6), theme.page)
        for cell in cells:
            for start in (0.16, 0.58):
                Stencil(draw, geometry.box(cell).shrunk(1), heading).block(
                    (start, 0), (start + 0.26, 1), theme.page, radius=4
                )
        Stencil(draw, box.shrunk(WALL // 2 - 3)).block((0, 0), (1, 1), theme.page, radius=14)
        Stencil(draw, box.shrunk(WALL // 2)).block((0, 0), (1, 1), materials["carriage"], materials["brass"], radius=12)
    for cell in train.slot(engine)[2:]:
        _boiler(Stencil(draw, geometry.box(cell), heading), theme)


def _boiler(stencil: Stencil, theme: Theme) -> None:
    iron, brass, page = theme.materials["iron"], theme.materials["brass"], theme.page
    stencil.shape([(0.68, 0.07), (0.99, 0.5), (0.68, 0.93)], theme.flames, page)
    for across in (0.2, 0.35, 0.5, 0.65, 0.8):
        stencil.line([(0.7, across), (0.97 - abs(across - 0.5) * 0.5, 0.5 + (across - 0.5) * 0.7)], page, 3)
    for start in (0.05, 0.39):
        stencil.block((start, 0.06), (start + 0.27, 0.94), theme.flames, page, radius=5)
    stencil.block((0, 0.14), (0.72, 0.86), page)
    stencil.block((0, 0.22), (0.76, 0.78), iron, page, radius=14)
    for band in (0.08, 0.34):
        stencil.block((band, 0.24), (band + 0.03, 0.76), brass)
    stencil.disc(0.225, 0.5, 0.08, brass, page)
    stencil.disc(0.56, 0.5, 0.16, brass, page)
    stencil.disc(0.56, 0.5, 0.1, page)
