"""The floor of each kind of special Zone. They differ by pattern as well as by colour."""

from collections.abc import Callable, Collection
from itertools import product
from typing import NamedTuple

from bot.content.grid import DIRECTIONS, Cell
from bot.render.picture.stencil import Point, Stencil
from bot.render.picture.theme import Terrain, Theme

_BROKEN_EDGE = (0.1, 0.04, 0.09, 0.03, 0.1, 0.06, 0.11, 0.03, 0.08, 0.04, 0.1)
_RIMS: dict[Terrain, list[Point]] = {
    "tent": [(0.95, 0), (0.95, 1)],
    "hole": [(1 - depth, step / (len(_BROKEN_EDGE) - 1)) for step, depth in enumerate(_BROKEN_EDGE)],
}


class _Paints(NamedTuple):
    """A floor's colour, and its shades from the weakest up."""

    floor: str
    faint: str
    clear: str
    strong: str


def has_rim(kind: Terrain | None) -> bool:
    return kind in _RIMS


def pattern(stencil: Stencil, theme: Theme, kind: Terrain, floor: str, outer: Collection[Cell] = DIRECTIONS) -> None:
    """Mark one cell of a special Zone, which ends in the `outer` directions."""
    paints = _Paints(*theme.shades_of(floor)[:4])
    if kind in _PATTERNS:
        _PATTERNS[kind](stencil, paints)
    for side in outer if has_rim(kind) else ():
        stencil._replace(heading=side).shape([(1, 0), *_RIMS[kind], (1, 1)], paints.strong)


def _paving(stencil: Stencil, paints: _Paints) -> None:
    for x, y in product((1 / 6, 1 / 2, 5 / 6), repeat=2):
        stencil.shape([(x - 0.1, y), (x, y - 0.1), (x + 0.1, y), (x, y + 0.1)], paints.faint)


def _bars(stencil: Stencil, paints: _Paints) -> None:
    for bar in range(6):
        stencil.block(((bar + 0.35) / 6, 0), ((bar + 0.65) / 6, 1), paints.clear)


def _crosses(stencil: Stencil, paints: _Paints) -> None:
    for x, y in ((0.22, 0.54), (0.5, 0.78), (0.5, 0.26), (0.78, 0.54)):
        stencil.block((x - 0.09, y - 0.03), (x + 0.09, y + 0.03), paints.clear)
        stencil.block((x - 0.03, y - 0.09), (x + 0.03, y + 0.09), paints.clear)


def _hazard_stripes(stencil: Stencil, paints: _Paints) -> None:
    for x in (step / 3 for step in range(6)):
        stencil.shape([(x, 0), (x + 1 / 6, 0), (x - 5 / 6, 1), (x - 1, 1)], paints.clear)


def _braces(stencil: Stencil, paints: _Paints) -> None:
    for start in (0, 1):
        stencil.line([(0, start), (1, 1 - start)], paints.clear, stencil.box.width // 12)


def _turntable(stencil: Stencil, paints: _Paints) -> None:
    for radius, colour in ((0.43, paints.clear), (0.33, paints.floor), (0.1, paints.clear)):
        stencil.disc(0.5, 0.5, radius, colour)


def _canvas(stencil: Stencil, paints: _Paints) -> None:
    stencil.shape([(0.08, 0.92), (0.5, 0.12), (0.92, 0.92)], paints.clear)
    stencil.shape([(0.36, 0.92), (0.5, 0.54), (0.64, 0.92)], paints.faint)


def _helipad(stencil: Stencil, paints: _Paints) -> None:
    stencil.disc(0.5, 0.5, 0.43, paints.clear)
    stencil.disc(0.5, 0.5, 0.36, paints.floor)
    for first, last in (((0.34, 0.3), (0.42, 0.7)), ((0.58, 0.3), (0.66, 0.7)), ((0.4, 0.46), (0.6, 0.54))):
        stencil.block(first, last, paints.clear)


_PATTERNS: dict[Terrain, Callable[[Stencil, _Paints], None]] = {
    "alley": _paving,
    "cell": _bars,
    "ward": _crosses,
    "security": _hazard_stripes,
    "tower": _braces,
    "gate": _turntable,
    "tent": _canvas,
    "landing": _helipad,
}
