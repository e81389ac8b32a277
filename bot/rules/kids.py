"""A Kid slips past zombies in one Move each turn: the first that needs it."""

from bot.engine.budget import is_fresh, use_up
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.rules.movement import Moved
from bot.rules.paths import GAIT, Gait

SLIP = "slip"

rule = Rule()


@rule.changes(GAIT, Stage.SET)
def _may_slip(game: Game, figure: Figure, gait: Gait) -> Gait:
    return (
        gait._replace(slip=True) if game.components.survivor[figure.id].kid and is_fresh(game, figure, SLIP) else gait
    )


@rule.reacts(Moved)
def _has_slipped(game: Game, event: Moved) -> None:
    if event.slipped:
        use_up(game, SLIP)
