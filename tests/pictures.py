"""Ways to look at the board's picture in a test."""

from bot.render.picture import captions
from bot.render.picture.board import draw_board
from bot.render.picture.geometry import WIDTH, Box, Geometry
from bot.render.picture.layout import lay_out
from bot.render.picture.light import ground_of, theme_of
from bot.render.picture.pieces import pieces


def layout_of(game, moves=()):
    fixed = ground_of(theme_of(game), game)
    return lay_out(game, fixed, pieces(theme_of(game), game), Box(0, 0, *fixed.image.size), moves)


def map_of(game, events=()):
    top = captions.heading(theme_of(game), game).height
    return draw_board(game, events).crop((0, top, WIDTH, top + Geometry(game.board).height))


def shows(image, sprite, box):
    expected = image.crop(box)
    expected.paste(sprite.image, mask=sprite.mask)
    return expected.tobytes() == image.crop(box).tobytes()
