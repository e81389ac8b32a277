"""`/fix`: the host's corrections to a live game."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.base import DeskCog
from bot.cogs.options import Text
from bot.engine.game import Game
from bot.render.markdown import plain
from bot.services import fixing, fixing_tokens
from bot.services.fixing_tokens import MachineState, PileState

Reading = app_commands.Range[int, 0, 20]
Count = app_commands.Range[int, 1, 99]

_FIGURE = "A Survivor, or a kind of zombie"
_ORIGIN = "For zombies or tokens: where they are, if in several Zones"
_COUNT = "For zombies: how many. Leave it out for all"


class FixCog(DeskCog):
    """For the host or a moderator. The channel sees each fix."""

    fix = app_commands.Group(
        name="fix", description="Put a live game right by hand (host or moderator)", guild_only=True
    )

    async def _apply(self, interaction: discord.Interaction, read: Callable[[Game], fixing.Fix]) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(f"🔧 {plain(await self.desk.fixing.apply(visit.caller, read))}")

    @fix.command(description="Move a Survivor, zombies or a token to any Zone")
    @app_commands.describe(
        figure=f"{_FIGURE}, or a token such as the Wagon", to="Where to", origin=_ORIGIN, count=_COUNT
    )
    @app_commands.rename(origin="from")
    @app_commands.autocomplete(
        figure=suggestions.figures_and_tokens, to=suggestions.any_zone, origin=suggestions.any_zone
    )
    async def move(
        self,
        interaction: discord.Interaction,
        figure: Text,
        to: Text,
        origin: Text | None = None,
        count: Count | None = None,
    ) -> None:
        def read(game: Game) -> fixing.Fix:
            return fixing_tokens.move(game, figure, to, origin) or fixing.move(game, figure, to, origin, count)

        await self._apply(interaction, read)

    @fix.command(description="Take a Survivor or zombies off the board")
    @app_commands.describe(figure=_FIGURE, origin=_ORIGIN, count=_COUNT)
    @app_commands.rename(origin="from")
    @app_commands.autocomplete(figure=suggestions.figures, origin=suggestions.any_zone)
    async def remove(
        self, interaction: discord.Interaction, figure: Text, origin: Text | None = None, count: Count | None = None
    ) -> None:
        await self._apply(interaction, lambda game: fixing.remove(game, figure, origin, count))

    @fix.command(description="Put zombies on the board")
    @app_commands.describe(zombie="Which kind", to="Which Zone", count="How many. Leave it out for one")
    @app_commands.autocomplete(zombie=suggestions.zombies, to=suggestions.any_zone)
    async def add(self, interaction: discord.Interaction, zombie: Text, to: Text, count: Count = 1) -> None:
        await self._apply(interaction, lambda game: fixing.add(game, zombie, to, count))

    @fix.command(description="Give a Survivor any Equipment card")
    @app_commands.describe(survivor="Who gets it", card="Which card")
    @app_commands.autocomplete(survivor=suggestions.any_survivor, card=suggestions.any_card)
    async def give(self, interaction: discord.Interaction, survivor: Text, card: Text) -> None:
        await self._apply(interaction, lambda game: fixing.give(game, survivor, card))

    @fix.command(description="Take a card away from a Survivor")
    @app_commands.describe(survivor="Who has it", card="Which card")
    @app_commands.autocomplete(survivor=suggestions.any_survivor, card=suggestions.carried_cards)
    async def take(self, interaction: discord.Interaction, survivor: Text, card: Text) -> None:
        await self._apply(interaction, lambda game: fixing.take(game, survivor, card))

    @fix.command(description="Set a Survivor's Health. One who is knocked out gets up")
    @app_commands.describe(survivor="Which Survivor", health="The Health that they should have")
    @app_commands.autocomplete(survivor=suggestions.any_survivor)
    async def health(self, interaction: discord.Interaction, survivor: Text, health: Count) -> None:
        await self._apply(interaction, lambda game: fixing.health(game, survivor, health))

    @fix.command(description="Set the Steam Gauge")
    @app_commands.describe(reading="What it should read")
    async def gauge(self, interaction: discord.Interaction, reading: Reading) -> None:
        await self._apply(interaction, lambda game: fixing_tokens.gauge(game, reading))

    @fix.command(description="Turn a Switch On or Off, or break or mend its Nozzle")
    @app_commands.describe(zone="Where its Switch or its Nozzle is", state="What it should be")
    @app_commands.autocomplete(zone=suggestions.machines)
    async def machine(self, interaction: discord.Interaction, zone: Text, state: MachineState) -> None:
        await self._apply(interaction, lambda game: fixing_tokens.machine(game, zone, state))

    @fix.command(description="Make a Corpse Pile dormant, active or safe")
    @app_commands.describe(zone="Where it lies", state="What it should be")
    @app_commands.autocomplete(zone=suggestions.corpse_piles)
    async def pile(self, interaction: discord.Interaction, zone: Text, state: PileState) -> None:
        await self._apply(interaction, lambda game: fixing_tokens.pile(game, zone, state))

    @fix.command(description="Deplete or Refill a Steam weapon")
    @app_commands.describe(
        survivor="Who has it", card="Which weapon", depleted="True to Deplete it, False to Refill it"
    )
    @app_commands.autocomplete(survivor=suggestions.any_survivor, card=suggestions.carried_cards)
    async def weapon(self, interaction: discord.Interaction, survivor: Text, card: Text, depleted: bool) -> None:
        await self._apply(interaction, lambda game: fixing_tokens.weapon(game, survivor, card, depleted=depleted))
