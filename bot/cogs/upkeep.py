"""Keeps games going while nobody is looking, and follows the bot's coming and going."""

import asyncio
from datetime import datetime

import discord
from discord.ext import commands

from bot.cogs.desk import Desk
from bot.cogs.ticking import TickingCog
from bot.store.failures import StorageError
from bot.store.timers import HEARTBEAT
from bot.ui import mishaps

# Each may ask Discord about a few members and post, so this stays well within its rate limit.
_CHANNELS_A_TICK = 50
_CHANNELS_AT_ONCE = 5
_RETRY = 15 * 60


class UpkeepCog(TickingCog):
    """Runs the timers, sends what was owed when the bot last stopped, and tries again where Discord failed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._games, self._timers = desk.tables.games, desk.tables.games.timers
        self._cut_off: set[int] = set()
        self._last_beat = 0.0
        self._servers: set[int] | None = None
        self._attending = asyncio.Semaphore(_CHANNELS_AT_ONCE)

    async def cog_load(self) -> None:
        await self._games.outbox.doubt()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._cut_off.add(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self._cut_off.discard(shard)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_member_update")  # with no members intent, only ever the bot's own roles
    async def on_access_changed(self, before: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        await self._games.outbox.unpark(after.guild.id)

    async def tick(self, at: datetime) -> None:
        try:
            if not self._cut_off:  # nobody can play then, so it is downtime
                await self._keep_time(at)
        finally:
            await self.desk.courier.wake_due()

    async def _keep_time(self, at: datetime) -> None:
        now = at.timestamp()
        if now - self._last_beat >= HEARTBEAT:
            await self._timers.beat(now)
            self._last_beat = now
        await self._muster(now)
        await asyncio.gather(*(self._attend(channel, at) for channel in await self._timers.due(now, _CHANNELS_A_TICK)))

    async def _muster(self, now: float) -> None:
        """No event tells of a removal while the bot was down, so it compares where it is with where it has games."""
        present = {guild.id for guild in self.desk.client.guilds}
        if present != self._servers:
            for guild in await self._games.servers.muster(present, now):
                await self._games.outbox.unpark(guild)
            self._servers = present

    async def _attend(self, channel: int, at: datetime) -> None:
        try:
            async with self._attending:
                await self.desk.call_the_roll(channel, at)
                await self.desk.timekeeper.attend(channel, at)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 (one game's bug must not stop the others' clocks)
            await self._games.faults.note(channel, mishaps.report(error, f"The timer of channel {channel} failed."))
            await self._timers.set(channel, at.timestamp() + _RETRY)
