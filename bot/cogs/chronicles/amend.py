"""`/amend`: the GM's last word on any figure or result."""

import re
from typing import Literal

import discord
from discord import app_commands

from bot.chronicles import checks, harm, overrides, tasks
from bot.chronicles.character import HINDERING, Condition
from bot.chronicles.clock import HOUR
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Ruling
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog
from bot.cogs.chronicles.options import ACTIONS, GRADES, Detail, ItemName, Small, choices
from bot.cogs.options import Text
from bot.services.caller import RefusedError

_WHO = "Whose sheet"
_PILE = "Leave it out for the pile"
_AS_PRINTED = "In place of the book's"


class AmendCog(TableCog):
    """Enemies, Threat Levels, the clock and the shelter are changed under their own commands."""

    amend = app_commands.Group(name="amend", description="Override anything in a Chronicles campaign (GM)")

    @amend.command(description="Set or change a figure on a sheet")
    @app_commands.describe(
        figure="Which figure", value="3 sets it, +2 or -1 changes it", survivor="Leave it out for everyone"
    )
    @app_commands.choices(figure=choices(overrides.FIGURES))
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def sheet(
        self, interaction: discord.Interaction, figure: str, value: Text, survivor: Text | None = None
    ) -> None:
        def change(game: Chronicle) -> None:
            for who in [game.survivor(survivor)] if survivor else game.party:
                overrides.set_figure(game, who, figure, value)

        await self.as_gm(interaction, change)

    @amend.command(description="Decide a Survivor's open roll or, if they have none, their next")
    @app_commands.describe(survivor="Who rolls", successes="In place of what the dice say", trouble="It causes Trouble")
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def roll(
        self, interaction: discord.Interaction, survivor: Text, successes: Small, trouble: bool = False
    ) -> None:
        await self.as_gm(
            interaction, lambda game: checks.rule(game, game.survivor(survivor), Ruling(successes, trouble))
        )

    @amend.command(description="Set how far a Prolonged Action or a Search has come")
    @app_commands.describe(done="Successes so far", needed="Successes in all", name="Leave it out for the oldest")
    async def task(
        self,
        interaction: discord.Interaction,
        done: app_commands.Range[int, 0, 30],
        needed: app_commands.Range[int, 1, 30] | None = None,
        name: Text | None = None,
    ) -> None:
        await self.as_gm(interaction, lambda game: tasks.set_progress(game, name, done, needed))

    @amend.command(description="Decide in secret how the next dice fall, on any roll or table")
    @app_commands.describe(faces="Such as 6 6 1, or none")
    async def dice(self, interaction: discord.Interaction, faces: Text) -> None:
        await self.as_gm(interaction, lambda game: overrides.fix_dice(game, faces))

    @amend.command(description="Give a Survivor a Condition, or lift one")
    @app_commands.describe(
        survivor=_WHO,
        name="Such as Tired",
        grade="None lifts it. Leave it out for hindering",
        source="What causes it",
        hours="How long it lasts. Leave it out for until a rest, or give 0 for the whole mission",
        action="The only Action that it bears on",
    )
    @app_commands.choices(grade=GRADES, action=ACTIONS)
    @app_commands.autocomplete(survivor=suggest.survivors, name=suggest.conditions)
    async def condition(
        self,
        interaction: discord.Interaction,
        survivor: Text,
        name: ItemName,
        grade: int = HINDERING,
        source: ItemName = "",
        hours: app_commands.Range[int, 0, 9999] | None = None,
        action: str | None = None,
    ) -> None:
        def change(game: Chronicle) -> None:
            condition = Condition(name, grade, source, on=(action,) if action else ())
            if hours is not None:
                condition = condition._replace(until=game.minute + hours * HOUR if hours else "shelter")
            if grade:
                harm.afflict(game, game.survivor(survivor), condition)
            else:
                harm.relieve(game, game.survivor(survivor), name, source)

        await self.as_gm(interaction, change)

    @amend.command(description="Give an item of the book, or one of your own making")
    @app_commands.describe(
        item="Pick one, or write any name",
        survivor=_PILE,
        broken="It needs mending",
        damage="Makes it a weapon",
        dice=_AS_PRINTED,
        accuracy="The lowest die that can be forced",
        reach="Makes it ranged, such as 0-2",
        traits="With commas: dual, noisy, reload, sniper",
        protection="Its Hit Points, as armor or a shield",
        shield="It protects only while held",
        bulk="The slots that it takes",
    )
    @app_commands.autocomplete(item=suggest.gear, survivor=suggest.survivors)
    async def give(
        self,
        interaction: discord.Interaction,
        item: ItemName,
        survivor: Text | None = None,
        broken: bool = False,
        damage: Small | None = None,
        dice: Small | None = None,
        accuracy: app_commands.Range[int, 2, 6] | None = None,
        reach: Text | None = None,
        traits: Detail | None = None,
        protection: Small | None = None,
        shield: bool | None = None,
        bulk: app_commands.Range[int, 1, 3] | None = None,
    ) -> None:
        def grant(game: Chronicle) -> None:
            stats = {"damage": damage, "dice": dice, "accuracy": accuracy, "protection": protection, "shield": shield}
            words = {"bulk": bulk, "reach": reach and _reach(reach), "traits": traits and traits.split(",")}
            overrides.grant(
                game, game.survivor(survivor) if survivor else None, item, {**stats, **words}, broken=broken
            )

        await self.as_gm(interaction, grant)

    @amend.command(description="Take an item out of the story")
    @app_commands.describe(item="Which item", survivor=_PILE)
    @app_commands.autocomplete(item=suggest.held_or_piled, survivor=suggest.survivors)
    async def take(self, interaction: discord.Interaction, item: Text, survivor: Text | None = None) -> None:
        await self.as_gm(
            interaction, lambda game: overrides.confiscate(game, game.survivor(survivor) if survivor else None, item)
        )

    @amend.command(description="Add a Skill to a sheet, or take it off if it is there")
    @app_commands.describe(survivor=_WHO, skill="Which Skill", section="Leave it out for Blue")
    @app_commands.autocomplete(survivor=suggest.survivors, skill=suggest.skills)
    async def skill(
        self,
        interaction: discord.Interaction,
        survivor: Text,
        skill: Text,
        section: Literal["blue", "yellow", "orange", "red"] = "blue",
    ) -> None:
        await self.as_gm(
            interaction, lambda game: overrides.toggle_skill(game, game.survivor(survivor), skill, section)
        )

    @amend.command(description="Make an Action Favored, or no longer")
    @app_commands.describe(survivor=_WHO, action="Which Action")
    @app_commands.choices(action=ACTIONS)
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def favored(self, interaction: discord.Interaction, survivor: Text, action: str) -> None:
        await self.as_gm(interaction, lambda game: overrides.toggle_favored(game, game.survivor(survivor), action))

    @amend.command(description="Clear a Survivor's serious injuries and daily limits")
    @app_commands.describe(survivor=_WHO)
    @app_commands.autocomplete(survivor=suggest.survivors)
    async def injuries(self, interaction: discord.Interaction, survivor: Text) -> None:
        await self.as_gm(interaction, lambda game: overrides.heal_injuries(game, game.survivor(survivor)))


def _reach(typed: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"\s*(?:([0-9])\s*[-–]\s*)?([0-9])\s*", typed)):
        raise RefusedError(f"'{typed}' is no Range. Write the shortest and the longest, as in 0-2.")
    return found[1] or "0", found[2]
