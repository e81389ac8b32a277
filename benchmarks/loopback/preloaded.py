"""Importing this does the slow part of a start, none of which touches DATA_DIR, so that a fork is at work at once."""

import gc

from benchmarks.loopback import launch  # noqa: F401
from benchmarks.shelves import shelves
from bot.render.picture.board import draw_board, png
from bot.render.preview import preview

for first, *_ in shelves().values():
    png(draw_board(preview(first)))  # for its fonts and sprites
gc.freeze()  # or each fork would copy every page, to look for garbage
