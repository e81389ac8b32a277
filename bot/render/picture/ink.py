"""Fonts, and small pictures that are drawn once and pasted many times."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import NamedTuple, ParamSpec
from unicodedata import normalize

import font_roboto
import fontpkg_alfa_slab_one
from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from fonticon_fa6 import FA6S
from PIL import Image, ImageDraw, ImageFont

from bot.content.references import ICONS
from bot.render.picture.theme import Theme

P = ParamSpec("P")

WOOD_TYPE = "WoodType"

_CACHE_BYTES = 8 << 20
# Its palette, its Python objects and its key in a cache outweigh the pixels of a small image.
_IMAGE_OVERHEAD = 5000
_WOOD_TYPE_FILE = fontpkg_alfa_slab_one.ROOT / "files" / "AlfaSlabOne-Regular.ttf"
_LAST_LATIN = "ž"


class Sprite(NamedTuple):
    """A palette image, with a mask unless it is a plain rectangle."""

    image: Image.Image
    mask: Image.Image | None = None

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height

    def paste(self, canvas: Image.Image, x: float, middle: float) -> int:
        """Paste with the left edge at `x`, and return the right edge."""
        canvas.paste(self.image, (round(x), round(middle - self.height / 2)), self.mask)
        return round(x) + self.width

    def centre(self, canvas: Image.Image, x: float, y: float) -> None:
        self.paste(canvas, x - self.width / 2, y)


def bytes_of(*images: Image.Image | None) -> int:
    """Return about what palette images and masks take in memory."""
    return sum(_IMAGE_OVERHEAD + image.width * image.height for image in images if image)


_sprites: LRUCache[object, Sprite] = LRUCache(_CACHE_BYTES, lambda sprite: bytes_of(*sprite))
_lock = Lock()


def kept(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Keep a function's sprites in the shared cache."""
    return cached(_sprites, lambda *args, **kwargs: hashkey(draw, *args, **kwargs), _lock)(draw)


@lru_cache(64)
def font(size: int, weight: str = "Bold") -> ImageFont.FreeTypeFont:
    file = _WOOD_TYPE_FILE if weight == WOOD_TYPE else font_roboto.font_files[f"Roboto{weight}"]
    return ImageFont.truetype(file, size)


def title_weight(theme: Theme, title: str) -> str:
    """Return the type for a title. The wood type has Latin letters only."""
    if theme.pulp:
        return "BlackItalic"
    latin = all(letter <= _LAST_LATIN for letter in normalize("NFC", title) if letter.isalpha())
    return WOOD_TYPE if theme.rustic and latin else "Bold"


@lru_cache(32)
def icon_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FA6S.__font_file__, size)


def draw_icon(draw: ImageDraw.ImageDraw, at: tuple[float, float], name: str, size: float, colour: str) -> None:
    draw.text(at, ICONS[name], colour, icon_font(round(size)), anchor="mm")


def icon_width(name: str, size: int) -> int:
    return round(icon_font(size).getlength(ICONS[name]))


def wrapped(text: str, face: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    for word in normalize("NFC", text).split():
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shortened(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    if face.getlength(text) <= width:
        return text
    while text and face.getlength(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def fitted(
    text: str, size: int, weight: str, width: float, most: int, *, shrink: bool = True
) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """Fit text in at most so many lines: first in smaller type, then on more lines, and only then cut short."""
    faces = [font(smaller, weight) for smaller in range(size, round(size * 0.7 if shrink else size) - 1, -2)]
    for count in range(1, most + 1):
        for face in faces:
            lines = wrapped(text, face, width)
            if len(lines) <= count and all(face.getlength(line) <= width for line in lines):
                return face, lines
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return face, [_shortened(line, face, width) for line in lines if line]


@kept
def words(theme: Theme, text: str, size: int, colour: str, ground: str, width: int = 9999, weight: str = "") -> Sprite:
    """Return one line of text on a plain ground, no wider than `width`."""
    face, lines = fitted(text, size, weight or ("Bold" if colour == theme.text else "Medium"), width, most=1)
    line = "".join(lines)
    image = Image.new("RGB", (round(face.getlength(line)) + 2, round(face.size * 1.24)), ground)
    ImageDraw.Draw(image).text((0, image.height / 2), line, colour, face, anchor="lm")
    return Sprite(theme.quantize(image, *theme.lettering(colour, ground)))


@kept
def icon(theme: Theme, name: str, size: int, colour: str, ground: str) -> Sprite:
    image = Image.new("RGB", (max(round(size * 1.15), icon_width(name, size)), round(size * 1.1)), ground)
    draw_icon(ImageDraw.Draw(image), (image.width / 2, image.height / 2), name, size, colour)
    return Sprite(theme.quantize(image, *theme.lettering(colour, ground)))
