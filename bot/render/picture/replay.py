"""A whole mission as an animated picture."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil

from bot.engine.game import Game
from bot.render.picture.board import draw_board
from bot.render.picture.light import theme_of

# Discord takes 10 MiB a file from any bot.
MOST_BYTES = 8 << 20

_MOST_FRAMES = 40
_FRAME_MS, _LAST_FRAME_MS = 1100, 4000


def replay(moments: Sequence[Game], most_bytes: int = MOST_BYTES) -> bytes:
    """Return a GIF of these moments. It skips some where it must, but never the last."""
    skip = ceil(len(moments) / _MOST_FRAMES)
    while len(data := _gif(moments[::-skip][::-1])) > most_bytes and skip < len(moments):
        skip *= 2
    return data


def _gif(moments: Sequence[Game]) -> bytes:
    boards = [draw_board(game) for game in moments]
    size = max(board.width for board in boards), max(board.height for board in boards)
    frames = [theme.blank(size, theme.page) for theme in map(theme_of, moments)]
    for frame in frames:
        frame.paste(boards.pop(0))
    buffer, durations = BytesIO(), [*[_FRAME_MS] * (len(frames) - 1), _LAST_FRAME_MS]
    frames[0].save(buffer, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return buffer.getvalue()
