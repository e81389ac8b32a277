"""What was done in each game, by whom, and what came of it."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.engine.events import Event
from bot.engine.records import Stored
from bot.engine.state import State
from bot.store.database import Database
from bot.store.table import Table

# More moves than a round of twelve Survivors has, and than one message can tell.
_RECAP_MOVES = 100
_EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Stored[Event]])
_FRAMES = TypeAdapter(list[State])


class AlreadyDoneError(Exception):
    """Discord delivered an interaction a second time."""


def insert_once(transaction: sqlite3.Connection, sql: str, row: Sequence[object]) -> None:
    """Add a row to a log, or raise `AlreadyDoneError` if that has its interaction."""
    try:
        transaction.execute(sql, row)
    except sqlite3.IntegrityError as error:
        if "interaction_id" in str(error):
            raise AlreadyDoneError from error
        raise


class Entry(NamedTuple):
    """One change to a game. `command` is a word and its values, for whoever reads the database."""

    user: int
    interaction: int | None
    at: datetime
    command: Sequence[object]
    events: Sequence[Event] = ()
    frames: Sequence[State] = ()


class History(NamedTuple):
    """All that happened in a game, and how the board stood at each change of phase."""

    events: list[Event]
    frames: list[State]


class Log:
    """The append-only record of every game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, transaction: sqlite3.Connection, table: Table, entry: Entry) -> None:
        who = (table.id, table.revision, entry.interaction, entry.user, entry.at.isoformat())
        what = (json.dumps(entry.command), _EVENTS.dump_json(list(entry.events)).decode())
        frames = _FRAMES.dump_json(list(entry.frames)).decode() if entry.frames else None
        insert_once(transaction, "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*who, *what, frames))

    async def whole(self, table: Table) -> list[Event]:
        return await self._events_of(table.id)

    async def history(self, game: int) -> History:
        framed = "SELECT frames FROM log WHERE game_id = ? AND frames IS NOT NULL ORDER BY revision"
        rows = await self._database.rows(framed, (game,))
        frames = [frame for row in rows for frame in _FRAMES.validate_json(row["frames"])]
        return History(await self._events_of(game), frames)

    async def _events_of(self, game: int) -> list[Event]:
        rows = await self._database.rows("SELECT events FROM log WHERE game_id = ? ORDER BY revision", (game,))
        return [event for row in rows for event in _EVENTS.validate_json(row["events"])]

    async def since_last_acted(self, table: Table, user: int) -> list[Event]:
        """Return what others have caused since the user's last move or, if nothing, what that move did."""
        rows = await self._database.rows(
            "SELECT user_id, events FROM log WHERE game_id = ? AND revision <= ? ORDER BY revision DESC LIMIT ?",
            (table.id, table.revision, _RECAP_MOVES),
        )
        news = list(takewhile(lambda row: row["user_id"] != user, rows)) or rows[:1]
        return [event for row in reversed(news) for event in _EVENTS.validate_json(row["events"])]
