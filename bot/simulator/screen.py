"""A message as its reader sees it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import discord
from simcord.components import walk_components


class Screen:
    """The text and the controls of one message."""

    def __init__(self, message: discord.Message) -> None:
        self.message = message

    @cached_property
    def parts(self) -> list[dict[str, Any]]:
        """Every component, nested ones included."""
        return list(walk_components([component.to_dict() for component in self.message.components]))

    @property
    def text(self) -> str:
        return "\n".join(part["content"] for part in self._of_type(discord.ComponentType.text_display))

    @property
    def buttons(self) -> list[dict[str, Any]]:
        return list(self._of_type(discord.ComponentType.button))

    @property
    def selects(self) -> list[dict[str, Any]]:
        return list(self._of_type(discord.ComponentType.string_select))

    def _of_type(self, kind: discord.ComponentType) -> Iterator[dict[str, Any]]:
        return (part for part in self.parts if part["type"] == kind.value)
