"""Missions with their components, stored once however many games play them."""

import sqlite3
from hashlib import sha256

from cachetools import LRUCache

from bot.content.mission import Box
from bot.engine.scenario import Scenario
from bot.rules.editions import assemble
from bot.store.database import Database

# Counted in bytes of JSON. A scenario with everything worked out about it takes some fifty times that.
_CACHE_BYTES = 1 << 20


class Boxes:
    """Turns stored boxes back into scenarios, which all games of one mission then share."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._scenarios: LRUCache[str, tuple[Scenario, int]] = LRUCache(_CACHE_BYTES, lambda entry: entry[1])

    def add(self, transaction: sqlite3.Connection, box: Box) -> str:
        """Store a box unless it is there already, and return its hash."""
        stored = box.model_dump_json()
        key = sha256(stored.encode()).hexdigest()
        transaction.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", (key, stored))
        return key

    async def scenario(self, key: str) -> Scenario:
        if key not in self._scenarios:
            [(stored,)] = await self._database.rows("SELECT box FROM boxes WHERE hash = ?", (key,))
            self._scenarios[key] = assemble(Box.model_validate_json(stored)), min(len(stored), _CACHE_BYTES)
        return self._scenarios[key][0]
