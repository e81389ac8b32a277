"""Enemies as badges, and as a crowd of figures that have those badges for heads."""

from collections.abc import Sequence
from math import ceil

from PIL import ImageDraw

from bot.chronicles.combat.glance import PackSeen
from bot.render.chronicles.panels import RED, THEME, Panel
from bot.render.picture.ink import Sprite
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import Shape, mix
from bot.render.picture.tokens import Token

_BOARD, _HUES = THEME.zombies, THEME.colours
_LOOKS: dict[str, tuple[Shape, str]] = {
    "walker": ("square", _BOARD["walker"].colour),
    "runner": ("arrow", _BOARD["runner"].colour),
    "brute": ("octagon", _BOARD["fatty"].colour),
    "abomination": ("burst", _BOARD["abomination"].colour),
    "crawler": ("headstone", THEME.muted),
    "dogz": ("arrow", _HUES["yellow"]),
    "crowz": ("diamond", _BOARD["shooter-walker"].colour),
    "ratz": ("lying", THEME.trail),
    "harmless": ("shield", _HUES["blue"]),
    "tough": ("shield", _HUES["yellow"]),
    "dangerous": ("shield", _HUES["orange"]),
    "formidable": ("shield", RED),
}
# A pointed outline needs to be larger than a blunt one to hold as large a letter.
_SCALES: dict[Shape, float] = {"burst": 1.35, "diamond": 1.25, "octagon": 1.12, "headstone": 1.1}
_HEADS = (64, 54, 46, 40)


def badge(pack: PackSeen) -> Token:
    """Zombies are hollow. The living are solid, and so is an Abomination, as on the board."""
    shape, colour = _LOOKS.get(pack.kind, ("shield" if pack.living else "rounded", THEME.text))
    token = Token("zombie", shape, colour, letters=pack.kind[0].upper())
    return token if pack.living or shape == "burst" else token._replace(style="hollow")


def head(token: Token, size: int) -> Sprite:
    return token_sprite(THEME, token, round(size * _SCALES.get(token.shape, 1)))


def crowd(panel: Panel, packs: Sequence[PackSeen], width: int, most_ranks: int, height: int = 0) -> Sprite:
    """Draw a figure for each enemy, with the first targets in front. Those that do not fit are shadows behind."""
    total = sum(len(pack.health) for pack in packs)
    for roomy, size in enumerate(_HEADS if most_ranks > 1 else _HEADS[-2:], 1):
        step = round(size * 1.3)
        across = (width - size) // step
        if total <= across * min(roomy, most_ranks):
            break
    figures: list[Token | None] = [*_sample(packs, across * most_ranks)]
    shadows = min(total - len(figures), min(2, most_ranks) * across)
    across = ceil(len(figures) / ceil(len(figures) / across))
    figures += [None] * shadows
    ranks = [figures[first : first + across] for first in range(0, len(figures), across)]
    rises = [size * (1.14 if rank[0] else 0.6) for rank in ranks[1:]]
    scene = panel.blank(width, max(height, round(sum(rises) + size * 2)))
    shadow = THEME.panel if panel.ground == THEME.street else THEME.street
    for depth, rank in reversed(list(enumerate(ranks))):
        # Ranks are staggered, so that each head shows between the two in front of it.
        left = (width - step * (across - 1)) / 2 + step * ((across - len(rank)) // 2)
        left += step * (depth % 2 - 0.5) / 2 * (len(ranks) > 1)
        for place, token in enumerate(rank):
            slouch = ((place * 7 + depth * 3) % 5 - 2) * size / 26
            y = scene.height - size * 1.15 - sum(rises[:depth]) + slouch
            _figure(scene, token, (left + place * step, y), size, shadow)
    return scene


def _sample(packs: Sequence[PackSeen], most: int) -> list[Token]:
    """Give each pack one place, and share the rest by size."""
    turns = sorted((at / len(pack.health), n) for n, pack in enumerate(packs) for at in range(len(pack.health))[:most])
    return [badge(packs[n]) for n in sorted(n for _, n in turns[:most])]


def _figure(scene: Sprite, token: Token | None, at: tuple[float, float], size: int, shadow: str) -> None:
    (x, y), draw, dark = at, ImageDraw.Draw(scene.image), THEME.index(THEME.page)
    body = THEME.index(mix(token.colour, THEME.page, 1 / 2) if token else shadow)
    half = size * 0.62 * (_SCALES.get(token.shape, 1) if token else 1)
    draw.rounded_rectangle((x - half, y + size * 0.4, x + half, y + size * 2.6), size // 2, body, dark, 2)
    if token:
        head(token, size).centre(scene.image, x, y)
    else:
        draw.ellipse((x - size * 0.4, y - size * 0.4, x + size * 0.4, y + size * 0.45), body, dark, 2)
