"""Posting a game, a campaign or a chronicle afresh: in another channel, or where it is."""

import secrets
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from bot.campaign.state import Campaign
from bot.engine.events import Announced
from bot.services import posts
from bot.services.caller import BOT, Caller, RefusedError
from bot.services.campaigns.keeper import Keeper
from bot.services.campaigns.notices import moved_on
from bot.services.chronicles.keeper import Chronicles
from bot.services.hosting.admission import require_allowed_channel
from bot.services.hosting.directory import Directory, Playing, is_run_by, key, named, title
from bot.services.motions import has_rivals
from bot.services.tables import Tables
from bot.store.chronicles.table import GmTable
from bot.store.database import Database
from bot.store.failures import StorageError
from bot.store.games import Games
from bot.store.party import COMPUTER
from bot.store.table import Table


class Mover:
    """A move is asked for where it goes to, so it works when the old channel is gone."""

    def __init__(self, chronicles: Chronicles) -> None:
        self._chronicles, self._tables = chronicles, chronicles.tables
        self._directory, self._campaigns = Directory(self._tables), Keeper(self._tables)

    async def movable(self, caller: Caller) -> list[Playing]:
        found = await self._directory.in_server(caller.guild)
        return [each for each in found if caller.server_moderator or is_run_by(each, caller.user)]

    async def move(self, caller: Caller, typed: str) -> Playing:
        """Bring something to the caller's channel, and return it as it was."""
        moved = named(typed, await self.movable(caller))
        if moved.channel == caller.channel:
            raise RefusedError(f"{title(moved)} is here already. Use this in the channel that it should go to.")
        if isinstance(moved, Table) and has_rivals(moved, caller.user):  # or they could be left behind
            raise RefusedError("You play against others in that game, so ask a moderator who does not to move it.")
        require_allowed_channel(await self._tables.games.servers.rules(caller.guild), caller)
        async with self._tables.locks(moved.channel, caller.channel):
            if taken := await self._in_the_way(caller, moved):
                raise RefusedError(f"{title(taken[0])} is on in this channel. Use one that is free, or a thread.")
            moved = named(key(moved), await self._directory.current(moved.channel))
            try:
                await self._post(
                    caller.at_table(moved.channel), moved, caller.channel, f"{caller.name} has moved the game here."
                )
            finally:
                self._tables.games.forget(moved.channel, caller.channel)
        # A commit sets the timer for deadlines alone, and not for the end of an absence.
        await self._tables.games.timers.wake([caller.channel], caller.second)
        return moved

    async def repost(self, caller: Caller, news: str) -> None:
        """Post all that is on in a channel whose messages are lost or no longer true."""
        async with self._tables.lock(caller.channel):
            for each in await self._directory.current(caller.channel):
                await self._post(caller, each, caller.channel, news)

    async def _in_the_way(self, caller: Caller, moved: Playing) -> list[Playing]:
        """A chronicle is played in its channel's threads too, where another would hide it."""
        above = await self._chronicles.find(caller) if isinstance(moved, GmTable) else None
        return (
            [above] if above and above.live and above.id != moved.id else await self._directory.current(caller.channel)
        )

    async def _post(self, caller: Caller, playing: Playing, to: int, news: str) -> None:
        """Everyone gets their full time again, since they may not have been able to play."""
        wait = replace(playing.wait, calls=(), moved=caller.second)
        parting = "This game has moved to another channel." if to != playing.channel else "The game goes on below."
        match playing:
            case Table() as table:
                needed = {call.user for call in table.wait.active} - {caller.user, COMPUTER}
                table = replace(table, wait=wait)
                change = posts.reposted(table, to, Announced(parting), news=[Announced(news)], ping=(*sorted(needed),))
                await self._tables.commit(caller, table, change, ("move", to), [Announced(news)])
            case Campaign() as campaign:
                await self._campaigns.commit(
                    moved_on(caller, campaign, replace(campaign, channel=to, wait=wait), [news], news)
                )
            case GmTable() as chronicle:
                async with self._chronicles.step(caller, chronicle.id) as sitting:
                    sitting.table.channel = sitting.place = to
                    sitting.table.affairs.places, sitting.undoable = {}, False
                    sitting.table.affairs.wait = wait
                    sitting.game.tell("gm", news)


async def repost_all(file: Path, at: datetime, news: str, only: int | None = None) -> list[int]:
    """Have every channel, or `only` one, posted afresh when the bot next starts. Return those that a bug kept out."""
    failed = []
    async with Database.open(file) as database:
        games = Games(database)
        mover = Mover(Chronicles(Tables(games), secrets.token_hex))
        for guild, channel in await games.servers.channels():
            try:
                if only in (None, channel):
                    await mover.repost(Caller(COMPUTER, BOT, guild, channel, at), news)
            except StorageError:
                raise
            except Exception:  # noqa: BLE001 (one broken game must not keep the others from being restored)
                failed.append(channel)
    return failed
