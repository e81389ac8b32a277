"""Runs the bot until it is told to stop: on Discord with a token, and in the playground without."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
import simcord
import typer

from bot.app import ZombicideBot
from bot.cli.failure import Failure
from bot.cli.settings import Settings
from bot.simulator.playground import playground
from bot.store.database import Database
from bot.store.failures import StorageError

DATABASE = "zombicide.sqlite3"
# Simulated ids must never mix with real ones.
PLAYGROUND_DATABASE = "playground.sqlite3"


def serve(settings: Settings) -> None:
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings))
    except StorageError as error:
        raise Failure(str(error)) from error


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
    async with Database.open(settings.data_dir / DATABASE) as database, ZombicideBot(database) as bot:
        try:
            await bot.login(token)
        except discord.LoginFailure as error:
            raise Failure("Discord refused DISCORD_TOKEN. Reset it on the developer portal's Bot page.") from error
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            raise Failure(f"Discord cannot be reached ({error}). Check the network, then start again.") from error
        typer.echo(f"Logged in as {bot.user}, with commands synced. Invite it to a server:\n{bot.invite_link}")
        typer.echo(f"To roll dice in any server or DM, add it to an account:\n{bot.user_install_link}")
        _start_logging(settings)
        await bot.connect()


async def _in_playground(settings: Settings) -> None:
    try:
        async with playground(settings.data_dir / PLAYGROUND_DATABASE, settings.playground_port) as address:
            typer.echo(
                f"DISCORD_TOKEN is not set, so this is the playground. Open this, and stop with Ctrl-C:\n{address}"
            )
            _start_logging(settings)
            await asyncio.Event().wait()
    except simcord.SetupError as error:
        cause = str(error).rstrip(".")
        raise Failure(f"Set DISCORD_TOKEN to run on Discord. The playground cannot start: {cause}.") from error


def _start_logging(settings: Settings) -> None:
    """Begin the log only after a good start, so that a bad one is a single line."""
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
