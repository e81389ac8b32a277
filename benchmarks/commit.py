"""One action through the service, against a bare SQLite transaction of the same bytes on the same disk."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.ratio import Row, at_most
from benchmarks.service import Service, scratch
from benchmarks.shelves import typical
from bot.autoplay.player import choose
from bot.engine.scenario import Scenario
from bot.services.tables import started
from bot.services.turns import UnsureError

_ACTIONS = 400
_TARGET = 4

_JUST_WRITTEN = """
    SELECT snapshot || post || affairs || command || events
        || (SELECT group_concat(scene, '') FROM outbox WHERE (game_id, revision) = (games.id, games.revision)),
        (SELECT saved FROM snapshots WHERE (game_id, revision) = (games.id, games.revision - 1))
    FROM games JOIN log ON game_id = id AND log.revision = games.revision WHERE id = ?
"""


async def _play(scenario: Scenario, folder: Path, bare: sqlite3.Connection) -> tuple[list[float], ...]:
    ours, theirs, sizes = [], [], []
    async with Service.open(folder / "games.sqlite3") as service:
        table = None
        while len(ours) < _ACTIONS:
            if not (table and table.live):
                table = await service.start(await service.gather(1, scenario, people=1))
            move, began = choose(started(table)), perf_counter()
            try:
                table = await service.make(table, move)
            except UnsureError:
                table = await service.make(table, move, sure=True)
            ours.append(perf_counter() - began)
            [(text, undone)] = await service.database.rows(_JUST_WRITTEN, (table.id,))
            written = text.encode() + (undone or b"")
            began = perf_counter()
            bare.execute("INSERT INTO bytes VALUES (?)", (written,))
            theirs.append(perf_counter() - began)
            sizes.append(len(written))
    return ours, theirs, sizes


def measure() -> Iterator[Row]:
    for shelf, scenario in typical().items():
        with scratch() as folder, closing(sqlite3.connect(folder / "bare", isolation_level=None)) as bare:
            bare.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bytes (written)")
            ours, theirs, size = map(median, asyncio.run(_play(scenario, folder, bare)))
        yield at_most(f"Commit, {shelf}: time against bare SQLite", ours, theirs, _TARGET, f", {size / 1000:.1f} KB")
