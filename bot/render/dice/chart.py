"""Chances as a bar chart in text, narrow enough for a phone."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from math import ceil

from bot.dice.chances import Chances

_ROWS = 25
_WIDTH = 31
_LONGEST_BAR = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"
# Where results are too many to list, those at either end share a row: the smallest of these that saves enough.
_TAILS = (0.001, 0.01, 0.03)


def fine_percent(chance: float) -> str:
    """Round a chance to two places, without making it look certain or impossible."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "<0.01%" if chance < 0.0001 else ">99.99%" if chance > 0.9999 else f"{chance:.2%}"


def chart(chances: Chances, heading: str, *, endless: bool = False) -> str:
    """With `endless`, the last row stands for everything from there on."""
    bands = _bands(chances)
    labels = [str(low) if low == high else f"{low}{'–' if low >= 0 else '…'}{high}" for low, high in bands]
    if endless and len(bands) > 1:
        labels[-1] = f"{bands[-1][0]}+"
    shares = [chances.between(*band) for band in bands]
    left = max(map(len, [*labels, heading]))
    room = max(3, min(_LONGEST_BAR, _WIDTH - left - 17))
    rows = [f"{heading:>{left}} {'':{room}}{'Chance':>8}{'Or more':>8}"]
    for label, share, (low, _) in zip(labels, shares, bands, strict=True):
        figures = f"{fine_percent(share):>8}{fine_percent(chances.between(low)):>8}"
        rows.append(f"{label:>{left}} {_bar(share / max(shares), room)}{figures}")
    return "\n".join(["```", *rows, "```"])


def _bar(share: float, room: int) -> str:
    whole, eighths = divmod(round(share * room * 8), 8)
    return f"{'█' * whole}{_EIGHTHS[eighths]}".rstrip().ljust(room)


def _bands(chances: Chances) -> list[tuple[int, int]]:
    """Return the lowest and highest result of each row."""
    results = list(chances)
    spans = [range(len(results)), *(_between_tails(chances, tail) for tail in _TAILS)]
    starts = next((span for span in spans if len(span) <= _ROWS - 2), None)
    if starts is None:
        likely = spans[1]
        step = _round_step(ceil(len(likely) / (_ROWS - 3)))
        starts = range(likely.start - likely.start % step, likely.stop, step)
    edges = sorted({0, *starts, min(starts[-1] + starts.step, len(results)), len(results)})
    return [(results[start], results[end - 1]) for start, end in pairwise(edges)]


def _between_tails(chances: Chances, tail: float) -> range:
    below = list(accumulate(chances.values()))
    return range(bisect_left(below, tail), bisect_left(below, 1 - tail) + 1)


def _round_step(least: int) -> int:
    unit: int = 10 ** (len(str(least)) - 1)
    return next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
