"""`/game`: opening, joining, following and ending the channel's game."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.desk import DeskCog, Visit
from bot.cogs.options import Text
from bot.content.mission import LARGEST_TEAM, TEAM
from bot.content.names import listed
from bot.render.wording import counted, plain
from bot.rules.editions import shipped
from bot.services.caller import RefusedError
from bot.services.lobby import mission_named, set_up
from bot.ui import reports
from bot.ui.permissions import missing_to_post


class GameCog(DeskCog):
    """One game a channel or thread."""

    game = app_commands.Group(name="game", description="Start, join and follow a game of Zombicide", guild_only=True)

    @game.command(description="Open a lobby in this channel")
    @app_commands.describe(
        mission="Which mission. Leave it out for the short first one",
        zombies="Use only the easier or the harder half of the zombie deck",
        survivors="How many Survivors play. Leave it out for six",
        hour="Play with the Clock, from this hour, such as 4pm. Night falls at 7pm",
    )
    async def new(
        self,
        interaction: discord.Interaction,
        mission: Text | None = None,
        zombies: Literal["easier", "harder"] | None = None,
        survivors: app_commands.Range[int, TEAM, LARGEST_TEAM] | None = None,
        hour: Text | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            require_posting(interaction)
            scenario = set_up(mission_named(mission), [zombies] if zombies else [], survivors, hour)
            table = await self.desk.lobby.open(visit.caller, scenario)
            await require_welcome(visit)
            title = plain(table.scenario.box.mission.title)
            await visit.say(
                f"You are hosting **{title}**. Press **Quick start** in the lobby once everyone has joined."
            )

    @new.autocomplete("mission")
    async def _missions(self, interaction: discord.Interaction, typed: str) -> suggestions.Suggestions:
        missions = [scenario.box.mission for scenario in shipped().values()]
        labelled = (
            (each.title, f"{each.title} ({counted(each.grid.tiles, 'tile')}) · {each.summary}") for each in missions
        )
        return suggestions.best_matches(typed, labelled)

    @game.command(description="Join the lobby, or pick one more Survivor")
    @app_commands.describe(survivor="Who to play. Leave it out to be dealt Survivors at the start")
    @app_commands.autocomplete(survivor=suggestions.free_survivors)
    async def join(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        async with self.visit(interaction) as visit:
            table = await self.desk.lobby.join(visit.caller, survivor)
            player, cards = table.party.player(visit.caller.user), table.scenario.box.components.survivor
            picked = listed(cards[survivor].name for survivor in player.survivors) if player else ""
            await visit.say(
                f"You are in, with {picked or 'whoever is dealt to you'}. You will be pinged when you are up."
            )

    @game.command(description="Leave the game. The other players take over your Survivors")
    @app_commands.describe(computer="Have the computer take them over instead")
    async def leave(self, interaction: discord.Interaction, computer: bool = False) -> None:
        async with self.visit(interaction) as visit:
            table = await self.desk.lobby.leave(visit.caller, to_computer=computer)
            sheets = " Your sheets went with your Survivors. After this mission, `/campaign hand` can give them back."
            await visit.say("You have left the game." + sheets * bool(table.chapter and table.game))

    @game.command(description="Start the game, dealing out any Survivors that nobody has picked")
    async def start(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show_panel(await self.desk.lobby.start(visit.caller))

    @game.command(description="Show the goals, the team and who the game is waiting for")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.status(await visit.table()))

    @game.command(description="Show the board as it stands")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(await reports.board(await visit.table()))

    @game.command(description="Read back through everything that has happened")
    async def log(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await show_log(visit)

    @game.command(description="End the game for everyone (host or moderator)")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.confirm_end(await self.desk.lobby.check_end(visit.caller)))


def require_posting(interaction: discord.Interaction) -> None:
    if missing := missing_to_post(interaction):
        raise RefusedError(
            f"The bot cannot run a game here without {listed(missing)}. "
            "Ask a moderator to grant that in this channel's permissions, or use another channel."
        )


async def require_welcome(visit: Visit) -> None:
    """Deliver a first message now, and say so if Discord refuses it."""
    if await visit.desk.courier.is_shut_out(visit.caller.channel):
        raise RefusedError(
            "Discord does not let the bot post here. In a private thread, mention the bot to let it in; "
            "elsewhere, ask a moderator to check its permissions. Then /game status brings the lobby up."
        )


async def show_log(visit: Visit, game: int | None = None, page: int | None = None) -> None:
    table = await visit.table(game)
    events = await visit.desk.tables.games.log.whole(table)
    await visit.show(reports.log_page(table, await asyncio.to_thread(reports.log_pages, table, events), page))
