"""A turn in one line, undo, and what a team arranges ahead."""

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.base import DeskCog
from bot.cogs.chronicles.base import show_log
from bot.cogs.options import Line, Remark, Text
from bot.cogs.visit import Visit
from bot.render.markdown import plain
from bot.rules.classic.competitive import is_competitive
from bot.services.orders import candidates
from bot.services.planning import Done
from bot.services.tables import require_hand, require_player, started
from bot.ui import plans, reports

_LINE = "Such as: move C4, search, end"
_WHO = "Which of your Survivors, unless the line begins with a name"


class PlanningCog(DeskCog):
    """Whatever may play a move answers with the panel."""

    @app_commands.command(description="Play a whole turn in one line. If someone else is mid-turn, it is queued")
    @app_commands.describe(line=_LINE, survivor=_WHO, say="Something for your Survivor to say")
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def do(
        self, interaction: discord.Interaction, line: Line, survivor: Text | None = None, say: Remark | None = None
    ) -> None:
        async with self.visit(interaction, playing=True, game=None) as visit:
            await show_done(visit, await self.desk.planning.do(visit.caller, line, survivor, say))

    @app_commands.command(description="Have a line played when your turn comes, or see and cancel what is queued")
    @app_commands.describe(line=f"{_LINE}. Leave it out for the list", survivor=_WHO)
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def queue(
        self, interaction: discord.Interaction, line: Line | None = None, survivor: Text | None = None
    ) -> None:
        async with self.visit(interaction, playing=bool(line), game=None) as visit:
            if line:
                await show_done(visit, await self.desk.planning.do(visit.caller, line, survivor, ahead=True))
                return
            table = await visit.table()
            require_player(table, visit.caller.user)
            await visit.show(plans.queue(table, visit.caller.user))

    @app_commands.command(description="Take back your last action, if it rolled no dice and revealed nothing")
    async def undo(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction, playing=True, game=None) as visit:
            await visit.show_panel(await self.desk.rewinding.undo(visit.caller))

    @app_commands.command(description="Propose a line for a teammate's Survivor, which they accept in one tap")
    @app_commands.describe(survivor="Whose turn", line=_LINE)
    @app_commands.autocomplete(survivor=suggestions.teammates)
    async def propose(self, interaction: discord.Interaction, survivor: Text, line: Line) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.planning.propose(visit.caller, survivor, line)
            await visit.say("Proposed. Nothing happens unless their player accepts it.")

    @app_commands.command(description="Tell your teammates what you mean to do. They see it on their panels")
    @app_commands.describe(intent="One line. Leave it out to take yours down")
    async def plan(self, interaction: discord.Interaction, intent: Remark | None = None) -> None:
        async with self.visit(interaction) as visit:
            table = await self.desk.planning.intend(visit.caller, intent)
            whose = "Only your team's panels show" if is_competitive(started(table)) else "Everyone's panel shows"
            shown = f"🗺️ {plain(intent or '')}\n-# {whose} that, to the end of the round of your next turn."
            await visit.say(shown if intent else "Your plan is taken down.")

    @app_commands.command(description="Add an in-character line to the turn")
    @app_commands.describe(words="What your Survivor says", survivor="Which of your Survivors speaks")
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def say(self, interaction: discord.Interaction, words: Remark, survivor: Text | None = None) -> None:
        async with self.visit(interaction, playing=True, game=None) as visit:
            await visit.show_panel(await self.desk.planning.say(visit.caller, words, survivor))

    @app_commands.command(description="Pick a Survivor's next Skills in advance, so that nobody waits for you")
    @app_commands.describe(survivor="Which of your Survivors")
    @app_commands.autocomplete(survivor=suggestions.own_survivors)
    async def skills(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        async with self.visit(interaction, game=None) as visit:
            await show_skills(visit, None, survivor)

    @app_commands.command(description="Read all that has happened since you last acted")
    async def recap(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction, game=None) as visit:
            is_chronicle = await self.desk.chronicles.is_meant(visit.caller)
            await (show_log(visit, "recap") if is_chronicle else show_recap(visit))


async def show_done(visit: Visit, done: Done) -> None:
    await visit.show_panel(done.table, plain(done.notice))


async def show_skills(visit: Visit, game: int | None, typed: str | None) -> None:
    table, user = await visit.table(game), visit.caller.user
    require_player(table, user)
    survivor = candidates(table, user, typed)[0]
    require_hand(table, user, survivor)
    await visit.show(plans.skills(table, user, survivor))


async def show_recap(visit: Visit, game: int | None = None, page: int = 0) -> None:
    table = await visit.table(game)
    events = await visit.desk.tables.games.log.since_last_acted(table, visit.caller.user, whole=True)
    await visit.show(reports.recap(table, events, page))
