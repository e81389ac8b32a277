"""Optional rules by which a Companion helps the team."""

from bot.content.model import Model
from bot.content.references import SurvivorName
from bot.engine.budget import FREE_ACTIONS, budget
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.rules.attacks import BACKPACK_ACTION
from bot.rules.resolution import LOW_PROFILE
from bot.rules.wielding import STOWED_TOO


class Aid(Model):
    """Who gives it."""

    companion: SurvivorName


def cover(aid: Aid) -> Rule:
    """Everyone in the Companion's Zone has Low profile."""
    rule = Rule()

    @rule.changes(LOW_PROFILE, Stage.SET)
    def _(game: Game, figure: Figure, low: bool) -> bool:
        return low or any(other.id == aid.companion for other in game.survivors_in(figure.zone))

    return rule


def backpack_attack(aid: Aid) -> Rule:
    """The Companion's Leader has a free Combat Action, with a weapon in the Backpack."""
    rule = Rule()

    def leads(game: Game, figure: Figure) -> bool:
        companion = game.state.figures.get(aid.companion)
        return bool(companion and companion.leader == figure.id)

    @rule.changes(FREE_ACTIONS, Stage.ADD)
    def _one_more(game: Game, figure: Figure, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return (*kinds, BACKPACK_ACTION) if leads(game, figure) else kinds

    @rule.changes(STOWED_TOO, Stage.SET)
    def _while_it_lasts(game: Game, figure: Figure, able: bool) -> bool:
        return able or (leads(game, figure) and BACKPACK_ACTION in budget(game, figure).free)

    return rule
