"""Loads and saves Chronicles campaigns. Each step is one transaction."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.chronicles.state import Chronicle
from bot.store.chronicles.log import Log, Step
from bot.store.chronicles.table import Affairs, Bulletin, GmTable
from bot.store.database import Database
from bot.store.outbox import Nudge, Outbox
from bot.store.relocating import make_way
from bot.store.timers import Timers

CHRONICLE = TypeAdapter(Chronicle)
_AFFAIRS = TypeAdapter(Affairs)
# What a line takes in the log, beside its text.
_LINE_BYTES = 100

# A message, and the channel or thread that it goes to.
Delivery = tuple[int, Bulletin | Nudge]


class GmTables:
    """Callers must not change one channel's campaign from two tasks at once."""

    def __init__(self, database: Database, outbox: Outbox, timers: Timers) -> None:
        self._database = database
        self._outbox = outbox
        self._timers = timers
        self.log = Log(database)

    async def latest(self, channel: int, parent: int = 0) -> GmTable | None:
        """Return the live campaign of a channel or else of its `parent`, or else the last one played in either."""
        rows = await self._database.rows(
            "SELECT * FROM chronicles WHERE channel_id IN (?1, ?2) ORDER BY live DESC, channel_id = ?1 DESC, id DESC"
            " LIMIT 1",
            (channel, parent),
        )
        return next(map(_table, rows), None)

    async def save(
        self, table: GmTable, step: Step, deliveries: Sequence[Delivery] = (), voids: Sequence[int] = ()
    ) -> None:
        """Store the next revision. A table with the id 0 is new, and is given its own."""
        table.revision += 1
        stored = (CHRONICLE.dump_json(table.game).decode(), _AFFAIRS.dump_json(table.affairs).decode())
        told = sum(len(line.text) + _LINE_BYTES for line in step.lines)

        def work(transaction: sqlite3.Connection) -> int:
            make_way(transaction, "chronicles", table.id, table.channel)
            [(number,)] = transaction.execute(
                "INSERT INTO chronicles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE SET"
                " (channel_id, live, revision, snapshot, affairs, logged) = (?3, ?4, ?5, ?6, ?7, logged + ?8)"
                " RETURNING id",
                (table.id or None, table.guild, table.channel, table.live, table.revision, *stored, told),
            )
            transaction.execute("DELETE FROM chronicle_seats WHERE chronicle_id = ?", (number,))
            seats = ((number, player.id, player.name) for player in table.party.people)
            transaction.executemany("INSERT INTO chronicle_seats VALUES (?, ?, ?)", seats)
            self.log.add(transaction, number, step._replace(number=table.revision), voids)
            for place, message in deliveries:
                self._outbox.publish(transaction, table, place, replace(message, chronicle=number))
            self._timers.set_by(transaction, table.channel, table.wait.due)
            return int(number)

        table.id = await self._database.transact(work)


def _table(row: sqlite3.Row) -> GmTable:
    game, affairs = CHRONICLE.validate_json(row["snapshot"]), _AFFAIRS.validate_json(row["affairs"])
    return GmTable(row["id"], row["guild_id"], row["channel_id"], game, affairs, bool(row["live"]), row["revision"])
