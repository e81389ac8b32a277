"""What is said around a classic map: the scores, the ends of planks and the key to its terrain."""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from bot.engine.game import Game
from bot.render.picture.classic.city import plank, rubble, tile_corner
from bot.render.picture.classic.features import SIGNAGE, features_of
from bot.render.picture.classic.floors import pattern
from bot.render.picture.classic.hurdles import LEGENDS, hurdle_sprite
from bot.render.picture.geometry import DOOR_THICKNESS, Box
from bot.render.picture.ink import Sprite, draw_icon, icon, kept, words
from bot.render.picture.layout import Layout
from bot.render.picture.sprites import door_sprite
from bot.render.picture.stencil import Stencil
from bot.render.picture.theme import Terrain, Theme
from bot.rules.classic.competitive import is_competitive, scores
from bot.rules.classic.teams import team_name
from bot.rules.doors import is_closed

_SWATCH = 44
_SAMPLE = 76


def standings(theme: Theme, game: Game) -> Iterator[list[Sprite]]:
    """Yield each team's sign and name, and its score if they compete. There is nothing to say of a single team."""
    points = scores(game)
    for index, look in enumerate(theme.teams[: len(points)] if points[1:] else ()):
        score = f": {points[index]} {game.components.points}" * is_competitive(game)
        name = words(theme, team_name(game, index) + score, 38, look.colour, theme.page, weight="Bold")
        yield [icon(theme, look.sign, 34, look.colour, theme.page), name]


def planks(theme: Theme, game: Game, layout: Layout) -> Iterator[list[Sprite]]:
    for ends in game.mission.planks:
        if layout.zones.intersection(ends):
            first, second = (words(theme, end, 32, theme.text, theme.page) for end in ends)
            yield [words(theme, "Plank:", 30, theme.muted, theme.page), first, _plank(theme), second]


def keyed(theme: Theme, game: Game, layout: Layout) -> Iterator[tuple[str, Sprite]]:
    """Yield the key's entries for what is no token."""
    features = features_of(game.mission)
    if any(is_closed(game, door) for door in game.mission.double_doors):
        yield "Double door", _double_door(theme)
    for _, kind, colour in sorted(layout.hurdles, key=lambda hurdle: list(LEGENDS).index(hurdle.kind)):
        yield LEGENDS[kind], _on_a_street(theme, hurdle_sprite(theme, kind, colour, _SAMPLE, DOOR_THICKNESS))
    for _, terrain in features.kinds:
        yield SIGNAGE[terrain].legend, _floor(theme, terrain)
    if features.rubble:
        yield "Rubble", _rubble(theme)
    if features.tiled and game.mission.grid.tiles > 1:
        yield "Corner of a tile", _corner(theme)


def _on_a_street(theme: Theme, sprite: Sprite) -> Sprite:
    image = theme.blank((sprite.width + 8, sprite.height + 8), theme.street)
    sprite.centre(image, image.width / 2, image.height / 2)
    return Sprite(image)


@kept
def _double_door(theme: Theme) -> Sprite:
    image, leaf = (
        theme.blank((2 * _SWATCH, DOOR_THICKNESS), theme.page),
        door_sprite(theme, None, _SWATCH, DOOR_THICKNESS),
    )
    for left in (0, _SWATCH):
        image.paste(leaf.image, (left, 0))
    return Sprite(image)


@kept
def _floor(theme: Theme, kind: Terrain) -> Sprite:
    """A Zone's floor in small, with its sign beside it."""
    floor, sign = theme.terrain[kind], SIGNAGE[kind].icon
    cell = Image.new("RGB", (3 * _SWATCH, 3 * _SWATCH), floor)
    pattern(Stencil(ImageDraw.Draw(cell), Box(0, 0, *cell.size)), theme, kind, floor)
    image = Image.new("RGB", (_SWATCH + 38 * bool(sign), _SWATCH), floor)
    image.paste(cell.reduce(3))
    if sign:
        draw_icon(ImageDraw.Draw(image), (_SWATCH + 19, _SWATCH / 2), sign, 26, theme.shades_of(floor)[-1])
    return Sprite(theme.quantize(image, *theme.shades_of(floor)))


@kept
def _rubble(theme: Theme) -> Sprite:
    image = Image.new("RGB", (2 * _SWATCH, 2 * _SWATCH))
    rubble(Stencil(ImageDraw.Draw(image), Box(0, 0, *image.size)), theme)
    return Sprite(theme.quantize(image.resize((_SWATCH, _SWATCH), Image.Resampling.NEAREST)))


@kept
def _plank(theme: Theme) -> Sprite:
    image = Image.new("RGB", (_SAMPLE, DOOR_THICKNESS), theme.page)
    plank(ImageDraw.Draw(image), theme, (0, DOOR_THICKNESS / 2), (_SAMPLE, DOOR_THICKNESS / 2))
    return Sprite(theme.quantize(image))


@kept
def _corner(theme: Theme) -> Sprite:
    image = Image.new("RGB", (DOOR_THICKNESS, DOOR_THICKNESS), theme.page)
    tile_corner(ImageDraw.Draw(image), theme, (DOOR_THICKNESS / 2, DOOR_THICKNESS / 2))
    return Sprite(theme.quantize(image))
