"""The exact chances of an expression's totals."""

import operator
from collections.abc import Mapping
from functools import partial

from bot.dice.chances import Chances, Effort, Heap
from bot.dice.handfuls import Hand, dice_odds, merged
from bot.dice.limits import RESULT, TOO_LARGE, DiceError
from bot.dice.steps import Number, Step
from bot.dice.syntax import OPERATORS, Constant, Dice, Group, Negated, Node, Operation, Tagged


def odds(tree: Node, effort: Effort | None = None) -> Chances:
    """Work the chances out, or raise `DiceError`. Several trees can share one `effort`."""
    effort = effort or Effort()
    totals = effort.mixed(_exact(effort, tree), lambda exact: {int(exact): 1.0})
    if max(map(abs, totals)) >= RESULT:
        raise DiceError(TOO_LARGE)
    return Chances(sorted(totals.items()))


def _exact(effort: Effort, node: Node) -> Mapping[Number, float]:
    match node:
        case Constant():
            return {node.value: 1.0}
        case Dice():
            return dice_odds(effort, node)
        case Tagged():
            return _exact(effort, node.operand)
        case Negated():
            return {-value: chance for value, chance in _exact(effort, node.operand).items()}
        case Group():
            return _set(effort, node)
        case Operation():
            try:
                return effort.joined(_exact(effort, node.left), _exact(effort, node.right), OPERATORS[node.sign])
            except ZeroDivisionError:
                raise DiceError("That can divide by zero. Make sure that the divisor cannot be 0.") from None


def _set(effort: Effort, group: Group) -> Mapping[Number, float]:
    members = [_exact(effort, member) for member in group.members]
    if not group.steps:
        return Heap[Number](effort, 0, operator.add).of(members)
    singles = ({(value,): chance for value, chance in member.items()} for member in members)
    hands = Heap[Hand](effort, (), merged).of(singles)
    effort.spend(len(hands) * len(group.steps) * 16)
    return effort.mixed(hands, partial(_kept_sum, group.steps))


def _kept_sum(steps: tuple[Step, ...], hand: Hand) -> Mapping[Number, float]:
    for step in steps:
        hand = step.left_of(hand)
    return {sum(hand): 1.0}
