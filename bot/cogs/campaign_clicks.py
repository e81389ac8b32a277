"""The controls of a campaign's messages. In these, a control's `game` is the campaign and its `number` the message."""

import discord
from discord.ext import commands

from bot.campaign.state import Campaign
from bot.cogs.campaign import show_history, show_sheet
from bot.cogs.desk import DeskCog, Visit
from bot.services.caller import RefusedError
from bot.services.campaigns.keeper import Shown
from bot.ui.campaign import forms, reports
from bot.ui.controls import Control, Kind, clicked
from bot.ui.replies import Reply

_CHECKLIST = {Kind.KEEP, Kind.SUCCEED, Kind.GIVE_UP, Kind.LEAD, Kind.REWARD, Kind.CAMPAIGN_OPTION, Kind.FINISH}
_COURSE = {Kind.GO_ON, Kind.TAKE_SHEET, Kind.REPORT, Kind.VICTORY, Kind.DEFEAT}
_PRIVATE = {Kind.SHEET, Kind.HISTORY, Kind.END_CAMPAIGN}


class CampaignClicksCog(DeskCog):
    """A click on the public message needs no answer. One on a private copy brings that up to date too."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = clicked(interaction.data)
        if control is None or control.kind not in _CHECKLIST | _COURSE | _PRIVATE:
            return
        if await self._opens_form(interaction, control):
            return
        on_a_copy = bool(interaction.message and interaction.message.flags.ephemeral)
        async with self.visit(interaction, Reply.in_place if on_a_copy else Reply.if_needed) as visit:
            if control.kind in _PRIVATE:
                await _private(visit, control)
                return
            campaign = await (_checklist if control.kind in _CHECKLIST else _course)(visit, control)
            if on_a_copy:
                await visit.show(reports.status(campaign))

    async def _opens_form(self, interaction: discord.Interaction, control: Control) -> bool:
        """A form has to be the first response. A stale click goes on to be refused like any other."""
        if control.kind not in (Kind.REPORT, Kind.VICTORY) or interaction.type is discord.InteractionType.modal_submit:
            return False
        campaign = await self.desk.campaigns.keeper.store.latest(interaction.channel_id or 0)
        if campaign is None or not _shown(control).is_open_in(campaign):
            return False
        page = campaign.team.page_of(control.value)
        if control.kind is Kind.REPORT and page is None:
            return False
        await interaction.response.send_modal(
            forms.report_form(campaign, page) if page else forms.victory_form(campaign)
        )
        return True


def _shown(control: Control) -> Shown:
    return Shown(control.game, control.number)


async def _checklist(visit: Visit, control: Control) -> Campaign:
    checklist, at = visit.desk.campaigns.checklist, (visit.caller, _shown(control))
    first, _, rest = control.value.partition("/")
    match control.kind:
        case Kind.KEEP:
            return await checklist.roll(*at)
        case Kind.SUCCEED:
            return await checklist.succeed(*at, first, rest)
        case Kind.GIVE_UP:
            return await checklist.give_up(*at, first, rest)
        case Kind.LEAD:
            return await checklist.lead(*at, first)
        case Kind.REWARD:
            taken, _, skill = rest.partition("/")
            return await checklist.reward(*at, first, int(taken), skill or None)
        case Kind.CAMPAIGN_OPTION:
            return await checklist.toggle(*at, first)
        case _:
            return await checklist.finish(*at)


async def _course(visit: Visit, control: Control) -> Campaign:
    desk, at = visit.desk.campaigns, (visit.caller, _shown(control))
    match control.kind:
        case Kind.GO_ON:
            return await desk.course.go_on(visit.caller, control.value, _shown(control))
        case Kind.TAKE_SHEET:
            return await desk.sheets.take(*at, control.value)
        case Kind.DEFEAT:
            return await desk.real_box.lose(*at, control.value)
    report = forms.filled_in(visit.interaction.data or {})
    try:
        if control.kind is Kind.VICTORY:
            return await desk.real_box.win(*at, report.achievements, report.died)
        return await desk.real_box.record(*at, control.value, report)
    except RefusedError as error:  # the form has closed, and what was typed with it
        typed = "; ".join(filter(None, [report.cards, report.rallied, report.died, report.achievements]))
        raise RefusedError(f"{error}{f' You wrote: {typed}' * bool(typed)}") from error


async def _private(visit: Visit, control: Control) -> None:
    if control.kind is Kind.SHEET:
        await show_sheet(visit, control.value)
    elif control.kind is Kind.HISTORY:
        await show_history(visit, control.number)
    else:
        await visit.desk.campaigns.course.end(visit.caller, control.game)
        await visit.say("The campaign is over. `/campaign export` still gives you its sheets.")
