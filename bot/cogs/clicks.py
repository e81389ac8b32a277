"""Routes buttons, selects and forms by what their `custom_id` says. A command's own controls are beside it."""

import discord
from discord.ext import commands

from bot.cogs import campaign_clicks, lobby_clicks, panel_clicks, table_clicks  # noqa: F401 (they add their routes)
from bot.cogs.base import DeskCog
from bot.cogs.chronicles import clicks  # noqa: F401
from bot.cogs.routes import ROUTES, on
from bot.cogs.visit import Visit
from bot.ui.controls import Control, Kind, clicked


class ClicksCog(DeskCog):
    """Hears every component of every message that the bot has ever sent."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = clicked(interaction.data)
        if control is None or not await self.desk.door.admits(interaction):
            return
        if not await panel_clicks.opens_trade_form(self.desk, interaction, control):
            route = ROUTES[control.kind]
            game = control.game if route.of_a_game else 0
            async with self.visit(interaction, route.acknowledge, playing=route.playing, game=game) as visit:
                await route.handle(visit, control)


@on(Kind.CARRY_ON)
async def _carry_on(visit: Visit, control: Control) -> None:
    await visit.say("Nothing was changed.")
