"""A person's own data: seeing it, and having it deleted."""

import secrets
from contextlib import suppress

from bot.services.caller import Caller, RefusedError
from bot.services.hosting.directory import Directory, Playing, players
from bot.services.hosting.usher import Usher
from bot.store.personal import Dossier
from bot.store.table import private_channel

# Discord's ids count from its launch, so none is this small.
_UNUSED_IDS = 1 << 40


class Privacy:
    """It reaches across servers, so it works wherever it is asked."""

    def __init__(self, usher: Usher) -> None:
        self._usher, self._tables = usher, usher.tables

    async def dossier(self, user: int) -> Dossier:
        return await self._tables.games.dossier(user)

    async def playing(self, user: int) -> list[Playing]:
        """Return all that they have a seat in, even a lost campaign that may be replayed."""
        channels = await self._tables.games.channels_naming(user) - {private_channel(user)}
        return [each for each in await Directory(self._tables).in_channels(sorted(channels)) if user in players(each)]

    async def erase(self, caller: Caller) -> list[int]:
        """Take the caller out of every game and delete their data. Return the channels that have news of it."""
        left = await self.playing(caller.user)
        for each in left:
            there = Caller(caller.user, caller.name, each.guild, each.channel, caller.at)
            with suppress(RefusedError):  # it has ended meanwhile, or its last GM's chair waits for a moderator
                await (self._usher.end if players(each) == [caller.user] else self._usher.leave)(there, each)
        # Or a move in flight could write their name back.
        async with self._tables.locks(*await self._tables.games.channels_naming(caller.user)):
            await self._tables.games.erase(caller.user, stand_in=1 + secrets.randbelow(_UNUSED_IDS))
        return [each.channel for each in left]
