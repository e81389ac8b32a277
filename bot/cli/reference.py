"""The slash-command reference, read from the cogs themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import app_commands

from bot.app import COGS


class Option(NamedTuple):
    """One option of a command."""

    name: str
    description: str
    required: bool


class SlashCommand(NamedTuple):
    """A command, under its full name: "game new"."""

    name: str
    description: str
    options: list[Option]

    @property
    def usage(self) -> str:
        return " ".join([f"/{self.name}", *(each.name if each.required else f"[{each.name}]" for each in self.options)])


def slash_commands() -> Iterator[SlashCommand]:
    for cog in COGS:
        for top in cog.__cog_app_commands__:
            for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
                if isinstance(command, app_commands.Command):
                    options = [
                        Option(each.display_name, each.description, each.required) for each in command.parameters
                    ]
                    yield SlashCommand(command.qualified_name, command.description, options)
