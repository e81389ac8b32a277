"""Loads and saves games. Each change is one transaction: snapshot, players, log rows, timer and outbox rows."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cachetools import LRUCache
from pydantic import TypeAdapter

from bot.engine.game import Game
from bot.engine.state import State
from bot.pacing.paces import Pacing
from bot.pacing.waits import Wait
from bot.store import personal, purges
from bot.store.boxes import Boxes
from bot.store.campaigns import Campaigns
from bot.store.chronicles.tables import GmTables
from bot.store.database import Database
from bot.store.faults import Faults
from bot.store.log import Entry, Log
from bot.store.outbox import Nudge, Outbox
from bot.store.party import Away, Party, Player
from bot.store.plans import Plans
from bot.store.profiles import Profiles
from bot.store.relocating import make_way
from bot.store.servers import Servers
from bot.store.snapshots import Snapshots
from bot.store.stories import Stories
from bot.store.table import Chapter, Post, Scene, Table, Undoable
from bot.store.timers import Timers

T = TypeVar("T")


class _Affairs(NamedTuple):
    """The small parts of a table that most moves change, which are stored as one column."""

    pacing: Pacing
    wait: Wait
    plans: Plans
    undoable: Undoable
    played: int


# Counted in bytes of JSON: some 350 games, each taking several times that. Loading one costs about a millisecond.
_CACHE_BYTES = 2 << 20
_POST = TypeAdapter(Post)
_CHAPTER = TypeAdapter(Chapter)
_AFFAIRS = TypeAdapter(_Affairs)

# More to write in a game's transaction, given the game as it is stored.
Rider = Callable[[sqlite3.Connection, Table], object]


class Games:
    """The games of every channel. Callers must not use one channel from two tasks at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._boxes = Boxes(database)
        self._latest: LRUCache[int, tuple[Table, int]] = LRUCache(_CACHE_BYTES, lambda entry: entry[1])
        self.log = Log(database)
        stories = Stories(database)
        self.outbox = Outbox(database, self._boxes, stories)
        self.timers = Timers(database)
        self.snapshots = Snapshots(database)
        self.profiles = Profiles(database)
        self.servers = Servers(database)
        self.faults = Faults(database)
        self.campaigns = Campaigns(database, stories, self.outbox, self.timers)
        self.chronicles = GmTables(database, self.outbox, self.timers)

    async def channels_of(self, user: int, guild: int | None = None) -> list[int]:
        """Return where a user has a live game or campaign, in one server or in all."""
        rows = await self._database.rows(
            "SELECT channel_id FROM players JOIN games ON id = game_id"
            " WHERE user_id = ?1 AND status IN ('lobby', 'playing') AND guild_id = coalesce(?2, guild_id)"
            " UNION SELECT channel_id FROM campaigns"
            " WHERE (host_id = ?1 OR id IN (SELECT campaign_id FROM sheets WHERE holder_id = ?1))"
            " AND status IN ('playing', 'between') AND guild_id = coalesce(?2, guild_id)"
            " UNION SELECT channel_id FROM chronicle_seats JOIN chronicles ON id = chronicle_id"
            " WHERE user_id = ?1 AND live AND guild_id = coalesce(?2, guild_id)",
            (user, guild),
        )
        return [row["channel_id"] for row in rows]

    async def latest(self, channel: int) -> Table | None:
        """Return the channel's live game or, if it has none, the last one played there."""
        if channel in self._latest:
            return self._latest[channel][0]
        rows = await self._database.rows(
            "SELECT * FROM games LEFT JOIN chapters ON game_id = id WHERE channel_id = ? ORDER BY id DESC LIMIT 1",
            (channel,),
        )
        if not rows:
            return None
        [row] = rows
        seats = await self._database.rows("SELECT * FROM players WHERE game_id = ? ORDER BY seat", (row["id"],))
        scenario = await self._boxes.scenario(row["box_hash"])
        table = Table(
            id=row["id"],
            guild=row["guild_id"],
            channel=channel,
            scenario=scenario,
            party=Party(row["host_id"], tuple(map(_player, seats))),
            status=row["status"],
            revision=row["revision"],
            game=Game(scenario, State.from_json(row["snapshot"])) if row["snapshot"] else None,
            post=_POST.validate_json(row["post"]),
            chapter=_CHAPTER.validate_json(row["chapter"]) if row["chapter"] else None,
            **_AFFAIRS.validate_json(row["affairs"])._asdict(),
        )
        self._keep(table, row["snapshot"], row["post"])
        return table

    async def create(self, table: Table, entry: Entry, scenes: Iterable[Scene], rider: Rider | None = None) -> Table:
        """Store a new game, and return it with its id."""

        def write(transaction: sqlite3.Connection) -> Table:
            stored = replace(table, id=self._insert(transaction, table))
            self.log.append(transaction, stored, [entry])
            self.timers.set_by(transaction, stored.channel, stored.wait.due)
            for scene in scenes:
                self.outbox.add(transaction, stored, stored.channel, scene)
            if rider:
                rider(transaction, stored)
            return stored

        self.forget(table.channel)
        return await self._database.transact(write)

    async def save(
        self,
        before: Table,
        after: Table,
        entries: Sequence[Entry],
        messages: Iterable[Scene | Nudge],
        rider: Rider | None = None,
    ) -> Table:
        """Store a game a revision on for each entry, and return it. A game that had no lobby is created by this."""
        snapshot, post = after.game.state.to_json().decode() if after.game else None, _post_json(after)
        revision = before.revision + len(entries)

        def write(transaction: sqlite3.Connection) -> Table:
            table = replace(after, id=before.id or self._insert(transaction, before), revision=revision)
            logged = self.log.append(transaction, table, entries)
            self.snapshots.update(transaction, before, table, entries)
            self.timers.set_by(transaction, table.channel, table.wait.due if table.live else entries[0].at.timestamp())
            transaction.execute(
                "UPDATE games SET revision = ?, snapshot = ?, post = ?, affairs = ?, logged = logged + ? WHERE id = ?",
                (table.revision, snapshot, post, _affairs_json(table), logged, table.id),
            )
            if (table.status, table.channel, table.party) != (before.status, before.channel, before.party):
                make_way(transaction, "games", table.id, table.channel)
                transaction.execute(
                    "UPDATE games SET status = ?, channel_id = ?, host_id = ? WHERE id = ?",
                    (table.status, table.channel, table.party.host, table.id),
                )
                _seat(transaction, table)
            if table.chapter is not before.chapter:
                _place(transaction, table)
            if table.scenario is not before.scenario:
                box = self._boxes.add(transaction, table.scenario.box)
                transaction.execute("UPDATE games SET box_hash = ? WHERE id = ?", (box, table.id))
            for message in messages:
                # A game that moves leaves its last post behind.
                left = isinstance(message, Scene) and message.post.number <= before.post.number
                self.outbox.add(transaction, table, before.channel if left else table.channel, message)
            if rider:
                rider(transaction, table)
            return table

        # Forgotten first, because a commit goes on even if its task is cancelled.
        self.forget(before.channel)
        table = await self._database.transact(write)
        self._keep(table, snapshot, post)
        return table

    def forget(self, *channels: int) -> None:
        """Drop these from the cache."""
        for channel in channels:
            self._latest.pop(channel, None)

    async def dossier(self, user: int) -> personal.Dossier:
        return await self._database.read(lambda transaction: personal.dossier(transaction, user))

    async def channels_naming(self, user: int) -> set[int]:
        return await self._database.read(lambda transaction: personal.channels(transaction, user))

    async def erase(self, user: int, stand_in: int) -> None:
        await self._delete(lambda transaction: personal.erase(transaction, user, stand_in))

    async def delete_finished(self, guild: int) -> int:
        return await self._delete(lambda transaction: purges.delete_finished(transaction, guild))

    async def delete_server(self, guild: int) -> None:
        await self._delete(lambda transaction: purges.delete_server(transaction, guild))

    async def _delete(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Leave no copy in a cache, or in the write-ahead log."""
        try:
            result = await self._database.transact(work)
        finally:
            self._latest.clear()
            self.profiles.forget()
        await self._database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        return result

    def _insert(self, transaction: sqlite3.Connection, table: Table) -> int:
        box = self._boxes.add(transaction, table.scenario.box)
        self.snapshots.forget(transaction, table.channel)
        place = table.guild, table.channel, table.party.host, box
        [(number,)] = transaction.execute(
            "INSERT INTO games (guild_id, channel_id, host_id, box_hash, status, revision, post, affairs)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            (*place, table.status, table.revision, _post_json(table), _affairs_json(table)),
        )
        _seat(transaction, replace(table, id=number))
        _place(transaction, replace(table, id=number))
        return int(number)

    def _keep(self, table: Table, snapshot: str | None, post: str) -> None:
        self._latest[table.channel] = table, 1000 + len(snapshot or "") + len(post)


def _post_json(table: Table) -> str:
    return _POST.dump_json(table.post).decode()


def _affairs_json(table: Table) -> str:
    return _AFFAIRS.dump_json(_Affairs(table.pacing, table.wait, table.plans, table.undoable, table.played)).decode()


def _player(seat: sqlite3.Row) -> Player:
    away = Away(seat["away_till"], seat["stand_in"]) if seat["away_till"] else None
    return Player(seat["user_id"], seat["name"], tuple(seat["survivors"].split()), seat["missed"], away, seat["team"])


def _seat(transaction: sqlite3.Connection, table: Table) -> None:
    transaction.execute("DELETE FROM players WHERE game_id = ?", (table.id,))
    transaction.executemany(
        "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, seat, user, name, " ".join(survivors), missed, *(away or (None, None)), team)
            for seat, (user, name, survivors, missed, away, team) in enumerate(table.party.players)
        ],
    )


def _place(transaction: sqlite3.Connection, table: Table) -> None:
    if table.chapter:
        transaction.execute(
            "REPLACE INTO chapters VALUES (?, ?)", (table.id, _CHAPTER.dump_json(table.chapter).decode())
        )
