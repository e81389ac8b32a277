"""The rules that have been explained to each user, in any game."""

import sqlite3
from collections.abc import Sequence

from bot.store.database import Database


class Lessons:
    """The `lessons` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, user: int, topics: Sequence[str], most: int) -> list[str]:
        """Return the first few topics that are new to a user, which from then on are not."""
        if not topics:
            return []
        rows = await self._database.rows("SELECT topic FROM lessons WHERE user_id = ?", [user])
        known = {row["topic"] for row in rows}
        fresh = [topic for topic in topics if topic not in known][:most]

        def note(connection: sqlite3.Connection) -> None:
            connection.executemany("INSERT OR IGNORE INTO lessons VALUES (?, ?)", [(user, topic) for topic in fresh])

        if fresh:
            await self._database.transact(note)
        return fresh
