"""`/encounter`: starting and steering fights. The moves themselves are buttons, and `/character act`."""

import re

import discord
from discord import app_commands

from bot.chronicles import overrides, people
from bot.chronicles.combat import attacks, defence, hordes, rounds
from bot.chronicles.combat.hordes import Staging
from bot.chronicles.hazards import BLASTS
from bot.chronicles.state import Chronicle
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog, show_status
from bot.cogs.chronicles.options import BULKS, GRADES, MUTATIONS, ZOMBIES, Name, Sentence, Title, by_name, choices
from bot.cogs.options import Text
from bot.content.chronicles.book import book
from bot.services.caller import RefusedError
from bot.services.chronicles.sitting import Sitting

Multiplier = app_commands.Range[int, 1, 10]
Threat = app_commands.Range[int, 0, 4]
_Count = app_commands.Range[int, 1, 100]
_Hp = app_commands.Range[int, 1, 30]
_ABILITIES = by_name(book().abilities.values())

HORDE = {
    "multiplier": "Walkers for each Survivor. Leave it out for the Threat Level + 1",
    "threat": "Leave it out for that of where they are",
    "mutation": "It takes hold of all that it can",
}
STAGING = {"surprised": "The Survivors act last", "darkness": "Leave it out to go by the clock"}
_OPENING = {
    "distance": "The Range of the first Opening Shots. 0 for none",
    "advantage": "Extra Opening Shots",
    "title": "What the fight is called",
}


class EncounterCog(TableCog):
    """Enemies who come while a fight is on join it."""

    encounter = app_commands.Group(name="encounter", description="Fights in a Chronicles campaign")

    @encounter.command(description="Bring on a Horde, sized by the Threat Level and the party (GM)")
    @app_commands.describe(animals="In place of the Walkers", **HORDE, **STAGING, **_OPENING)
    @app_commands.choices(animals=BULKS, mutation=MUTATIONS, darkness=GRADES)
    async def horde(
        self,
        interaction: discord.Interaction,
        multiplier: Multiplier | None = None,
        threat: Threat | None = None,
        animals: str = "walker",
        mutation: str = "",
        surprised: bool = False,
        darkness: int | None = None,
        distance: app_commands.Range[int, 0, hordes.FARTHEST] = hordes.FARTHEST,
        advantage: app_commands.Range[int, 0, 2] = 0,
        title: Title = "",
    ) -> None:
        staging = Staging(title, surprised, darkness, distance, advantage)
        await self.as_gm(
            interaction,
            lambda game: hordes.meet(game, hordes.horde(game, multiplier, threat, animals, mutation), staging),
        )

    @encounter.command(description="Bring on zombies of one type, as many and as strange as you like (GM)")
    @app_commands.describe(
        kind="Their type",
        count="How many. Leave it out for one",
        each="Count that many for each Survivor, as in Runners (x2)",
        mutation="A Seeker is one of its Walkers",
        ability="A special ability",
        second_ability="Another",
        hp="Hit Points each, for Boosted ones",
        name="What to call them",
        distance=_OPENING["distance"],
        **STAGING,
    )
    @app_commands.choices(
        kind=ZOMBIES, mutation=MUTATIONS, ability=_ABILITIES, second_ability=_ABILITIES, darkness=GRADES
    )
    async def zombies(
        self,
        interaction: discord.Interaction,
        kind: str,
        count: _Count = 1,
        each: bool = False,
        mutation: str = "",
        ability: str = "",
        second_ability: str = "",
        hp: _Hp | None = None,
        name: Name = "",
        surprised: bool = False,
        darkness: int | None = None,
        distance: app_commands.Range[int, 0, hordes.FARTHEST] = hordes.FARTHEST,
    ) -> None:
        def meet(game: Chronicle) -> None:
            game.require_party()
            size, abilities = count * (len(game.party) if each else 1), [*filter(None, (ability, second_ability))]
            packs = hordes.pack_of(kind, size, mutation, abilities, hp, name)
            hordes.meet(game, packs, Staging("", surprised, darkness, distance), is_horde=False)

        await self.as_gm(interaction, meet)

    @encounter.command(name="people", description="Bring on living enemies (GM)")
    @app_commands.describe(
        who="An Enemy Level, or a non-player Survivor",
        count="How many. Leave it out for one",
        ambush="The Survivors have sneaked up, and get Opening Shots",
        **STAGING,
    )
    @app_commands.choices(darkness=GRADES)
    @app_commands.autocomplete(who=suggest.opponents)
    async def living(
        self,
        interaction: discord.Interaction,
        who: Text,
        count: _Count = 1,
        ambush: bool = False,
        surprised: bool = False,
        darkness: int | None = None,
    ) -> None:
        staging = Staging(surprised=surprised, dark=darkness, ambush=ambush)
        await self.as_gm(interaction, lambda game: people.confront(game, who, count, staging))

    @encounter.command(description="See the fight as it stands, with your moves")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await show_status(visit)

    @encounter.command(description="Split the enemy's Attacks anew, before they land")
    @app_commands.describe(shares="Such as: Yuka 3, Amado 1")
    async def split(self, interaction: discord.Interaction, shares: Sentence) -> None:
        def resplit(it: Sitting) -> None:
            it.require_seat()
            found = [re.fullmatch(r"\s*(.+?)[\s:=]+([0-9]{1,3})\s*", share) for share in shares.split(",")]
            if not all(found):
                raise RefusedError("Give a name and a number for each share, with commas between: Yuka 3, Amado 1.")
            it.game.tell("detail", f"{it.caller.name} changes the split.")
            defence.resplit(it.game, {it.game.survivor(each[1]).id: int(each[2]) for each in found if each})

        await self.play(interaction, resplit)

    @encounter.command(description="Set off an explosion among the enemy (GM)")
    @app_commands.describe(level="Survivors in reach of it roll Stunt")
    @app_commands.choices(level=choices({level: f"{level.title()}: {loss} damage" for level, loss in BLASTS.items()}))
    async def blast(self, interaction: discord.Interaction, level: str) -> None:
        await self.as_gm(interaction, lambda game: attacks.explode(game, overrides.require_fight(game), level))

    @encounter.command(description="Change how many enemies there are, or their Hit Points (GM)")
    @app_commands.describe(enemy="Which of them", count="3 sets it, +2 or -1 changes it", hp="Those of the weakest")
    @app_commands.autocomplete(enemy=suggest.packs)
    async def adjust(
        self, interaction: discord.Interaction, enemy: Text, count: Text | None = None, hp: _Hp | None = None
    ) -> None:
        await self.as_gm(interaction, lambda game: overrides.set_pack(game, enemy, count, hp))

    @encounter.command(description="End the fight here, with no more harm done (GM)")
    async def end(self, interaction: discord.Interaction) -> None:
        await self.as_gm(interaction, lambda game: rounds.finish(game, overrides.require_fight(game)))
