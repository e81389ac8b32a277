"""Types of command options, and where commands work."""

from typing import Any

import discord
from discord import app_commands

from bot.campaign.team import Person
from bot.dice import limits
from bot.pacing.paces import Pace
from bot.services.caller import RefusedError

Text = app_commands.Range[str, 1, 100]
Dice = app_commands.Range[str, 1, limits.LENGTH]
Line = app_commands.Range[str, 1, 300]
Remark = app_commands.Range[str, 1, 150]

PACES = [app_commands.Choice(name=f"{pace.title()}: {pace.summary}", value=pace.value) for pace in Pace]
PACE = "How fast you play. Leave it out for Daily"
COMPACT = "One growing message a round, instead of one a turn"

ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
ANY_INSTALL = app_commands.AppInstallationType(guild=True, user=True)


def person(member: discord.Member | None) -> Person | None:
    """Where a command takes a member to play, none means the computer."""
    return someone(member, ", or leave that out for the computer") if member else None


def someone(member: discord.Member, way_out: str = "") -> Person:
    if member.bot:
        raise RefusedError(f"A bot cannot play. Name a person{way_out}.")
    return Person(member.id, member.display_name)


def anywhere(command: app_commands.Command[Any, ..., None]) -> app_commands.Command[Any, ..., None]:
    """Offer a command in DMs and to users who install the app. It can answer there, but never post later."""
    command.allowed_contexts, command.allowed_installs = ANYWHERE, ANY_INSTALL
    return command
