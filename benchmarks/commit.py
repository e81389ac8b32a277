"""One action through the service, against a bare SQLite transaction of the same bytes on the same disk."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.ratio import Row
from bot.autoplay.player import choose
from bot.engine.verbs import Action
from bot.rules.editions import shipped
from bot.services.caller import Caller
from bot.services.lobby import Lobby
from bot.services.tables import Tables, started
from bot.services.turns import Turns, UnsureError
from bot.store.database import Database
from bot.store.games import Games

_ACTIONS = 400
_TARGET = 4

_JUST_WRITTEN = """
    SELECT snapshot || post || affairs || command || events
        || (SELECT group_concat(scene, '') FROM outbox WHERE (game_id, revision) = (games.id, games.revision)),
        (SELECT saved FROM snapshots WHERE (game_id, revision) = (games.id, games.revision - 1))
    FROM games JOIN log ON game_id = id AND log.revision = games.revision WHERE id = ?
"""


async def _play(folder: Path, bare: sqlite3.Connection) -> tuple[list[float], list[float], list[int]]:
    ours, theirs, sizes = [], [], []
    async with Database.open(folder / "games.sqlite3") as database:
        tables, seeds = Tables(Games(database)), map(str, count())
        lobby, turns = Lobby(tables, seeds.__next__), Turns(tables)
        callers = (Caller(1, "Bench", 1, 1, datetime.now(UTC), interaction) for interaction in count())
        table = None
        while len(ours) < _ACTIONS:
            if not (table and table.live):
                await lobby.open(next(callers), shipped()["dead-air"])
                table = await lobby.start(next(callers))
            move, began = choose(started(table)), perf_counter()
            if isinstance(move, Action):
                try:
                    table = await turns.click(next(callers), table.id, table.revision, move)
                except UnsureError:
                    table = await turns.click(next(callers), table.id, table.revision, move, sure=True)
            else:
                table = await turns.answer(next(callers), table.id, move)
            ours.append(perf_counter() - began)
            [(text, undone)] = await database.rows(_JUST_WRITTEN, (table.id,))
            written = text.encode() + (undone or b"")
            began = perf_counter()
            bare.execute("INSERT INTO bytes VALUES (?)", (written,))
            theirs.append(perf_counter() - began)
            sizes.append(len(written))
    return ours, theirs, sizes


def measure() -> Iterator[Row]:
    # In the working folder, because the system's temporary one may be in memory.
    with (
        TemporaryDirectory(dir=".") as folder,
        closing(sqlite3.connect(Path(folder, "bare"), isolation_level=None)) as bare,
    ):
        bare.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bytes (written)")
        ours, theirs, size = map(median, asyncio.run(_play(Path(folder), bare)))
    detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms, {size / 1000:.1f} KB"
    yield Row(
        "Commit: time against bare SQLite", f"{ours / theirs:.2f}×", f"≤ {_TARGET}×", ours / theirs <= _TARGET, detail
    )
