"""All that a Chronicles campaign has told, a row a step, with what undo goes back to."""

import sqlite3
import zlib
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.chronicles.state import Line
from bot.store.database import Database
from bot.store.log import insert_once

# How far back undo reaches.
UNDOABLE = 500

_LINES = TypeAdapter(list[Line])


class Step(NamedTuple):
    """What one request did. One that is `undoable` has the state `before` it, unless it only talked.

    `thread` is the private thread that it was told in, if any.
    """

    user: int
    name: str
    at: datetime
    lines: Sequence[Line]
    undoable: bool = False
    before: bytes | None = None
    interaction: int | None = None
    number: int = 0
    thread: int = 0


class Log:
    """Steps that were undone are kept, and read by nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, transaction: sqlite3.Connection, chronicle: int, step: Step, voids: Sequence[int] = ()) -> None:
        told, before = _LINES.dump_json([*step.lines]).decode(), step.before and zlib.compress(step.before)
        row = (step.interaction, step.user, step.name, step.at.isoformat(), told, step.undoable, before)
        insert_once(
            transaction,
            "INSERT INTO chronicle_log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)",
            (chronicle, step.number, *row, step.thread),
        )
        final = (
            "UPDATE chronicle_log SET undoable = 0, before = NULL, void = max(void, ?)"
            " WHERE chronicle_id = ? AND step = ?"
        )
        transaction.executemany(
            final, [*((1, chronicle, each) for each in voids), (0, chronicle, step.number - UNDOABLE)]
        )

    async def steps(self, chronicle: int, after: int = 0) -> list[Step]:
        """Return the steps that stand, oldest first, without their states."""
        rows = await self._database.rows(
            "SELECT step, user_id, user_name, at, lines, undoable, thread_id FROM chronicle_log"
            " WHERE chronicle_id = ? AND step > ? AND NOT void AND (undoable OR lines != '[]') ORDER BY step",
            (chronicle, after),
        )
        return list(map(_step, rows))

    async def last_acted(self, chronicle: int, user: int) -> int:
        latest = "SELECT max(step) FROM chronicle_log WHERE chronicle_id = ? AND user_id = ? AND lines != '[]'"
        [(step,)] = await self._database.rows(latest, (chronicle, user))
        return int(step or 0)

    async def going_back(self, chronicle: int, step: int) -> tuple[bytes | None, list[int]]:
        """Return the state before a step, and the steps that go with it. Talk goes alone, and later talk stays."""
        since = (
            "SELECT step FROM chronicle_log WHERE chronicle_id = ? AND step >= ? AND before IS NOT NULL ORDER BY step"
        )
        changes = [row["step"] for row in await self._database.rows(since, (chronicle, step))]
        if step not in changes:
            return None, [step]
        saved = "SELECT before FROM chronicle_log WHERE chronicle_id = ? AND step = ?"
        [(before,)] = await self._database.rows(saved, (chronicle, step))
        return zlib.decompress(before), changes


def _step(row: sqlite3.Row) -> Step:
    number, user, name, at, lines, undoable, thread = row
    told = _LINES.validate_json(lines)
    return Step(user, name, datetime.fromisoformat(at), told, bool(undoable), number=number, thread=thread)
