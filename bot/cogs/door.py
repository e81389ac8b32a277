"""Every command and click comes through here, to be counted against the rate limits and waited for at a stop."""

import asyncio
from typing import Any

import discord
from cachetools import TTLCache
from discord.app_commands import Cooldown

from bot.render.markdown import timestamp
from bot.services.hosting.limits import Limits
from bot.ui.layout import text
from bot.ui.replies import Reply

_MINUTE = 60


class Door:
    """A refusal here touches no storage, so a flood costs little."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._taps: TTLCache[int, Cooldown] = TTLCache(100_000, 2 * _MINUTE)
        self._inside: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def admits(self, interaction: discord.Interaction) -> bool:
        """Return whether the present task may go on with an interaction. If not, it has been answered."""
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._closed
        if refusal := self._refusal(interaction):
            await (await Reply.at_once(interaction)).show(text(f"⚠️ {refusal}"))
            return False
        task = asyncio.current_task()
        assert task is not None
        self._inside.add(task)
        task.add_done_callback(self._inside.discard)
        return True

    async def close(self, seconds: float) -> None:
        """Let nobody else in, and wait for those who are."""
        self._closed = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=seconds)

    def _refusal(self, interaction: discord.Interaction) -> str:
        if self._closed:
            return "The bot is restarting, so nothing was done. Try again in a minute."
        now = interaction.created_at.timestamp()
        # The user first, so that one person's flood does not use up their server's share.
        for who, most, whose in (
            (interaction.user.id, self._limits.taps_a_user, "one person"),
            (interaction.guild_id, self._limits.taps_a_server, "one server"),
        ):
            if who is not None:
                taps = self._taps[who] = self._taps.get(who) or Cooldown(most, _MINUTE)
                if (wait := taps.update_rate_limit(now)) is not None:
                    return (
                        f"The bot takes {most} commands and clicks a minute from {whose}, so that one was not done. "
                        f"Try again {timestamp(now + wait + 1)}."
                    )
        return ""
