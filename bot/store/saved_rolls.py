"""Each user's saved rolls, which follow them to every server."""

import sqlite3
from typing import NamedTuple

from bot.store.database import Database


class SavedRoll(NamedTuple):
    """`key` is the name as it is looked up."""

    key: str
    name: str
    dice: str


class FullError(Exception):
    """The user has no room for another."""


class SavedRolls:
    """The `saved_rolls` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user: int) -> dict[str, SavedRoll]:
        rows = await self._database.rows("SELECT key, name, dice FROM saved_rolls WHERE user_id = ?", [user])
        return {roll.key: roll for roll in sorted(SavedRoll(*row) for row in rows)}

    async def put(self, user: int, roll: SavedRoll, most: int) -> SavedRoll | None:
        """Store a roll, and return the one that it replaced."""

        def work(connection: sqlite3.Connection) -> SavedRoll | None:
            old = _take(connection, user, roll.key)
            [(others,)] = connection.execute("SELECT count(*) FROM saved_rolls WHERE user_id = ?", [user])
            if others >= most:
                raise FullError
            connection.execute("INSERT INTO saved_rolls VALUES (?, ?, ?, ?)", [user, *roll])
            return old

        return await self._database.transact(work)

    async def remove(self, user: int, key: str) -> SavedRoll | None:
        return await self._database.transact(lambda connection: _take(connection, user, key))


def _take(connection: sqlite3.Connection, user: int, key: str) -> SavedRoll | None:
    where = "FROM saved_rolls WHERE user_id = ? AND key = ?"
    row = connection.execute(f"SELECT key, name, dice {where}", [user, key]).fetchone()
    connection.execute(f"DELETE {where}", [user, key])
    return SavedRoll(*row) if row else None
