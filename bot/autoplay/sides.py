"""Whom a Survivor plays for, and whether those are in the line of fire."""

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.attacks import FRIENDS_FIRST
from bot.rules.classic.competitive import are_rivals, is_competitive


def friends_first(game: Game) -> bool:
    """Whether shots and cars hit the Survivors in a Zone before its zombies."""
    return FRIENDS_FIRST in game.scenario.hooks.changes


def allies(game: Game, figure: Figure) -> list[Figure]:
    """Return the Survivors on the board who take turns, this one included, but for rivals."""
    if not is_competitive(game):
        return game.team
    return [each for each in game.team if not are_rivals(game, figure, each)]
