"""The `zombicide-bot` command, with every address that discord.py knows pointed at the stand-in."""

import os
from pathlib import Path

import discord
from yarl import URL

from bot.cli.main import app
from bot.cli.settings import Settings

LOG = "bot.log"
DATA = "data"


def launch(address: str, folder: Path) -> None:
    discord.http.Route.BASE = f"http://{address}"  # webhooks use it too
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{address}/")
    # Away from any real bot's settings.
    os.chdir(folder)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        del os.environ[name]
    os.environ.update(DISCORD_TOKEN="not.a.token", DATA_DIR=DATA, LOG_LEVEL="WARNING")  # noqa: S106
    with Path(LOG).open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    app([])
