"""Risk dice, which All-Out and Full Steam share: more dice by choice, of which each 1 costs a weapon."""

from collections.abc import Callable

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.state import Item
from bot.rules.attacks import RISK, Attack, Manner
from bot.rules.inventory import DEPLETED
from bot.rules.wielding import WAYS, at_hand

MAY_DOUBLE: Value[Attack, bool] = Value("whether the printed risk dice may be doubled")


def risk_dice(manner: Manner, printed: Callable[[Card], int]) -> Rule:
    """Return a rule that offers this manner with any weapon that has such dice. What a 1 does is up to `backfire`."""
    rule = Rule()

    @rule.changes(WAYS, Stage.ADD)
    def _or_at_a_risk(game: Game, attack: Attack, ways: list[str]) -> list[str]:
        if not printed(attack.card(game)):
            return ways
        may_double = attack.value(game, MAY_DOUBLE, False)
        return [*ways, *(way + risky for risky in (manner, *[manner + Manner.DOUBLED] * may_double) for way in ways)]

    @rule.changes(RISK, Stage.SET)
    def _dice(game: Game, attack: Attack, dice: int) -> int:
        return printed(attack.card(game)) * (1 + attack.made(Manner.DOUBLED)) if attack.made(manner) else dice

    return rule


def at_stake(game: Game, attack: Attack, mishaps: int) -> list[Item]:
    """Return the weapons that an attack's 1s cost: one each, of those that were used."""
    card = attack.card(game).id
    used = (item for item in at_hand(game, attack) if item.card == card and item.mark != DEPLETED)
    # A shot has just emptied them, so they no longer answer to the attack's key.
    return sorted(used, key=lambda item: not item.mark)[: min(mishaps, attack.weapons)]
