"""Loads and saves games. Each change is one transaction: snapshot, players, log row and outbox rows."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import replace

from cachetools import LRUCache
from pydantic import TypeAdapter

from bot.engine.game import Game
from bot.engine.state import State
from bot.store.boxes import Boxes
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.log import Entry, Log
from bot.store.outbox import Outbox
from bot.store.table import Chapter, Party, Player, Post, Scene, Table

# Counted in bytes of JSON. A loaded game takes about five times that.
_CACHE_BYTES = 8 << 20
_POST = TypeAdapter(Post)
_CHAPTER = TypeAdapter(Chapter)

# More to write in a game's transaction, given the game as it is stored.
Rider = Callable[[sqlite3.Connection, Table], object]


class Games:
    """The games of every channel. Callers must not use one channel from two tasks at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._boxes = Boxes(database)
        self._latest: LRUCache[int, tuple[Table, int]] = LRUCache(_CACHE_BYTES, lambda entry: entry[1])
        self.log = Log(database)
        self.outbox = Outbox(database, self._boxes)
        self.campaigns = Campaigns(database, self.outbox)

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
        players = tuple(Player(seat["user_id"], seat["name"], tuple(seat["survivors"].split())) for seat in seats)
        scenario = await self._boxes.scenario(row["box_hash"])
        table = Table(
            id=row["id"],
            guild=row["guild_id"],
            channel=channel,
            scenario=scenario,
            party=Party(row["host_id"], players),
            status=row["status"],
            revision=row["revision"],
            game=Game(scenario, State.from_json(row["snapshot"])) if row["snapshot"] else None,
            post=_POST.validate_json(row["post"]),
            chapter=_CHAPTER.validate_json(row["chapter"]) if row["chapter"] else None,
        )
        self._keep(table, row["snapshot"], row["post"])
        return table

    async def create(self, table: Table, entry: Entry, scenes: Iterable[Scene], rider: Rider | None = None) -> Table:
        """Store a new game, and return it with its id."""

        def write(transaction: sqlite3.Connection) -> Table:
            stored = replace(table, id=self._insert(transaction, table))
            self.log.append(transaction, stored, entry)
            for scene in scenes:
                self.outbox.add(transaction, stored, stored.channel, scene)
            if rider:
                rider(transaction, stored)
            return stored

        self._latest.pop(table.channel, None)
        return await self._database.transact(write)

    async def save(
        self, before: Table, after: Table, entry: Entry, scenes: Iterable[Scene], rider: Rider | None = None
    ) -> Table:
        """Store a game's next revision, and return it. A game that had no lobby is created by this."""
        snapshot, post = after.game.state.to_json().decode() if after.game else None, _post_json(after)

        def write(transaction: sqlite3.Connection) -> Table:
            table = replace(after, id=before.id or self._insert(transaction, before), revision=before.revision + 1)
            self.log.append(transaction, table, entry)
            transaction.execute(
                "UPDATE games SET revision = ?, snapshot = ?, post = ? WHERE id = ?",
                (table.revision, snapshot, post, table.id),
            )
            if (table.status, table.channel, table.party) != (before.status, before.channel, before.party):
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
            for scene in scenes:
                # A game that moves leaves its last post behind.
                channel = before.channel if scene.post.number <= before.post.number else table.channel
                self.outbox.add(transaction, table, channel, scene)
            if rider:
                rider(transaction, table)
            return table

        # Forgotten first, because a commit goes on even if its task is cancelled.
        self._latest.pop(before.channel, None)
        table = await self._database.transact(write)
        self._keep(table, snapshot, post)
        return table

    def _insert(self, transaction: sqlite3.Connection, table: Table) -> int:
        box = self._boxes.add(transaction, table.scenario.box)
        [(number,)] = transaction.execute(
            "INSERT INTO games (guild_id, channel_id, host_id, box_hash, status, revision, post)"
            " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
            (table.guild, table.channel, table.party.host, box, table.status, table.revision, _post_json(table)),
        )
        _seat(transaction, replace(table, id=number))
        _place(transaction, replace(table, id=number))
        return int(number)

    def _keep(self, table: Table, snapshot: str | None, post: str) -> None:
        self._latest[table.channel] = table, 1000 + len(snapshot or "") + len(post)


def _post_json(table: Table) -> str:
    return _POST.dump_json(table.post).decode()


def _seat(transaction: sqlite3.Connection, table: Table) -> None:
    transaction.execute("DELETE FROM players WHERE game_id = ?", (table.id,))
    transaction.executemany(
        "INSERT INTO players VALUES (?, ?, ?, ?, ?)",
        [
            (table.id, seat, player.id, player.name, " ".join(player.survivors))
            for seat, player in enumerate(table.party.players)
        ],
    )


def _place(transaction: sqlite3.Connection, table: Table) -> None:
    if table.chapter:
        transaction.execute(
            "REPLACE INTO chapters VALUES (?, ?)", (table.id, _CHAPTER.dump_json(table.chapter).decode())
        )
