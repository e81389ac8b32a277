"""The one way to a stored game: under its lock."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.engine.events import Event
from bot.engine.game import Game
from bot.services.caller import Caller, RefusedError
from bot.services.calls import Message, called
from bot.services.campaigns.following import follow
from bot.services.hosting.limits import Limits, require_within_length
from bot.services.posts import Change
from bot.store.games import Games
from bot.store.log import AlreadyDoneError, Entry
from bot.store.table import Scene, Table, private_channel


class Tables:
    """A channel has one live game at most, so a lock a channel is a lock a game. Idle locks disappear."""

    def __init__(self, games: Games, limits: Limits | None = None) -> None:
        self.games, self.limits = games, limits or Limits()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    @asynccontextmanager
    async def locks(self, *channels: int) -> AsyncIterator[None]:
        """Lock several channels, always in the same order, so that two tasks never wait for each other."""
        async with AsyncExitStack() as stack:
            for channel in sorted({*channels}):
                await stack.enter_async_context(self.lock(channel))
            yield

    async def find(self, channel: int) -> Table | None:
        async with self.lock(channel):
            return await self.games.latest(channel)

    async def seated(self, caller: Caller, game: int | None) -> Caller:
        """Return the caller at their private table if they mean that game or, naming none, only that one is live."""

        def is_meant(table: Table | None) -> bool:
            return bool(table and (table.live if game is None else table.id == game))

        own = private_channel(caller.user)
        if game == 0 or is_meant(await self.find(caller.channel)) or not is_meant(await self.find(own)):
            return caller
        return caller._replace(channel=own)

    async def read(self, caller: Caller, game: int | None = None) -> Table:
        """Return the channel's game, live or over. With `game`, refuse unless it is that one."""
        async with self.lock(caller.channel):
            return await self.current(caller, game)

    async def current(self, caller: Caller, game: int | None = None) -> Table:
        """The same as `read`, for whoever holds the lock."""
        return _meant(await self.games.latest(caller.channel), game)

    @asynccontextmanager
    async def hold(self, caller: Caller, game: int | None = None) -> AsyncIterator[Table]:
        """Lock the channel's live game, in order to change it."""
        async with self.lock(caller.channel):
            table = await self.current(caller, game)
            if not table.live:
                onward = "/campaign status shows what comes next, and /campaign hand passes a sheet on"
                raise RefusedError(f"That game is over. {onward if table.chapter else 'Start another with /game new'}.")
            yield table

    async def commit(
        self, caller: Caller, before: Table, change: Change, command: Sequence[object], events: Sequence[Event] = ()
    ) -> Table:
        """Store a change that is no move, such as a lobby's."""
        after, scenes = change
        return await self.save(caller, before, after, [entry(caller, command, events)], scenes)

    async def save(
        self, caller: Caller, before: Table, after: Table, entries: Sequence[Entry], messages: Sequence[Message]
    ) -> Table:
        if after.live:
            require_within_length(caller, before.revision, "game")
        played = [revision for revision, each in enumerate(entries, before.revision + 1) if each.played]
        after, messages = called(caller, before, after, messages, played=bool(played))
        after = replace(after, played=played[-1]) if played else after
        rider = await follow(self.games.campaigns, caller, before, after, entries) if after.chapter else None
        with once():
            return await self.games.save(before, after, entries, _latest(messages), rider)


def _latest(messages: Sequence[Message]) -> list[Message]:
    """Keep each post's last scene, in the place of its first."""
    return list({each.post.number if isinstance(each, Scene) else each: each for each in messages}.values())


@contextmanager
def once() -> Iterator[None]:
    try:
        yield
    except AlreadyDoneError as error:
        raise RefusedError("That arrived twice, and was done once.") from error


def entry(caller: Caller, command: Sequence[object], events: Sequence[Event] = ()) -> Entry:
    return Entry(caller.user, caller.name, caller.interaction, caller.at, command, events)


def started(table: Table) -> Game:
    if table.game is None:
        advice = f"{table.party.host_name} can start it with /game start." if table.live else "Try /game new."
        raise RefusedError(f"The game here has not been started. {advice}")
    return table.game


def require_host(table: Table, caller: Caller, deed: str) -> None:
    if caller.user != table.party.host and not caller.moderator:
        raise RefusedError(f"Only the host, {table.party.host_name}, or a server moderator can {deed}.")


def require_player(table: Table, user: int) -> None:
    if not table.party.player(user):
        raise RefusedError("You are not playing in this game. You can follow it with /game board and /game log.")


def require_hand(table: Table, user: int, *survivors: str) -> None:
    """A Companion is played by their Leader's player or, with no Leader, by any."""
    party, game = table.party, started(table)
    for named in survivors:
        figure = game.state.figures.get(named)
        survivor = figure.leader if figure and figure.companion else named
        if survivor not in party.taken:
            require_player(table, user)
        elif survivor not in party.hand(user):
            raise RefusedError(f"That is for {party.minder(survivor).name} to decide, who plays {game.name(survivor)}.")


def require_shown(table: Table, revision: int) -> None:
    if not table.shows(revision):
        raise RefusedError("The game had moved on since that was shown, so nothing was done. Here it is now.")


def _meant(table: Table | None, game: int | None) -> Table:
    if game is not None and (table is None or table.id != game):
        raise RefusedError("That belongs to a game that is over or has moved. /game status shows the one here.")
    if table is None:
        raise RefusedError("There is no game in this channel. Start one with /game new.")
    return table
