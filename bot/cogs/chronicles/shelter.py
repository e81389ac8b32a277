"""`/shelter`: making one, coming home to it, and defending it."""

import discord
from discord import app_commands

from bot.chronicles.combat import assault, hordes
from bot.chronicles.shelter import building, downtime, phase
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog
from bot.cogs.chronicles.encounter import HORDE, STAGING, Multiplier, Threat
from bot.cogs.chronicles.options import DISTRICTS, GRADES, MUTATIONS, WHOSE, ItemName, Name, Sentence, choices
from bot.cogs.options import Text
from bot.content.chronicles.book import book
from bot.ui.chronicles import status

_SITES = choices({row.name: f"{row.name}, Size {row.size}" for row in book().tables["shelter-site"].rows})
_ASSETS = choices({asset: row.name for asset, row in building.assets().items()})


class ShelterCog(TableCog):
    """The Shelter Actions themselves are buttons."""

    shelter = app_commands.Group(name="shelter", description="The Survivors' shelter in a Chronicles campaign")

    @shelter.command(description="Show the shelter's openings, Assets, store and Rumors")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(status.shelter(await self.desk.chronicles.read(visit.caller)))

    @shelter.command(description="Make a shelter. Whatever you leave out is rolled. The first ends Session Z (GM)")
    @app_commands.describe(
        name="What they call it", site="It gives the Size", district="Where it is", openings="At least its Size"
    )
    @app_commands.choices(site=_SITES, district=DISTRICTS)
    async def create(
        self,
        interaction: discord.Interaction,
        name: Name = "",
        site: str = "",
        district: str = "",
        openings: app_commands.Range[int, 1, building.MOST_OPENINGS] | None = None,
    ) -> None:
        await self.as_gm(interaction, lambda game: phase.settle_in(game, name, site, district, openings or 0))

    @shelter.command(name="return", description="End the mission and begin the Shelter Phase (GM)")
    @app_commands.describe(xp="For each Survivor. Leave it out for 3, and 1 an Objective up to 5")
    async def come_home(
        self, interaction: discord.Interaction, xp: app_commands.Range[int, 0, 100] | None = None
    ) -> None:
        await self.as_gm(interaction, lambda game: phase.come_home(game, xp))

    @shelter.command(description="Spend your Make action on something simple of your own")
    @app_commands.describe(item="What you build", survivor=WHOSE)
    @app_commands.autocomplete(survivor=suggest.own)
    async def make(self, interaction: discord.Interaction, item: ItemName, survivor: Text | None = None) -> None:
        await self.as_player(interaction, survivor, lambda game, who: downtime.build_something(game, who, item))

    @shelter.command(description="Tell a Rumor. Only you learn whether it is true (GM)")
    @app_commands.describe(text="Leave it out to roll one", true="Leave it out to roll for it")
    async def rumor(
        self, interaction: discord.Interaction, text: Sentence | None = None, true: bool | None = None
    ) -> None:
        await self.as_gm(interaction, lambda game: downtime.spread(game, text, true=true))

    @shelter.command(name="assault", description="Have a Horde lay siege to the shelter (GM)")
    @app_commands.describe(**HORDE, **STAGING)
    @app_commands.choices(mutation=MUTATIONS, darkness=GRADES)
    async def besiege(
        self,
        interaction: discord.Interaction,
        multiplier: Multiplier | None = None,
        threat: Threat | None = None,
        mutation: str = "",
        surprised: bool = False,
        darkness: int | None = None,
    ) -> None:
        staging = hordes.Staging(surprised=surprised, dark=darkness)
        await self.as_gm(
            interaction,
            lambda game: assault.begin(game, hordes.horde(game, multiplier, threat, mutation=mutation), staging),
        )

    @shelter.command(description="Add an Asset, or take one away (GM)")
    @app_commands.describe(asset="Which Asset", remove="Take it away")
    @app_commands.choices(asset=_ASSETS)
    async def asset(self, interaction: discord.Interaction, asset: str, remove: bool = False) -> None:
        await self.as_gm(
            interaction, lambda game: (building.remove_asset if remove else building.add_asset)(game, asset)
        )

    @shelter.command(description="Set the Hit Points of a door or a window (GM)")
    @app_commands.describe(opening="Which door or window", hp="More than its maximum raises that")
    @app_commands.autocomplete(opening=suggest.openings)
    async def opening(
        self, interaction: discord.Interaction, opening: Text, hp: app_commands.Range[int, 0, 240]
    ) -> None:
        await self.as_gm(interaction, lambda game: building.set_opening(game, opening, hp))

    @shelter.command(description="Give the shelter up (GM)")
    async def abandon(self, interaction: discord.Interaction) -> None:
        await self.as_gm(interaction, building.abandon)
