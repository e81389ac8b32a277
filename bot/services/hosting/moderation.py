"""What a server's moderators decide: its house rules, and which games end."""

from collections.abc import Callable

from bot.services.caller import Caller, RefusedError
from bot.services.hosting.directory import Directory, Playing, named
from bot.services.hosting.usher import Usher
from bot.store.servers import HouseRules

_LONGEST_LIST = 25


class Moderation:
    """These reach into every channel, so a right that someone has in only one is not enough."""

    def __init__(self, usher: Usher) -> None:
        self._usher, self._tables = usher, usher.tables

    async def allow_channel(self, caller: Caller, channel: int, *, allowed: bool) -> None:
        await self._change(caller, lambda old: old._replace(channels=_switched(old.channels, channel, on=allowed)))

    async def allow_role(self, caller: Caller, role: int, *, allowed: bool) -> None:
        if role == caller.guild:  # @everyone
            moderators_alone = (role,) * (not allowed)
            await self._change(caller, lambda old: old._replace(roles=moderators_alone))
        else:
            await self._change(caller, lambda old: old._replace(roles=_switched(old.roles, role, on=allowed)))

    async def cap(self, caller: Caller, games: int) -> None:
        require_moderator(caller)
        if games > (most := self._tables.limits.games_a_server):
            raise RefusedError(f"Whoever hosts the bot allows a server {most} games at once. Choose that or fewer.")
        await self._change(caller, lambda old: old._replace(most_games=games))

    async def reset(self, caller: Caller) -> None:
        await self._change(caller, lambda _: HouseRules())

    async def games(self, caller: Caller) -> list[Playing]:
        require_moderator(caller)
        return await Directory(self._tables).in_server(caller.guild)

    async def end(self, caller: Caller, typed: str) -> tuple[Playing, bool]:
        """Return what was meant, and whether it is over: a moderator who plays against rivals can only ask them."""
        playing = named(typed, await self.games(caller))
        return playing, await self._usher.end(caller._replace(moderator=True), playing)

    async def clear(self, caller: Caller) -> int:
        """Delete the server's finished games, and return how many."""
        require_moderator(caller)
        return await self._tables.games.delete_finished(caller.guild)

    async def _change(self, caller: Caller, change: Callable[[HouseRules], HouseRules]) -> None:
        require_moderator(caller)
        await self._tables.games.servers.change(caller.guild, change)


def require_moderator(caller: Caller) -> None:
    if not caller.server_moderator:
        raise RefusedError(
            "That takes a role with the Manage Server or Manage Messages permission. /setup show is for everyone."
        )


def _switched(listed: tuple[int, ...], one: int, *, on: bool) -> tuple[int, ...]:
    if not (on or one in listed):
        raise RefusedError("That is not on the list. Name those that are allowed: all others then are not.")
    changed = (*(each for each in listed if each != one), *[one] * on)
    if len(changed) > _LONGEST_LIST:
        raise RefusedError(f"The list holds {_LONGEST_LIST}. Take one off first, with allowed set to False.")
    return changed
