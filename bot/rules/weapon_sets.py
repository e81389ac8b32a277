"""Weapons that roll more dice for what is in the other Hand."""

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.rules.attacks import DICE, Attack, Manner
from bot.rules.inventory import DEPLETED, card_of, in_hand

rule = Rule()


def other_hand(game: Game, attack: Attack) -> list[Card]:
    """Return what works in the Hand that the attack's weapon is not in."""
    held = in_hand(game, game.state.figures[attack.survivor])
    others, own = [item.card for item in held if item.mark != DEPLETED], card_of(attack.key)
    if own not in others or attack.made(Manner.STOWED):
        return []
    others.remove(own)
    return [game.components.card[other] for other in others]


@rule.changes(DICE, Stage.ADD)
def _more_dice(game: Game, attack: Attack, dice: int) -> int:
    others = other_hand(game, attack)
    assist = sum(other.assist for other in others) if attack.style == "melee" else 0
    matches = attack.card(game).matches
    return dice + assist + sum(matches.get(other, 0) for other in {other.id for other in others})
