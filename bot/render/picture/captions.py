"""The words above the map: the title and goals, or whom a close-up is about."""

from PIL import Image

from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.geometry import WIDTH
from bot.render.picture.ink import icon, title_weight, words
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import ringed, survivor_token
from bot.render.wording import goal_text, hour_of, moment
from bot.rules.adrenaline import danger
from bot.rules.conditions import goals
from bot.rules.ko import KO

SIDE = 20

_TEXT = 32
_LINE = 42
_NARROWEST_CLOSE_UP = 720


def heading(theme: Theme, game: Game, when: str = "") -> Image.Image:
    page, aims, level = theme.page, goals(game), LEVELS[danger(game)]
    weight = title_weight(theme, game.mission.title)
    gilt = theme.colours["yellow"] if theme.pulp else theme.materials.get("brass", theme.text)
    title = words(theme, game.mission.title, 50, gilt, page, WIDTH - 2 * SIDE, weight)
    when = " · ".join(filter(None, (when, hour_of(game)))) if when else moment(game)
    stage = words(theme, when, 34, theme.muted, page)
    warning = icon(theme, "triangle-exclamation", 34, theme.colours[level], page)
    level_name = words(theme, f"{level.title()} danger", 36, theme.colours[level], page)
    left = WIDTH - SIDE - level_name.width - warning.width - stage.width - 30
    # A long title has the first line to itself.
    x, y = (left, 44) if title.width + 2 * SIDE <= left else (SIDE, 98)
    image = theme.blank((WIDTH, y + 36 + _LINE * len(aims)), page)
    title.paste(image, SIDE, 42)
    x = stage.paste(image, x, y)
    x = warning.paste(image, x + 24, y - 1)
    level_name.paste(image, x + 6, y)
    for number, goal in enumerate(aims):
        middle, colour = y + 56 + _LINE * number, theme.muted if goal.met else theme.text
        icon(theme, "check" if goal.met else "bullseye", 28, colour, page).paste(image, SIDE, middle)
        words(theme, goal_text(goal), _TEXT, colour, page, WIDTH - 2 * SIDE - 44).paste(image, SIDE + 44, middle)
    return image


def subject(theme: Theme, game: Game, figure: Figure, width: int) -> Image.Image:
    """Say whom a close-up is about, beside their token as the map shows it."""
    image = theme.blank((max(width, _NARROWEST_CLOSE_UP), 80), theme.page)
    x = token_sprite(theme, ringed(survivor_token(theme, game, figure)), 68).paste(image, 10, 42) + 12
    verb = {"": "in", KO: "lies in", "dead": "fell in"}.get(figure.fate, f"{figure.fate} from")
    text = f"{game.name(figure.id)} {verb} {game.board.zones[figure.zone].label}"
    hour = words(theme, hour_of(game), 32, theme.muted, theme.page)
    hour.paste(image, image.width - hour.width - 8, 44)
    words(theme, text, 42, theme.text, theme.page, image.width - hour.width - x - 20).paste(image, x, 42)
    return image
