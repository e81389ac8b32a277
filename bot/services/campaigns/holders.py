"""Sheets changing hands, while no mission that the bot runs has them."""

from dataclasses import replace

from bot.campaign.state import Campaign
from bot.campaign.team import Person
from bot.content.names import listed
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.keeper import (
    Keeper,
    Shown,
    page_named,
    person,
    require_keeper,
    require_no_game,
)
from bot.services.campaigns.notices import has_controls, moved_on, open_notice, with_chores
from bot.store.party import COMPUTER


class Holders:
    """Whatever is done here is logged, and shown on the campaign's open message."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def take(self, caller: Caller, shown: Shown, survivor: str) -> Campaign:
        """Join, by taking a sheet that no person holds."""
        async with self._keeper.hold(caller, shown) as campaign:
            page = page_named(campaign, survivor)
            if page.holder:
                raise RefusedError(f"{page.holder.name} has that sheet, and can give it up with /campaign hand.")
            changed = replace(campaign, team=campaign.team.with_page(replace(page, holder=person(caller))))
            told = f"{caller.name} took {campaign.name(page.survivor)}'s sheet."
            return await self._keeper.commit(with_chores(caller, changed, [told], told))

    async def hand(self, caller: Caller, survivor: str | None, to: Person | None) -> str:
        """Hand on a sheet, or else all of one's own, to a person or else the computer. Return what was done."""
        async with self._keeper.hold(caller) as campaign:
            require_no_game(campaign, "Wait until it ends, or hand Survivors on now with /game seat.")
            team = campaign.team
            own = [page for page in team.pages if campaign.keeper(page).id == caller.user and page.holder]
            pages = [page_named(campaign, survivor)] if survivor else own
            if not pages:
                raise RefusedError("You hold no sheet in this campaign. Name the Survivor whose sheet you mean.")
            for page in pages:
                require_keeper(campaign, caller, page)
                team = team.with_page(replace(page, holder=to))
            heir = to.name if to else "the host's care" if campaign.sheets_only else "the computer"
            told = f"{caller.name} handed {listed(campaign.name(page.survivor) for page in pages)} to {heir}."
            changed = hosted(replace(campaign, team=team), to)
            told += f" {changed.host.name} is now the host." * (changed.host.id != campaign.host.id)
            called = to and to.id != caller.user and has_controls(changed) and to.id in open_notice(changed).ping
            if called:  # an edit notifies nobody
                await self._keeper.commit(moved_on(caller, changed, changed, [told], told))
            else:
                await self._keeper.commit(with_chores(caller, changed, [told], told))
            return told

    async def leave(self, caller: Caller, how: str) -> None:
        """Give up one's sheets and the host's role, unless nobody else is left."""
        async with self._keeper.hold(caller) as campaign:
            team, everyone = campaign.team, (*campaign.team.people, campaign.host)
            gone = next((each for each in everyone if each.id == caller.user), None)
            stay = [each for each in everyone if each.id != caller.user]
            if not (has_controls(campaign) and stay and gone):
                return
            pages = (replace(page, holder=None) if campaign.keeper(page).id == gone.id else page for page in team.pages)
            host = stay[0] if campaign.host.id == gone.id else campaign.host
            changed = replace(campaign, host=host, team=replace(team, pages=tuple(pages)))
            news = f"{gone.name} {how}, and anyone may take over their sheets."
            news += f" {host.name} is now the host." * (host != campaign.host)
            await self._keeper.commit(with_chores(caller._replace(user=COMPUTER), changed, [news], news, campaign.team))


def hosted(campaign: Campaign, heir: Person | None) -> Campaign:
    """In a campaign that the bot runs, a host with no sheet left passes that on too."""
    people = campaign.team.people
    if campaign.sheets_only or any(each.id == campaign.host.id for each in people):
        return campaign
    if not people:
        raise RefusedError("That would leave the computer playing alone. Keep a sheet, or use /campaign end.")
    return replace(campaign, host=heir or people[0])
