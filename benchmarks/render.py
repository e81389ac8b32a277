"""Drawing and encoding a nine-tile board, against Pillow's default PNG save of the finished image."""

from collections.abc import Iterator
from io import BytesIO

from benchmarks.boards import midgame, nine_tiles
from benchmarks.ratio import Row, at_most, medians
from bot.engine.scenario import Scenario
from bot.render.picture.board import draw_board, png

_TARGET = 0.35
_KILOBYTES = 150


def measure() -> Iterator[Row]:
    for shelf, scenario in nine_tiles().items():
        yield from _rows(f"Board, {shelf}", scenario)


def _rows(what: str, scenario: Scenario) -> Iterator[Row]:
    game, events = midgame(scenario)
    finished = draw_board(game, events)
    in_colour, size = finished.convert("RGB"), len(png(finished)) / 1000
    ours, rgb, palette = medians(
        lambda: png(draw_board(game, events)),
        lambda: in_colour.save(BytesIO(), "PNG"),
        lambda: finished.save(BytesIO(), "PNG"),
        rounds=15,
    )
    yield at_most(f"{what}: time against a default save, as RGB", ours, rgb, _TARGET)
    yield at_most(f"{what}: the same, already in our palette", ours, palette, None)
    yield Row(
        f"{what}: size", f"{size:.0f} KB", f"< {_KILOBYTES} KB", size < _KILOBYTES, "{}×{} px".format(*finished.size)
    )
