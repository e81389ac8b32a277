"""Whom a game or a campaign is waiting for, since when, and what falls due."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.pacing.paces import HALF_TURN, HOUR, Pace

# After an outage this long, people may have tried the bot and given up.
_NOTICEABLE = HOUR


class Outage(NamedTuple):
    """A stretch in which the bot could not be reached."""

    began: float
    ended: float


def time_lost(outages: Iterable[Outage], since: float) -> int:
    return round(sum(max(0, outage.ended - max(outage.began, since)) for outage in outages))


@dataclass(frozen=True, slots=True)
class Call:
    """One thing that one person owes. Each has its own clock, so that nobody's move gives another more time.

    From `dormant` on, something else must happen first and its clock stands still. If it `lapses`, play goes on
    without them at the deadline. `grace` is the downtime since it began. One for more Survivors in its `hand` is new.
    """

    user: int
    reason: str
    pace: Pace
    lapses: bool
    since: float
    hand: tuple[str, ...] = ()
    dormant: float | None = None
    grace: float = 0
    reminders: int = 0
    reminded: float = 0

    @property
    def key(self) -> tuple[int, str]:
        return self.user, self.reason

    @property
    def deadline(self) -> float | None:
        return self.since + self.grace + timing.patience if (timing := self.pace.timing) else None

    def covers(self, other: "Call") -> bool:
        return self.key == other.key and set(self.hand).issuperset(other.hand)

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def woken(self, now: float) -> "Call":
        return self if self.dormant is None else replace(self, since=self.since + now - self.dormant, dormant=None)

    def next_reminder(self, outages: Iterable[Outage] = ()) -> float | None:
        """Count from the last reminder, so that several never fall due together. An outage brings one more."""
        timing, last = self.pace.timing, max(self.since, self.reminded)
        if timing is None:
            return None
        times = [ended for began, ended in outages if ended - max(began, last) >= _NOTICEABLE]
        return min([*times, *[last + timing.every] * (self.reminders < timing.times)], default=None)


@dataclass(frozen=True, slots=True)
class Wait:
    """`moved` is when play last went on, and `acted` the last round in which a person played.

    A half-done turn that keeps others out may do so for `blocks` seconds. `paused` says why no clock is running; an
    `idle` pause is the bot's own, which any move lifts. A campaign notes here who is `away`.
    """

    calls: tuple[Call, ...] = ()
    moved: float = 0
    acted: int = -1
    blocks: int = 0
    paused: str = ""
    idle: bool = False
    away: tuple[int, ...] = ()

    @property
    def active(self) -> list[Call]:
        return [] if self.paused else [call for call in self.calls if call.dormant is None]

    @property
    def lapses_at(self) -> float | None:
        """When play first goes on without someone."""
        return min((call.deadline for call in self.active if call.lapses and call.deadline), default=None)

    def set_aside_at(self, outages: Iterable[Outage] = ()) -> float | None:
        return self.moved + self.blocks + time_lost(outages, self.moved) if self.blocks and not self.paused else None

    def times(self, reminder: Callable[[Call], float | None], outages: Iterable[Outage] = ()) -> list[float]:
        """Return every time at which something may have to be done."""
        timed = [self.set_aside_at(outages), *(at for call in self.active for at in (reminder(call), call.deadline))]
        return [at for at in timed if at is not None]

    @property
    def due(self) -> float | None:
        """The earliest that anything can need doing. Quiet hours and downtime only ever make it later."""
        return min(self.times(Call.next_reminder), default=None)

    def renewed(self, owed: Iterable[Call], now: float, actor: int | None) -> Self:
        """Wait for these instead. One that was open keeps its clock, unless it is the `actor`'s, who has just moved."""
        known = {call.key: call for call in self.calls}
        calls = []
        for call in owed:
            old = known.get(call.key)
            if old and old.covers(call) and call.user != actor and (old.pace, old.lapses) == (call.pace, call.lapses):
                calls.append(old.woken(now) if call.dormant is None else replace(old, dormant=old.dormant or now))
            elif old or call.dormant is None:  # a clock starts only once its owner has been called
                calls.append(call)
        return replace(self, calls=tuple(calls))

    def newly_called(self, before: "Wait", now: float) -> tuple[int, ...]:
        """Return who does not know that they are needed. After a long time locked out, nobody is still trying."""
        known = [call for call in before.calls if now - (call.dormant or now) < HALF_TURN]
        return tuple(dict.fromkeys(call.user for call in self.active if not any(old.covers(call) for old in known)))

    def extended(self, outages: Iterable[Outage]) -> Self:
        return replace(self, calls=tuple(replace(call, grace=time_lost(outages, call.since)) for call in self.calls))

    def with_reminded(self, calls: Iterable[Call], now: float) -> Self:
        told = {call: replace(call, reminders=call.reminders + 1, reminded=now) for call in calls}
        return replace(self, calls=tuple(told.get(call, call) for call in self.calls))

    def afresh(self, now: float) -> Self:
        """Run again, with everyone to be called anew and given their full time."""
        return replace(self, calls=(), moved=now, paused="", idle=False)
