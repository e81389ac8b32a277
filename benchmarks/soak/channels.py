"""Compares what the channels show with what is stored, once the outbox is empty."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from benchmarks.loopback.records import Message
from benchmarks.loopback.stand_in import StandIn
from bot.services import posts
from bot.services.campaigns.notices import has_controls, open_notice
from bot.store.database import Database
from bot.store.games import Games
from bot.ui import layout
from bot.ui.campaign.notices import draw_notice
from bot.ui.chronicles.bulletin import draw_bulletin
from bot.ui.controls import Kind
from bot.ui.posts import draw_post

# Posts are numbered, a game's from 0. Nothing here lasts long enough for a reminder, which is not.
_POSTS = """
    SELECT channel_id, sum(posts) FROM (
        SELECT channel_id, json_extract(post, '$.number') + 1 AS posts FROM games
        UNION ALL SELECT channel_id, post FROM campaigns
        UNION ALL SELECT channel_id, json_extract(affairs, '$.posted') FROM chronicles
    ) GROUP BY channel_id
"""
# A post loses these when it is closed.
_OPEN = (Kind.START, Kind.PANEL, Kind.OWED, Kind.GO_ON, Kind.FINISH)


class Channels(NamedTuple):
    """A post is sent twice only if Discord has forgotten its nonce, so `duplicates` are counted and are no fault."""

    faults: list[str]
    duplicates: int

    @classmethod
    async def compare(cls, discord: StandIn, path: Path) -> Self:
        faults, duplicates = [], 0
        async with Database.open(path) as database:
            games = Games(database)
            for channel, due in await database.rows(_POSTS):
                shown = list(discord.channels[channel].values())
                faults += (f"Channel {channel} {each}." for each in _faults(shown, due, await _open(games, channel)))
                duplicates += max(0, len(shown) - due)
        return cls(faults, duplicates)


def _faults(shown: list[Message], due: int, latest: Message | None) -> Iterator[str]:
    if len(shown) < due:
        yield f"has {len(shown)} of its {due} posts"
    if latest and shown:
        *shown, last = shown
        due -= 1
        if last.taps != latest.taps or not set(latest.text.splitlines()) <= set(last.text.splitlines()):
            yield f"ends with {last.text!r}, and not with {latest.text!r}"
    stale = [each for each in shown if any(tap.control.kind in _OPEN for tap in each.taps)]
    if len(stale) > max(0, len(shown) - due):
        yield f"has posts that never got their last edit: {len(stale)}, such as {stale[0].text!r}"


async def _open(games: Games, channel: int) -> Message | None:
    """Draw the post that a channel should end with, unless nothing there waits for anyone."""
    table, campaign = await games.latest(channel), await games.campaigns.latest(channel)
    chronicle = await games.chronicles.latest(channel)
    drawn: layout.Message
    if table and table.live:
        _, [scene] = posts.telling(table, ()) if table.game else posts.in_lobby(table, table.party, table.party.host)
        scene = replace(scene, chapter=table.chapter, pacing=table.pacing, wait=table.wait)
        drawn = await draw_post(table.id, table.scenario, scene)
    elif campaign and has_controls(campaign):
        drawn = draw_notice(open_notice(campaign))
    elif chronicle and channel in chronicle.affairs.bulletins:
        drawn = await draw_bulletin(chronicle.affairs.bulletins[channel])
    else:
        return None
    return Message(channel, drawn.view.to_components())
