"""Answers to interactions."""

from typing import Self

import aiohttp
import discord

from bot.ui.layout import Message


class Reply:
    """An interaction that is being answered. Acknowledging it fixes who sees the answer: only its user."""

    def __init__(self, interaction: discord.Interaction, *, follows_up: bool) -> None:
        self._interaction = interaction
        self._follows_up = follows_up

    @classmethod
    async def in_place(cls, interaction: discord.Interaction) -> Self:
        """Answer a click on a private message by changing that message, and anything else with a new one."""
        if is_on_a_copy(interaction):
            await interaction.response.defer()
            return cls(interaction, follows_up=False)
        return await cls.apart(interaction)

    @classmethod
    async def apart(cls, interaction: discord.Interaction) -> Self:
        """Answer with a new message."""
        # Without `thinking`, a click's answer would replace the public message that was clicked.
        await interaction.response.defer(ephemeral=True, thinking=True)
        return cls(interaction, follows_up=False)

    @classmethod
    async def if_needed(cls, interaction: discord.Interaction) -> Self:
        """Acknowledge a click whose result shows in the channel, so that it may need no answer at all."""
        await interaction.response.defer()
        return cls(interaction, follows_up=True)

    @classmethod
    async def at_once(cls, interaction: discord.Interaction) -> Self:
        """Acknowledge nothing, for an answer that is quick to make. Only this kind can be public."""
        return cls(interaction, follows_up=True)

    async def show(self, message: Message, *, public: bool = False) -> None:
        response = self._interaction.response
        if not response.is_done():
            await response.send_message(view=message.view, files=message.files(), ephemeral=not public)
        elif self._follows_up:
            await self._interaction.followup.send(view=message.view, files=message.files(), ephemeral=True)
        else:
            try:
                await self._edit(message)
            except (OSError, aiohttp.ClientError):  # discord.py gives up here, but an edit can safely be repeated
                await self._edit(message)

    async def _edit(self, message: Message) -> None:
        await self._interaction.edit_original_response(view=message.view, attachments=message.files())


def is_on_a_copy(interaction: discord.Interaction) -> bool:
    """Whether a click is on a message that only its user sees."""
    return bool(interaction.message and interaction.message.flags.ephemeral)
