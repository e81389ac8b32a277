"""The `zombicide-bot` command, with every address that discord.py knows pointed at the stand-in."""

import os
from pathlib import Path

import discord
from yarl import URL

from bot.cli.main import app

LOG = "bot.log"
DATA = "data"


def launch(address: str, folder: Path) -> None:
    discord.http.Route.BASE = f"http://{address}"  # webhooks use it too
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{address}/")
    os.chdir(folder)  # away from any real .env
    os.environ.update(DISCORD_TOKEN="not.a.token", DATA_DIR=DATA, LOG_LEVEL="WARNING")  # noqa: S106
    with Path(LOG).open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    app([])
