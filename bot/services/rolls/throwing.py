"""Makes any kind of roll."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.dice import rolling
from bot.dice.pools import KeepRoll
from bot.dice.syntax import Request
from bot.render.dice import results, table
from bot.services.rolls.reading import Roll


class Thrown(NamedTuple):
    """`totals` are sums, hits, attacks stopped or cards kept. `mishap` is whether a card was lost or Depleted."""

    totals: list[int]
    tell: Callable[[], str]
    mishap: bool = False


def throw(roll: Roll, random: rolling.Random) -> Thrown:
    if isinstance(roll, Request):
        rolled = rolling.roll(roll, random)
        return Thrown([result.total for result in rolled], partial(results.tell, roll, rolled))
    throws = [pool.throw(random) for pool in (roll.pools if isinstance(roll, KeepRoll) else [roll.pool])]
    total = sum(each.kept for each in throws) if isinstance(roll, KeepRoll) else throws[0].hits
    return Thrown([total], partial(table.tell, roll, throws), any(each.lost for each in throws))
