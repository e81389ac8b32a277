"""The speeds at which a table can play."""

from enum import StrEnum
from typing import NamedTuple

HOUR = 3600
DAY = 24 * HOUR
# How long a turn may lie half done while others could be playing, and how long it may wait on a teammate.
HALF_TURN = HOUR
OFFER = 8 * HOUR


class Timing(NamedTuple):
    """A reminder comes `every` so often, so many `times`. After `patience` the table stops waiting."""

    every: int
    times: int
    patience: int


class Pace(StrEnum):
    """Games are stored with these names."""

    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"

    @property
    def free_order(self) -> bool:
        return self is not Pace.LIVE

    @property
    def covers(self) -> bool:
        """Whether the computer plays for someone whose time is up. Otherwise the game pauses."""
        return self is Pace.DAILY

    @property
    def timing(self) -> Timing | None:
        return _TIMINGS.get(self)

    @property
    def summary(self) -> str:
        return _SUMMARIES[self]


_TIMINGS = {Pace.DAILY: Timing(12 * HOUR, 1, 36 * HOUR), Pace.RELAXED: Timing(2 * DAY, 3, 8 * DAY)}
_SUMMARIES = {
    Pace.LIVE: "printed turn order, no timers",
    Pace.DAILY: "any order, a reminder after 12 hours, computer cover after 36",
    Pace.RELAXED: "any order, a reminder every two days, no cover",
}


class Pacing(NamedTuple):
    """A table's pace, and whether it gets one `compact` message a round instead of one a turn."""

    pace: Pace = Pace.DAILY
    compact: bool = False


USUAL = Pacing()
