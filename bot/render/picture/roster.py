"""The Survivors below the map, each on a card."""

from PIL import Image

from bot.campaign.entries import tallied
from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.render.picture.classic.vitals import trophies, wounds
from bot.render.picture.geometry import WIDTH
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.sprites import token_sprite
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import survivor_token
from bot.render.picture.western.markers import convoy_token
from bot.render.picture.western.outfit import outfit
from bot.rules.beams import Beams
from bot.rules.bonus_actions import bonus_left
from bot.rules.inventory import DEPLETED, item_name
from bot.rules.ko import KO, RESCUED, lying
from bot.rules.posse.convoy import Convoy, members
from bot.rules.sheets import Sheets
from bot.rules.western.classes import role_of
from bot.rules.wounds import full_health

_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 414, 124, 8
_COMPANION_HEIGHT = 88
_LINE = 34
_ARROWS = ("arrow-up", "arrow-right", "arrow-down", "arrow-left")
_MOST_HEARTS = 4


def team(theme: Theme, game: Game) -> Image.Image:
    state = game.state
    convoy = members(game)
    # The first of the Convoy stands for them all.
    figures = [figure for figure in state.figures.values() if figure not in convoy] + convoy[:1]
    waited_for = needed(game) * bool(state.phase == "players" or state.pause or state.turns)
    rows = [figures[first : first + 3] for first in range(0, len(figures), 3)]
    heights = [max(_height(theme, game, figure) for figure in row) for row in rows]
    image, top = theme.blank((WIDTH, sum(heights) + _CARD_GAP * len(rows)), theme.page), 0
    for row, height in zip(rows, heights, strict=True):
        for column, figure in enumerate(row):
            if figure in convoy:
                card = _convoy_card(theme, game, convoy, height)
            else:
                card = _card(theme, game, figure, height, is_up=figure.id in waited_for)
            image.paste(card, (11 + column * (_CARD_WIDTH + _CARD_GAP), top))
        top += height + _CARD_GAP
    return image


def beam_arrow(theme: Theme, direction: int) -> Sprite:
    return icon(theme, _ARROWS[direction], 32, theme.page, theme.lamplight)


def _height(theme: Theme, game: Game, figure: Figure) -> int:
    return _COMPANION_HEIGHT if figure.companion else _CARD_HEIGHT + _LINE * len(_more_lines(theme, game, figure))


def _more_lines(theme: Theme, game: Game, figure: Figure) -> list[list[Sprite]]:
    width = _CARD_WIDTH - 24
    lines = [*outfit(theme, game, figure, width), *trophies(theme, game, figure)]
    if text := _from_sheet(game, figure):
        lines.append([words(theme, text, 28, theme.text, theme.panel, width)])
    return lines


def _convoy_card(theme: Theme, game: Game, convoy: list[Figure], height: int) -> Image.Image:
    card, panel = theme.blank((_CARD_WIDTH, height), theme.panel), theme.panel
    x = token_sprite(theme, convoy_token(theme, len(convoy)), 56).paste(card, 8, 44) + 8
    end = words(theme, "Convoy", 34, theme.text, panel).paste(card, x, 25)
    words(theme, convoy[0].zone, 30, theme.muted, panel).paste(card, end + 8, 26)
    goal = game.get(Convoy).to
    doing = "Has arrived" if all(figure.zone == goal for figure in convoy) else f"Walks to {goal}"
    words(theme, doing, 28, theme.muted, panel, _CARD_WIDTH - x - 12).paste(card, x, 64)
    return card


def _card(theme: Theme, game: Game, figure: Figure, height: int, *, is_up: bool) -> Image.Image:
    panel, right = theme.panel, _CARD_WIDTH - 12
    card = theme.blank((_CARD_WIDTH, height), panel)
    token = survivor_token(theme, game, figure)
    # One with a team's sign is wider.
    token_sprite(theme, token, 56 if token.icon else 68).paste(card, 8, 44)
    if is_up or figure.fate == KO:
        fallen = "KO" if figure.id in lying(game) else "DOWN"
        text, colour = (fallen, theme.colours["red"]) if figure.fate == KO else ("UP NOW", theme.noise)
        status = words(theme, text, 26, theme.page, colour)
        card.paste(theme.blank((status.width + 12, 36), colour), (right - status.width - 7, 8))
    else:
        status = words(theme, _status(game, figure), 28, theme.muted, panel)
    status.paste(card, right - status.width, 26)
    zone = words(theme, figure.zone if figure.fate in ("", KO) else "", 30, theme.muted, panel)
    name = words(theme, game.name(figure.id), 34, theme.text, panel, right - status.width - zone.width - 106)
    x = name.paste(card, 86, 25)
    zone.paste(card, x + 8, 26)
    x = _hearts(theme, game, figure, card)
    if figure.companion:
        words(theme, _doing(game, figure), 28, theme.muted, panel, right - x - 10).paste(card, x + 10, 64)
        return card
    level = LEVELS[figure.level]
    if theme.pulp:
        x, points = x + 18, f"{figure.adrenaline} {game.components.points}"
    else:
        x, points = icon(theme, "bolt", 26, theme.colours[level], panel).paste(card, x + 14, 64), str(figure.adrenaline)
    words(theme, f"{points} {level.title()}", 30, theme.colours[level], panel, right - x).paste(card, x, 64)
    for number, line in enumerate(_more_lines(theme, game, figure), 1):
        x = 12
        for sprite in line:
            x = sprite.paste(card, x, 102 + _LINE * number) + 6
    if beam := game.get(Beams).of.get(figure.id):
        beam_arrow(theme, beam.direction).paste(card, right - 32, 102)
        right -= 36
    colour = theme.text if figure.fate == KO else theme.muted
    words(theme, _doing(game, figure), 28, colour, panel, right - 12).paste(card, 12, 102)
    return card


def _doing(game: Game, figure: Figure) -> str:
    if figure.fate == KO:
        last = lying(game).get(figure.id)
        return "May rise as a Zombivor" if last is None else f"Rescue by the end of round {last}"
    if figure.fate:
        return "Safe, and out of this mission" * (figure.fate == RESCUED)
    if figure.companion and (role := role_of(game, figure.id)):
        return f"{game.name(figure.leader)}'s {role.name}" if figure.leader else f"{role.name}, waiting"
    if figure.companion:
        return f"Follows {game.name(figure.leader)}" if figure.leader else "Waits to be rallied"
    ready = (item_name(game, item.key) for item in figure.hands if item.mark != DEPLETED)
    return " + ".join(ready) or ("Nothing ready" if figure.hands else "Empty-handed")


def _from_sheet(game: Game, figure: Figure) -> str:
    """Return the Bonus Actions that a Survivor can still spend, and their individual achievements."""
    bonus = 0 if figure.fate else bonus_left(game, figure)
    return " · ".join([*[f"{bonus} Bonus"] * bool(bonus), *tallied(game.get(Sheets).of(figure.id).marks)])


def _status(game: Game, figure: Figure) -> str:
    if figure.fate or figure.companion or game.state.ending or game.state.phase != "players":
        return figure.fate
    return "done" if figure.acted else "to act"


def _hearts(theme: Theme, game: Game, figure: Figure, card: Image.Image) -> int:
    """Draw a Survivor's health on their card, and return where it ends."""
    x, full = 86, full_health(game, figure)
    heart = icon(theme, "heart", 28, theme.colours["red"], theme.panel)
    if theme.pulp:
        marks = wounds(theme, game, figure)
    elif full > _MOST_HEARTS:
        marks = [heart, words(theme, f"{figure.health}/{full}", 30, theme.text, theme.panel)]
    else:
        marks = [heart] * figure.health + [icon(theme, "xmark", 28, theme.muted, theme.panel)] * (full - figure.health)
    for mark in marks:
        x = mark.paste(card, x, 64) + 2
    return x
