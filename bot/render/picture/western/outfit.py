"""What a western Survivor's card adds: their class, their Armor and each Depleted weapon."""

from collections.abc import Iterator

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.ink import Sprite, icon, words
from bot.render.picture.theme import Theme
from bot.rules.inventory import card_of, item_name
from bot.rules.steam.armor import armor_of
from bot.rules.steam.refills import depleted
from bot.rules.western.classes import role_of

_TYPE = 28
_BADGES = {"brawler": "hand-fist", "gunslinger": "gun", "townsfolk": "house", "faithful": "cross", "engineer": "wrench"}


def outfit(theme: Theme, game: Game, figure: Figure, width: int) -> Iterator[list[Sprite]]:
    """Yield lines no wider than `width`."""
    panel, red = theme.panel, theme.colours["red"]
    for key in () if figure.fate else depleted(figure):
        tag = words(theme, " DEPLETED ", 24, theme.page, red, weight="Black")
        yield [
            tag,
            words(theme, item_name(game, card_of(key)), _TYPE, theme.text, panel, width - tag.width - 8, "Medium"),
        ]
    if role := role_of(game, figure.id):
        brass = theme.materials["brass"]
        line = [
            icon(theme, _BADGES.get(role.id, "hat-cowboy"), 24, brass, panel),
            words(theme, role.name, _TYPE, brass, panel),
        ]
        if needed := armor_of(game, figure):
            line += (
                icon(theme, "shield-halved", 26, theme.text, panel),
                words(theme, f"Armor {needed}+", _TYPE, theme.text, panel),
            )
        yield line
