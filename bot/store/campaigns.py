"""Loads and saves campaigns. Each change is one transaction, which may be that of a game's move."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.campaign.earnings import Earning
from bot.campaign.state import Campaign
from bot.campaign.team import Person
from bot.pacing.paces import Pace, Pacing
from bot.pacing.waits import Wait
from bot.store.database import Database
from bot.store.log import insert_once
from bot.store.outbox import Notice, Nudge, Outbox
from bot.store.relocating import make_way
from bot.store.sheets import read_offers, read_team, write_offers, write_team
from bot.store.stories import Stories
from bot.store.timers import Timers

_WAIT = TypeAdapter(Wait)


class Deed(NamedTuple):
    """An entry in a campaign's history: a line of plain text for each thing that one request did."""

    user: int
    name: str
    interaction: int | None
    at: datetime
    told: Sequence[str]


class Change(NamedTuple):
    """A campaign's next state, with what its history and its channel are told."""

    campaign: Campaign
    deed: Deed
    notices: Sequence[Notice | Nudge] = ()


class Campaigns:
    """The campaigns of every channel. Callers must not use one channel from two tasks at once."""

    def __init__(self, database: Database, stories: Stories, outbox: Outbox, timers: Timers) -> None:
        self._stories = stories
        self._database = database
        self._outbox = outbox
        self._timers = timers

    async def latest(self, channel: int) -> Campaign | None:
        """Return the channel's live campaign or, if it has none, the last one played there."""
        campaign, story = await self._database.read(lambda transaction: _latest(transaction, channel))
        return campaign and replace(campaign, own=await self._stories.story(story))

    async def save(self, change: Change) -> Campaign:
        return await self._database.transact(lambda transaction: self.write(transaction, change))

    def write(self, transaction: sqlite3.Connection, change: Change) -> Campaign:
        """Store a campaign's next revision, and return it. One with the id 0 is new."""
        campaign = replace(change.campaign, revision=change.campaign.revision + 1)
        make_way(transaction, "campaigns", campaign.id, campaign.channel)
        number = _upsert(transaction, campaign, self._stories.add(transaction, campaign.own))
        campaign = replace(campaign, id=number, offers=tuple(campaign.open_offers))
        user, name, interaction, at, told = change.deed
        deed = (campaign.id, campaign.revision, interaction, user, name, at.isoformat(), "\n".join(told))
        insert_once(transaction, "INSERT INTO campaign_log VALUES (?, ?, ?, ?, ?, ?, ?)", deed)
        write_team(transaction, campaign.id, campaign.team)
        write_offers(transaction, campaign.id, campaign.offers)
        if campaign.sheets_only:
            transaction.execute("DELETE FROM earnings WHERE campaign_id = ?", (campaign.id,))
            self.earn(transaction, campaign.id, None, campaign.revision, campaign.earned)
        if campaign.wait.calls:  # at once, since someone who is away is not waited for
            self._timers.set_by(transaction, campaign.channel, at.timestamp())
        for notice in change.notices:
            self._outbox.announce(transaction, campaign, notice)
        return campaign

    def earn(
        self, transaction: sqlite3.Connection, campaign: int, game: int | None, revision: int, earned: Iterable[Earning]
    ) -> None:
        rows = [(campaign, game, revision, *earning) for earning in earned]
        transaction.executemany("INSERT INTO earnings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def void(self, transaction: sqlite3.Connection, campaign: int, game: int, back_to: int) -> None:
        """Take back what a game has earned since a revision."""
        since = "DELETE FROM earnings WHERE campaign_id = ? AND game_id = ? AND revision > ?"
        transaction.execute(since, (campaign, game, back_to))

    async def history(self, campaign: Campaign) -> list[Deed]:
        rows = await self._database.rows(
            "SELECT user_id, user_name, interaction_id, at, told FROM campaign_log WHERE campaign_id = ?"
            " ORDER BY revision",
            (campaign.id,),
        )
        return [
            Deed(user, name, click, datetime.fromisoformat(at), told.splitlines())
            for user, name, click, at, told in rows
        ]


def read_earnings(transaction: sqlite3.Connection, campaign: int, game: int | None) -> tuple[Earning, ...]:
    sql = "SELECT survivor, kind, name, amount FROM earnings WHERE campaign_id = ? AND game_id IS ? ORDER BY rowid"
    return tuple(Earning(*row) for row in transaction.execute(sql, (campaign, game)))


def _latest(transaction: sqlite3.Connection, channel: int) -> tuple[Campaign | None, str | None]:
    """Return the campaign, and the hash of its own story."""
    # One whose first lobby was closed has no sheets, and must not hide those of the one before.
    newest = (
        "SELECT * FROM campaigns WHERE channel_id = ?"
        " ORDER BY status = 'ended' AND NOT EXISTS (SELECT 1 FROM sheets WHERE campaign_id = id), id DESC LIMIT 1"
    )
    row = transaction.execute(newest, (channel,)).fetchone()
    if row is None:
        return None, None
    campaign = Campaign(
        id=row["id"],
        guild=row["guild_id"],
        channel=channel,
        story_id=row["story"],
        host=Person(row["host_id"], row["host_name"]),
        seed=row["seed"],
        ironman=bool(row["ironman"]),
        sheets_only=bool(row["sheets_only"]),
        options=tuple(row["options"].split()),
        status=row["status"],
        team=read_team(transaction, row),
        mission=row["mission"],
        game=row["game_id"],
        earned=read_earnings(transaction, row["id"], row["game_id"]),
        revision=row["revision"],
        post=row["post"],
        pacing=Pacing(Pace(row["pace"]), bool(row["compact"])),
        wait=_WAIT.validate_json(row["wait"]),
        offers=read_offers(transaction, row["id"]),
    )
    return campaign, row["story_hash"]


def _upsert(transaction: sqlite3.Connection, campaign: Campaign, story_hash: str | None) -> int:
    columns = {
        "id": campaign.id or None,
        "guild_id": campaign.guild,
        "channel_id": campaign.channel,
        "story": campaign.story_id,
        "story_hash": story_hash,
        "host_id": campaign.host.id,
        "host_name": campaign.host.name,
        "seed": campaign.seed,
        "ironman": campaign.ironman,
        "sheets_only": campaign.sheets_only,
        "options": " ".join(campaign.options),
        "status": campaign.status,
        "won": " ".join(campaign.team.won),
        "leader": campaign.team.leader,
        "mission": campaign.mission,
        "game_id": campaign.game,
        "revision": campaign.revision,
        "post": campaign.post,
        "pace": campaign.pacing.pace,
        "compact": campaign.pacing.compact,
        "wait": _WAIT.dump_json(campaign.wait).decode(),
    }
    names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    [(number,)] = transaction.execute(
        f"INSERT INTO campaigns ({names}) VALUES ({values})"  # noqa: S608 (the names are above)
        f" ON CONFLICT (id) DO UPDATE SET ({names}) = ({values}) RETURNING id",
        columns,
    )
    return int(number)
