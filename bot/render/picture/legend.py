"""What explains the map: crowded Zones spelt out at full size, and the key."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from PIL import Image

from bot.engine.game import Game
from bot.render.picture.captions import SIDE
from bot.render.picture.geometry import DOOR_THICKNESS, WIDTH
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.layout import Layout
from bot.render.picture.sprites import arrow_sprite, door_sprite, token_sprite
from bot.render.picture.theme import Shape, Theme

# A token any lower is under 10 px on a phone.
LEGIBLE = 32

_SPELT_OUT = 54
_KEYED = 42


def crowds(theme: Theme, layout: Layout, width: int = WIDTH) -> Iterator[Image.Image]:
    """Yield a line for each Zone whose tokens had to be drawn too small to read."""
    for zone, placed in layout.tokens.items():
        if any(box.height < LEGIBLE for box, _ in placed):
            label = words(theme, f"In {zone}:", 40, theme.text, theme.page)
            tokens = (token_sprite(theme, token, _SPELT_OUT) for _, token in placed)
            yield _flowed(theme, [[sprite] for sprite in (label, *tokens)], width, _SPELT_OUT + 4, gap=0)


def key(theme: Theme, game: Game, layout: Layout) -> Image.Image:
    """Explain only what is on this board."""
    tokens = [token for placed in layout.tokens.values() for _, token in placed if token.legend]
    tokens.sort(key=lambda token: (get_args(Shape).index(token.shape), token.legend))
    entries = {token.legend: token_sprite(theme, token._replace(number=""), _KEYED) for token in tokens}
    for _, lock in sorted(layout.doors, key=lambda door: door[1] or ""):
        entries[f"{lock.title()} lock" if lock else "Closed door"] = door_sprite(theme, lock, 64, DOOR_THICKNESS)
    if any(zone.place.dark for zone in game.board.zones.values()):
        entries["Dark room"] = icon(theme, "moon", 30, theme.muted, theme.page)
    if layout.arrows:
        entries["Zombies moved"] = arrow_sprite(theme, (1, 0))
    entries["Adrenaline"] = icon(theme, "bolt", 28, theme.muted, theme.page)
    groups = ((sprite, words(theme, name, 30, theme.muted, theme.page)) for name, sprite in entries.items())
    return _flowed(theme, groups, WIDTH, _KEYED + 6, gap=18)


def _flowed(theme: Theme, groups: Iterable[Sequence[Sprite]], width: int, leading: int, gap: int) -> Image.Image:
    """Set groups of sprites like words on a page."""
    placed, x, line = [], SIDE, 0
    for group in groups:
        if x + sum(sprite.width + 6 for sprite in group) > width - SIDE:
            x, line = SIDE, line + 1
        for sprite in group:
            placed.append((sprite, x, leading * (line + 0.5) + 2))
            x += sprite.width + 6
        x += gap
    image = theme.blank((width, leading * (line + 1) + 12), theme.page)
    for sprite, left, middle in placed:
        sprite.paste(image, left, middle)
    return image
