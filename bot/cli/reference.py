"""The slash-command reference, read from the cogs themselves."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from discord import app_commands

from bot.app import COGS


class Option(NamedTuple):
    """One option of a command."""

    name: str
    description: str
    required: bool

    @property
    def label(self) -> str:
        return self.name if self.required else f"[{self.name}]"


class SlashCommand(NamedTuple):
    """A command, under its full name: "game new"."""

    name: str
    description: str
    options: list[Option]

    @property
    def usage(self) -> str:
        return " ".join([f"/{self.name}", *(each.label for each in self.options)])


def slash_commands() -> Iterator[SlashCommand]:
    for cog in COGS:
        for top in cog.__cog_app_commands__:
            for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
                if isinstance(command, app_commands.Command):
                    options = [
                        Option(each.display_name, each.description, each.required) for each in command.parameters
                    ]
                    yield SlashCommand(command.qualified_name, command.description, options)


def as_markdown(commands: Iterable[SlashCommand]) -> str:
    """Return `docs/commands.md`: the commands that stand alone, and then each group."""

    def group(command: SlashCommand) -> str:
        return command.name.rpartition(" ")[0]

    lines = [
        "# Commands",
        "",
        "`make docs` writes this page from the command tree. An option in brackets may be left out.",
        "[Who may do what](rights.md) has the rights.",
    ]
    for name, members in groupby(sorted(commands, key=group), group):
        lines += [
            "",
            f"## /{name}" if name else "## On their own",
            "",
            "| Command | What it does | Options |",
            "|---|---|---|",
        ]
        for each in members:
            options = "<br>".join(f"`{option.label}` {option.description}" for option in each.options)
            lines.append(f"| `/{each.name}` | {each.description} | {options} |")
    return "\n".join([*lines, ""])
