"""The host's chores: backups, deleting what has expired, and speaking up when something needs them."""

import asyncio
import logging
from datetime import datetime, timedelta

from bot.cogs.desk import Desk
from bot.cogs.ticking import TickingCog
from bot.services.hosting import checkup
from bot.store.failures import StorageError
from bot.store.vault import Vault

log = logging.getLogger(__name__)

_EVERY = timedelta(minutes=10)


class HousekeepingCog(TickingCog):
    """It has a loop of its own, so that a long backup holds up no timer."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._games = desk.tables.games
        self._last: datetime | None = None

    async def tick(self, at: datetime) -> None:
        if self._last and at - self._last < _EVERY:
            return
        self._last = at
        if vault := self.desk.hosting.vault:
            await self._back_up(vault, at)
        async for finding in checkup.stuck_games(self._games):
            await self.desk.operator.tell(finding)
        await self._expire(at)

    async def _back_up(self, vault: Vault, at: datetime) -> None:
        for finding in await asyncio.to_thread(list, checkup.low_disks(vault)):
            await self.desk.operator.tell(finding)
        try:
            if await asyncio.to_thread(checkup.is_backup_due, vault, at):
                log.info("Backed up to %s.", await asyncio.to_thread(vault.back_up, at, "daily"))
        except StorageError as error:
            await self.desk.operator.tell(checkup.Finding.of(error, "The daily backup failed."))

    async def _expire(self, at: datetime) -> None:
        cut_off = at - timedelta(days=self.desk.hosting.days_after_removal)
        for guild in await self._games.servers.gone_before(cut_off.timestamp()):
            if self.desk.client.get_guild(guild) is None:  # it may have just invited the bot back
                await self._games.delete_server(guild)
                log.info("Deleted the data of server %d, which removed the bot.", guild)
