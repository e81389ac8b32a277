"""Tells whoever hosts the bot what needs their hand."""

import asyncio
import logging

import discord
from cachetools import TTLCache

from bot.pacing.paces import DAY
from bot.render.markdown import plain
from bot.services.hosting.checkup import Finding
from bot.ui.layout import text
from bot.ui.mishaps import in_brief

log = logging.getLogger(__name__)

_SECONDS_TO_SEND = 10


class Operator:
    """It posts directly, since the outbox needs the very disk that may be failing."""

    def __init__(self, client: discord.Client, channel: int | None) -> None:
        self._client, self._channel = client, channel
        self._told: TTLCache[str, bool] = TTLCache(1000, DAY, lambda: discord.utils.utcnow().timestamp())

    async def tell(self, finding: Finding) -> None:
        """Log a finding and post it, once a day. This never raises."""
        if finding.subject in self._told:
            return
        self._told[finding.subject] = True
        log.warning("%s", finding)
        if self._channel is None:
            return
        # Parted at the backticks, so that a command stays one and a path stays text.
        words = "`".join(part if at % 2 else plain(part) for at, part in enumerate(finding.fix.split("`")))
        try:
            async with asyncio.timeout(_SECONDS_TO_SEND):
                channel = self._client.get_partial_messageable(self._channel)
                await channel.send(view=text(f"🚨 {plain(finding.problem)}\n🔧 {words}").view)
        except Exception as error:  # noqa: BLE001 (there is nobody left to tell)
            log.warning("OPERATOR_CHANNEL did not take that (%s). Let the bot see it and post there.", in_brief(error))
            if not isinstance(error, discord.Forbidden | discord.NotFound):
                self._told.pop(finding.subject, None)
