"""Weapons that roll more dice for what is in the other Hand."""

from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import DICE, Attack, Manner
from bot.rules.inventory import card_of, in_hand

rule = Rule()


@rule.changes(DICE, Stage.ADD)
def _other_hand(game: Game, attack: Attack, dice: int) -> int:
    others, own = [item.card for item in in_hand(game, game.state.figures[attack.survivor])], card_of(attack.key)
    if own not in others or attack.made(Manner.STOWED):
        return dice
    others.remove(own)
    cards = game.components.card
    assist = sum(cards[other].assist for other in others) if attack.style == "melee" else 0
    return dice + assist + sum(more for match, more in cards[own].matches.items() if match in others)
