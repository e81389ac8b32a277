"""`/campaign`: the channel's campaign, and its sheets."""

import discord
from discord import app_commands

from bot.campaign.corrections import Part
from bot.campaign.file import LARGEST_FILE
from bot.campaign.state import Campaign
from bot.cogs import campaign_suggestions as suggest
from bot.cogs import suggestions
from bot.cogs.base import DeskCog
from bot.cogs.options import COMPACT, PACE, PACES, Text, person
from bot.cogs.routes import on_campaign
from bot.cogs.visit import Visit
from bot.content.document import ContentError
from bot.content.names import listed
from bot.pacing.paces import Pace, Pacing
from bot.render.markdown import plain
from bot.services.caller import RefusedError
from bot.services.campaigns.keeper import page_named, require_sheets
from bot.ui.campaign import reports
from bot.ui.controls import Control, Kind
from bot.ui.faults import faults

Entry = app_commands.Range[str, 1, 500]


class CampaignCog(DeskCog):
    """One campaign a channel or thread."""

    campaign = app_commands.Group(name="campaign", description="Play a campaign, or keep its sheets", guild_only=True)

    @campaign.command(description="Start a campaign in this channel")
    @app_commands.describe(
        story="Which campaign. Leave it out for the first",
        ironman="No replays: any mission that is not won ends the campaign",
        sheets_only="You play with the real box, and the bot keeps the sheets",
        survivors="With sheets_only: your team, with commas. Leave it out for the box's six",
        pace=PACE,
        compact=COMPACT,
    )
    @app_commands.choices(pace=PACES)
    @app_commands.autocomplete(story=suggestions.from_catalogue("campaign"))
    async def new(
        self,
        interaction: discord.Interaction,
        story: Text | None = None,
        ironman: bool = False,
        sheets_only: bool = False,
        survivors: Entry | None = None,
        pace: str = Pace.DAILY.value,
        compact: bool = False,
    ) -> None:
        async with self.visit(interaction) as visit:
            visit.require_posting()
            course, chosen = self.desk.campaigns.course, await self.desk.catalogue.story(visit.caller.guild, story)
            await visit.clear_the_table()
            if sheets_only:
                await course.open_sheets(visit.caller, chosen, survivors or "", ironman=ironman)
                advice = "Record each mission on the message in the channel."
            elif survivors:
                raise RefusedError("Survivors are picked in the lobby. Leave them out, or set sheets_only too.")
            else:
                await course.open(visit.caller, chosen, ironman=ironman, pacing=Pacing(Pace(pace), compact))
                advice = "Press **Quick start** in the lobby once everyone has joined."
            await visit.require_welcome()
            await visit.say(f"You are hosting **{plain(chosen.outline.title)}**. {advice}")

    @campaign.command(description="Show every sheet in brief, and what the campaign is waiting for")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.call_the_roll()
            await visit.show(reports.status(await self.desk.campaigns.keeper.read(visit.caller)))

    @campaign.command(description="Show a Campaign Sheet")
    @app_commands.describe(survivor="Whose. Leave it out for your own")
    @app_commands.autocomplete(survivor=suggest.sheet_names)
    async def sheet(self, interaction: discord.Interaction, survivor: Text | None = None) -> None:
        async with self.visit(interaction) as visit:
            await _show_sheet(visit, await self.desk.campaigns.keeper.read(visit.caller), survivor)

    @campaign.command(name="next", description="Start the next mission. For the host, this finishes the checklist too")
    @app_commands.describe(mission="Which one, where there is a choice")
    @app_commands.autocomplete(mission=suggest.open_missions)
    async def go_on(self, interaction: discord.Interaction, mission: Text | None = None) -> None:
        async with self.visit(interaction) as visit:
            campaign = await self.desk.campaigns.course.go_on(visit.caller, mission)
            await visit.say(f"**{plain(campaign.box.mission.title)}** has begun.")

    @campaign.command(description="Play another mission in the place of one, and keep the sheets (host or moderator)")
    @app_commands.describe(mission="The one to replace", by="A mission from /mission list")
    @app_commands.autocomplete(mission=suggest.missions_left, by=suggestions.from_catalogue("mission"))
    async def replace(self, interaction: discord.Interaction, mission: Text, by: Text) -> None:
        async with self.visit(interaction) as visit:
            chosen = await self.desk.catalogue.mission(visit.caller.guild, by)
            told, lost = await self.desk.campaigns.swapping.swap(visit.caller, mission, chosen.box)
            warning = f"\n⚠️ No mission gives {plain(listed(lost))} now, which later ones or the ending may ask for."
            await visit.say(f"{plain(told)} The sheets are as they were.{warning * bool(lost)}")

    @campaign.command(description="Read the story so far, with every result, roll and correction")
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await _show_history(visit, await self.desk.campaigns.keeper.read(visit.caller))

    @campaign.command(description="Hand a sheet on between missions, to a newcomer or anyone else")
    @app_commands.describe(
        to="Who takes it. Leave it out for the computer", survivor="Whose sheet. Leave it out for all of yours"
    )
    @app_commands.autocomplete(survivor=suggest.sheet_names)
    async def hand(
        self, interaction: discord.Interaction, to: discord.Member | None = None, survivor: Text | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(plain(await self.desk.campaigns.holders.hand(visit.caller, survivor, person(to))))

    @campaign.command(description="Correct a sheet (host or moderator). The history shows it")
    @app_commands.describe(
        part="What to replace",
        to="All that it should say: a number, or names with commas, or 'none'",
        survivor="Whose sheet. The team's achievements and the dead need none",
    )
    @app_commands.choices(part=[app_commands.Choice(name=part.value, value=part.value) for part in Part])
    @app_commands.autocomplete(survivor=suggest.sheet_names)
    async def correct(
        self, interaction: discord.Interaction, part: str, to: Entry, survivor: Text | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            await visit.say(plain(await self.desk.campaigns.sheets.correct(visit.caller, Part(part), survivor, to)))

    @campaign.command(description="Download the sheets as a file")
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.exported(*await self.desk.campaigns.sheets.export(visit.caller)))

    @campaign.command(name="import", description="Start a campaign from a file, or replace this one's sheets (host)")
    @app_commands.describe(file="A file from /campaign export, edited or not")
    async def bring_in(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with self.visit(interaction) as visit:
            visit.require_posting()
            if file.size > LARGEST_FILE:
                raise RefusedError(f"That file is over {LARGEST_FILE // 1024} KB. Send one from /campaign export.")
            try:
                told = await self.desk.campaigns.sheets.bring_in(visit.caller, file.filename, await file.read())
            except ContentError as error:
                await visit.show(faults(error))
                return
            await visit.say("\n".join([*map(plain, told), "-# `/campaign hand` gives a sheet to another player."]))

    @campaign.command(description="End the campaign for everyone (host or moderator)")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(reports.confirm_end(await self.desk.campaigns.course.check_end(visit.caller)))


async def _show_sheet(visit: Visit, campaign: Campaign, survivor: str | None) -> None:
    require_sheets(campaign)
    own = min(campaign.team.pages, key=lambda page: not page.holder or page.holder.id != visit.caller.user)
    page = campaign.now.page_of((page_named(campaign, survivor) if survivor else own).survivor)
    assert page is not None
    await visit.show(await reports.sheet(campaign, page))


async def _show_history(visit: Visit, campaign: Campaign, page: int = 0) -> None:
    await visit.show(reports.history(campaign, await visit.desk.campaigns.keeper.store.history(campaign), page))


@on_campaign(Kind.SHEET)
async def _sheet(visit: Visit, control: Control) -> None:
    await _show_sheet(visit, await visit.desk.campaigns.keeper.meant(visit.caller, control.game), control.value)


@on_campaign(Kind.HISTORY)
async def _history(visit: Visit, control: Control) -> None:
    await _show_history(visit, await visit.desk.campaigns.keeper.meant(visit.caller, control.game), control.number)


@on_campaign(Kind.END_CAMPAIGN)
async def _end(visit: Visit, control: Control) -> None:
    await visit.desk.campaigns.course.end(visit.caller, control.game)
    await visit.say("The campaign is over. `/campaign export` still gives you its sheets.")
