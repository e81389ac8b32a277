"""Ultrared weapons: of no use below Red, and worth XP to anyone who throws one away."""

from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure, Item
from bot.engine.verbs import Action
from bot.rules import ultrared
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import key_of
from bot.rules.inventory import IN_HAND, Discarded, card_of, item_name

REWARD = 5

rule = Rule(ultrared.rule)


def _is_beyond(game: Game, figure: Figure, card: str) -> bool:
    return figure.level < LEVELS.index("red") and game.components.card[card].ultrared


@rule.changes(IN_HAND, Stage.CLAMP)
def _dead_weight(game: Game, figure: Figure, held: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(item for item in held if not _is_beyond(game, figure, item.card))


@rule.forbids("combat")
@rule.forbids("door")
def _not_yet(game: Game, action: Action) -> str | None:
    card = card_of(key_of(action.args[-1])) if action.args else ""
    if card in game.components.card and _is_beyond(game, game.state.figures[action.survivor], card):
        return f"The {item_name(game, card)} is Ultrared, and works only at Red. Discard it for {REWARD} XP, or wait."
    return None


@rule.reacts(Discarded)
def _cash_in(game: Game, event: Discarded) -> None:
    if game.components.card[event.card].ultrared and not (event.for_a_wound or game.state.figures[event.survivor].fate):
        game.then(GainAdrenaline(event.survivor, REWARD))
