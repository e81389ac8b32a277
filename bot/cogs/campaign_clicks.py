"""The controls of a campaign's messages. In these, a control's `game` is the campaign and its `number` the message."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.campaign.entries import EntryError
from bot.campaign.reports import Report
from bot.campaign.state import Campaign
from bot.cogs.posse import show_posses
from bot.cogs.routes import on_campaign, quietly
from bot.cogs.visit import Visit
from bot.services.caller import RefusedError, refusing
from bot.services.campaigns.keeper import Shown, page_named, require_keeper, require_player
from bot.services.campaigns.posses import member_named
from bot.ui.campaign import forms, posse, reports
from bot.ui.controls import Control, Kind
from bot.ui.replies import Reply, is_on_a_copy


def _shown(control: Control) -> Shown:
    return Shown(control.game, control.number)


async def _refresh(visit: Visit, campaign: Campaign) -> None:
    if is_on_a_copy(visit.interaction):
        await visit.show(reports.status(campaign))


# The checklist


@on_campaign(Kind.KEEP, quietly)
async def _keep(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.checklist.roll(visit.caller, _shown(control)))


@on_campaign(Kind.SUCCEED, quietly)
async def _succeed(visit: Visit, control: Control) -> None:
    dead, heir = control.value.split("/")
    await _refresh(visit, await visit.desk.campaigns.checklist.succeed(visit.caller, _shown(control), dead, heir))


@on_campaign(Kind.GIVE_UP, quietly)
async def _give_up(visit: Visit, control: Control) -> None:
    survivor, _, card = control.value.partition("/")
    await _refresh(visit, await visit.desk.campaigns.checklist.give_up(visit.caller, _shown(control), survivor, card))


@on_campaign(Kind.LEAD, quietly)
async def _lead(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.checklist.lead(visit.caller, _shown(control), control.value))


@on_campaign(Kind.REWARD, quietly)
async def _reward(visit: Visit, control: Control) -> None:
    checklist, (survivor, taken, skill) = visit.desk.campaigns.checklist, control.value.split("/", 2)
    await _refresh(visit, await checklist.reward(visit.caller, _shown(control), survivor, int(taken), skill or None))


@on_campaign(Kind.CAMPAIGN_OPTION, quietly)
async def _toggle(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.checklist.toggle(visit.caller, _shown(control), control.value))


@on_campaign(Kind.FINISH, quietly)
async def _finish(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.checklist.finish(visit.caller, _shown(control)))


@on_campaign(Kind.GO_ON, quietly)
async def _go_on(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.course.go_on(visit.caller, control.value, _shown(control)))


@on_campaign(Kind.TAKE_SHEET, quietly)
async def _take_sheet(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.holders.take(visit.caller, _shown(control), control.value))


# With the real box. A form has the id of the control that opens it, and opens only for those who may send it.


def _is_form(interaction: discord.Interaction) -> bool:
    return interaction.type is discord.InteractionType.modal_submit


async def _form_first(interaction: discord.Interaction) -> Reply:
    """A form has to be the first response."""
    return await (quietly if _is_form(interaction) else Reply.at_once)(interaction)


@contextmanager
def _filled_in(visit: Visit) -> Iterator[Report]:
    """A refusal repeats what was typed, since the form has closed."""
    report = forms.filled_in(visit.interaction.data or {})
    try:
        yield report
    except RefusedError as error:
        typed = "; ".join(filter(None, [report.cards, report.rallied, report.died, report.achievements]))
        raise RefusedError(f"{error}{f' You wrote: {typed}' * bool(typed)}") from error


@on_campaign(Kind.REPORT, _form_first)
async def _report(visit: Visit, control: Control) -> None:
    desk, at = visit.desk.campaigns, (visit.caller, _shown(control))
    if _is_form(visit.interaction):
        with _filled_in(visit) as report:
            await _refresh(visit, await desk.real_box.record(*at, control.value, report))
    else:
        campaign = await desk.keeper.read(*at)
        require_keeper(campaign, visit.caller, page := page_named(campaign, control.value))
        await visit.interaction.response.send_modal(forms.report_form(campaign, page))


@on_campaign(Kind.VICTORY, _form_first)
async def _victory(visit: Visit, control: Control) -> None:
    desk, at = visit.desk.campaigns, (visit.caller, _shown(control))
    if _is_form(visit.interaction):
        with _filled_in(visit) as report:
            await _refresh(visit, await desk.real_box.win(*at, report.achievements, report.died))
    else:
        require_player(campaign := await desk.keeper.read(*at), visit.caller)
        await visit.interaction.response.send_modal(forms.victory_form(campaign))


@on_campaign(Kind.DEFEAT, quietly)
async def _defeat(visit: Visit, control: Control) -> None:
    await _refresh(visit, await visit.desk.campaigns.real_box.lose(visit.caller, _shown(control), control.value))


# Posses


@on_campaign(Kind.POSSES)
async def _posses(visit: Visit, control: Control) -> None:
    await visit.desk.campaigns.keeper.meant(visit.caller, control.game)
    await visit.show(posse.panel(await visit.desk.campaigns.posses.read(visit.caller), visit.caller.user))


@on_campaign(Kind.POSSE_PLAY, quietly)
async def _play_member(visit: Visit, control: Control) -> None:
    member, _, on_the_panel = control.value.partition("/")
    done = await visit.desk.campaigns.posses.play(visit.caller, member, _shown(control))
    await (show_posses(visit, done) if on_the_panel else _refresh(visit, done.campaign))


@on_campaign(Kind.POSSE_MEMBER)
async def _draft_trade(visit: Visit, control: Control) -> None:
    campaign = await visit.desk.campaigns.keeper.read(visit.caller, _shown(control))
    with refusing(EntryError):
        _, member = member_named(campaign, control.value)
    await visit.show(posse.draft(campaign, visit.caller.user, member))


@on_campaign(Kind.POSSE_OFFER)
async def _offer(visit: Visit, control: Control) -> None:
    trade = posse.trade_in(control.value)
    await show_posses(visit, await visit.desk.campaigns.posses.offer(visit.caller, _shown(control), trade))


@on_campaign(Kind.POSSE_ACCEPT)
@on_campaign(Kind.POSSE_DECLINE)
async def _answer_offer(visit: Visit, control: Control) -> None:
    posses, accept = visit.desk.campaigns.posses, control.kind is Kind.POSSE_ACCEPT
    await show_posses(visit, await posses.answer(visit.caller, control.game, control.number, accept=accept))
