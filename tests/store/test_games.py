import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.engine.seating import up
from bot.engine.verbs import Action
from bot.services.caller import Caller
from bot.services.lobby import Lobby
from bot.services.tables import Tables
from bot.services.turns import Turns
from bot.store.database import Database
from bot.store.games import Games
from bot.store.outbox import Outbox
from tests.club import Member
from tests.positions import Position


def rows(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(sql).fetchall()


def everything(file):
    return [rows(file, f"SELECT * FROM {table}") for table in ("games", "players", "log", "outbox")]


async def test_an_action_stores_its_snapshot_log_row_and_post_together(club, database_file):
    await club.sit_down(Position())

    await club.server.bot.desk.turns.order(club.caller(club.ann, 5), lambda _: Action("ned", "move", ("B1",)))

    assert rows(database_file, "SELECT revision, snapshot ->> '$.figures.ned.zone' FROM games") == [(2, "B1")]
    assert rows(database_file, "SELECT interaction_id, command FROM log WHERE revision = 2") == [
        (5, '["act", "ned", "move", ["B1"]]')
    ]
    assert rows(database_file, "SELECT revision FROM outbox WHERE scene IS NOT NULL") == [(2,)]


async def test_a_commit_that_fails_at_its_last_write_leaves_nothing_and_the_game_plays_on(club, database_file):
    await club.sit_down(Position())
    before, club.expected_errors = everything(database_file), 1

    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Outbox, "add", full_disk)
        answer = await club.ann.slash("move", zone="B1")

    assert "Something went wrong in the bot (error id" in answer.text
    assert everything(database_file) == before
    assert "Ned moves: A1 → B1 → C1" in (await club.ann.slash("move", zone="C1")).text


@pytest.mark.parametrize("patience", range(0, 40, 4))
async def test_an_action_cancelled_at_any_moment_is_whole_or_absent(club, database_file, patience):
    await club.sit_down(Position())
    turns = club.server.bot.desk.turns
    acting = asyncio.create_task(turns.order(club.caller(club.ann), lambda _: Action("ned", "noise")))
    for _ in range(patience):
        await asyncio.sleep(0)

    acting.cancel()
    await asyncio.wait([acting])
    table = await turns.order(club.caller(club.ann), lambda _: Action("ned", "noise"))

    assert rows(database_file, "SELECT count(*) FROM log") == [(table.revision + 1,)]
    assert table.game.state.turns[-1].spent == table.revision - 1


async def test_the_outbox_and_the_log_hold_no_secret(club, database_file):
    await club.ann.slash("game new")

    table = await club.server.bot.desk.lobby.start(club.caller(club.ann))

    seed, pile = '"seed":"club"', ",".join(f'"{card}"' for card in table.game.state.decks["equipment"].pile)
    games, _, log, outbox = map(str, everything(database_file))
    assert seed in games
    assert pile in games
    assert '"state":{' in outbox
    assert not any(secret in log + outbox for secret in (seed, pile))


async def test_a_mission_is_stored_once_and_a_game_keeps_the_one_it_began_with(club, database_file):
    await club.sit_down(Position(title="Only in the database"))
    for name in ("second", "third"):
        await Member(club.bob.actor, club.guild.create_text_channel(name)).slash("game new")

    await club.restart()

    assert rows(database_file, "SELECT count(*) FROM boxes") == [(2,)]
    assert "Only in the database" in (await club.ann.slash("turn")).text


async def test_the_outbox_forgets_a_post_once_it_is_final(club, database_file):
    await club.sit_down(Position())

    for _ in range(3):
        await club.ann.slash("end-turn")

    assert rows(database_file, "SELECT message_id, scene FROM outbox") == [(club.last.message.id, None)]


async def test_a_move_and_its_recap_ask_no_more_of_the_database_after_a_thousand_moves(database_file):
    async with Database.open(database_file) as database:
        tables, caller, steps, counts = Tables(Games(database)), Caller(1, "Ann", 1, 1, datetime.now(UTC)), [], []
        await Lobby(tables, str).open(caller, Position(win={"gathered": "F1"}).game.scenario)
        await Lobby(tables, str).start(caller)

        async def move():
            return await Turns(tables).order(caller, lambda table: Action(up(table.game)[0].id, "end"))

        for moves in (120, 899):
            for _ in range(moves):
                await move()
            steps.clear()
            await database.set_progress_handler(lambda: steps.append(1), 1)
            await tables.games.log.since_last_acted(await move(), caller.user)
            await database.set_progress_handler(None, 1)
            counts.append(len(steps))

    assert 0 < counts[1] <= counts[0] * 1.1


async def test_a_post_that_is_deleted_while_it_is_sent_does_not_take_a_later_one_with_it(club):
    games, lobby, caller = club.server.bot.desk.tables.games, club.server.bot.desk.lobby, club.caller(club.ann)
    await club.server.bot.desk.leaving.end(caller, (await lobby.open(caller, Position().game.scenario)).id)
    on_its_way = await games.outbox.next_for(club.channel.id)
    await games.delete_finished(club.guild.id)
    await lobby.open(caller, Position().game.scenario)

    await games.outbox.delivered(on_its_way, 1)

    assert (await games.outbox.next_for(club.channel.id)).post.open
