"""The disk or the file fails under the running bot. SQLite itself raises each fault."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.services.hosting import checkup
from bot.store import schema
from tests.cogs.hosting.scenes import EDIT, POST, contents
from tests.tables import sit, told


def connection(club):
    return club.server.bot.desk.tables.games._database


@asynccontextmanager
async def full(club, file):
    await connection(club).rows("CREATE TABLE ballast (filling)")
    await connection(club).rows(
        "CREATE TRIGGER grow AFTER INSERT ON log BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await connection(club).rows("PRAGMA max_page_count = 1")
    yield
    await connection(club).rows("PRAGMA max_page_count = 1000000")


@asynccontextmanager
async def read_only(club, file):
    await connection(club).rows("PRAGMA query_only = ON")
    yield
    await connection(club).rows("PRAGMA query_only = OFF")


@asynccontextmanager
async def locked(club, file):
    await connection(club).rows("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(file)) as shell:
        shell.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    ("fault", "state", "fix"),
    [
        (full, "cannot be written, since its disk is full", "Free some space"),
        (read_only, "is read-only", "Check its disk and permissions"),
        (locked, "is locked by another program", "Close whatever has it open"),
    ],
)
async def test_a_move_that_cannot_be_stored_is_refused_in_plain_words(club, operator, database_file, fault, state, fix):
    await sit(club)
    before, shown = contents(database_file), told(club)

    async with fault(club, database_file):
        answers = [await club.ann.slash("move", zone="B1") for _ in range(2)]
        assert "Elle: your move" in (await club.ann.slash("turn")).text

    assert all(f"The bot's database {state}. Nothing was lost" in answer.text for answer in answers)
    assert str(database_file.parent) not in answers[0].text
    assert (contents(database_file), told(club)) == (before, shown)
    [alert] = club.server.posts(operator)
    assert (state in alert.text, fix in alert.text) == (True, True)
    assert "Elle moves: A1 → B1" in (await club.ann.slash("move", zone="B1")).text


async def test_a_post_is_not_sent_again_and_again_while_its_delivery_cannot_be_stored(club, database_file):
    await sit(club)
    club.env.inject_error(*POST, status=503)
    await club.ann.slash("end-turn")
    posts = len(club.posts)

    async with read_only(club, database_file):
        await club.env.advance_time(120)
    await club.env.advance_time(30)
    await club.bob.slash("noise")

    assert (len(club.posts), "Doug makes Noise" in club.last.text) == (posts + 1, True)


async def test_time_in_which_nothing_can_be_stored_counts_against_no_deadline(club, operator, database_file):
    await sit(club)
    await club.ann.slash("end-turn")

    async with read_only(club, database_file):
        await club.wait(40, running=False)
    await club.env.advance_time(60)

    assert "Time is up" not in told(club)
    assert "is read-only" in club.server.posts(operator)[-1].text


async def test_backups_are_made_daily_and_kept_for_two_weeks(club, operator, vault):
    for _ in range(20):
        await club.wait(24)
        await club.wait(0.2)

    assert [each.reason for each in vault.backups()] == ["daily"] * 14
    assert club.server.posts(operator) == []


async def test_the_operator_hears_of_a_failed_backup_each_day_until_it_works(club, operator, vault):
    shutil.rmtree(vault.folder)
    vault.folder.write_text("in the way")

    for hours in (25, 1, 24):
        await club.wait(hours)
    alerts = [post.text for post in club.server.posts(operator)]
    vault.folder.unlink()
    await club.wait(1)

    assert len(alerts) == 2
    assert all("The daily backup failed." in each and r"set BACKUP\_DIR to" in each for each in alerts)
    assert len(vault.backups()) == 1


async def test_the_operator_hears_of_a_low_disk(club, operator, monkeypatch):
    monkeypatch.setattr(checkup.shutil, "disk_usage", lambda _: shutil._ntuple_diskusage(1 << 30, 0, 50 << 20))

    await club.wait(1)

    [alert] = club.server.posts(operator)
    assert "has only 50 MB free.\n🔧 Keep 200 MB free" in alert.text


async def test_the_operator_hears_of_posts_that_keep_failing(club, operator):
    await sit(club)
    club.env.inject_error(EDIT[0], f"/channels/{club.channel.id}/*", status=500, times=None)
    await club.ann.slash("noise")

    for _ in range(9):
        await club.wait(0.3)

    [alert] = club.server.posts(operator)
    assert f"The posts for channel {club.channel.id} keep failing" in alert.text


async def test_a_backup_from_when_the_clock_was_years_ahead_stops_no_others(club, operator, vault):
    vault.back_up(club.env.now() + timedelta(days=900), "manual")

    await club.wait(25)
    await club.wait(0.5)

    assert [each.reason for each in vault.backups()][-2:] == ["daily", "manual"]
    assert not checkup.is_backup_due(vault, club.env.now())
    assert checkup.is_backup_due(vault, club.env.now() + timedelta(days=1))


@pytest.mark.parametrize("days_kept", [1, 5])
def test_no_backup_holds_deleted_data_for_longer_than_is_promised(vault, days_kept):
    vault, start = replace(vault, days_kept=days_kept), datetime(2026, 1, 1, tzinfo=UTC)
    schema.migrate(vault.database)

    holding = vault.back_up(start, "daily")
    for day in range(1, vault.days_remembered + 1):
        vault.back_up(start + timedelta(days=day), "daily")

    assert not holding.exists()


def test_the_journal_of_a_restore_that_was_killed_is_not_played_into_the_next(vault):
    now, half_done = datetime(2026, 1, 1, tzinfo=UTC), vault.database.with_suffix(".restored")
    schema.migrate(vault.database)
    backup = vault.back_up(now, "manual")
    schema.migrate(half_done)
    with schema.opened(half_done) as connection:
        connection.execute("INSERT INTO lessons VALUES (1, 'stale')")
        journal = (file := half_done.with_name(f"{half_done.name}-wal")).read_bytes()
    file.write_bytes(journal)

    vault.restore(backup, now)

    assert contents(vault.database) == contents(backup)
