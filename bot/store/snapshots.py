"""The earlier states of a game that undo and rewind go back to."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.store.database import Database
from bot.store.log import Entry, Restorable
from bot.store.table import Table

_SAVED = TypeAdapter(Restorable)


class TurnStart(NamedTuple):
    """The revision just before a Survivor began a turn."""

    revision: int
    round: int
    survivor: str


class Snapshots:
    """One is kept for each turn's start while a game can be rewound, and for each move while that can be undone."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def update(self, transaction: sqlite3.Connection, before: Table, table: Table, entries: Sequence[Entry]) -> None:
        undoable = [revision for revision, _ in table.undoable.moves]
        if any(revision not in undoable for revision, _ in before.undoable.moves):
            spent = "DELETE FROM snapshots WHERE game_id = ? AND revision BETWEEN ? AND ? AND turn IS NULL"
            transaction.execute(
                spent, (table.id, before.undoable.moves[0][0], min(undoable, default=table.revision) - 1)
            )
        for revision, entry in enumerate(entries, before.revision):
            if entry.back_to is not None:
                later = "DELETE FROM snapshots WHERE game_id = ? AND revision >= ?"
                transaction.execute(later, (table.id, entry.back_to))
            elif (saved := entry.before) and (saved.turn or revision in undoable):
                row = (table.id, revision, saved.state.round, saved.turn, zlib.compress(_SAVED.dump_json(saved), 1))
                transaction.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)", row)

    def forget(self, transaction: sqlite3.Connection, channel: int) -> None:
        """Drop those of every game that a channel has had."""
        every = "DELETE FROM snapshots WHERE game_id IN (SELECT id FROM games WHERE channel_id = ?)"
        transaction.execute(every, (channel,))

    async def expire(self, channel: int) -> None:
        await self._database.transact(lambda transaction: self.forget(transaction, channel))

    async def turn_starts(self, game: int) -> list[TurnStart]:
        starts = "SELECT revision, round, turn FROM snapshots WHERE game_id = ? AND turn IS NOT NULL ORDER BY revision"
        return [TurnStart(*row) for row in await self._database.rows(starts, (game,))]

    async def at(self, game: int, revision: int) -> Restorable:
        one = "SELECT saved FROM snapshots WHERE game_id = ? AND revision = ?"
        [(saved,)] = await self._database.rows(one, (game, revision))
        return _SAVED.validate_json(zlib.decompress(saved))
