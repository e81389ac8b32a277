"""The connection, its transactions and the migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import TypeVar

import aiosqlite

T = TypeVar("T")

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


class StorageError(Exception):
    """The database cannot be opened. The message is one line, with the way out."""


class Database(aiosqlite.Connection):
    """A connection on which a whole transaction is one job for aiosqlite's thread.

    So no other task can slip a statement into it, cancelling cannot leave it open, and it costs one thread switch.
    """

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Open the file, creating or upgrading it as needed."""
        await asyncio.to_thread(_migrate, path)
        database = cls(lambda: _connect(path), iter_chunk_size=64)
        async with database:
            yield database

    async def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[sqlite3.Row]:
        """Run one statement, which is a transaction by itself."""
        return list(await self.execute_fetchall(sql, parameters))

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Commit all that `work` writes or, if it raises, none of it."""

        def job() -> T:
            with self._conn as connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        result: T = await self._execute(job)  # type: ignore[no-untyped-call]
        return result


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    return connection


def _migrate(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path)) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
            if version > len(MIGRATIONS):
                raise StorageError(f"{path} was written by a newer release of the bot. Upgrade the bot to open it.")
            connection.execute("PRAGMA journal_mode = WAL")
            for number, migration in enumerate(MIGRATIONS[version:], version + 1):
                script = migration.read_text(encoding="utf-8")
                connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"{path} cannot be used ({error}). Check it, or set DATA_DIR to a writable folder."
        ) from error
