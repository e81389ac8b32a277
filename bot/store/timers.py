"""When each channel next needs looking at, and when the bot was not there to look."""

import sqlite3
from collections.abc import Iterable

from bot.pacing.paces import DAY
from bot.pacing.waits import Outage
from bot.store.database import Database

HEARTBEAT = 60
# Longer than any wait lasts between two outages.
_REMEMBERED = 90 * DAY
_NO_LATER = (
    "INSERT INTO timers VALUES (?, ?) ON CONFLICT DO UPDATE SET due_at = excluded.due_at WHERE excluded.due_at < due_at"
)


class Timers:
    """A timer says only when to look. What is due then is worked out from the game, so looking twice does no harm."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def set_by(self, transaction: sqlite3.Connection, channel: int, due: float | None) -> None:
        """Look no later than this. Most moves only put things off, and so write nothing."""
        if due is not None:
            transaction.execute(_NO_LATER, (channel, due))

    async def set(self, channel: int, due: float | None) -> None:
        if due is None:
            await self._database.rows("DELETE FROM timers WHERE channel_id = ?", (channel,))
        else:
            await self._database.rows("REPLACE INTO timers VALUES (?, ?)", (channel, due))

    async def wake(self, channels: Iterable[int], now: float) -> None:
        rows = [(channel, now) for channel in channels]
        await self._database.transact(lambda transaction: transaction.executemany(_NO_LATER, rows).close())

    async def due(self, now: float, most: int) -> list[int]:
        longest_first = "SELECT channel_id FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return [row["channel_id"] for row in await self._database.rows(longest_first, (now, most))]

    async def outages(self) -> list[Outage]:
        return [Outage(*row) for row in await self._database.rows("SELECT * FROM outages WHERE ended IS NOT NULL")]

    async def beat(self, now: float, *, unbroken: bool = False) -> None:
        """Note that the bot is up. Missed heartbeats were an outage, unless it is known to have run `unbroken`."""

        def work(transaction: sqlite3.Connection) -> None:
            ending = "UPDATE outages SET ended = ? WHERE ended IS NULL AND began < ?"
            if not unbroken and transaction.execute(ending, (now, now - 3 * HEARTBEAT)).rowcount:
                transaction.execute("UPDATE timers SET due_at = min(due_at, ?)", (now,))
            transaction.execute("DELETE FROM outages WHERE ended IS NULL OR ended < ?", (now - _REMEMBERED,))
            transaction.execute("INSERT INTO outages VALUES (?, NULL)", (now,))

        await self._database.transact(work)
