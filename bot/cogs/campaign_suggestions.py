"""Autocomplete for the channel's campaign."""

from collections.abc import Callable

import discord

from bot.campaign.state import Campaign
from bot.cogs.autocomplete import Callback, Labelled, suggesting
from bot.cogs.desk import Desk
from bot.render.campaign.posse import traits
from bot.render.campaign.sheets import holder_name


def from_campaign(source: Callable[[Campaign, discord.Interaction], Labelled]) -> Callback:
    async def find(desk: Desk, interaction: discord.Interaction) -> Labelled:
        campaign = await desk.campaigns.keeper.store.latest(interaction.channel_id or 0)
        return source(campaign, interaction) if campaign else ()

    return suggesting(find)


@from_campaign
def sheet_names(campaign: Campaign, interaction: discord.Interaction) -> Labelled:
    for page in sorted(campaign.now.pages, key=lambda page: campaign.keeper(page).id != interaction.user.id):
        name = campaign.name(page.survivor)
        yield name, " · ".join(filter(None, [name, holder_name(campaign, page), f"{page.sheet.cxp} CXP"]))


@from_campaign
def open_missions(campaign: Campaign, interaction: discord.Interaction) -> Labelled:
    return ((title, title) for title in map(campaign.story.title, campaign.open_missions))


@from_campaign
def missions_left(campaign: Campaign, interaction: discord.Interaction) -> Labelled:
    story = campaign.story
    left = (mission for mission in story.missions if mission not in campaign.team.won)
    return ((story.title(each), f"{story.number(each)}. {story.title(each)}") for each in left)


def _members(campaign: Campaign, user: int, *, own: bool) -> Labelled:
    for page in (page for page in campaign.team.pages if (campaign.keeper(page).id == user) == own):
        for member in page.sheet.posse:
            name = campaign.name(member)
            yield name, f"{name} · {traits(campaign, member)} · {campaign.name(page.survivor)}'s Posse"


@from_campaign
def own_members(campaign: Campaign, interaction: discord.Interaction) -> Labelled:
    return _members(campaign, interaction.user.id, own=True)


@from_campaign
def any_member(campaign: Campaign, interaction: discord.Interaction) -> Labelled:
    for own in (False, True):
        yield from _members(campaign, interaction.user.id, own=own)
