"""`/chronicle`: starting a campaign, its settings and its log."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.cogs.chronicles.base import TableCog, commit, show_log, show_roll_call, show_status
from bot.cogs.chronicles.options import Prose, Title, choices
from bot.cogs.options import Text, someone
from bot.pacing.paces import Pace
from bot.render.markdown import plain
from bot.services.chronicles import gm, seats
from bot.services.chronicles.sitting import Sitting
from bot.ui.chronicles import log, status

_PACES = choices(
    {
        "daily": "Daily: a reminder after 12 hours, defaults after 36",
        "relaxed": "Relaxed: a reminder every two days, no defaults",
        "live": "Live: no timers",
    }
)


class ChronicleCog(TableCog):
    """Whoever starts a campaign is its GM."""

    chronicle = app_commands.Group(name="chronicle", description="A campaign of the Chronicles role-playing game")

    @chronicle.command(description="Start a Chronicles campaign in this channel and its threads, as its GM")
    @app_commands.describe(title="What the campaign is called", pace="How fast you play. Leave it out for Daily")
    @app_commands.choices(pace=_PACES)
    async def new(self, interaction: discord.Interaction, title: Title = "Chronicles", pace: str = "daily") -> None:
        async with self.visit(interaction) as visit:
            visit.require_posting()
            await self.desk.chronicles.begin(visit.caller, title, Pace(pace))
            await show_status(visit, notice="You are the GM. `/help topic: Running Chronicles` is the short guide.")

    @chronicle.command(name="status", description="See where the story stands, and answer what you owe")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await show_roll_call(visit)

    @chronicle.command(name="log", description="Read the story so far")
    @app_commands.describe(part="Leave it out for all of it")
    @app_commands.choices(part=choices({part: heading for part, (heading, _) in log.PARTS.items()}))
    async def read(self, interaction: discord.Interaction, part: str = "all") -> None:
        async with self.visit(interaction) as visit:
            await show_log(visit, part)

    @chronicle.command(description="Download the log as Markdown")
    @app_commands.describe(secrets="Put in the notes, whispers, secret rolls and private threads too (GM)")
    async def export(self, interaction: discord.Interaction, secrets: bool = False) -> None:
        async with self.visit(interaction) as visit:
            sitting = await self.desk.chronicles.read(visit.caller)
            if secrets:
                sitting.require_gm()
            steps = await self.desk.history.visible(sitting, secret=None if secrets else False)
            await visit.show(log.exported(sitting.table, steps, with_secrets=secrets))

    @chronicle.command(description="Tell the GM something that the other players cannot read")
    @app_commands.describe(text="The others see only that the GM has something to read")
    async def whisper(self, interaction: discord.Interaction, text: Prose) -> None:
        await self.play(interaction, lambda sitting: gm.whisper(sitting, text))

    @chronicle.command(description="See the campaign's settings, or change them (GM)")
    @app_commands.describe(
        pace="Reminders and deadlines",
        stress="Maximum Stress is Brains + Grit, times this",
        thresholds="The Adrenaline for Yellow, Orange and Red, such as 7 19 43",
        split="When the team is asked how to split the enemy's Attacks",
    )
    @app_commands.choices(pace=_PACES, stress=choices({1: "1, gritty", 2: "2, usual", 3: "3, heroic"}))
    async def settings(
        self,
        interaction: discord.Interaction,
        pace: str | None = None,
        stress: int | None = None,
        thresholds: Text | None = None,
        split: Literal["always", "danger", "never"] | None = None,
    ) -> None:
        def change(sitting: Sitting) -> None:
            sitting.require_gm()
            old = gm.with_thresholds(sitting.game.settings, thresholds)
            new = replace(old, stress_factor=stress or old.stress_factor, ask_split=split or old.ask_split)
            gm.configure(sitting, Pace(pace) if pace else None, new)

        async with self.visit(interaction) as visit:
            is_change = pace or stress or thresholds or split
            table = (await (commit(visit, change) if is_change else self.desk.chronicles.read(visit.caller))).table
            await visit.say(plain(gm.summary(table.affairs.pace, table.game.settings)))

    @chronicle.command(name="gm", description="Make someone a co-GM, or take that back (GM or moderator)")
    @app_commands.describe(member="A GM can read every secret, past ones too")
    async def appoint(self, interaction: discord.Interaction, member: discord.Member) -> None:
        await self.play(interaction, lambda sitting: seats.appoint(sitting, someone(member)))

    @chronicle.command(description="Leave the campaign. Your Survivors sit out until the GM hands them on")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, seats.leave)

    @chronicle.command(description="End the campaign for everyone (GM or moderator)")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            sitting = await self.desk.chronicles.read(visit.caller)
            seats.require_authority(sitting)
            await visit.show(status.confirm_end(sitting.table))
