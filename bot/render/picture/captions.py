"""The words around the map: the title and goals above it, and the Survivors below."""

from PIL import Image

from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.render.picture.geometry import WIDTH
from bot.render.picture.ink import icon, words
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import ringed, survivor_token
from bot.render.wording import goal_text, moment
from bot.rules.adrenaline import danger
from bot.rules.conditions import goals
from bot.rules.inventory import item_name
from bot.rules.wounds import full_health

SIDE = 20

_TEXT = 32
_LINE = 42
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 414, 124, 8
_MOST_HEARTS = 4
_NARROWEST_CLOSE_UP = 720


def heading(theme: Theme, game: Game, when: str = "") -> Image.Image:
    page, aims, level = theme.page, goals(game), LEVELS[danger(game)]
    title = words(theme, game.mission.title, 50, theme.text, page, WIDTH - 2 * SIDE)
    stage = words(theme, when or moment(game), 34, theme.muted, page)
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
    verb = {"": "in", "dead": "fell in"}.get(figure.fate, f"{figure.fate} from")
    text = f"{game.name(figure.id)} {verb} {game.board.zones[figure.zone].label}"
    words(theme, text, 42, theme.text, theme.page, image.width - x - 10).paste(image, x, 42)
    return image


def roster(theme: Theme, game: Game) -> Image.Image:
    state = game.state
    figures, waited_for = (
        list(state.figures.values()),
        needed(game) * bool(state.phase == "players" or state.pause or state.turns),
    )
    image = theme.blank((WIDTH, (len(figures) + 2) // 3 * (_CARD_HEIGHT + _CARD_GAP)), theme.page)
    for number, figure in enumerate(figures):
        row, column = divmod(number, 3)
        card = _card(theme, game, figure, is_up=figure.id in waited_for)
        image.paste(card, (11 + column * (_CARD_WIDTH + _CARD_GAP), row * (_CARD_HEIGHT + _CARD_GAP)))
    return image


def _card(theme: Theme, game: Game, figure: Figure, *, is_up: bool) -> Image.Image:
    panel, right = theme.panel, _CARD_WIDTH - 12
    card = theme.blank((_CARD_WIDTH, _CARD_HEIGHT), panel)
    token_sprite(theme, survivor_token(theme, game, figure), 68).paste(card, 8, 44)
    if is_up:
        status = words(theme, "UP NOW", 26, theme.page, theme.noise)
        card.paste(theme.blank((status.width + 12, 36), theme.noise), (right - status.width - 7, 8))
    else:
        status = words(theme, _status(game, figure), 28, theme.muted, panel)
    status.paste(card, right - status.width, 26)
    zone = words(theme, "" if figure.fate else figure.zone, 30, theme.muted, panel)
    name = words(theme, game.name(figure.id), 34, theme.text, panel, right - status.width - zone.width - 106)
    x = name.paste(card, 86, 25)
    zone.paste(card, x + 8, 26)
    if figure.companion:
        _hearts(theme, game, figure, card)
        role = f"Follows {game.name(figure.leader)}" if figure.leader else "Waits to be rallied"
        words(theme, "" if figure.fate else role, 28, theme.muted, panel, right - 12).paste(card, 12, 102)
        return card
    level = LEVELS[figure.level]
    x = icon(theme, "bolt", 26, theme.colours[level], panel).paste(card, _hearts(theme, game, figure, card) + 14, 64)
    words(theme, f"{figure.adrenaline} {level.title()}", 30, theme.colours[level], panel, right - x).paste(card, x, 64)
    hands = " + ".join(item_name(game, item.key) for item in figure.hands) or "Empty-handed"
    words(theme, "" if figure.fate else hands, 28, theme.muted, panel, right - 12).paste(card, 12, 102)
    return card


def _status(game: Game, figure: Figure) -> str:
    if figure.fate or figure.companion or game.state.ending or game.state.phase != "players":
        return figure.fate
    return "done" if figure.acted else "to act"


def _hearts(theme: Theme, game: Game, figure: Figure, card: Image.Image) -> int:
    """Draw a Survivor's health on their card, and return where it ends."""
    x, full = 86, full_health(game, figure)
    heart = icon(theme, "heart", 28, theme.colours["red"], theme.panel)
    if full > _MOST_HEARTS:
        marks = [heart, words(theme, f"{figure.health}/{full}", 30, theme.text, theme.panel)]
    else:
        marks = [heart] * figure.health + [icon(theme, "xmark", 28, theme.muted, theme.panel)] * (full - figure.health)
    for mark in marks:
        x = mark.paste(card, x, 64) + 2
    return x
