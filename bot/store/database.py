"""The running bot's connection, and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.store.failures import using
from bot.store.schema import connect, migrate

T = TypeVar("T")


class Database(aiosqlite.Connection):
    """A connection on which a whole transaction is one job for aiosqlite's thread.

    So no other task can slip a statement into it, cancelling cannot leave it open, and it costs one thread switch.
    A fault of the file or its disk is a `StorageError`.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self.path = path

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Open the file, creating or upgrading it as needed."""
        await asyncio.to_thread(migrate, path)
        async with (database := cls(path)):
            yield database

    async def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[sqlite3.Row]:
        """Run one statement, which is a transaction by itself."""
        with using(self.path):
            return list(await self.execute_fetchall(sql, parameters))

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Commit all that `work` writes or, if it raises, none of it."""
        return await self._within("BEGIN IMMEDIATE", work)

    async def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run several queries on one state of the file. This works even while it cannot be written."""
        return await self._within("BEGIN", work)

    async def _within(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        def job() -> T:
            with using(self.path), self._conn as connection:
                connection.execute(begin)
                return work(connection)

        result: T = await self._execute(job)  # type: ignore[no-untyped-call]
        return result
