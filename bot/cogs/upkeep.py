"""What the bot does unasked."""

import logging

from discord.ext import tasks

from bot.cogs.desk import DeskCog

log = logging.getLogger(__name__)


class UpkeepCog(DeskCog):
    """Sends what was owed when the bot last stopped, and tries again where Discord failed."""

    async def cog_load(self) -> None:
        self._deliver_what_is_due.start()

    async def cog_unload(self) -> None:
        self._deliver_what_is_due.cancel()

    @tasks.loop(seconds=15)
    async def _deliver_what_is_due(self) -> None:
        try:
            await self.desk.courier.wake_due()
        except Exception:  # anything that escapes would end the loop for good
            log.exception("The outbox could not be read; it will be tried again.")
