"""`/posse`: who rides with each sheet, who plays it, and trades."""

import discord
from discord import app_commands

from bot.cogs import campaign_suggestions as suggest
from bot.cogs.base import DeskCog
from bot.cogs.options import Text
from bot.cogs.visit import Visit
from bot.services.campaigns.posses import Done
from bot.ui.campaign import posse


class PosseCog(DeskCog):
    """Every answer is the panel, as it then stands."""

    group = app_commands.Group(name="posse", description="A campaign's Posses", guild_only=True)

    @group.command(description="Show every Posse, with menus to play or trade its members")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(posse.panel(await self.desk.campaigns.posses.read(visit.caller), visit.caller.user))

    @group.command(description="Play another member of your Posse in the next mission. They inherit the sheet")
    @app_commands.describe(member="Who plays")
    @app_commands.autocomplete(member=suggest.own_members)
    async def play(self, interaction: discord.Interaction, member: Text) -> None:
        async with self.visit(interaction) as visit:
            await show_posses(visit, await self.desk.campaigns.posses.play(visit.caller, member))

    @group.command(description="Give, ask for or swap a Posse member between missions. The other player is asked")
    @app_commands.describe(
        give="A member of your Posse",
        take="A member of another Posse",
        to="Unless it is a swap: the Survivor whose Posse the member joins",
    )
    @app_commands.autocomplete(give=suggest.own_members, take=suggest.any_member, to=suggest.sheet_names)
    async def trade(
        self,
        interaction: discord.Interaction,
        give: Text | None = None,
        take: Text | None = None,
        to: Text | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            await show_posses(visit, await self.desk.campaigns.posses.offer_typed(visit.caller, give, take, to))


async def show_posses(visit: Visit, done: Done) -> None:
    await visit.show(posse.panel(done.campaign, visit.caller.user, done.told))
