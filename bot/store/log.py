"""What was done in each game, by whom, and what came of it."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from math import inf
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.engine.events import Announced, Event
from bot.engine.records import Stored
from bot.engine.state import State
from bot.store.database import Database
from bot.store.table import Post, Table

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


class Restorable(NamedTuple):
    """A game as it stood before a move, with its open post. `turn` names the Survivor whose turn the move began."""

    state: State
    post: Post
    turn: str | None = None


class Entry(NamedTuple):
    """One change to a game. `command` is a word and its values, for whoever reads the database.

    It has `played` if it moved the game on, or took it `back_to` a revision. One that may be gone back on has `before`.
    """

    user: int
    name: str
    interaction: int | None
    at: datetime
    command: Sequence[object]
    events: Sequence[Event] = ()
    frames: Sequence[State] = ()
    played: bool = False
    back_to: int | None = None
    before: Restorable | None = None


class Logged(NamedTuple):
    """An entry as it is read back. A `void` one has been undone or rewound."""

    name: str
    at: datetime
    events: list[Event]
    void: bool

    @property
    def standing(self) -> list[Event]:
        """What still holds. No rewind unsays anything."""
        return [event for event in self.events if not self.void or isinstance(event, Announced)]


class History(NamedTuple):
    """All that happened in a game, and how the board stood at each change of phase."""

    events: list[Event]
    frames: list[State]


class Log:
    """The append-only record of every game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, transaction: sqlite3.Connection, table: Table, entries: Sequence[Entry]) -> int:
        """Add the entries that have brought a table to its revision, and return about how many bytes they take."""
        first, size = table.revision - len(entries) + 1, 0
        for revision, entry in enumerate(entries, first):
            who = (table.id, revision, first, entry.interaction, entry.user, entry.name, entry.at.isoformat())
            what = (json.dumps(entry.command), entry.played, entry.back_to)
            frames = _FRAMES.dump_json(list(entry.frames)).decode() if entry.frames else None
            row = (*who, *what, _EVENTS.dump_json(list(entry.events)).decode(), frames)
            insert_once(transaction, "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            size += sum(len(column) for column in row if isinstance(column, str))
        return size

    async def entries(self, game: int, since: int = 0) -> list[Logged]:
        rows = await self._database.rows(
            "SELECT revision, user_name, at, played, back_to, events FROM log WHERE game_id = ? AND revision >= ?"
            " ORDER BY revision",
            (game, since),
        )
        return [
            Logged(row["user_name"], datetime.fromisoformat(row["at"]), _EVENTS.validate_json(row["events"]), void)
            for row, void in zip(rows, _void(rows), strict=True)
        ]

    async def whole(self, table: Table) -> list[Event]:
        return await self._standing(table.id)

    async def history(self, game: int) -> History:
        rows = await self._database.rows(
            "SELECT revision, played, back_to, frames FROM log WHERE game_id = ?"
            " AND (frames IS NOT NULL OR back_to IS NOT NULL) ORDER BY revision",
            (game,),
        )
        framed = (row["frames"] for row, void in zip(rows, _void(rows), strict=True) if row["frames"] and not void)
        frames = [frame for stored in framed for frame in _FRAMES.validate_json(stored)]
        return History(await self._standing(game), frames)

    async def since_last_acted(self, table: Table, user: int, *, whole: bool = False) -> list[Event]:
        """Return what others have caused since the user's last move or, if nothing, what that move did.

        A `whole` recap goes back any distance, and always begins with that move.
        """
        oldest = 0 if whole else table.revision - _RECAP_MOVES
        [(own, others)] = await self._database.rows(
            "WITH own AS (SELECT coalesce(max(request), ?3) AS last FROM log AS move"
            "  WHERE game_id = ?1 AND revision >= ?3 AND user_id = ?2"
            "  AND json_extract(command, '$[0]') IN ('act', 'answer', 'undo')"
            "  AND ?2 = (SELECT user_id FROM log WHERE game_id = ?1 AND revision = move.request))"
            " SELECT last, (SELECT min(revision) FROM log WHERE game_id = ?1 AND revision > last AND request > last"
            "  AND played) FROM own",
            (table.id, user, oldest),
        )
        return await self._standing(table.id, own if whole else others or own)

    async def _standing(self, game: int, since: int = 0) -> list[Event]:
        return [event for logged in await self.entries(game, since) for event in logged.standing]


def _void(rows: Sequence[sqlite3.Row]) -> list[bool]:
    """Return, for each row in order, whether a later one has gone back past it."""
    void, last_standing = [], inf
    for row in reversed(rows):
        void.append(bool(row["played"]) and row["back_to"] is None and row["revision"] > last_standing)
        if row["back_to"] is not None:
            last_standing = min(last_standing, row["back_to"])
    return void[::-1]
