"""Taking a turn by typing: the core verbs, and `/act` for all the rest."""

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.base import DeskCog
from bot.cogs.chronicles.base import show_status
from bot.cogs.options import Text, anywhere
from bot.cogs.visit import Visit
from bot.rules.attacks import Manner
from bot.services.caller import RefusedError
from bot.services.orders import read_offer, read_order
from bot.services.tables import started
from bot.ui.forecast import draw_forecast

_AIMED = ("shoot", "throw", "sprinkle", "gatling")
_ALL_OUT = "Add the All-Out dice, and risk a Break"
_STEAM = "Add the Steam dice, and risk Depleting the weapon"
_WHO = "Which of your Survivors, if more than one could act"


class TurnCog(DeskCog):
    """Each command answers with the panel, so typing and tapping can be mixed."""

    async def _order(
        self, interaction: discord.Interaction, survivor: str | None, verb: str, *typed: str | None, manner: str = ""
    ) -> None:
        async with self.visit(interaction, playing=True, game=None) as visit:
            user = visit.caller.user
            table = await self.desk.turns.order(
                visit.caller, lambda table: read_order(table, user, survivor, verb, typed, manner)
            )
            await visit.show_panel(table)

    @app_commands.command(description="Open your private turn panel")
    async def turn(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction, game=None) as visit:
            if await self.desk.chronicles.is_meant(visit.caller):
                await show_status(visit)
            else:
                await visit.show_panel(await visit.table())

    @app_commands.command(description="See where the zombies would go and whom they would wound, if they acted now")
    async def forecast(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction, game=None) as visit:
            await show_forecast(visit)

    @anywhere
    @app_commands.command(description="Learn to play in ten minutes, in a private game of your own")
    @app_commands.describe(restart="Begin again, instead of going on where you left off")
    async def tutorial(self, interaction: discord.Interaction, restart: bool = False) -> None:
        async with self.visit(interaction) as visit:
            await visit.show_panel(await self.desk.tutorial.open(visit.caller, afresh=restart))

    @app_commands.command(description="Do anything that you can do now, picked from a list")
    @app_commands.describe(action="Start typing, then pick one")
    @app_commands.autocomplete(action=suggestions.any_action)
    async def act(self, interaction: discord.Interaction, action: Text) -> None:
        async with self.visit(interaction, playing=True, game=None) as visit:
            user = visit.caller.user
            await visit.show_panel(
                await self.desk.turns.order(visit.caller, lambda table: read_offer(table, user, action))
            )

    @app_commands.command(description="Move to a Zone, near or far")
    @app_commands.describe(zone="Where to", survivor=_WHO)
    @app_commands.autocomplete(zone=suggestions.zones_for("move"), survivor=suggestions.own_survivors)
    async def move(self, interaction: discord.Interaction, zone: Text, survivor: Text | None = None) -> None:
        await self._order(interaction, survivor, "move", zone)

    @app_commands.command(description="Search the room")
    @app_commands.describe(survivor=_WHO, flashlight="At night, switch it on to find two cards")
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def search(
        self, interaction: discord.Interaction, survivor: Text | None = None, flashlight: bool = False
    ) -> None:
        await self._order(interaction, survivor, "search-lit" if flashlight else "search")

    @app_commands.command(description="Open a door")
    @app_commands.describe(
        zone="The Zone behind it, if there are several doors", tool="Leave it out for the quietest", survivor=_WHO
    )
    @app_commands.autocomplete(
        zone=suggestions.zones_for("open"), tool=suggestions.cards_for("open"), survivor=suggestions.own_survivors
    )
    async def open(
        self,
        interaction: discord.Interaction,
        zone: Text | None = None,
        tool: Text | None = None,
        survivor: Text | None = None,
    ) -> None:
        await self._order(interaction, survivor, "open", zone, tool)

    @app_commands.command(description="Attack the zombies in your Zone, hand to hand")
    @app_commands.describe(
        weapon="Which weapon, if you hold more than one", survivor=_WHO, all_out=_ALL_OUT, full_steam=_STEAM
    )
    @app_commands.autocomplete(weapon=suggestions.cards_for("melee"), survivor=suggestions.own_survivors)
    async def melee(
        self,
        interaction: discord.Interaction,
        weapon: Text | None = None,
        survivor: Text | None = None,
        all_out: bool = False,
        full_steam: bool = False,
    ) -> None:
        manner = Manner.ALL_OUT * all_out + Manner.STEAM * full_steam
        await self._order(interaction, survivor, "melee", weapon, manner=manner)

    @app_commands.command(description="Shoot at a Zone, or throw a Molotov, Dynamite or Holy Water")
    @app_commands.describe(
        zone="The target",
        weapon="Which weapon, if you hold more than one",
        survivor=_WHO,
        all_out=_ALL_OUT,
        flashlight="At night, switch it on to light the target",
        full_steam=_STEAM,
        fan="Empty one pistol, for 6 dice at 5+",
    )
    @app_commands.autocomplete(
        zone=suggestions.zones_for(*_AIMED),
        weapon=suggestions.cards_for(*_AIMED),
        survivor=suggestions.own_survivors,
    )
    async def shoot(
        self,
        interaction: discord.Interaction,
        zone: Text,
        weapon: Text | None = None,
        survivor: Text | None = None,
        all_out: bool = False,
        flashlight: bool = False,
        full_steam: bool = False,
        fan: bool = False,
    ) -> None:
        manner = Manner.ALL_OUT * all_out + Manner.STEAM * full_steam + Manner.FANNED * fan + Manner.LIT * flashlight
        await self._order(interaction, survivor, "shoot", zone, weapon, manner=manner)

    @app_commands.command(description="Take the Objective, card or crate in your Zone, or rescue whoever lies there")
    @app_commands.describe(survivor=_WHO)
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def take(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        await self._order(interaction, survivor, "take")

    @app_commands.command(description="Trade cards with a Survivor in your Zone")
    @app_commands.describe(
        partner="Who with",
        give="Your cards, with commas between",
        take="Their cards, with commas between",
        survivor=_WHO,
    )
    @app_commands.autocomplete(
        partner=suggestions.partners,
        give=suggestions.gifts,
        take=suggestions.requests,
        survivor=suggestions.own_survivors,
    )
    async def trade(
        self,
        interaction: discord.Interaction,
        partner: Text,
        give: Text | None = None,
        take: Text | None = None,
        survivor: Text | None = None,
    ) -> None:
        await self._order(interaction, survivor, "trade", partner, give or "", take or "")

    @app_commands.command(description="Choose what to hold in your Hands")
    @app_commands.describe(hands="One or two cards, with a comma between", survivor=_WHO)
    @app_commands.autocomplete(hands=suggestions.hands, survivor=suggestions.own_survivors)
    async def reorganize(self, interaction: discord.Interaction, hands: Text, survivor: Text | None = None) -> None:
        await self._order(interaction, survivor, "reorganize", hands)

    @app_commands.command(description="Make noise, to draw zombies this way")
    @app_commands.describe(survivor=_WHO)
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def noise(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        await self._order(interaction, survivor, "noise")

    @app_commands.command(name="end-turn", description="End your turn, giving up any Actions that are left")
    @app_commands.describe(survivor=_WHO)
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def end_turn(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        await self._order(interaction, survivor, "end")


async def show_forecast(visit: Visit, game: int | None = None, focus: str = "") -> None:
    table = await visit.table(game)
    now = started(table)
    if not table.live:
        raise RefusedError("That game is over. Start another with /game new.")
    if now.state.phase != "players":
        raise RefusedError("The zombies are in the middle of their phase. Ask again once the next round has begun.")
    await visit.show(await draw_forecast(table, now.public(), focus))
