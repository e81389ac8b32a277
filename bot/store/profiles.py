"""How each user likes to be asked and reminded, in every game that they play."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from pydantic import TypeAdapter

from bot.rules.stakes import Chore
from bot.store.database import Database
from bot.store.party import Away

# A profile takes under a kilobyte.
_CACHED = 4096


class Ask(StrEnum):
    """A standing order: when to put a routine choice to its player."""

    ALWAYS = "always"
    MATTERS = "matters"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Profile:
    """`quiet` runs from one hour to another on the clock of `zone`. `away` holds an absence by server."""

    zone: str = ""
    quiet: tuple[int, int] | None = None
    snoozed_until: float = 0
    by_dm: bool = False
    orders: Mapping[Chore, Ask] = field(default_factory=dict)
    away: Mapping[int, Away] = field(default_factory=dict)

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    def asks(self, chore: Chore) -> Ask:
        return self.orders.get(chore, Ask.MATTERS)

    def away_from(self, guild: int, now: float) -> Away | None:
        return away if (away := self.away.get(guild)) and away.until > now else None

    def back_in(self, guild: int) -> "Profile":
        return replace(self, away={other: away for other, away in self.away.items() if other != guild})

    def reachable(self, at: float) -> float:
        """Return the first moment from `at` on when a reminder is welcome."""
        at = max(at, self.snoozed_until)
        if self.quiet is None:
            return at
        (first, last), local = self.quiet, datetime.fromtimestamp(at, self.clock)
        if (local.hour - first) % 24 >= (last - first) % 24:
            return at
        morning = local.replace(hour=last, minute=0, second=0, microsecond=0) + timedelta(days=local.hour > last)
        return max(at, morning.timestamp())


_PROFILE = TypeAdapter(Profile)


class Profiles:
    """The `profiles` table. Every move reads its players', so they are cached."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Profile] = LRUCache(_CACHED)

    async def of(self, user: int) -> Profile:
        if user not in self._known:
            self._known[user] = await self._database.read(lambda transaction: _read(transaction, user))
        return self._known[user]

    async def of_all(self, users: Iterable[int]) -> dict[int, Profile]:
        return {user: await self.of(user) for user in users}

    async def change(self, user: int, change: Callable[[Profile], Profile]) -> Profile:
        def work(transaction: Connection) -> Profile:
            profile = change(_read(transaction, user))
            transaction.execute("REPLACE INTO profiles VALUES (?, ?)", (user, _PROFILE.dump_json(profile).decode()))
            return profile

        # Forgotten first, because a commit goes on even if its task is cancelled.
        self._known.pop(user, None)
        profile = self._known[user] = await self._database.transact(work)
        return profile

    def forget(self) -> None:
        """Drop the cache, after a change made elsewhere."""
        self._known.clear()


def _read(transaction: Connection, user: int) -> Profile:
    row = transaction.execute("SELECT profile FROM profiles WHERE user_id = ?", (user,)).fetchone()
    return _PROFILE.validate_json(row["profile"]) if row else Profile()
