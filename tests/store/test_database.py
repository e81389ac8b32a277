import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from bot.store.failures import StorageError
from bot.store.schema import MIGRATIONS, migrate


async def test_a_new_file_is_migrated_and_set_up_to_lose_nothing(tmp_path):
    async with Database.open(tmp_path / "new" / "games.sqlite3") as database:
        pragmas = ("user_version", "journal_mode", "synchronous", "foreign_keys")
        settings = [(await database.rows(f"PRAGMA {pragma}"))[0][0] for pragma in pragmas]

    assert settings == [len(MIGRATIONS), "wal", 2, 1]


async def test_one_tasks_commit_does_not_carry_anothers_half_done_work(database_file):
    def add(name, *, fail):
        def work(transaction):
            transaction.execute("INSERT INTO boxes VALUES (?, '')", (name,))
            assert not fail

        return database.transact(work)

    async with Database.open(database_file) as database:
        await asyncio.gather(add("lost", fail=True), add("kept", fail=False), return_exceptions=True)

        assert [row["hash"] for row in await database.rows("SELECT hash FROM boxes")] == ["kept"]


async def test_a_file_from_a_newer_release_is_refused_untouched(database_file):
    migrate(database_file)
    with closing(sqlite3.connect(database_file)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = database_file.read_bytes()

    with pytest.raises(StorageError, match="newer release"):
        async with Database.open(database_file):
            pass

    assert database_file.read_bytes() == before


async def test_a_file_that_is_no_database_is_named_and_kept(database_file):
    database_file.write_text("my notes " * 100)

    with pytest.raises(StorageError, match=r"test\.sqlite3 is damaged, or is no database"):
        async with Database.open(database_file):
            pass

    assert database_file.read_text().startswith("my notes")
