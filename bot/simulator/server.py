"""A simulated server with the bot in it, a channel and a few players."""

import secrets
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import discord
import simcord
from simcord.backend.models import User

from bot.app import ZombicideBot
from bot.cogs.ticking import TICK
from bot.services.caller import Caller
from bot.services.hosting.directory import Directory, people
from bot.services.hosting.limits import Limits
from bot.services.hosting.settings import Hosting
from bot.simulator.screen import Screen
from bot.store.database import Database
from bot.store.table import Table

PLAYERS = ("Robin", "Kim", "Sam")

# Generous, because a busy machine may take this long over a Zombie Phase's pictures.
_SETTLE_SECONDS = 60
# The simulator's clock may stand still for a whole game.
UNHURRIED = Hosting(Limits(taps_a_user=sys.maxsize, taps_a_server=sys.maxsize))


class Server:
    """Made by `simulated`."""

    def __init__(self, bot: ZombicideBot, names: Sequence[str], new_bot: Callable[[], Awaitable[ZombicideBot]]) -> None:
        self.bot, self._new_bot = bot, new_bot
        self.env = simcord.Env(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        self.env.backend.bot_user.name = "Zombicide"
        self.guild, self.channel = _furnish(self.env)
        self.players = [self.guild.add_member(self.env.create_user(name)) for name in names]

    def caller(self, player: simcord.MemberActor, interaction: int | None = None) -> Caller:
        """For calling a service as this player, with no command or click."""
        return Caller(player.id, player.name, self.guild.id, self.channel.id, self.env.now(), interaction)

    async def welcome(self) -> None:
        """Make players of the people in a game that was loaded from elsewhere, under their own ids."""
        playing = await Directory(self.bot.desk.tables).in_channels([self.channel.id])
        for person in (person for each in playing for person in people(each)):
            if person.id not in self.env.backend.users:
                user = self.env.backend.users[person.id] = User(id=person.id, name=person.name)
                self.players.append(self.guild.add_member(simcord.UserHandle(self.env, user)))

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

    def raise_errors(self) -> None:
        """Fail on any bug, even one that the bot has worked round."""
        self.env.raise_errors()
        if spoilt := [post.text for post in self.posts() if "(error id " in post.text]:
            raise RuntimeError(spoilt[0])

    def last_post(self) -> Screen:
        return self.posts()[-1]

    def download(self, attachment: discord.Attachment) -> bytes:
        return self.env.backend.cdn.get(attachment.url) or b""


@asynccontextmanager
async def simulated(
    file: Path,
    names: Sequence[str] = PLAYERS,
    new_seed: Callable[[], str] = secrets.token_hex,
    hosting: Hosting = UNHURRIED,
) -> AsyncIterator[Server]:
    """Run the bot on this database file."""
    async with AsyncExitStack() as stack:

        async def new_bot() -> ZombicideBot:
            return ZombicideBot(await stack.enter_async_context(Database.open(file)), new_seed, hosting=hosting)

        server = Server(await new_bot(), names, new_bot)
        # Ids are made from the clock. Left at its usual start, a later run's interactions would pass for repeats.
        server.env.backend.advance_clock(max(0, time.time() - server.env.now().timestamp()))
        await server.welcome()  # before the first tick, which would find that they have left the server
        await server.env.start()
        stack.push_async_callback(server.env.shutdown)
        yield server


def playground_place() -> tuple[int, int]:
    """Return the ids that the simulated server and its channel have in every run."""
    guild, channel = _furnish(simcord.Env(discord.Client(intents=discord.Intents.none())))
    return guild.id, channel.id


def _furnish(env: simcord.Env) -> tuple[simcord.GuildHandle, simcord.ChannelHandle]:
    """Made in this order before the clock moves, these and the players get the ids that a kept database needs."""
    guild = env.create_guild("Game night")
    # The browser page cannot open a thread, so a game must not move into one.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    return guild, guild.create_text_channel("zombicide", overwrites={guild.default_role: no_threads})
