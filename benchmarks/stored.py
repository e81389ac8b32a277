"""Fills a database by copying the rows of games that were really played, which is far quicker than playing more."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

_GAMES_A_SERVER = 5
# Above any that is played in.
_FIRST_CHANNEL = 1_000_000


def server_of(channel: int) -> int:
    return 1 + channel // _GAMES_A_SERVER


def multiply(path: Path, models: Sequence[int], total: int) -> set[int]:
    """Copy these games, with their logs, snapshots, timers and posts, until there are so many. Return the servers."""
    with _writing(path) as database:
        [(last,)] = database.execute("SELECT max(id) FROM games")
        database.execute("CREATE TEMP TABLE copies (copy, model, server, channel)")
        copies = (
            (copy, models[copy % len(models)], server_of(_FIRST_CHANNEL + copy), _FIRST_CHANNEL + copy)
            for copy in range(last + 1, total + 1)
        )
        database.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)
        place = {"guild_id": "server", "channel_id": "channel"}
        _copy(database, "games", "copies CROSS JOIN games ON id = model", id="copy", **place)
        for table in ("players", "log", "snapshots", "outbox"):
            source = f"copies CROSS JOIN {table} ON game_id = model"
            _copy(
                database, table, source, id="NULL", game_id="copy", interaction_id="-copy * 10000 - revision", **place
            )
        _copy(database, "timers", "copies JOIN games ON id = model JOIN timers USING (channel_id)", **place)
        return {guild for (guild,) in database.execute("SELECT guild_id FROM games")}


def lengthen(path: Path, game: int, model: int, moves: int) -> None:
    """Add so many rows to a game's log, with their snapshots, by going through another's again and again."""
    with _writing(path) as database:
        [(revision,)] = database.execute("SELECT revision FROM games WHERE id = ?", (game,))
        [(length,)] = database.execute("SELECT revision FROM games WHERE id = ?", (model,))
        for done in range(0, moves, length):
            moved = {key: f"{key} + {revision + done}" for key in ("revision", "request")} | {"game_id": str(game)}
            for table in ("log", "snapshots"):
                source = f"{table} WHERE game_id = {model} AND revision BETWEEN 1 AND {min(length, moves - done)}"
                _copy(database, table, source, interaction_id="NULL", **moved)
        database.execute("UPDATE games SET revision = revision + ? WHERE id = ?", (moves, game))


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = OFF")  # half the writing
        with database:
            yield database
        database.execute("PRAGMA journal_mode = WAL")


def _copy(database: sqlite3.Connection, table: str, source: str, **changed: str) -> None:
    columns = (name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", (table,)))
    values = ", ".join(changed.get(name, f"{table}.{name}") for name in columns)
    database.execute(f"INSERT INTO {table} SELECT {values} FROM {source}")  # noqa: S608 (no user's text)
