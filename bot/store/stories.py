"""The stories that campaigns keep as their own, stored once however many play them."""

import asyncio
import sqlite3
from hashlib import sha256

from cachetools import LRUCache

from bot.campaign.story import Story
from bot.store.database import Database

# Counted in bytes of JSON, of which ten missions take some 400 KB.
_CACHE_BYTES = 2 << 20


class Stories:
    """The `stories` table. A campaign that plays a shipped story as it is has no row, and so gets its fixes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: LRUCache[str, tuple[Story, int]] = LRUCache(_CACHE_BYTES, lambda entry: entry[1])

    def add(self, transaction: sqlite3.Connection, story: Story | None) -> str | None:
        """Store a story unless it is there already, and return its hash."""
        if story is None:
            return None
        key = sha256(story.as_json.encode()).hexdigest()
        transaction.execute("INSERT OR IGNORE INTO stories VALUES (?, ?)", (key, story.as_json))
        return key

    async def story(self, key: str | None) -> Story | None:
        if key is None:
            return None
        if key not in self._loaded:
            [(stored,)] = await self._database.rows("SELECT story FROM stories WHERE hash = ?", (key,))
            self._loaded[key] = await asyncio.to_thread(Story.from_json, stored), min(len(stored), _CACHE_BYTES)
        return self._loaded[key][0]
