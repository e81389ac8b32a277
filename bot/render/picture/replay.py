"""A whole mission as an animated picture."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from PIL import Image, ImageChops
from PIL.GifImagePlugin import getdata, getheader

from bot.engine.game import Game
from bot.render.picture.board import draw_board, png
from bot.render.picture.light import theme_of
from bot.render.picture.theme import Theme

# Discord takes 10 MiB a file from any bot.
MOST_BYTES = 8 << 20

_MOST_FRAMES = 40
_FRAME_MS, _LAST_FRAME_MS = 1100, 4000
_TRAILER = b";"


class _Still(NamedTuple):
    """A board, packed as a PNG file until its frame is written."""

    theme: Theme
    size: tuple[int, int]
    file: bytes


def replay(moments: Sequence[Game], most_bytes: int = MOST_BYTES) -> bytes:
    """Return a GIF of these moments. It skips some where it must, but never the last."""
    skip = ceil(len(moments) / _MOST_FRAMES)
    while len(data := b"".join(_gif(moments[::-skip][::-1]))) > most_bytes and skip < len(moments):
        skip *= 2
    return data


def _still(game: Game) -> _Still:
    board = draw_board(game)
    return _Still(theme_of(game), board.size, png(board))


def _gif(moments: Sequence[Game]) -> Iterator[bytes]:
    """Write a frame at a time. Saving them all at once would take 200 MB for a map of nine tiles."""
    stills = list(map(_still, moments))
    width, height = map(max, zip(*(still.size for still in stills), strict=True))
    durations = [*[_FRAME_MS] * (len(stills) - 1), _LAST_FRAME_MS]
    before = None
    for still, alike in groupby(zip(stills, durations, strict=True), itemgetter(0)):
        frame = still.theme.blank((width, height), still.theme.page)
        frame.paste(Image.open(BytesIO(still.file)))
        if before is None:
            yield from getheader(frame, info={"loop": 0})[0]
        box = _changed(before, frame) or (0, 0, width, height)
        yield from getdata(frame.crop(box), box[:2], duration=sum(ms for _, ms in alike), include_color_table=True)
        before = frame
    yield _TRAILER


def _changed(before: Image.Image | None, frame: Image.Image) -> tuple[int, int, int, int] | None:
    """Return the part of a frame that is new, if it can be laid over the one before. Night has a palette of its own."""
    if before is None or before.getpalette() != frame.getpalette():
        return None
    return ImageChops.subtract_modulo(frame, before).getbbox()
