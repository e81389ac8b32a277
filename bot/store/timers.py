"""When each channel next needs looking at, and when the bot was not there to look."""

import sqlite3
from collections.abc import Iterable

from bot.pacing.paces import DAY
from bot.pacing.waits import Outage
from bot.store.database import Database

HEARTBEAT = 60
# With no heartbeat for this long, the bot is down.
SILENCE = 3 * HEARTBEAT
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
        """Return the longest overdue first. No clock runs in a server that the bot was removed from."""
        rows = await self._database.rows(
            "SELECT channel_id FROM timers WHERE due_at <= ? AND channel_id NOT IN"
            " (SELECT channel_id FROM live WHERE guild_id IN (SELECT guild_id FROM outages WHERE ended IS NULL))"
            " ORDER BY due_at LIMIT ?",
            (now, most),
        )
        return [row["channel_id"] for row in rows]

    async def outages(self, channel: int) -> list[Outage]:
        rows = await self._database.rows(
            "SELECT began, ended FROM outages WHERE ended IS NOT NULL"
            " AND (guild_id IS NULL OR guild_id IN (SELECT guild_id FROM live WHERE channel_id = ?)) ORDER BY began",
            (channel,),
        )
        merged: list[Outage] = []
        for began, ended in rows:  # the bot may have been down while it was out of the server too
            if merged and began <= merged[-1].ended:
                merged[-1] = merged[-1]._replace(ended=max(ended, merged[-1].ended))
            else:
                merged.append(Outage(began, ended))
        return merged

    async def beat(self, now: float, *, unbroken: bool = False) -> None:
        """Note that the bot is up. Missed heartbeats were an outage, unless it is known to have run `unbroken`."""

        def work(transaction: sqlite3.Connection) -> None:
            ending = "UPDATE outages SET ended = ? WHERE ended IS NULL AND guild_id IS NULL AND began < ?"
            if not unbroken and transaction.execute(ending, (now, now - SILENCE)).rowcount:
                transaction.execute("UPDATE timers SET due_at = min(due_at, ?)", (now,))
            stale = "DELETE FROM outages WHERE (ended IS NULL AND guild_id IS NULL) OR ended < ?"
            transaction.execute(stale, (now - _REMEMBERED,))
            transaction.execute("INSERT INTO outages (began) VALUES (?)", (now,))

        await self._database.transact(work)


def last_beat(connection: sqlite3.Connection) -> float:
    """Return when the bot was last connected and able to write, or 0 if it never was."""
    [(began,)] = connection.execute("SELECT max(began) FROM outages WHERE ended IS NULL AND guild_id IS NULL")
    return float(began or 0)
