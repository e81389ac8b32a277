"""Makes any kind of roll."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.dice import rolling
from bot.dice.action_dice import ActionRoll
from bot.dice.pools import KeepRoll, six_sided
from bot.dice.syntax import Request
from bot.render.dice import action, results, table
from bot.services.rolls.reading import Roll


class Thrown(NamedTuple):
    """`totals` are sums, hits, successes, attacks stopped or cards kept. A `mishap` is Trouble or a card's loss."""

    totals: list[int]
    tell: Callable[[], str]
    mishap: bool = False


def throw(roll: Roll, random: rolling.Random) -> Thrown:
    if isinstance(roll, Request):
        rolled = rolling.roll(roll, random)
        return Thrown([result.total for result in rolled], partial(results.tell, roll, rolled))
    if isinstance(roll, ActionRoll):
        fall = roll.pool.throw(partial(six_sided, random))
        return Thrown([fall.molotovs], partial(action.tell, roll, fall), fall.is_trouble())
    throws = [pool.throw(random) for pool in (roll.pools if isinstance(roll, KeepRoll) else [roll.pool])]
    total = sum(each.kept for each in throws) if isinstance(roll, KeepRoll) else throws[0].hits
    return Thrown([total], partial(table.tell, roll, throws), any(each.lost for each in throws))
