"""Runs the bot until it is told to stop: on Discord with a token, and in the playground without."""

import asyncio
import gc
import signal
from contextlib import suppress

import aiohttp
import discord
import typer

from bot.app import ZombicideBot
from bot.cli.failure import Failure, storage_failures
from bot.cli.logs import start_logging
from bot.cli.settings import Settings
from bot.rules.editions import shipped
from bot.store.database import Database
from bot.ui.mishaps import in_brief

_REFUSED = "Discord refused DISCORD_TOKEN. Reset it on the developer portal's Bot page."
_SHARDS = "Discord refused these shards. Remove SHARD_COUNT and SHARD_IDS, or raise SHARD_COUNT."
# Why the gateway hangs up for good, by its close code.
_HUNG_UP = {4004: _REFUSED, 4010: _SHARDS, 4011: _SHARDS}


def serve(settings: Settings) -> None:
    vault = settings.vault(playground=not settings.discord_token)
    with storage_failures(), vault.claimed(), suppress(KeyboardInterrupt, asyncio.CancelledError):
        vault.prepare(discord.utils.utcnow())  # before any login, so that a bad file costs none
        shipped()  # now, and not on the event loop under the first click
        gc.freeze()  # all so far lives as long as the process, so no collection need walk it
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no SIGTERM
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    if settings.discord_token:
        await _on_discord(settings, settings.discord_token.get_secret_value())
    else:
        await _in_playground(settings)


async def _on_discord(settings: Settings, token: str) -> None:
    async with Database.open(settings.vault().database) as database:
        bot = ZombicideBot(
            database, shard_count=settings.shard_count, shard_ids=settings.shard_ids, hosting=settings.hosting
        )
        try:
            async with bot:
                await bot.login(token)
                typer.echo(f"Logged in as {bot.user}, with commands synced. Invite it to a server:\n{bot.invite_link}")
                typer.echo(f"To roll dice in any server or DM, add it to an account:\n{bot.user_install_link}")
                start_logging(settings.log_level)  # only after a good start, so that a bad one is a single line
                await bot.connect()
        except discord.LoginFailure as error:
            raise Failure(_REFUSED) from error
        except discord.ConnectionClosed as error:
            raise Failure(_HUNG_UP.get(error.code, f"Discord hung up with code {error.code}. Start again.")) from error
        except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
            cause = in_brief(error)
            raise Failure(f"Discord cannot be reached ({cause}). Check the network, then start again.") from error


async def _in_playground(settings: Settings) -> None:
    import simcord

    from bot.simulator.playground import playground

    try:
        async with playground(settings.vault(playground=True).database, settings.playground_port) as address:
            typer.echo(
                f"DISCORD_TOKEN is not set, so this is the playground. Open this, and stop with Ctrl-C:\n{address}"
            )
            start_logging(settings.log_level)
            await asyncio.Event().wait()
    except simcord.SetupError as error:
        cause = str(error).rstrip(".")
        raise Failure(f"Set DISCORD_TOKEN to run on Discord. The playground cannot start: {cause}.") from error
