"""The pieces that stand on the board. Each differs from the others by shape or letter, not only by colour."""

from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.ink import Sprite, draw_icon, font, kept
from bot.render.picture.theme import Shape, Theme
from bot.rules.crates import Crates
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.spawning import active_spawns

_OVERSAMPLE = 2
_OUTLINES: dict[Shape, list[tuple[float, float]]] = {
    "square": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "octagon": [(0.2, 0), (0.8, 0), (1, 0.3), (1, 0.7), (0.8, 1), (0.2, 1), (0, 0.7), (0, 0.3)],
    "arrow": [(0, 0), (0.74, 0), (1, 0.5), (0.74, 1), (0, 1), (0.1, 0.5)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "circle": [(0.5 + cos(pi * n / 24) / 2, 0.5 + sin(pi * n / 24) / 2) for n in range(48)],
    "burst": [
        (0.5 + cos(pi * n / 10) * (0.37 if n % 2 else 0.5), 0.5 + sin(pi * n / 10) * (0.37 if n % 2 else 0.5))
        for n in range(20)
    ],
}


class Token(NamedTuple):
    """One piece: an outline with an icon, some letters or both. `legend` is what the key calls it."""

    shape: Shape
    fill: str
    ink: str
    text: str = ""
    icon: str = ""
    legend: str = ""

    @property
    def aspect(self) -> float:
        marks = len(self.text) + bool(self.icon)
        if self.shape == "circle" or marks < 2:
            return 1
        return 0.55 + 0.42 * marks + 0.1 * (self.shape == "arrow")


def survivor_token(theme: Theme, game: Game, figure: Figure) -> Token:
    names = [survivor.name for survivor in game.components.survivors]
    name = game.name(figure.id)
    alone = all(game.name(other)[0] != name[0] for other in game.state.figures if other != figure.id)
    fill = theme.survivors[names.index(name) % len(theme.survivors)]
    return Token("circle", fill, theme.page, name[: 1 if alone else 2])


def zombie_token(theme: Theme, game: Game, kind: str, count: int | None) -> Token:
    zombie = game.components.zombie[kind]
    look = theme.zombies[zombie.family or kind]
    if not zombie.plural:
        return Token(look.shape, look.colour, theme.page, icon="skull", legend=zombie.name)
    return Token(look.shape, theme.page, look.colour, f"{zombie.name[0]}{count or ''}", legend=zombie.name)


def markers(theme: Theme, game: Game) -> list[tuple[str, Token]]:
    """Return everything on the board that is not a figure, each with its Zone."""
    dark, colours, active = theme.page, theme.colours, active_spawns(game)
    found = []
    for zone, colour in game.mission.spawns.items():
        if zone in active:
            found.append((zone, Token("circle", colours["red"], dark, icon="biohazard", legend="Spawn")))
        else:
            token = Token("square", theme.panel, colours[colour], colour[0].upper(), "biohazard", "Dormant spawn")
            found.append((zone, token))
    if game.mission.exit:
        found.append((game.mission.exit, Token("square", colours["green"], dark, "", "right-from-bracket", "Exit")))
    for zone, hue in game.get(Objectives).left.items():
        found.append((zone, Token("diamond", colours[hue], dark, hue[0].upper(), legend=f"{hue} Objective")))
    crate = Token("square", colours["orange"], dark, icon="box-open", legend="Crate")
    found += [(zone, crate) for zone in game.get(Crates).zones]
    found += [
        (zone, Token("square", theme.noise, dark, str(n), "volume-high", "Noise")) for zone, n in din(game).items()
    ]
    return found


@kept
def token_sprite(theme: Theme, token: Token, height: int) -> Sprite:
    size = (round(height * token.aspect) * _OVERSAMPLE, height * _OVERSAMPLE)
    edge = max(2, height // 16) * _OVERSAMPLE
    image, mask = Image.new("RGB", size, theme.page), Image.new("L", size)
    draw = ImageDraw.Draw(image)

    def outline(inset: float) -> list[tuple[float, float]]:
        return [
            (inset + x * (size[0] - 2 * inset), inset + y * (size[1] - 2 * inset)) for x, y in _OUTLINES[token.shape]
        ]

    ImageDraw.Draw(mask).polygon(outline(0), 255)
    hollow = token.fill in (theme.page, theme.panel)
    draw.polygon(outline(edge / 2 if hollow else edge), token.ink if hollow else token.fill)
    if hollow:
        draw.polygon(outline(edge * 1.6), token.fill)
    _inscribe(draw, token, size)
    solid = mask.reduce(_OVERSAMPLE).convert("1", dither=Image.Dither.NONE)
    return Sprite(theme.quantize(image.reduce(_OVERSAMPLE)), solid)


def _inscribe(draw: ImageDraw.ImageDraw, token: Token, size: tuple[int, int]) -> None:
    cramped = token.shape in ("diamond", "burst") or (token.shape == "circle" and len(token.text) > 1)
    face = font(round(size[1] * (0.56 if cramped else 0.72)), "Black")
    glyph = size[1] * (0.5 if cramped or token.text else 0.62)
    icon_width = glyph * 1.25 if token.icon else 0
    left = (size[0] - icon_width - face.getlength(token.text)) / 2 - size[0] * 0.03 * (token.shape == "arrow")
    if token.icon:
        draw_icon(draw, (left + icon_width / 2, size[1] / 2), token.icon, glyph, token.ink)
    draw.text((left + icon_width, size[1] / 2), token.text, token.ink, face, anchor="lm")


@kept
def door_sprite(theme: Theme, lock: str | None, length: int, thickness: int, *, upright: bool) -> Sprite:
    """A closed door lies along its wall. A locked one carries the letter of its colour."""
    size = (thickness, length) if upright else (length, thickness)
    image = Image.new("RGB", size, theme.colours[lock] if lock else theme.door)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, size[0] - 1, size[1] - 1), outline=theme.page, width=3)

    def along(share: float) -> tuple[float, float]:
        return (size[0] / 2, size[1] * share) if upright else (size[0] * share, size[1] / 2)

    if lock:
        draw_icon(draw, along(0.3), "lock", thickness * 0.6, theme.page)
        draw.text(along(0.7), lock[0].upper(), theme.page, font(round(thickness * 0.9), "Black"), anchor="mm")
    else:
        draw_icon(draw, along(0.5), "door-closed", thickness * 0.6, theme.text)
    return Sprite(theme.quantize(image))


@kept
def trail_sprite(theme: Theme, direction: tuple[int, int], depth: int) -> Sprite:
    """An arrowhead that lies across the border which zombies have just crossed."""
    side = depth * 2
    points = [(side * 0.25, side * 0.08), (side * 0.75, side * 0.5), (side * 0.25, side * 0.92)]
    image, mask = Image.new("RGB", (side, side), theme.page), Image.new("1", (side, side))
    ImageDraw.Draw(image).polygon(points, theme.colours["red"], theme.page, 2)
    ImageDraw.Draw(mask).polygon(points, 1)
    angle = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[direction]
    return Sprite(theme.quantize(image.rotate(angle)), mask.rotate(angle))
