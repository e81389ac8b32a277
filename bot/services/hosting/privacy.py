"""A person's own data: seeing it, and having it deleted."""

import secrets
from contextlib import suppress

from bot.campaign.state import Campaign
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.desk import CampaignDesk
from bot.services.chronicles import seats
from bot.services.chronicles.keeper import Chronicles
from bot.services.handover import Handover
from bot.services.hosting.directory import Directory, Playing, players
from bot.services.lobby import Lobby
from bot.store.chronicles.table import GmTable
from bot.store.personal import Dossier
from bot.store.table import private_channel

# Discord's ids count from its launch, so none is this small.
_UNUSED_IDS = 1 << 40


class Privacy:
    """It reaches across servers, so it works wherever it is asked."""

    def __init__(self, lobby: Lobby, handover: Handover, campaigns: CampaignDesk, chronicles: Chronicles) -> None:
        self._lobby, self._handover, self._campaigns, self._chronicles = lobby, handover, campaigns, chronicles
        self._tables = chronicles.tables

    async def dossier(self, user: int) -> Dossier:
        return await self._tables.games.dossier(user)

    async def playing(self, user: int) -> list[Playing]:
        found = await Directory(self._tables).of_user(user)
        return [each for each in found if each.channel != private_channel(user)]

    async def erase(self, caller: Caller) -> list[int]:
        """Take the caller out of every game and delete their data. Return the channels that have news of it."""
        left = await self.playing(caller.user)
        for each in left:
            there = Caller(caller.user, caller.name, each.guild, each.channel, caller.at)
            with suppress(RefusedError):  # it has ended meanwhile, or its last GM's chair waits for a moderator
                await self._leave(there, each)
        channels = {each.channel for each in (await self.dossier(caller.user)).appearances}
        # Or a move in flight could write their name back.
        async with self._tables.locks(*channels):
            await self._tables.games.erase(caller.user, stand_in=1 + secrets.randbelow(_UNUSED_IDS))
        return [each.channel for each in left]

    async def _leave(self, caller: Caller, playing: Playing) -> None:
        is_alone = players(playing) == [caller.user]
        if isinstance(playing, GmTable):
            async with self._chronicles.hold(caller, playing.id) as sitting:
                (seats.end if is_alone else seats.leave)(sitting)
        elif is_alone and (isinstance(playing, Campaign) or playing.chapter):
            await self._campaigns.course.end(caller, (await self._campaigns.keeper.read(caller)).id)
        elif is_alone:
            await self._lobby.end(caller, playing.id)
        elif isinstance(playing, Campaign):
            await self._handover.leave_campaign(caller, "has left")
        else:
            await self._lobby.leave(caller, playing.id)
