"""Types of command options, and where commands work."""

from typing import Any

from discord import app_commands

from bot.dice import limits

Text = app_commands.Range[str, 1, 100]
Dice = app_commands.Range[str, 1, limits.LENGTH]

ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
ANY_INSTALL = app_commands.AppInstallationType(guild=True, user=True)


def anywhere(command: app_commands.Command[Any, ..., None]) -> app_commands.Command[Any, ..., None]:
    """Offer a command in DMs and to users who install the app. It can answer there, but never post later."""
    command.allowed_contexts, command.allowed_installs = ANYWHERE, ANY_INSTALL
    return command
