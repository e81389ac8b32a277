"""A user's own commands, which hold for all of their games: absences, reminders and standing orders."""

import discord
from discord import app_commands

from bot.cogs.autocomplete import Suggestions, best_matches
from bot.cogs.base import DeskCog
from bot.cogs.options import Text, person
from bot.render.markdown import plain, timestamp
from bot.services.times import city, zones
from bot.store.party import COMPUTER
from bot.ui import preferences
from bot.ui.games import own_games

_A_WEEK = 7 * 24


class PresenceCog(DeskCog):
    """They work in any channel of a server."""

    @app_commands.command(description="List your games on this server, and where you are needed")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            caller = visit.caller
            away = (await self.desk.preferences.of(caller.user)).away_from(caller.guild, caller.at.timestamp())
            await visit.show(own_games(caller.user, await self.desk.preferences.games(caller), away))

    @app_commands.command(description="Be away from your games on this server until a date. Nobody waits for you")
    @app_commands.describe(
        until="Such as 5 Jan, Monday or 10 days", to="A teammate who plays for you. Leave it out for the computer"
    )
    async def away(self, interaction: discord.Interaction, until: Text, to: discord.Member | None = None) -> None:
        async with self.visit(interaction) as visit:
            stand_in = person(to)
            is_everywhere = stand_in and await self.desk.preferences.check_stand_in(visit.caller, stand_in)
            away = await self.desk.preferences.go_away(visit.caller, until, stand_in.id if stand_in else COMPUTER)
            await visit.catch_up()
            cover = "The computer covers for you cautiously"
            if stand_in:
                rest = ", and the computer in your other games" * (not is_everywhere)
                cover = f"**{plain(stand_in.name)}** plays for you{rest}"
            await visit.say(f"🌴 You are away until {timestamp(away.until, 'f')}. {cover}. `/back` ends it early.")

    @app_commands.command(description="Come back early from being away")
    async def back(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.preferences.come_back(visit.caller)
            await visit.catch_up()
            await visit.say("👋 Welcome back. `/games` shows where you are needed, and `/recap` what you missed there.")

    @app_commands.command(description="Set your time zone and quiet hours, snooze reminders, or have them by DM")
    @app_commands.describe(
        time_zone="A large city, or an offset such as UTC-5",
        quiet="Hours with no reminders, such as 22-8, or none",
        snooze="Hours from now with no reminders. 0 ends a snooze",
        dm="Send reminders by DM instead of in the channel",
    )
    async def reminders(
        self,
        interaction: discord.Interaction,
        time_zone: Text | None = None,
        quiet: Text | None = None,
        snooze: app_commands.Range[int, 0, _A_WEEK] | None = None,
        dm: bool | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            profile = await self.desk.preferences.remind(visit.caller, time_zone, quiet, snooze, by_dm=dm)
            await visit.show(preferences.reminders(profile, visit.caller.at.timestamp()))

    @reminders.autocomplete("time_zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return best_matches(typed, ((zone, f"{city(zone)} · {zone}") for zone in zones()))

    @app_commands.command(description="Set standing orders: which routine choices the bot makes without asking you")
    async def orders(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(preferences.standing_orders(await self.desk.preferences.of(visit.caller.user)))
