"""The base of the cogs that work unasked."""

from datetime import datetime

import discord
from discord.ext import commands, tasks

from bot.cogs.base import DeskCog
from bot.cogs.desk import Desk
from bot.services.hosting.checkup import Finding
from bot.store.failures import StorageError
from bot.ui import mishaps

TICK = 15


class TickingCog(DeskCog):
    """It ticks once the bot is connected, and then every few seconds."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._loop = tasks.loop(seconds=TICK)(self._guarded_tick)

    async def tick(self, at: datetime) -> None:
        raise NotImplementedError

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._loop.is_running():  # it comes again after a lost session
            self._loop.start()

    async def cog_unload(self) -> None:
        self._loop.cancel()

    async def _guarded_tick(self) -> None:
        try:
            await self.tick(discord.utils.utcnow())
        except StorageError as error:
            await self.desk.operator.tell(Finding.of(error))
        except Exception as error:  # noqa: BLE001 (anything that escapes would end the loop for good)
            mishaps.report(error, f"A bug in {self.qualified_name}. It will be tried again.")
        if self._loop.next_iteration and self._loop.next_iteration < discord.utils.utcnow():
            self._loop.restart()  # or it would make up every tick that a sleeping machine has missed
