"""A Chronicles campaign as it sits in a channel: who plays it, and what the channel is shown."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chronicles.combat.glance import Glance
from bot.chronicles.creation import Draft
from bot.chronicles.state import Chronicle, Line, Option
from bot.pacing.paces import Pace
from bot.pacing.waits import Wait
from bot.store.party import Party


class Owing(NamedTuple):
    """An open prompt, with who owes it and the `users` who are waited for. A `lasting` choice is never defaulted."""

    number: int
    who: str
    users: tuple[int, ...]
    text: str
    options: tuple[Option, ...]
    lasting: bool = False


@dataclass(frozen=True, slots=True)
class Bulletin:
    """One of a campaign's numbered messages, with nothing that players may not see. It is open while it asks."""

    chronicle: int
    number: int
    lines: tuple[Line, ...] = ()
    asks: tuple[Owing, ...] = ()
    glance: Glance | None = None
    ping: tuple[int, ...] = ()
    deadline: float | None = None

    @property
    def open(self) -> bool:
        return bool(self.asks)


@dataclass(slots=True)
class Affairs:
    """What undo leaves alone. A place is the channel or one of its threads.

    `places` has where each prompt was asked, and `bulletins` each place's open message, the last being number
    `posted`. The table is `covered` from when a deadline takes defaults until a person plays again.
    """

    party: Party
    gms: list[int]
    pace: Pace = Pace.DAILY
    wait: Wait = field(default_factory=Wait)
    covered: bool = False
    drafts: dict[int, Draft] = field(default_factory=dict)
    places: dict[int, int] = field(default_factory=dict)
    bulletins: dict[int, Bulletin] = field(default_factory=dict)
    posted: int = 0
    private_threads: set[int] = field(default_factory=set)


@dataclass(slots=True)
class GmTable:
    """A stored campaign. Each read gives a copy of its own, so a refused change is simply dropped."""

    id: int
    guild: int
    channel: int
    game: Chronicle
    affairs: Affairs
    live: bool = True
    revision: int = 0

    @property
    def party(self) -> Party:
        return self.affairs.party

    @property
    def wait(self) -> Wait:
        return self.affairs.wait

    def is_gm(self, user: int) -> bool:
        return user in self.affairs.gms

    def shows(self, line: Line, user: int) -> bool:
        return not line.secret or self.is_gm(user) or user in line.to
