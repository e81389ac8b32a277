"""How tokens, doors and arrows are drawn."""

from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.content.grid import Cell
from bot.content.references import ICONS
from bot.render.picture.ink import Sprite, draw_icon, font, icon_font, kept
from bot.render.picture.stencil import Point
from bot.render.picture.theme import Shape, Theme, mix
from bot.render.picture.tokens import Token
from bot.rules.western.last_stand import BARRICADE

ARROW_DEPTH = 24
ARROW_BREADTH = 40

# Pillow does not smooth the edges of shapes, so they are drawn larger and scaled down.
_OVERSAMPLE = 3
_TYPE_SIZE = 96


class _Outline(NamedTuple):
    """Corners in a unit square, and how much of its width and height an inscription may take."""

    corners: list[Point]
    room: Point


def _arc(x: float, y: float, radius: float, first: int, last: int) -> list[Point]:
    """Return part of a circle, clockwise from three o'clock, in steps of ten degrees."""
    return [(x + radius * cos(pi * step / 18), y + radius * sin(pi * step / 18)) for step in range(first, last + 1)]


_ROUNDED = [*_arc(0.8, 0.8, 0.2, 0, 9), *_arc(0.2, 0.8, 0.2, 9, 18), *_arc(0.2, 0.2, 0.2, 18, 27)]
_ROUNDED += _arc(0.8, 0.2, 0.2, 27, 36)
BURST = [_arc(0.5, 0.5, 0.38 if step % 4 else 0.53, step, step)[0] for step in range(0, 36, 2)]
_LYING = [(x * 0.6, y) for x, y in _arc(0.5, 0.5, 0.5, 9, 27)]
_LYING += [(1 - x, 1 - y) for x, y in _LYING]
CLOUD = [*_arc(0.76, 0.66, 0.24, -6, 9), *_arc(0.24, 0.66, 0.24, 9, 23), *_arc(0.38, 0.32, 0.25, 16, 33)]
CLOUD += _arc(0.72, 0.34, 0.18, 24, 39)
_JAW = [(0.76, 0.7), (0.76, 1), (0.63, 1), (0.59, 0.78), (0.55, 1)]
_SKULL = [*((x, y * 0.9) for x, y in _arc(0.5, 0.5, 0.5, 15, 39)), *_JAW, *((1 - x, y) for x, y in _JAW[::-1])]
_OCTAGON = [(0.2, 0), (0.8, 0), (1, 0.3), (1, 0.7), (0.8, 1), (0.2, 1), (0, 0.7), (0, 0.3)]
_OUTLINES: dict[Shape, _Outline] = {
    "square": _Outline([(0, 0), (1, 0), (1, 1), (0, 1)], (0.78, 0.58)),
    "shield": _Outline([(0, 0), (0.5, 0.1), (1, 0), (1, 0.68), (0.5, 1), (0, 0.68)], (0.72, 0.5)),
    "card": _Outline([(0, 0), (0.72, 0), (1, 0.22), (1, 1), (0, 1)], (0.7, 0.6)),
    "lying": _Outline(_LYING, (0.78, 0.52)),
    "rounded": _Outline(_ROUNDED, (0.76, 0.62)),
    "octagon": _Outline(_OCTAGON, (0.72, 0.56)),
    "arrow": _Outline([(0, 0), (0.78, 0), (1, 0.5), (0.78, 1), (0, 1), (0.08, 0.5)], (0.66, 0.56)),
    "diamond": _Outline([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], (0.42, 0.42)),
    "circle": _Outline(_arc(0.5, 0.5, 0.5, 0, 35), (0.66, 0.54)),
    "headstone": _Outline(
        [*_arc(0.5, 0.4, 0.4, 18, 36), (0.9, 0.84), (1, 0.84), (1, 1), (0, 1), (0, 0.84), (0.1, 0.84)], (0.56, 0.48)
    ),
    "burst": _Outline(BURST, (0.52, 0.52)),
    "coffin": _Outline([(0, 0.22), (0.28, 0), (1, 0.18), (1, 0.82), (0.28, 1), (0, 0.78)], (0.76, 0.52)),
    "mound": _Outline([*_arc(0.5, 0.5, 0.5, 18, 36), (1, 1), (0, 1)], (0.64, 0.58)),
    "tent": _Outline([(0.5, 0), (0.86, 0.3), (1, 1), (0, 1), (0.14, 0.3)], (0.56, 0.56)),
    "bubble": _Outline([(0, 0), (1, 0), (1, 0.82), (0.45, 0.82), (0.12, 1), (0.18, 0.82), (0, 0.82)], (0.72, 0.48)),
    "cloud": _Outline(CLOUD, (0.56, 0.46)),
    "skull": _Outline(_SKULL, (0.62, 0.48)),
}


@kept
def token_sprite(theme: Theme, token: Token, height: int) -> Sprite:
    width, height = (side * _OVERSAMPLE for side in token.size(height))
    image, mask = Image.new("RGB", (width, height), theme.page), Image.new("L", (width, height))
    draw, outline = ImageDraw.Draw(image), _OUTLINES[token.shape]

    def corners(inset: float) -> list[Point]:
        edge = inset * height
        return [(edge + x * (width - 2 * edge), edge + y * (height - 2 * edge)) for x, y in outline.corners]

    ImageDraw.Draw(mask).polygon(corners(0), 255)
    layers = {
        "solid": [(0.04, token.colour)],
        "hollow": [(0.025, token.colour), (0.095, theme.page)],
        "dashed": [(0.025, token.colour), (0.095, theme.page)],
        "plated": [(0.025, theme.text), (0.085, theme.page), (0.125, token.colour)],
        "ringed": [(0.02, theme.noise), (0.1, theme.page), (0.17, token.colour)],
    }[token.style]
    for inset, colour in layers:
        draw.polygon(corners(inset), colour)
    if token.style == "dashed":
        for share in (0.25, 0.5, 0.75):
            draw.line((width * share, 0, width * share, height), theme.page, height // 7)
        draw.line((0, height / 2, width, height / 2), theme.page, height // 5)
    ink = token.colour if layers[-1][1] == theme.page else theme.page
    scale = 0.72 if token.style == "ringed" else 1
    marks = _inscription(token, width * outline.room[0] * scale, height * outline.room[1] * scale)
    image.paste(ink, ((width - marks.width) // 2, (height - marks.height) // 2), marks)
    return _reduced(theme, image, mask, token.colour, *(colour for _, colour in layers[:-2]))


def _inscription(token: Token, width: float, height: float) -> Image.Image:
    """Return a mask of the token's count, icon and letters, as large as fits."""
    large, small = font(_TYPE_SIZE, "Black"), font(_TYPE_SIZE * 3 // 4, "Black")
    icon = ICONS.get(token.icon, ""), icon_font(_TYPE_SIZE * 3 // 4), _TYPE_SIZE // 14
    letters = token.letters, small if token.number else large, 0
    runs = [letters, icon, (token.deadline, large, 0)] if token.deadline else [(token.number, large, 0), icon, letters]
    marks, x = Image.new("L", (_TYPE_SIZE * 5, _TYPE_SIZE * 2)), 8.0
    for text, face, rise in runs:
        if text:
            ImageDraw.Draw(marks).text((x, _TYPE_SIZE * 1.3 - rise), text, 255, face, anchor="ls")
            x += face.getlength(text) + 3
    marks = marks.crop(marks.getbbox())
    # Condensed type reads better than small type, up to a point.
    height = min(height, 1.25 * width * marks.height / marks.width)
    width = min(width, height * marks.width / marks.height)
    return marks.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


def _reduced(theme: Theme, image: Image.Image, mask: Image.Image, *inks: str) -> Sprite:
    shades = (shade for ink in inks for shade in theme.lettering(ink, theme.page))
    solid = mask.reduce(_OVERSAMPLE).convert("1", dither=Image.Dither.NONE)
    return Sprite(theme.quantize(image.reduce(_OVERSAMPLE), *shades), solid)


@kept
def door_sprite(theme: Theme, lock: str | None, width: int, height: int, *, weak: bool = False) -> Sprite:
    """A closed door fills its doorway. A locked one carries a padlock and the letter of its colour.

    A sealed one is crossed out, a barred one has bars across it, and one that zombies can force has splintered edges.
    A barricade is crossed planks.
    """
    colour = {"sealed": theme.steel, **theme.colours}.get(lock or "", theme.trail if weak else theme.door)
    image = Image.new("RGB", (width, height), colour)
    draw, thickness = ImageDraw.Draw(image), min(width, height)

    def along(share: float, across: float = 0.5) -> Point:
        return (width * across, height * share) if height > width else (width * share, height * across)

    if lock == "sealed":
        for start, end in ((0, 0.5), (0.5, 0), (0.5, 1), (1, 0.5)):
            draw.line((along(start, 0), along(end, 1)), theme.page, 6)
    elif lock == BARRICADE.name:
        draw.rectangle((0, 0, width, height), theme.page)
        draw.line([along(0.04, 0), along(0.35, 1), along(0.65, 0), along(0.96, 1)], theme.text, 6)
        draw.line([along(0.04, 1), along(0.35, 0), along(0.65, 1), along(0.96, 0)], theme.text, 6)
    elif lock == "barred":
        for share in (0.1, 0.4, 0.7):
            draw.rectangle((along(share, 0), along(share + 0.2, 1)), theme.text, theme.page, 2)
    elif lock:
        draw_icon(draw, along(0.28), "lock", thickness * 0.7, theme.page)
        draw.text(along(0.7), lock[0].upper(), theme.page, font(thickness + 2, "Black"), anchor="mm")
    elif not weak:
        draw.rectangle((6, 6, width - 7, height - 7), outline=mix(theme.door, theme.page, 0.5), width=2)
        draw_icon(draw, along(0.5), "door-closed", thickness * 0.6, theme.text)
    depth = 0.25 if lock else 0.5
    for share, edge, tip in ((0.25, 0, depth), (0.5, 1, 1 - depth), (0.75, 0, depth)) if weak else ():
        draw.polygon((along(share - 0.14, edge), along(share, tip), along(share + 0.14, edge)), theme.page)
    draw.rectangle((0, 0, width - 1, height - 1), outline=theme.page, width=2)
    return Sprite(theme.quantize(image))


@kept
def arrow_sprite(theme: Theme, direction: Cell) -> Sprite:
    """An arrowhead, to lie across the border which zombies have just crossed."""
    depth, breadth = ARROW_DEPTH * _OVERSAMPLE, ARROW_BREADTH * _OVERSAMPLE
    corners = [(0, 0), (depth, breadth / 2), (0, breadth)]
    image, mask = Image.new("RGB", (depth, breadth), theme.page), Image.new("L", (depth, breadth))
    ImageDraw.Draw(image).polygon(corners, theme.trail, theme.page, _OVERSAMPLE * 2)
    ImageDraw.Draw(mask).polygon(corners, 255)
    angle = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[direction]
    return _reduced(theme, image.rotate(angle, expand=True), mask.rotate(angle, expand=True), theme.trail)
