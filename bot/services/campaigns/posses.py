"""Posses between missions: choosing who plays, and trading members with both players' consent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.campaign import entries
from bot.campaign.corrections import require_someone_to_play
from bot.campaign.posse import Offer, Trade, switched, traded
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Team
from bot.content.names import listed
from bot.render.campaign import history
from bot.render.campaign.posse import offer_told, trade_told
from bot.render.markdown import plain
from bot.services.caller import Caller, RefusedError
from bot.services.calls import mentions
from bot.services.campaigns.keeper import Keeper, Shown, page_named, require_keeper, require_player, require_sheets
from bot.services.campaigns.notices import with_chores
from bot.store.outbox import Nudge


class Done(NamedTuple):
    """The campaign after a request, and what came of it in plain text."""

    campaign: Campaign
    told: str


class Posses:
    """Nobody trades in another's name, not even the host, who answers only for the sheets that no person holds."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def read(self, caller: Caller) -> Campaign:
        campaign = await self._keeper.read(caller)
        _require_posses(campaign)
        return campaign

    async def play(self, caller: Caller, member: str, shown: Shown | None = None) -> Done:
        """Have a member play their Posse's sheet from the next mission on."""
        async with self._hold(caller, shown) as campaign:
            page, chosen = member_named(campaign, member)
            require_keeper(campaign, caller, page)
            changed = replace(campaign, team=switched(campaign.team, page, chosen))
            [told] = history.chores(changed, campaign.team)
            return await self._commit(caller, changed, told)

    async def offer_typed(self, caller: Caller, give: str | None, take: str | None, other: str | None) -> Done:
        """`other` names the sheet that a lone member would go to."""
        async with self._hold(caller) as campaign:
            return await self._offer(caller, campaign, _typed(campaign, caller, give, take, other))

    async def offer(self, caller: Caller, shown: Shown, trade: Trade) -> Done:
        async with self._hold(caller, shown) as campaign:
            return await self._offer(caller, campaign, trade)

    async def answer(self, caller: Caller, campaign_id: int, number: int, *, accept: bool) -> Done:
        """Accept or decline an offer. Its maker may withdraw it."""
        async with self._hold(caller) as campaign:
            offer = next((each for each in campaign.open_offers if each.number == number), None)
            if offer is None or campaign.id != campaign_id:
                raise RefusedError("That offer is no longer open. /posse show has those that are.")
            asked = campaign.asked(offer)
            if caller.user != asked.id and (accept or caller.user != offer.by):
                raise RefusedError(f"That offer is for {asked.name} to answer.")
            if accept:
                return await self._trade(caller, campaign, offer.trade)
            verb = "declined" if caller.user == asked.id else "withdrew"
            told = f"{caller.name} {verb} a trade: {trade_told(campaign, offer.trade)}."
            others = tuple(each for each in campaign.offers if each != offer)
            return await self._commit(caller, replace(campaign, offers=others), told)

    @asynccontextmanager
    async def _hold(self, caller: Caller, shown: Shown | None = None) -> AsyncIterator[Campaign]:
        async with self._keeper.hold(caller, shown) as campaign:
            _require_posses(campaign)
            if campaign.status != "between":
                raise RefusedError("Posses change only between missions. Ask again when one has been won.")
            require_player(campaign, caller)
            yield campaign

    async def _offer(self, caller: Caller, campaign: Campaign, trade: Trade) -> Done:
        """Make a trade at once if the caller has both sides, or if the other side has offered the same."""
        parties = campaign.parties(trade)
        if not parties:
            raise RefusedError("The Posses have changed since that was shown. /posse show has them as they are.")
        if caller.user not in (each.id for each in parties):
            names = listed(dict.fromkeys(each.name for each in parties))
            raise RefusedError(f"That trade is for {names} to make. Offer one that has a Posse of yours in it.")
        after = _after(campaign, trade)
        alike = [offer for offer in campaign.open_offers if traded(campaign.team, offer.trade) == after]
        if parties[0].id == parties[1].id or any(offer.by != caller.user for offer in alike):
            return await self._trade(caller, campaign, trade)
        offer = Offer(campaign.revision, caller.user, trade)
        asked = campaign.asked(offer)
        if alike:
            raise RefusedError(f"You have offered that already, and it waits for {asked.name}.")
        others = (each for each in campaign.offers if each.by != caller.user or not each.trade.moved & trade.moved)
        told = offer_told(campaign, offer)
        text = f"🤝 {mentions([asked.id])}: {plain(told)}"
        nudge = Nudge("trade", text, caller.second, (asked.id,), campaign.id, offer.number)
        return await self._commit(caller, replace(campaign, offers=(*others, offer)), told, nudge)

    async def _trade(self, caller: Caller, campaign: Campaign, trade: Trade) -> Done:
        names = listed(dict.fromkeys(each.name for each in campaign.parties(trade)))
        told = f"{names} made a trade: {trade_told(campaign, trade)}."
        return await self._commit(caller, replace(campaign, team=_after(campaign, trade)), told)

    async def _commit(self, caller: Caller, campaign: Campaign, told: str, *nudges: Nudge) -> Done:
        news = "" if nudges else told  # an open offer is on show by itself
        change = with_chores(caller, campaign, [told], news)
        return Done(await self._keeper.commit(change._replace(notices=[*change.notices, *nudges])), news)


def member_named(campaign: Campaign, typed: str) -> tuple[Page, str]:
    """Return a member who is not being played, after the sheet whose Posse they are in."""
    member = entries.survivor(campaign.box, typed)
    name, page = campaign.name(member), campaign.team.home_of(member)
    if member in campaign.team.dead:
        raise RefusedError(f"{name} is dead, and the dead never return. /posse show lists the living.")
    if page is None:
        raise RefusedError(f"{name} is in no Posse. A Companion joins one by being led at the end of a won mission.")
    if page.survivor == member:
        raise RefusedError(f"{name} plays a sheet already. To trade {name}, have another member play it first.")
    return page, member


def _typed(campaign: Campaign, caller: Caller, give: str | None, take: str | None, other: str | None) -> Trade:
    if not (named := [member_named(campaign, typed) for typed in (give, take) if typed]):
        raise RefusedError("Name a member to give, one to take, or both. /posse show has menus for it.")
    (giver, member), swap = named[0], ""
    own = [page for page in campaign.team.pages if campaign.keeper(page).id == caller.user and page != giver]
    own = [page for page in own if page.holder] or own
    if give and take:
        taker, swap = named[1]
    elif other:
        taker = page_named(campaign, other)
    elif take and len(own) == 1:
        [taker] = own
    else:
        raise RefusedError(f"Whose Posse would {campaign.name(member)} join? Name that sheet's Survivor under `to`.")
    if taker == giver:
        raise RefusedError(f"{campaign.name(member)} is in {campaign.name(giver.survivor)}'s Posse already.")
    return Trade(member, giver.number, taker.number, swap)


def _after(campaign: Campaign, trade: Trade) -> Team:
    team = traded(campaign.team, trade)
    require_someone_to_play(team, campaign.box)
    return team


def _require_posses(campaign: Campaign) -> None:
    if not campaign.has_posses:
        raise RefusedError(f"{campaign.story.outline.title} has no Posses. /campaign sheet shows its sheets.")
    require_sheets(campaign)
