"""The host's commands, on the file of a bot that has been playing on the simulator."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.cli.settings import Settings
from bot.simulator.playground import set_the_table
from bot.simulator.server import simulated
from bot.store import schema
from bot.store.failures import StorageError
from bot.store.vault import Vault
from tests import campaigns
from tests.club import Club, Member, labels
from tests.cogs.chronicles.conftest import Circle
from tests.cogs.hosting.scenes import contents, elsewhere
from tests.positions import Position
from tests.tables import sit

NOW = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def vault(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.chdir(tmp_path)
    return Vault(tmp_path / "data" / "zombicide.sqlite3", tmp_path / "data" / "backups")


@pytest.fixture
def database_file(vault):
    return vault.database


async def run(*arguments, exits=0):
    result = await asyncio.to_thread(CliRunner().invoke, app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result.output


def spoil(file):
    """Overwrite the pages after the schema's, as a failing disk might."""
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'games'")
    with file.open("r+b") as stream:
        stream.seek(4096 * (page - 1))
        stream.write(b"\xff" * 4096)


def playing(file):
    return simulated(file, ("Ann", "Bob", "Cat"))


async def test_a_backup_of_a_running_bot_replaces_a_damaged_file_and_the_game_goes_on(vault):
    async with playing(vault.database) as server:
        club = Club(server)
        await sit(club)
        await club.ann.slash("move", zone="B1")
        assert "Backed up to data/backups/zombicide-" in await run("backup")
        await club.ann.slash("move", zone="C1")
    spoil(vault.database)
    damaged = vault.database.read_bytes()
    assert "is damaged. Stop the bot and run `zombicide-bot restore`" in await run("doctor", exits=1)
    assert "is damaged" in await run("backup", exits=1)

    await run("restore")

    assert [each.file.read_bytes() for each in vault.backups() if each.reason == "replaced"] == [damaged]
    assert "Nothing is wrong" in await run("doctor")
    async with playing(vault.database) as server:
        club = Club(server)
        assert "restored from a backup" in club.last.text
        assert "Elle moves: B1 → C1" in (await club.ann.slash("move", zone="C1")).text.replace("A1 → ", "")


@pytest.mark.parametrize("content", [None, b"", b"my notes" * 200, "damaged", "foreign", "newer"])
async def test_a_file_that_is_no_sound_backup_replaces_nothing(vault, tmp_path, content):
    schema.migrate(vault.database)
    before, file = vault.database.read_bytes(), tmp_path / "copy"
    if isinstance(content, bytes):
        file.write_bytes(content)
    elif content == "foreign":
        campaigns.rows(file, "CREATE TABLE recipes (name)")
    elif content:
        await run("backup", "--out", file)
        spoil(file) if content == "damaged" else campaigns.rows(file, "PRAGMA user_version = 999")

    assert "Nothing was changed" in await run("restore", file, exits=1)
    assert vault.database.read_bytes() == before


async def test_nothing_is_restored_or_loaded_under_a_running_bot(vault):
    schema.migrate(vault.database)
    await run("backup", "--out", "copy")

    with vault.claimed():
        for command in (["restore"], ["load", "--server", 1, "--channel", 2]):
            assert "Another bot is running" in await run(*command, "copy", exits=1)


async def test_with_nothing_there_each_command_says_so_and_makes_nothing(tmp_path):
    for command in (["backup"], ["health"], ["dump", 1, "--out", "x"]):
        assert "There is no database at" in await run(*command, exits=1)
    assert "There is no backup in" in await run("restore", exits=1)
    assert "There is no database yet" in await run("doctor")
    assert [*tmp_path.iterdir()] == []


async def test_a_lost_database_is_not_quietly_replaced_by_an_empty_one(vault):
    schema.migrate(vault.database)
    vault.back_up(NOW, "daily")
    vault.database.unlink()

    with pytest.raises(StorageError, match=r"is missing or empty, but .* has backups"):
        vault.prepare(NOW)
    assert "has backups" in await run("doctor", exits=1)
    await run("restore")
    vault.prepare(NOW)


def test_old_backups_go_but_for_the_last_three_and_other_files_stay(vault):
    schema.migrate(vault.database)
    for day in range(5):
        vault.back_up(NOW + timedelta(days=day), "daily")
    (mine := vault.folder / "zombicide-mine.sqlite3").touch()

    vault.back_up(NOW + timedelta(days=100), "daily")

    assert ([(each.at - NOW).days for each in vault.backups()], mine.exists()) == ([3, 4, 100], True)


@pytest.mark.parametrize("script", ["CREATE TABLE later (thing)", "DROP TABLE lessons; no such statement"])
def test_an_upgrade_comes_after_a_backup_and_happens_whole_or_not_at_all(vault, tmp_path, monkeypatch, script):
    vault.prepare(NOW)
    version = schema.version_of(vault.database)
    (later := tmp_path / "later.sql").write_text(script)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])

    try:
        vault.prepare(NOW)
    except sqlite3.OperationalError:
        assert (schema.version_of(vault.database), campaigns.rows(vault.database, "SELECT * FROM lessons")) == (
            version,
            [],
        )
    else:
        assert (schema.version_of(vault.database), script.startswith("CREATE")) == (version + 1, True)

    [backup] = vault.backups()
    assert (backup.reason, schema.version_of(backup.file)) == ("upgrade", version)


async def test_doctor_names_each_thing_that_is_wrong(club, vault, monkeypatch):
    await sit(club)
    annex, ann, *_ = elsewhere(club)
    await ann.slash("game new")
    await club.server.bot.desk.tables.games.faults.note(club.channel.id, "c0ffee")
    campaigns.rows(vault.database, f"UPDATE games SET post = 'nonsense' WHERE channel_id = {annex.id}")
    monkeypatch.setenv("BACKUP_DIR", str(vault.database))

    folder, backup, bug, unreadable = (await run("doctor", exits=1)).splitlines()

    assert "is not a folder that can be written to. Let the bot's user write there, or set BACKUP_DIR" in folder
    assert "no recent backup" in backup
    assert f"channel {club.channel.id} has not moved since a bug (error id c0ffee)" in bug
    assert f"channel {annex.id} cannot be opened" in unreadable
    await club.ann.slash("noise")
    assert "c0ffee" not in await run("doctor", exits=1)


async def test_doctor_names_a_wrong_setting(monkeypatch):
    monkeypatch.setenv("SHARD_IDS", "0-3")

    assert "SHARD_COUNT must be set to more than 3" in await run("doctor", exits=1)


async def test_health_follows_the_heartbeat(club, vault):
    assert await run("health") == "Healthy.\n"

    campaigns.rows(vault.database, "UPDATE outages SET began = began - 600")

    assert "stopped, cut off from Discord or unable to write" in await run("health", exits=1)


async def test_a_game_in_mid_question_is_dumped_alone_and_answered_in_the_playground(vault, tmp_path):
    async with playing(vault.database) as server:
        club = Club(server)
        club.members = [club.newcomer("Ida"), club.newcomer("Jo")]
        club.ann = club.members[0]
        await club.sit_down(
            Position(seats=[["amy", "doug"], ["elle"]]).place(elle="F1").put("A1", walker=1).end_round()
        )
        await Member(club.bob.actor, club.guild.create_text_channel("other")).slash("chronicle new", title="Not yours")
        before = await club.table()

    await run("dump", club.channel.id, "--out", "game")
    assert b"Not yours" not in (tmp_path / "game").read_bytes()
    await run("load", "game")
    assert "being played in that channel" in await run("load", "game", exits=1)

    campaigns.rows(playground := vault.database.with_name("playground.sqlite3"), "UPDATE timers SET due_at = 0")
    async with simulated(playground) as server:
        await set_the_table(server)
        assert (await server.table()).party == before.party
        assert (await server.table()).game.state == before.game.state
        [ida] = (each for each in server.players if each.name == "Ida")
        await ida.click(
            server.last_post().message, label=next(each for each in labels(server.last_post()) if "Doug" in each)
        )
        assert (await server.table()).game.state.figures["doug"].health == 2


async def test_a_campaign_and_a_chronicle_are_loaded_beside_other_games(club, vault):
    await campaigns.begin(club)
    await campaigns.win(club, campaigns.holding("karl", "chainsaw"))
    await Circle(club).begin()
    before, rows = await campaigns.campaign(club), contents(vault.database)
    await run("dump", club.channel.id, "--out", "both")
    annex, ann, bob, _ = elsewhere(club)

    await run("load", "both", "--server", club.guild.id, "--channel", annex.id)
    await club.restart()

    after = contents(vault.database)
    assert all(
        len(after[table]) == 2 * len(rows[table])
        for table in ("games", "sheets", "keep_rolls", "earnings")
        if table in rows
    )
    assert (await club.server.bot.desk.campaigns.keeper.store.latest(annex.id)).team == before.team
    assert "Reno" in (await bob.slash("chronicle log")).text
    assert "has begun" in (await ann.slash("campaign next")).text
    assert await campaigns.campaign(club) == before


async def test_dump_and_load_explain_a_wrong_id_or_file(club):
    await sit(club)
    await elsewhere(club)[1].slash("game new")
    await run("backup", "--out", "all")

    assert "Nothing has been played in channel 5" in await run("dump", 5, "--out", "x", exits=1)
    assert "exists already" in await run("dump", club.channel.id, "--out", "all", exits=1)
    assert "not one channel's dump" in await run("load", "all", exits=1)
    assert "missing or empty" in await run("load", "x", exits=1)
    assert "Give both" in await run("load", "all", "--channel", 5, exits=1)


async def test_where_only_the_playground_has_run_the_commands_are_about_that(vault):
    async with simulated(vault.database.with_name("playground.sqlite3")) as server:
        await set_the_table(server)

    assert "Nothing is wrong. data/playground.sqlite3" in await run("doctor")
    assert "backups/playground-" in await run("backup")
