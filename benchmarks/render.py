"""Drawing and encoding a nine-tile board, against Pillow's default PNG save of the finished image."""

from collections.abc import Iterator
from io import BytesIO

from benchmarks.boards import midgame
from benchmarks.ratio import Row, medians
from bot.render.picture.board import draw_board, png

_TARGET = 0.35
_KILOBYTES = 150


def measure() -> Iterator[Row]:
    game, events = midgame()
    finished = draw_board(game, events)
    in_colour, size = finished.convert("RGB"), len(png(finished)) / 1000
    ours, rgb, palette = medians(
        lambda: png(draw_board(game, events)),
        lambda: in_colour.save(BytesIO(), "PNG"),
        lambda: finished.save(BytesIO(), "PNG"),
        rounds=15,
    )
    for what, theirs, target in (("as RGB", rgb, _TARGET), ("already in our palette", palette, None)):
        yield Row(
            f"Board: time against a default save, {what}",
            f"{ours / theirs:.2f}×",
            f"≤ {target}×" if target else "",
            ours / theirs <= target if target else None,
            f"{ours * 1e3:.0f} ms against {theirs * 1e3:.0f} ms",
        )
    yield Row(
        "Board: size", f"{size:.0f} KB", f"< {_KILOBYTES} KB", size < _KILOBYTES, "{}×{} px".format(*finished.size)
    )
