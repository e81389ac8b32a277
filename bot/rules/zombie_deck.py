"""An optional rule: play with only the easier or only the harder half of the zombie cards."""

from typing import Literal

from bot.content.model import Folded, Model
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.spawning import ZOMBIE_DECK


class ZombieDeck(Model):
    """The half to keep. Extra Activations belong to neither, and always stay."""

    cards: Folded[Literal["easy", "hard"]]


def rule_for(deck: ZombieDeck) -> Rule:
    rule = Rule()

    @rule.changes(ZOMBIE_DECK, Stage.SET)
    def _(game: Game, _: None, cards: list[str]) -> list[str]:
        return [number for number, card in game.components.zombie_card.items() if card.grade in (None, deck.cards)]

    return rule
