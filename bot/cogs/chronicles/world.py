"""`/world`: missions, travel, searches, camp and the clock."""

from typing import Literal

import discord
from discord import app_commands

from bot.chronicles import city, clock, missions, recovery, tasks, travel
from bot.chronicles.finds import CATEGORIES
from bot.chronicles.naming import RuleError
from bot.chronicles.state import Chronicle
from bot.cogs.chronicles import suggestions as suggest
from bot.cogs.chronicles.base import TableCog
from bot.cogs.chronicles.encounter import Threat
from bot.cogs.chronicles.options import Detail, Sentence, Title, by_name, choices
from bot.cogs.options import Text
from bot.content.chronicles.book import book
from bot.render.chronicles import reports

_PLACE = "A district or a location"


class WorldCog(TableCog):
    """The first of these after a Shelter Phase begins the Mission Phase."""

    world = app_commands.Group(name="world", description="The city, missions and time in a Chronicles campaign")

    @world.command(name="map", description="List the districts with their Threat Levels, or look at one place")
    @app_commands.describe(place=_PLACE)
    @app_commands.autocomplete(place=suggest.places)
    async def show(self, interaction: discord.Interaction, place: Text | None = None) -> None:
        await self.report(
            interaction,
            lambda it: (
                reports.place(it.game, *city.place_named(place), for_gm=it.is_gm)
                if place
                else reports.city_map(it.game)
            ),
        )

    @world.command(description="Draw up a mission in private. Whatever you leave out is rolled (GM)")
    @app_commands.describe(
        kind="One of the ten types",
        place=_PLACE,
        title="Its name",
        main="The main Objective",
        side="The side Objective",
    )
    @app_commands.choices(kind=by_name(book().missions.values()))
    @app_commands.autocomplete(place=suggest.places)
    async def mission(
        self,
        interaction: discord.Interaction,
        kind: str = "",
        place: Text | None = None,
        title: Title = "",
        main: Detail = "",
        side: Detail = "",
    ) -> None:
        def draw_up(game: Chronicle) -> None:
            district, location = city.place_named(place) if place else ("", "")
            missions.draw_up(game, missions.Brief(kind, district, location, title, main, side))

        await self.as_gm(interaction, draw_up)

    @world.command(description="Mark an Objective as achieved, for 5 XP and a Boost, or add one (GM)")
    @app_commands.describe(objective="Pick one, or write a new one", new="Add it to the mission instead")
    @app_commands.autocomplete(objective=suggest.objectives)
    async def objective(self, interaction: discord.Interaction, objective: Detail, new: bool = False) -> None:
        await self.as_gm(
            interaction, lambda game: (missions.add_objective if new else missions.achieve)(game, objective)
        )

    @world.command(name="travel", description="Cross the city, with its travel rolls (GM)")
    @app_commands.describe(
        to="Leave it out for where the mission is or, from there, home",
        via="The districts between, with commas, or none. Leave it out for the safest way",
        at_once="Just be there, with no rolls and no time",
    )
    @app_commands.autocomplete(to=suggest.places)
    async def journey(
        self,
        interaction: discord.Interaction,
        to: Text | None = None,
        via: Sentence | None = None,
        at_once: bool = False,
    ) -> None:
        def go(game: Chronicle) -> None:
            district, location = _destination(game, to)
            stops = [
                city.place_named(each)[0]
                for each in (via or "").split(",")
                if each.strip().casefold() not in ("", "none")
            ]
            if at_once:
                travel.arrive(game, district, location)
            else:
                travel.set_off(game, district, location, stops if via else None)

        await self.as_gm(interaction, go)

    @world.command(description="Let the Survivors search the area (GM)")
    @app_commands.describe(
        category="Leave it out for what the location holds, or else anything",
        searches="How many the area allows",
        successes="For each find. Leave it out for 3",
    )
    @app_commands.choices(category=choices({each: each.title() for each in CATEGORIES}))
    async def search(
        self,
        interaction: discord.Interaction,
        category: str | None = None,
        searches: app_commands.Range[int, 1, 6] | None = None,
        successes: app_commands.Range[int, 1, 20] = tasks.USUAL_TARGET,
    ) -> None:
        await self.as_gm(interaction, lambda game: tasks.search(game, category, searches, successes))

    @world.command(description="Make camp: a Scout roll for a night's rest, or else a Horde (GM)")
    async def camp(self, interaction: discord.Interaction) -> None:
        await self.as_gm(interaction, recovery.camp)

    @world.command(description="Move the clock, which ends daily limits, Conditions and injuries (GM)")
    @app_commands.describe(amount="Below 0 turns it back", unit="Leave it out for hours", rest="They eat and sleep")
    async def wait(
        self,
        interaction: discord.Interaction,
        amount: app_commands.Range[int, -999, 999],
        unit: Literal["minutes", "hours", "days", "weeks"] = "hours",
        rest: bool = False,
    ) -> None:
        def wait(game: Chronicle) -> None:
            minutes = amount * {"minutes": 1, "hours": clock.HOUR, "days": clock.DAY, "weeks": clock.WEEK}[unit]
            if rest:
                recovery.rest(game, minutes)
            else:
                clock.pass_time(game, minutes)
                clock.tell_time(game)

        await self.as_gm(interaction, wait)

    @world.command(description="Change the Threat Level of a district or a location (GM)")
    @app_commands.describe(place=_PLACE, level="From 0 to 4")
    @app_commands.autocomplete(place=suggest.places)
    async def threat(self, interaction: discord.Interaction, place: Text, level: Threat) -> None:
        await self.as_gm(interaction, lambda game: city.set_threat(game, *city.place_named(place), level))


def _destination(game: Chronicle, typed: str | None) -> tuple[str, str]:
    """Without a name it is the mission's location and, from there, home."""
    if typed:
        return city.place_named(typed)
    if game.mission and (game.district, game.location) != (game.mission.district, game.mission.location):
        return game.mission.district, game.mission.location
    if game.shelter and (game.district, game.location) != (game.shelter.district, ""):
        return game.shelter.district, ""
    raise RuleError("Fill in where to. /world map lists the districts.")
