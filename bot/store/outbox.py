"""The messages that games owe their channels."""

import sqlite3
from datetime import datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.engine.scenario import Scenario
from bot.store.boxes import Boxes
from bot.store.database import Database
from bot.store.table import Scene, Table

_SCENE = TypeAdapter(Scene)


class Owed(NamedTuple):
    """A scene that the channel has not seen. With a `message`, it is an update of that."""

    channel: int
    game: int
    revision: int
    scenario: Scenario
    scene: Scene
    message: int | None
    failures: int

    @property
    def key(self) -> tuple[int, int, int]:
        return self.channel, self.game, self.scene.post.number


class Outbox:
    """Holds each scene from the transaction that causes it until Discord has it."""

    def __init__(self, database: Database, boxes: Boxes) -> None:
        self._database = database
        self._boxes = boxes

    def add(self, transaction: sqlite3.Connection, table: Table, channel: int, scene: Scene) -> None:
        if table.private:
            return
        transaction.execute(
            "INSERT INTO outbox (channel_id, game_id, number, revision, scene) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET revision = excluded.revision, scene = excluded.scene",
            (channel, table.id, scene.post.number, table.revision, _SCENE.dump_json(scene).decode()),
        )

    async def next_for(self, channel: int) -> Owed | None:
        rows = await self._database.rows(
            "SELECT outbox.*, box_hash FROM outbox JOIN games ON games.id = game_id"
            " WHERE outbox.channel_id = ? AND scene IS NOT NULL ORDER BY game_id, number LIMIT 1",
            (channel,),
        )
        if not rows:
            return None
        [row] = rows
        scenario, scene = await self._boxes.scenario(row["box_hash"]), _SCENE.validate_json(row["scene"])
        return Owed(channel, row["game_id"], row["revision"], scenario, scene, row["message_id"], row["failures"])

    async def channels_due(self, now: datetime) -> list[int]:
        """Return the channels that are owed something, and are neither parked nor backing off."""
        rows = await self._database.rows(
            "SELECT channel_id FROM outbox WHERE scene IS NOT NULL GROUP BY channel_id"
            " HAVING count(retry_at) = count(*) AND max(retry_at) <= ?",
            (now.timestamp(),),
        )
        return [row["channel_id"] for row in rows]

    async def is_parked(self, channel: int) -> bool:
        parked = "SELECT 1 FROM outbox WHERE channel_id = ? AND retry_at IS NULL"
        return bool(await self._database.rows(parked, (channel,)))

    async def delivered(self, owed: Owed, message: int | None) -> None:
        """Record a delivery. A scene that has replaced this one meanwhile is still owed."""
        if not owed.scene.open:
            await self._database.rows("DELETE FROM outbox WHERE (channel_id, game_id, number) = (?, ?, ?)", owed.key)
            return
        await self._database.rows(
            "UPDATE outbox SET message_id = ?, failures = 0, retry_at = 0, scene = iif(revision = ?, NULL, scene)"
            " WHERE (channel_id, game_id, number) = (?, ?, ?)",
            (message, owed.revision, *owed.key),
        )

    async def failed(self, owed: Owed, retry_at: datetime | None) -> None:
        """Put a channel off until `retry_at` or, with None, until someone uses its game."""
        await self._database.rows(
            "UPDATE outbox SET failures = failures + 1, retry_at = ? WHERE (channel_id, game_id, number) = (?, ?, ?)",
            (retry_at and retry_at.timestamp(), *owed.key),
        )
