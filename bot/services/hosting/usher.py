"""Shows people out of whatever is being played, and ends it, whichever kind of thing it is."""

from collections.abc import Collection
from contextlib import suppress

from bot.campaign.state import Campaign
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.desk import CampaignDesk
from bot.services.chronicles import seats
from bot.services.chronicles.keeper import Chronicles
from bot.services.hosting.directory import Playing, players
from bot.services.leaving import Leaving
from bot.store.chronicles.table import GmTable


class Usher:
    """The last person at a table keeps it. So does the last GM: the secrets pass to nobody unasked."""

    def __init__(self, leaving: Leaving, campaigns: CampaignDesk, chronicles: Chronicles) -> None:
        self.tables = chronicles.tables
        self._leaving, self._campaigns, self._chronicles = leaving, campaigns, chronicles

    async def end(self, caller: Caller, playing: Playing) -> bool:
        """End a mission with its campaign. Return whether it is over: someone with rivals can only ask them."""
        caller = caller.at_table(playing.channel)
        if isinstance(playing, GmTable):
            async with self._chronicles.hold(caller, playing.id) as sitting:
                seats.end(sitting)
        elif isinstance(playing, Campaign) or playing.chapter:
            await self._campaigns.course.end(caller, (await self._campaigns.keeper.read(caller)).id)
        else:
            return not (await self._leaving.end(caller, playing.id)).live
        return True

    async def leave(self, caller: Caller, playing: Playing) -> None:
        caller = caller.at_table(playing.channel)
        if isinstance(playing, GmTable):
            async with self._chronicles.hold(caller, playing.id) as sitting:
                seats.leave(sitting)
        elif isinstance(playing, Campaign):
            await self._campaigns.holders.leave(caller, "has left")
        else:
            await self._leaving.leave(caller, playing.id)

    async def relied_on(self, channel: int, *, with_chronicle: bool = False) -> tuple[int, list[int]]:
        """Return a channel's server, and the people of its live game and campaign."""
        table, campaign = await self.tables.find(channel), await self._campaigns.keeper.store.latest(channel)
        chronicle = await self._chronicles.store.latest(channel) if with_chronicle else None
        live = [
            each for each in (table if table and not table.private else None, campaign, chronicle) if each and each.live
        ]
        return live[0].guild if live else 0, [*dict.fromkeys(user for each in live for user in players(each))]

    async def note_gone(self, bot: Caller, users: Collection[int]) -> None:
        """Go on without those who have left the server."""
        for user in users:
            with suppress(RefusedError):
                await self._leaving.leave(bot._replace(user=user), from_server=True)
            with suppress(RefusedError):
                await self._campaigns.holders.leave(bot._replace(user=user), "has left the server")
            with suppress(RefusedError):
                async with self._chronicles.hold(bot) as sitting:
                    seats.unseat(sitting, user, "has left the server")

    async def clear(self, bot: Caller) -> None:
        """End a channel's game and campaign, whose people have all left the server."""
        bot = bot._replace(moderator=True)
        if (campaign := await self._campaigns.keeper.store.latest(bot.channel)) and campaign.live:
            await self.end(bot, campaign)
        if (table := await self.tables.find(bot.channel)) and table.live:
            await self.end(bot, table)
