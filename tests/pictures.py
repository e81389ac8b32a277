"""Ways to look at the board's picture in a test."""

from PIL import Image, ImageChops, ImageOps

from bot.render.picture import captions, legend
from bot.render.picture.board import draw_board
from bot.render.picture.geometry import WIDTH, Box
from bot.render.picture.layout import lay_out
from bot.render.picture.light import ground_of, theme_of
from bot.render.picture.pieces import pieces
from bot.render.picture.theme import theme_for
from bot.render.picture.western.dials import dials


def layout_of(game, moves=()):
    fixed = ground_of(theme_of(game), game)
    return lay_out(game, fixed, pieces(theme_of(game), game), Box(0, 0, *fixed.image.size), moves)


def map_of(game, events=()):
    theme = theme_of(game)
    top = sum(
        part.height for part in (captions.heading(theme, game), *dials(theme, game), *legend.standings(theme, game))
    )
    return draw_board(game, events).crop((0, top, WIDTH, top + ground_of(theme, game).image.height))


def shows(image, sprite, box):
    expected = image.crop(box)
    expected.paste(sprite.image, mask=sprite.mask)
    return expected.tobytes() == image.crop(box).tobytes()


def holds(image, part):
    """Whether the middle row of `part` is anywhere in the image."""
    return part.crop((0, part.height // 2, part.width, part.height // 2 + 1)).tobytes() in image.tobytes()


def pattern(sprite):
    """Return the sprite on a phone in black and white, which leaves nothing of its colour or tone."""
    image = Image.new("RGB", (100, 100), theme_for("second").page)
    image.paste(sprite.image.convert("RGB"), (50 - sprite.width // 2, 50 - sprite.height // 2), sprite.mask)
    side = 100 * 400 // WIDTH
    small = ImageOps.autocontrast(image.convert("L").resize((side, side), Image.Resampling.BOX))
    return small.point(lambda level: 255 * (level > 127))


def difference(first, second):
    return ImageChops.difference(pattern(first), pattern(second)).histogram()[255]
