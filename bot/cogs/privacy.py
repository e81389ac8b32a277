"""`/privacy`: what the bot has stored about a person, and deleting it."""

import discord
from discord import app_commands

from bot.cogs.base import DeskCog
from bot.cogs.options import anywhere
from bot.cogs.routes import on
from bot.cogs.visit import Visit
from bot.ui import privacy
from bot.ui.controls import Control, Kind


class PrivacyCog(DeskCog):
    """It is always about whoever asks."""

    @anywhere
    @app_commands.command(description="See what the bot has stored about you, download it, or have it deleted")
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(privacy.overview(await self.desk.privacy.dossier(visit.caller.user), self.desk.hosting))


@on(Kind.FORGET_ME)
async def _ask(visit: Visit, control: Control) -> None:
    await visit.show(privacy.confirm(await visit.desk.privacy.playing(visit.caller.user)))


@on(Kind.ERASE)
async def _erase(visit: Visit, control: Control) -> None:
    for channel in await visit.desk.privacy.erase(visit.caller):
        visit.desk.courier.wake(channel)
    await visit.show(privacy.done(visit.desk.hosting))
