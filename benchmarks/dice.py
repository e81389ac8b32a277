"""Parsing and rolling, against d20 doing the same, with both caches cold and with both warm."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import d20

from benchmarks.ratio import Row, medians
from bot.dice.notation import parse
from bot.dice.rolling import roll

_EXPRESSIONS = ("1d20+5", "4d6kh3", "8d6")
_ROLLS = 300
_TARGET = 5


def _ours(text: str, random: Callable[[], float], *, cold: bool) -> None:
    read = parse.__wrapped__ if cold else parse
    for _ in range(_ROLLS):
        _ = roll(read(text), random)[0].total


def _theirs(text: str, roller: d20.Roller, *, cold: bool) -> None:
    for _ in range(_ROLLS):
        # Its grammar is called directly for a cold parse, since emptying its cache would cost it extra time.
        _ = roller.roll(d20.diceast.parser.parse(text, start="expr") if cold else text).total


def measure() -> Iterator[Row]:
    for cold in (True, False):
        for text in _EXPRESSIONS:
            contenders = (
                partial(_ours, text, Random().random, cold=cold),
                partial(_theirs, text, d20.Roller(), cold=cold),
            )
            ours, theirs = (seconds / _ROLLS for seconds in medians(*contenders, rounds=21))
            what = f"Dice: rate against d20, {text}, {'cold' if cold else 'warm'}"
            detail = f"{ours * 1e6:.1f} µs against {theirs * 1e6:.1f} µs"
            yield Row(what, f"{theirs / ours:.1f}×", f"≥ {_TARGET}×", theirs / ours >= _TARGET, detail)
