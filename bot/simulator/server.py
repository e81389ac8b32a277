"""A simulated server with the bot in it, a channel and a few players."""

import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import discord
import simcord

from bot.app import ZombicideBot
from bot.cogs.upkeep import TICK
from bot.services.caller import Caller
from bot.simulator.screen import Screen
from bot.store.database import Database
from bot.store.table import Table

PLAYERS = ("Robin", "Kim", "Sam")

# Generous, because a busy machine may take this long over a Zombie Phase's pictures.
_SETTLE_SECONDS = 60


class Server:
    """Made by `simulated`."""

    def __init__(self, bot: ZombicideBot, names: Sequence[str], new_bot: Callable[[], Awaitable[ZombicideBot]]) -> None:
        self.bot, self._new_bot = bot, new_bot
        self.env = simcord.Env(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        self.env.backend.bot_user.name = "Zombicide"
        # Made in this order before the clock moves, these get the same ids in every run, as a kept database needs.
        self.guild = self.env.create_guild("Game night")
        # The browser page cannot open a thread, so a game must not move into one.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        self.channel = self.guild.create_text_channel("zombicide", overwrites={self.guild.default_role: no_threads})
        self.players = [self.guild.add_member(self.env.create_user(name)) for name in names]

    def caller(self, player: simcord.MemberActor, interaction: int | None = None) -> Caller:
        """For calling a service as this player, with no command or click."""
        return Caller(player.id, player.name, self.guild.id, self.channel.id, self.env.now(), interaction)

    async def pass_time(self, seconds: float, *, running: bool = True) -> None:
        """Jump the clock, and let the timers catch up. A bot that was not `running` meanwhile finds an outage."""
        self.env.backend.advance_clock(seconds - TICK)
        if running:
            await self.bot.desk.tables.games.timers.beat(self.env.now().timestamp(), unbroken=True)
        await self.env.advance_time(TICK)

    async def restart(self) -> None:
        """Swap the bot for a new one that knows only what is in the file."""
        self.bot = await self._new_bot()
        await self.env.restart_bot(self.bot)

    async def table(self) -> Table | None:
        return await self.bot.desk.tables.find(self.channel.id)

    def posts(self, channel: simcord.ChannelHandle | None = None) -> list[Screen]:
        """Return the messages that everyone in a channel can see, oldest first."""
        return [Screen(message) for message in (channel or self.channel).history() if not message.flags.ephemeral]

    def last_post(self) -> Screen:
        return self.posts()[-1]

    def download(self, attachment: discord.Attachment) -> bytes:
        return self.env.backend.cdn.get(attachment.url) or b""


@asynccontextmanager
async def simulated(
    file: Path, names: Sequence[str] = PLAYERS, new_seed: Callable[[], str] = secrets.token_hex
) -> AsyncIterator[Server]:
    """Run the bot on this database file."""
    async with AsyncExitStack() as stack:

        async def new_bot() -> ZombicideBot:
            return ZombicideBot(await stack.enter_async_context(Database.open(file)), new_seed)

        server = Server(await new_bot(), names, new_bot)
        # Ids are made from the clock. Left at its usual start, a later run's interactions would pass for repeats.
        server.env.backend.advance_clock(max(0, time.time() - server.env.now().timestamp()))
        await server.env.start()
        stack.push_async_callback(server.env.shutdown)
        yield server
