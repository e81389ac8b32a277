"""`/game`: opening, joining, following and ending the channel's game."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.campaign.team import Person
from bot.cogs import suggestions
from bot.cogs.autocomplete import Suggestions, best_matches
from bot.cogs.base import DeskCog
from bot.cogs.options import COMPACT, PACE, PACES, Line, Text, person
from bot.cogs.routes import on
from bot.cogs.visit import Visit, caller_of
from bot.content.mission import LARGEST_TEAM, TEAM
from bot.content.names import listed, slug
from bot.pacing.paces import Pace, Pacing
from bot.render.markdown import clipped, plain
from bot.rules.table_options import options_for
from bot.services.caller import RefusedError
from bot.services.hosting.directory import title
from bot.services.motions import ASKED
from bot.services.setting_up import set_up
from bot.services.tables import started
from bot.ui import reports, rewind
from bot.ui.controls import Control, Kind
from bot.ui.export import log_file
from bot.ui.games import labelled
from bot.ui.layout import message


class GameCog(DeskCog):
    """One game a channel or thread."""

    game = app_commands.Group(name="game", description="Start, join and follow a game of Zombicide", guild_only=True)

    @game.command(description="Open a lobby in this channel")
    @app_commands.describe(
        mission="Which mission. Leave it out for the short first one",
        zombies="Use only the easier or the harder half of the zombie deck",
        survivors="How many Survivors play. Leave it out for six",
        hour="Play with the Clock, from this hour, such as 4pm. Night falls at 7pm",
        pace=PACE,
        compact=COMPACT,
        rules="Rule modules to add, with commas, such as: night, all-out, ko",
    )
    @app_commands.choices(pace=PACES)
    @app_commands.autocomplete(mission=suggestions.from_catalogue("mission"))
    async def new(
        self,
        interaction: discord.Interaction,
        mission: Text | None = None,
        zombies: Literal["easier", "harder"] | None = None,
        survivors: app_commands.Range[int, TEAM, LARGEST_TEAM] | None = None,
        hour: Text | None = None,
        pace: str = Pace.DAILY.value,
        compact: bool = False,
        rules: Line | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            visit.require_posting()
            chosen = await self.desk.catalogue.mission(visit.caller.guild, mission)
            scenario = await asyncio.to_thread(set_up, chosen, [zombies] if zombies else [], survivors, hour, rules)
            await visit.clear_the_table()
            table = await self.desk.lobby.open(visit.caller, scenario, pacing=Pacing(Pace(pace), compact))
            await visit.require_welcome()
            advice = "Press **Quick start** in the lobby once everyone has joined."
            await visit.say(f"You are hosting **{plain(title(table))}**. {advice}")

    @new.autocomplete("rules")
    async def _rules(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        """Complete the last of the rules, keeping those before it."""
        try:
            listing = await self.desk.catalogue.named(
                interaction.guild_id or 0, interaction.namespace.mission, "mission"
            )
        except RefusedError:
            return []
        *before, last = (part.strip() for part in typed.split(","))
        options = (each for each in options_for(listing.edition).values() if slug(each.title) not in map(slug, before))
        found = best_matches(last, ((each.title, f"{each.title} · {each.summary}") for each in options))
        return [
            app_commands.Choice(name=clipped(", ".join([*before, each.name]), 100), value=value)
            for each in found
            if len(value := ", ".join([*before, each.value])) <= 100
        ]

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
            table = await self.desk.leaving.leave(visit.caller, to_computer=computer)
            sheets = " Your sheets went with your Survivors. After this mission, `/campaign hand` can give them back."
            await visit.say("You have left the game." + sheets * bool(table.chapter and table.game))

    @game.command(description="Start the game, dealing out any Survivors that nobody has picked")
    async def start(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.call_the_roll()
            await visit.show_panel(await self.desk.lobby.start(visit.caller))

    @game.command(description="Show the goals, the team and who the game is waiting for")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.call_the_roll()
            await visit.show(reports.status(await visit.table()))

    @game.command(description="Show the board as it stands")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(await reports.board(await visit.table()))

    @game.command(description="Read back through everything that has happened")
    async def log(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await _show_log(visit)

    @game.command(description="Download the game's log. While it is live, nothing hidden is in it")
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            table = await visit.table()
            started(table)
            file = await asyncio.to_thread(log_file, table, await self.desk.tables.games.log.entries(table.id))
            hidden = "The decks and unread cards are left out." if table.live else "It ends with what was hidden."
            await visit.show(message(f"Here is the log. {hidden}", file))

    @game.command(description="Change the pace, or how many messages the game posts (host or moderator)")
    @app_commands.describe(pace="How fast you play", compact=COMPACT)
    @app_commands.choices(pace=PACES)
    async def pace(
        self, interaction: discord.Interaction, pace: str | None = None, compact: bool | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(plain(await self.desk.tempo.set(visit.caller, Pace(pace) if pace else None, compact)))

    @game.command(description="Stop the game and all of its clocks, until any player resumes it")
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(f"⏸️ {plain(await self.desk.tempo.pause(visit.caller))} `/game resume` goes on with it.")

    @game.command(description="Go on with a paused game. Everyone gets their full time again")
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(f"▶️ {plain(await self.desk.tempo.resume(visit.caller))}")

    @game.command(description="Hand Survivors to someone else for good: a teammate, a newcomer or the computer")
    @app_commands.describe(
        to="Who takes them. Leave it out for the computer",
        survivor="Just this Survivor",
        player="All of this player's. Leave both out for all of yours",
    )
    @app_commands.autocomplete(survivor=suggestions.any_survivor)
    async def seat(
        self,
        interaction: discord.Interaction,
        to: discord.Member | None = None,
        survivor: Text | None = None,
        player: discord.User | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            if await self.desk.campaigns.keeper.is_between_missions(visit.caller):
                raise RefusedError("Between missions, /campaign hand passes a sheet on.")
            gone = await visit.gone()
            news = await self.desk.handover.seat(
                visit.caller, person(to), survivor, player.id if player else None, gone
            )
            await visit.say(plain(news))

    @game.command(description="Make another player the host")
    @app_commands.describe(to="Who. Leave it out to take over from a host who has stopped coming")
    async def host(self, interaction: discord.Interaction, to: discord.Member | None = None) -> None:
        async with self.visit(interaction) as visit:
            heir = person(to) or Person(visit.caller.user, visit.caller.name)
            await visit.say(plain(await self.desk.handover.host(visit.caller, heir, await visit.gone())))

    @game.command(description="Go back to the start of an earlier turn or round (host or moderator)")
    @app_commands.describe(round_="List the turns up to this round. Leave it out for the latest")
    @app_commands.rename(round_="round")
    async def rewind(
        self, interaction: discord.Interaction, round_: app_commands.Range[int, 1, 999] | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(rewind.choices(*await self.desk.rewinding.turn_starts(visit.caller), round_))

    @game.command(description="Bring a game, campaign or chronicle here from another channel (host, GM or moderator)")
    @app_commands.describe(game="Pick it from the list. Its channel may have been deleted")
    async def move(self, interaction: discord.Interaction, game: Text) -> None:
        async with self.visit(interaction) as visit:
            visit.require_posting()
            moved = await self.desk.mover.move(visit.caller, game)
            self.desk.courier.wake(moved.channel)
            await visit.require_welcome()
            await visit.say(f"**{plain(title(moved))}** is played here now. Make sure that its players can see this.")

    @move.autocomplete("game")
    async def _movable(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        found = await self.desk.mover.movable(caller_of(interaction))
        return best_matches(typed, labelled(found, self.desk.client))

    @game.command(description="End the game for everyone (host or moderator)")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.confirm_end(await self.desk.leaving.check_end(visit.caller), visit.caller.user))


async def _show_log(visit: Visit, game: int | None = None, page: int | None = None) -> None:
    table = await visit.table(game)
    events = await visit.desk.tables.games.log.whole(table)
    await visit.show(reports.log_page(table, await asyncio.to_thread(reports.log_pages, table, events), page))


@on(Kind.LOG)
async def _log(visit: Visit, control: Control) -> None:
    await _show_log(visit, control.game, control.number)


@on(Kind.BOARD)
async def _board(visit: Visit, control: Control) -> None:
    await visit.show(await reports.board(await visit.table(control.game), control.value))


@on(Kind.END)
async def _end(visit: Visit, control: Control) -> None:
    table = await visit.desk.leaving.end(visit.caller, control.game)
    advice = "`/campaign status` shows what comes next" if table.chapter else "`/game new` starts another"
    await visit.say(f"🗳️ {ASKED}" if table.live else f"The game is over. {advice}.")
