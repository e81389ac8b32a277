"""`/saved`: rolls kept under a name."""

import discord
from discord import app_commands

from bot.cogs.autocomplete import Suggestions
from bot.cogs.base import DeskCog
from bot.cogs.dice_suggestions import saved_suggestions
from bot.cogs.options import ANY_INSTALL, ANYWHERE, Dice, Text
from bot.cogs.routes import on
from bot.cogs.visit import Visit
from bot.render.markdown import plain
from bot.ui.controls import Control, Kind
from bot.ui.dice import saved_list


class SavedCog(DeskCog):
    """A saved roll is its user's alone, in every server and DM."""

    saved = app_commands.Group(
        name="saved", description="Your saved rolls", allowed_contexts=ANYWHERE, allowed_installs=ANY_INSTALL
    )

    @saved.command(description="Save a roll under a name, for /roll and /odds")
    @app_commands.describe(name="Such as Fireball", dice="Whatever /roll takes, such as 8d6 [fire]")
    async def add(self, interaction: discord.Interaction, name: Text, dice: Dice) -> None:
        async with self.visit(interaction) as visit:
            old = await self.desk.roller.save(visit.caller.user, name, dice)
            replaced = f" It replaces {plain(old.dice)}" if old else ""
            await visit.say(f"Saved **{plain(name)}**. Give `/roll` that name to roll it.{replaced}")

    @saved.command(description="Remove a saved roll")
    @app_commands.describe(name="Start typing, then pick one")
    async def remove(self, interaction: discord.Interaction, name: Text) -> None:
        async with self.visit(interaction) as visit:
            removed = await self.desk.roller.remove(visit.caller.user, name)
            await visit.say(f"Removed **{plain(removed.name)}**, which was {plain(removed.dice)}")

    @remove.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return saved_suggestions(typed, (await self.desk.roller.saved.of(interaction.user.id)).values())

    @saved.command(name="list", description="List your saved rolls")
    async def show_all(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(saved_list((await self.desk.roller.saved.of(visit.caller.user)).values()))


@on(Kind.SAVED)
async def _saved(visit: Visit, control: Control) -> None:
    await visit.show(saved_list((await visit.desk.roller.saved.of(visit.caller.user)).values(), control.number))
