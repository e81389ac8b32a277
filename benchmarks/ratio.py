"""Times two things turn about, so that a machine's moods fall on both alike."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Row(NamedTuple):
    """One line of the report. `met` is None for a figure that has no target."""

    what: str
    figure: str
    target: str
    met: bool | None
    detail: str

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"{self.what:<72}{self.figure:>9}  {self.target:<9}{verdict:<7}{self.detail}"


def medians(*contenders: Callable[[], object], rounds: int) -> list[float]:
    """Return each one's median time in seconds, after one run to warm its caches."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds + 1):
        for taken, contender in zip(times, contenders, strict=True):
            began = perf_counter()
            contender()
            taken.append(perf_counter() - began)
    return [median(taken[1:]) for taken in times]


def at_most(what: str, ours: float, theirs: float, target: float | None, note: str = "") -> Row:
    """Return the row for a time against another, both in seconds."""
    ratio, detail = ours / theirs, f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms{note}"
    return Row(what, f"{ratio:.2f}×", f"≤ {target}×" if target else "", ratio <= target if target else None, detail)
