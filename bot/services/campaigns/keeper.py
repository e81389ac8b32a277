"""The one way to a stored campaign: under its channel's lock, which is also that of its game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.campaign.entries import EntryError
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Person
from bot.content.names import hint, slug
from bot.services.caller import Caller, RefusedError, refusing
from bot.services.campaigns.notices import has_controls
from bot.services.tables import Tables, once
from bot.store.campaigns import Change


class Shown(NamedTuple):
    """The campaign, and the message of it, that a control was on."""

    campaign: int
    post: int

    def is_open_in(self, campaign: Campaign) -> bool:
        return self == (campaign.id, campaign.post) and has_controls(campaign)


class Keeper:
    """Methods that take `shown` refuse unless that is still the campaign's open message."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.store = tables.games.campaigns

    async def read(self, caller: Caller, shown: Shown | None = None) -> Campaign:
        """Return the channel's campaign, live or over."""
        campaign = await self.store.latest(caller.channel)
        if shown and (campaign is None or not shown.is_open_in(campaign)):
            raise RefusedError("The campaign has moved on since that was shown. /campaign status shows where it is.")
        if campaign is None:
            raise RefusedError("There is no campaign in this channel. Start one with /campaign new.")
        return campaign

    async def meant(self, caller: Caller, campaign_id: int) -> Campaign:
        """Return the channel's campaign, provided that it is the one that a control names."""
        campaign = await self.read(caller)
        if campaign.id != campaign_id:
            raise RefusedError("That was for a campaign that is over. /campaign status shows the one here.")
        return campaign

    async def is_between_missions(self, caller: Caller) -> bool:
        """Whether a command about the game means the campaign instead."""
        table, campaign = await self.tables.find(caller.channel), await self.store.latest(caller.channel)
        return bool(campaign and campaign.status == "between" and not (table and table.live))

    @asynccontextmanager
    async def hold(self, caller: Caller, shown: Shown | None = None) -> AsyncIterator[Campaign]:
        """Lock the channel's campaign, in order to change it."""
        async with self.tables.lock(caller.channel):
            campaign = await self.read(caller, shown)
            if not campaign.is_on:
                raise RefusedError("That campaign is over. Start another with /campaign new.")
            with refusing(EntryError):
                yield campaign

    async def commit(self, change: Change) -> Campaign:
        with once():
            return await self.store.save(change)


def person(caller: Caller) -> Person:
    return Person(caller.user, caller.name)


def is_host(campaign: Campaign, caller: Caller) -> bool:
    return caller.user == campaign.host.id or caller.moderator


def require_host(campaign: Campaign, caller: Caller, deed: str) -> None:
    if not is_host(campaign, caller):
        raise RefusedError(f"Only the host, {campaign.host.name}, or a server moderator can {deed}.")


def require_player(campaign: Campaign, caller: Caller) -> None:
    if not is_host(campaign, caller) and all(each.id != caller.user for each in campaign.team.people):
        raise RefusedError("You hold no sheet in this campaign. A player can give you one with /campaign hand.")


def require_keeper(campaign: Campaign, caller: Caller, page: Page) -> None:
    if campaign.keeper(page).id != caller.user and not is_host(campaign, caller):
        raise RefusedError(
            f"That is for {campaign.keeper(page).name} to decide, who has {campaign.name(page.survivor)}."
        )


def require_sheets(campaign: Campaign) -> None:
    if not campaign.team.pages:
        raise RefusedError("There are no sheets until the first mission starts. Pick Survivors in its lobby.")


def require_no_game(campaign: Campaign, advice: str) -> None:
    """A mission that the bot runs has copied its sheets in."""
    require_sheets(campaign)
    if campaign.status == "playing" and not campaign.sheets_only:
        raise RefusedError(f"{campaign.story.title(campaign.mission)} is being played. {advice}")


def page_named(campaign: Campaign, typed: str) -> Page:
    require_sheets(campaign)
    if page := campaign.team.page_of(slug(typed)):
        return page
    if home := campaign.team.home_of(slug(typed)):
        name, player = campaign.name(slug(typed)), campaign.name(home.survivor)
        raise RefusedError(f"{name} is in the Posse of the sheet that {player} plays. Name {player} for that sheet.")
    names = (campaign.name(page.survivor) for page in campaign.team.pages)
    raise RefusedError(f"Nobody called '{typed}' has a sheet here. {hint(typed, names)}")
