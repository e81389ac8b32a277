"""Missions with their components, stored once however many games play them."""

import sqlite3
from functools import cache
from hashlib import sha256

from cachetools import LRUCache

from bot.content.mission import Box
from bot.engine.scenario import Scenario
from bot.rules.editions import assemble, shipped
from bot.store.database import Database

# Counted in bytes of JSON. A scenario with everything worked out about it takes some twenty times that.
_CACHE_BYTES = 2 << 20


class Boxes:
    """Turns stored boxes back into scenarios, which all games of one mission then share."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._scenarios: LRUCache[str, tuple[Scenario, int]] = LRUCache(_CACHE_BYTES, lambda entry: entry[1])

    def add(self, transaction: sqlite3.Connection, box: Box) -> str:
        """Store a box unless it is there already, and return its hash."""
        key = _hash(stored := box.model_dump_json())
        transaction.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", (key, stored))
        return key

    async def scenario(self, key: str) -> Scenario:
        if key in _as_shipped():
            return _as_shipped()[key]
        if key not in self._scenarios:
            [(stored,)] = await self._database.rows("SELECT box FROM boxes WHERE hash = ?", (key,))
            self._scenarios[key] = assemble(Box.model_validate_json(stored)), min(len(stored), _CACHE_BYTES)
        return self._scenarios[key][0]


def _hash(stored: str) -> str:
    return sha256(stored.encode()).hexdigest()


@cache
def _as_shipped() -> dict[str, Scenario]:
    """These are in memory anyway, and a second copy would have its map drawn and kept a second time."""
    return {_hash(scenario.box.model_dump_json()): scenario for scenario in shipped().values()}
