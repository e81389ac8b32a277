"""`/posse`: who rides with each sheet, who plays it, and trades. Its controls are answered here too."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.state import Campaign
from bot.cogs import suggestions
from bot.cogs.campaign import from_campaign, sheet_names
from bot.cogs.desk import DeskCog, Visit
from bot.cogs.options import Text
from bot.render.campaign.posse import traits
from bot.services.campaigns.keeper import Shown, as_refusals
from bot.services.campaigns.posses import Done, member_named
from bot.ui.campaign import posse, reports
from bot.ui.controls import Control, Kind, clicked
from bot.ui.replies import Reply

_KINDS = {Kind.POSSES, Kind.POSSE_PLAY, Kind.POSSE_MEMBER, Kind.POSSE_OFFER, Kind.POSSE_ACCEPT, Kind.POSSE_DECLINE}


def _members(campaign: Campaign, user: int, *, own: bool) -> suggestions.Labelled:
    for page in (page for page in campaign.team.pages if (campaign.keeper(page).id == user) == own):
        for member in page.sheet.posse:
            name = campaign.name(member)
            yield name, f"{name} · {traits(campaign, member)} · {campaign.name(page.survivor)}'s Posse"


@from_campaign
def _own_members(campaign: Campaign, interaction: discord.Interaction) -> suggestions.Labelled:
    return _members(campaign, interaction.user.id, own=True)


@from_campaign
def _any_member(campaign: Campaign, interaction: discord.Interaction) -> suggestions.Labelled:
    for own in (False, True):
        yield from _members(campaign, interaction.user.id, own=own)


class PosseCog(DeskCog):
    """Every answer is the panel, as it then stands."""

    group = app_commands.Group(name="posse", description="A campaign's Posses", guild_only=True)

    @group.command(description="Show every Posse, with menus to play or trade its members")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(posse.panel(await self.desk.campaigns.posses.read(visit.caller), visit.caller.user))

    @group.command(description="Play another member of your Posse in the next mission. They inherit the sheet")
    @app_commands.describe(member="Who plays")
    @app_commands.autocomplete(member=_own_members)
    async def play(self, interaction: discord.Interaction, member: Text) -> None:
        async with self.visit(interaction) as visit:
            await _tell(visit, await self.desk.campaigns.posses.play(visit.caller, member))

    @group.command(description="Give, ask for or swap a Posse member between missions. The other player is asked")
    @app_commands.describe(
        give="A member of your Posse",
        take="A member of another Posse",
        to="Unless it is a swap: the Survivor whose Posse the member joins",
    )
    @app_commands.autocomplete(give=_own_members, take=_any_member, to=sheet_names)
    async def trade(
        self,
        interaction: discord.Interaction,
        give: Text | None = None,
        take: Text | None = None,
        to: Text | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            await _tell(visit, await self.desk.campaigns.posses.offer_typed(visit.caller, give, take, to))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = clicked(interaction.data)
        if control is None or control.kind not in _KINDS:
            return
        private = bool(interaction.message and interaction.message.flags.ephemeral)
        seen_by_all = control.kind is Kind.POSSE_PLAY and not private
        async with self.visit(interaction, Reply.if_needed if seen_by_all else Reply.in_place) as visit:
            await _answer(visit, control, private=private)


async def _answer(visit: Visit, control: Control, *, private: bool) -> None:
    desk, caller, shown = visit.desk.campaigns, visit.caller, Shown(control.game, control.number)
    match control.kind:
        case Kind.POSSES:
            await visit.show(posse.panel(await desk.posses.read(caller), caller.user))
        case Kind.POSSE_PLAY:
            member, _, on_the_panel = control.value.partition("/")
            done = await desk.posses.play(caller, member, shown)
            if on_the_panel:
                await _tell(visit, done)
            elif private:
                await visit.show(reports.status(done.campaign))
        case Kind.POSSE_MEMBER:
            campaign = await desk.keeper.read(caller, shown)
            with as_refusals():
                _, member = member_named(campaign, control.value)
            await visit.show(posse.draft(campaign, caller.user, member))
        case Kind.POSSE_OFFER:
            await _tell(visit, await desk.posses.offer(caller, shown, posse.trade_in(control.value)))
        case _:
            accept = control.kind is Kind.POSSE_ACCEPT
            await _tell(visit, await desk.posses.answer(caller, control.game, control.number, accept=accept))


async def _tell(visit: Visit, done: Done) -> None:
    await visit.show(posse.panel(done.campaign, visit.caller.user, done.told))
