"""What the bot does unasked."""

import logging
from datetime import datetime

import discord
from discord.ext import commands, tasks

from bot.cogs.desk import Desk, DeskCog
from bot.store.timers import HEARTBEAT

log = logging.getLogger(__name__)

TICK = 15
# Each may ask Discord about a few members and post, so this stays well within its rate limit.
_CHANNELS_A_TICK = 50
_RETRY = 15 * 60


class UpkeepCog(DeskCog):
    """Runs the timers, sends what was owed when the bot last stopped, and tries again where Discord failed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._timers = desk.tables.games.timers
        self._cut_off: set[int] = set()
        self._last_beat = 0.0

    async def cog_load(self) -> None:
        self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._cut_off.add(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self._cut_off.discard(shard)

    @tasks.loop(seconds=TICK)
    async def _tick(self) -> None:
        try:
            if not self._cut_off:  # nobody can play then, so it is downtime
                await self._run_timers(discord.utils.utcnow())
            await self.desk.courier.wake_due()
        except Exception:  # anything that escapes would end the loop for good
            log.exception("The timers or the outbox could not be read; they will be tried again.")
        if self._tick.next_iteration and self._tick.next_iteration < discord.utils.utcnow():
            self._tick.restart()  # or it would make up every tick that a sleeping machine has missed

    async def _run_timers(self, at: datetime) -> None:
        now = at.timestamp()
        if now - self._last_beat >= HEARTBEAT:
            await self._timers.beat(now)
            self._last_beat = now
        for channel in await self._timers.due(now, _CHANNELS_A_TICK):
            try:
                await self.desk.call_the_roll(channel, at)
                await self.desk.timekeeper.attend(channel, at)
            except Exception:
                log.exception("The timer of channel %d failed; it will be tried again.", channel)
                await self._timers.set(channel, now + _RETRY)
