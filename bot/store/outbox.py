"""The messages that games and campaigns owe their channels."""

import sqlite3
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bot.campaign.state import Campaign
from bot.engine.scenario import Scenario
from bot.store.boxes import Boxes
from bot.store.chronicles.table import Bulletin, GmTable
from bot.store.database import Database
from bot.store.stories import Stories
from bot.store.table import Scene, Table


class GamePost(NamedTuple):
    """A scene, with the game that it is from."""

    game: int
    scenario: Scenario
    scene: Scene

    @property
    def open(self) -> bool:
        return self.scene.open

    @property
    def ping(self) -> tuple[int, ...]:
        return self.scene.post.ping


@dataclass(frozen=True, slots=True)
class Notice:
    """A campaign's latest message. An `open` one has controls, and an ending may come in several parts."""

    campaign: Campaign
    open: bool
    ping: tuple[int, ...] = ()
    news: str = ""
    part: int = 0


@dataclass(frozen=True, slots=True)
class Nudge:
    """A short message that is sent once, such as a reminder. `text` is Markdown, and `at` tells it from any other.

    Its buttons are those of its `kind`, for `game` or `chronicle` and for what has this `number`. One with a
    `guild` goes to its one user by DM, if they take those. The `game` of a trade is its campaign.
    """

    kind: Literal["turn", "reminder", "proposal", "motion", "trade", "paused", "secret"]
    text: str
    at: float
    ping: tuple[int, ...] = ()
    game: int = 0
    number: int = 0
    guild: int = 0
    chronicle: int = 0
    open: Literal[False] = False


class Owed(NamedTuple):
    """A post that the channel has not seen, and its `name` for logs. With a `message`, it is an update of that."""

    id: int
    name: str
    channel: int
    revision: int
    post: GamePost | Notice | Bulletin | Nudge
    message: int | None
    failures: int


_SCENE = TypeAdapter(Scene)
_NOTICE = TypeAdapter(Notice)
_BULLETIN = TypeAdapter(Bulletin)
_NUDGE = TypeAdapter(Nudge)
_ADD = (
    "INSERT INTO outbox (guild_id, channel_id, game_id, campaign_id, chronicle_id, number, revision, scene)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT DO UPDATE SET revision = excluded.revision, scene = excluded.scene"
)


class Outbox:
    """Holds each scene from the transaction that causes it until Discord has it."""

    def __init__(self, database: Database, boxes: Boxes, stories: Stories) -> None:
        self._stories = stories
        self._database = database
        self._boxes = boxes

    def add(self, transaction: sqlite3.Connection, table: Table, channel: int, scene: Scene | Nudge) -> None:
        if table.private:
            return
        if isinstance(scene, Nudge):
            _nudge(transaction, table.guild, channel, replace(scene, game=table.id))
            return
        chapter = table.chapter if scene.state is None or scene.finale else None
        scene = replace(scene, chapter=chapter, pacing=table.pacing, wait=table.wait if scene.open else scene.wait)
        stored = _SCENE.dump_json(scene).decode()
        transaction.execute(
            _ADD, (table.guild, channel, table.id, None, None, scene.post.number, table.revision, stored)
        )

    def announce(self, transaction: sqlite3.Connection, campaign: Campaign, notice: Notice | Nudge) -> None:
        if isinstance(notice, Nudge):
            _nudge(transaction, campaign.guild, campaign.channel, notice)
            return
        shown = replace(notice.campaign.public(), id=campaign.id, own=None)
        stored = _NOTICE.dump_json(replace(notice, campaign=shown)).decode()
        row = (campaign.guild, shown.channel, None, campaign.id, None, shown.post, campaign.revision, stored)
        transaction.execute(_ADD, row)

    def publish(self, transaction: sqlite3.Connection, table: GmTable, channel: int, post: Bulletin | Nudge) -> None:
        if isinstance(post, Nudge):
            _nudge(transaction, table.guild, channel, post)
            return
        stored = _BULLETIN.dump_json(post).decode()
        transaction.execute(
            _ADD, (table.guild, channel, None, None, post.chronicle, post.number, table.revision, stored)
        )

    async def next_for(self, channel: int) -> Owed | None:
        rows = await self._database.rows(
            "SELECT outbox.*, box_hash, story_hash FROM outbox LEFT JOIN games ON games.id = outbox.game_id"
            " LEFT JOIN campaigns ON campaigns.id = campaign_id"
            " WHERE outbox.channel_id = ? AND scene IS NOT NULL ORDER BY outbox.id LIMIT 1",
            (channel,),
        )
        if not rows:
            return None
        [row] = rows
        post: GamePost | Notice | Bulletin | Nudge
        if game := row["game_id"]:
            post = GamePost(game, await self._boxes.scenario(row["box_hash"]), _SCENE.validate_json(row["scene"]))
            name = f"Post {row['number']} of game {game}"
        elif campaign := row["campaign_id"]:
            notice, name = _NOTICE.validate_json(row["scene"]), f"Post {row['number']} of campaign {campaign}"
            post = replace(notice, campaign=replace(notice.campaign, own=await self._stories.story(row["story_hash"])))
        elif chronicle := row["chronicle_id"]:
            post, name = _BULLETIN.validate_json(row["scene"]), f"Post {row['number']} of chronicle {chronicle}"
        else:
            post = _NUDGE.validate_json(row["scene"])
            name = f"Nudge {row['id']} at {post.at}"
        return Owed(row["id"], name, channel, row["revision"], post, row["message_id"], row["failures"])

    async def channels_due(self, now: datetime) -> list[int]:
        """Return the channels that are owed something, and are neither parked nor backing off."""
        rows = await self._database.rows(
            "SELECT channel_id FROM outbox WHERE scene IS NOT NULL GROUP BY channel_id"
            " HAVING count(retry_at) = count(*) AND max(retry_at) <= ?",
            (now.timestamp(),),
        )
        return [row["channel_id"] for row in rows]

    async def is_parked(self, channel: int) -> bool:
        parked = "SELECT 1 FROM outbox WHERE channel_id = ? AND scene IS NOT NULL AND retry_at IS NULL"
        return bool(await self._database.rows(parked, (channel,)))

    async def delivered(self, owed: Owed, message: int) -> None:
        """Record a delivery. A scene that has replaced this one meanwhile is still owed."""
        if not owed.post.open:
            await self._database.rows("DELETE FROM outbox WHERE id = ?", (owed.id,))
            return
        await self._database.rows(
            "UPDATE outbox SET message_id = ?, failures = 0, retry_at = 0, scene = iif(revision = ?, NULL, scene)"
            " WHERE id = ?",
            (message, owed.revision, owed.id),
        )

    async def failed(self, owed: Owed, retry_at: datetime | None) -> None:
        """Put a channel off until `retry_at` or, with None, until someone uses its game."""
        await self._database.rows(
            "UPDATE outbox SET failures = failures + 1, retry_at = ? WHERE id = ?",
            (retry_at and retry_at.timestamp(), owed.id),
        )

    async def unpark(self, guild: int) -> None:
        """Try a server's channels again, since the bot's access there has changed."""
        parked = "UPDATE outbox SET retry_at = 0 WHERE scene IS NOT NULL AND retry_at IS NULL AND guild_id = ?"
        await self._database.rows(parked, (guild,))

    async def doubt(self) -> None:
        """After a stop, take every owed post for one that may have reached Discord unrecorded."""
        await self._database.rows("UPDATE outbox SET failures = 1 WHERE scene IS NOT NULL AND failures = 0")

    async def overdue(self, failures: int) -> list[int]:
        """Return the channels whose next post has failed so often, and not for want of access."""
        failing = "SELECT channel_id FROM outbox WHERE scene IS NOT NULL AND retry_at IS NOT NULL AND failures >= ?"
        return [row["channel_id"] for row in await self._database.rows(failing, (failures,))]


def _nudge(transaction: sqlite3.Connection, guild: int, channel: int, nudge: Nudge) -> None:
    transaction.execute(_ADD, (guild, channel, None, None, None, 0, 0, _NUDGE.dump_json(nudge).decode()))
