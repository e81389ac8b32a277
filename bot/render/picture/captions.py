"""What surrounds the map: the title and goals above it, the Survivors and the key below."""

from collections.abc import Iterable

from PIL import Image

from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.render.picture.geometry import DOOR_THICKNESS, WIDTH
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import Token, door_sprite, survivor_token, token_sprite
from bot.render.wording import goal_text, moment
from bot.rules.adrenaline import danger
from bot.rules.conditions import goals
from bot.rules.doors import is_closed, lock_on
from bot.rules.inventory import item_name

_SIDE = 20
_TEXT = 32
_LINE = 42
_CARD = (410, 124)


def heading(theme: Theme, game: Game) -> Image.Image:
    page, aims = theme.page, goals(game)
    image = theme.blank((WIDTH, 80 + _LINE * len(aims)), theme.page)
    level = LEVELS[danger(game)]
    badge = icon(theme, "triangle-exclamation", 34, theme.colours[level], page)
    name = words(theme, f"{level.title()} danger", 36, theme.colours[level], page)
    stage = words(theme, moment(game), _TEXT, theme.muted, page)
    stage_left = WIDTH - _SIDE - name.width - badge.width - 30 - stage.width
    name.paste(image, badge.paste(image, stage.paste(image, stage_left, 44) + 24, 42) + 6, 43)
    words(theme, game.mission.title, 50, theme.text, page, stage_left - 2 * _SIDE).paste(image, _SIDE, 42)
    for number, goal in enumerate(aims):
        y, colour = 100 + _LINE * number, theme.muted if goal.met else theme.text
        icon(theme, "check" if goal.met else "bullseye", 28, colour, page).paste(image, _SIDE, y)
        words(theme, goal_text(goal), _TEXT, colour, page, WIDTH - 90).paste(image, _SIDE + 44, y)
    return image


def roster(theme: Theme, game: Game) -> Image.Image:
    figures, waited_for = list(game.state.figures.values()), needed(game)
    image = theme.blank((WIDTH, (len(figures) + 2) // 3 * (_CARD[1] + 8)), theme.page)
    for number, figure in enumerate(figures):
        row, column = divmod(number, 3)
        card = _card(theme, game, figure, is_up=figure.id in waited_for)
        image.paste(card, (_SIDE - 3 + column * (_CARD[0] + 8), row * (_CARD[1] + 8)))
    return image


def _card(theme: Theme, game: Game, figure: Figure, *, is_up: bool) -> Image.Image:
    ground, card = theme.panel, theme.blank(_CARD, theme.panel)
    token_sprite(theme, survivor_token(theme, game, figure), 68).paste(card, 8, 42)
    x = words(theme, game.name(figure.id), 34, theme.text, ground, 150).paste(card, 86, 24)
    if not figure.fate:
        words(theme, figure.zone, 30, theme.muted, ground).paste(card, x + 10, 25)
    status = figure.fate or ("" if game.state.ending else "done" if figure.acted else "to act")
    label = words(theme, "UP NOW" if is_up else status, 28, theme.noise if is_up else theme.muted, ground)
    label.paste(card, _CARD[0] - 10 - label.width, 25)
    x = 86
    for point in range(game.components.survivor[figure.id].health):
        name, colour = ("heart", theme.colours["red"]) if point < figure.health else ("xmark", theme.muted)
        x = icon(theme, name, 28, colour, ground).paste(card, x, 63) + 2
    level = LEVELS[figure.level]
    x = icon(theme, "bolt", 26, theme.colours[level], ground).paste(card, x + 16, 63)
    words(theme, f"{figure.adrenaline} {level.title()}", 30, theme.colours[level], ground).paste(card, x, 63)
    hands = " + ".join(item_name(game, item.key) for item in figure.hands) or "Empty-handed"
    words(theme, hands, 28, theme.muted, ground, _CARD[0] - 24).paste(card, 12, 102)
    return card


def legend(theme: Theme, game: Game, tokens: Iterable[Token], trail: Sprite | None) -> Image.Image:
    """Explain only what is on this board."""
    entries = {token.legend: token_sprite(theme, token, 40) for token in tokens if token.legend}
    for door in game.mission.doors:
        if is_closed(game, door):
            lock = lock_on(game, door)
            entries[f"{lock} lock" if lock else "Door"] = door_sprite(theme, lock, 64, DOOR_THICKNESS, upright=False)
    if any(zone.place.dark for zone in game.board.zones.values()):
        entries["Dark room"] = icon(theme, "moon", 30, theme.muted, theme.page)
    if trail:
        entries["Zombies moved"] = trail
    entries["Adrenaline"] = icon(theme, "bolt", 28, theme.muted, theme.page)
    placed, x, y = [], _SIDE, 28
    for name, sprite in entries.items():
        label = words(theme, name[0].upper() + name[1:], 30, theme.muted, theme.page)
        if x + sprite.width + label.width + 8 > WIDTH - _SIDE:
            x, y = _SIDE, y + 48
        placed += [(sprite, x, y), (label, x + sprite.width + 8, y)]
        x += sprite.width + label.width + 34
    image = theme.blank((WIDTH, y + 32), theme.page)
    for sprite, x, y in placed:
        sprite.paste(image, x, y)
    return image
