"""The connection, its transactions and the migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


class StorageError(Exception):
    """The database cannot be opened. The message is one line, with the way out."""


class Database:
    """One connection, used by one task at a time, because aiosqlite queues statements and not transactions."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Open the file, creating or upgrading it as needed."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"{path} cannot be opened ({error}). Set DATA_DIR to a writable folder.") from error
        try:
            await _prepare(connection, path)
            yield cls(connection)
        finally:
            await connection.close()

    async def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[sqlite3.Row]:
        """Run one statement, which is a transaction by itself."""
        async with self._lock:
            return list(await self._connection.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                # Inside the try, because a BEGIN that was cancelled still runs.
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


async def _prepare(connection: aiosqlite.Connection, path: Path) -> None:
    connection.row_factory = sqlite3.Row
    try:
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise StorageError(f"{path} was written by a newer release of the bot. Upgrade the bot to open it.")
        await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            script = migration.read_text(encoding="utf-8")
            await connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
    except sqlite3.Error as error:
        raise StorageError(f"{path} cannot be used ({error}). Check the file, or set another DATA_DIR.") from error
