"""Going on without those who have left the server."""

from collections.abc import Collection
from contextlib import suppress

from bot.services.caller import Caller, RefusedError
from bot.services.chronicles import seats
from bot.services.chronicles.keeper import Chronicles


class Leavers:
    """For Chronicles, what `Handover` does for the board game."""

    def __init__(self, chronicles: Chronicles) -> None:
        self._chronicles = chronicles

    async def relied_on(self, channel: int) -> tuple[int, list[int]]:
        """Return a channel's server, and the people of its live campaign."""
        table = await self._chronicles.store.latest(channel)
        return (table.guild, [each.id for each in table.party.people]) if table and table.live else (0, [])

    async def note_gone(self, caller: Caller, users: Collection[int]) -> None:
        """The last GM keeps their chair until a moderator names another: the secrets pass to nobody unasked."""
        for user in users:
            with suppress(RefusedError):
                async with self._chronicles.hold(caller) as sitting:
                    seats.unseat(sitting, user, "has left the server")
