"""What Adrenaline is worth. Zombie cards go by the highest Danger Level, so it pays to climb together."""

from statistics import fmean

from bot.autoplay import weights
from bot.autoplay.bearer import costs_a_card
from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.adrenaline import danger
from bot.rules.classic.competitive import is_competitive
from bot.rules.conditions import in_force, progress


def adrenaline_worth(game: Game, figure: Figure, points: int) -> float:
    if is_competitive(game):
        return points * weights.SCORE
    if any(goal.danger and not progress(game, goal).met for goal in in_force(game)):
        return points * weights.KILL / 2
    starts, total = [game.components.levels[level] for level in LEVELS], figure.adrenaline + points
    level = danger(game)
    worth = weights.LEVEL * sum(total >= start for start in starts[figure.level + 1 :])
    if level + 1 == len(starts):
        return worth + weights.CATCH_UP * points
    floor, ceiling = starts[level], starts[level + 1]
    others = [other.adrenaline for other in game.team if other.id != figure.id] or [ceiling]
    worth += weights.CATCH_UP * max(0, min(total, max(floor, *others)) - figure.adrenaline)
    if total >= ceiling:
        dread = weights.RUN_AHEAD * (weights.RESTRAINT if costs_a_card(game, figure) else 1)
        worth -= dread * min(1, (ceiling - fmean(others)) / (ceiling - floor))
    return worth
