"""Sheets changing hands, being corrected, and coming in from a file."""

import asyncio
from dataclasses import replace

from bot.campaign import entries, file
from bot.campaign.corrections import Part, corrected, differences, forerunner
from bot.campaign.state import Campaign, with_the_computer_done
from bot.campaign.story import Story
from bot.campaign.team import Page, Person, Team
from bot.content.names import listed
from bot.render.campaign import history
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.course import Course
from bot.services.campaigns.keeper import (
    Keeper,
    Shown,
    page_named,
    person,
    require_host,
    require_keeper,
    require_no_game,
    require_sheets,
)
from bot.services.campaigns.notices import has_controls, moved_on, open_notice, updated
from bot.services.catalogue import Catalogue


class SheetKeeping:
    """Whatever is done here is logged, and shown on the campaign's open message."""

    def __init__(self, keeper: Keeper, course: Course, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._keeper = keeper
        self._course = course

    async def take(self, caller: Caller, shown: Shown, survivor: str) -> Campaign:
        """Join, by taking a sheet that no person holds."""
        async with self._keeper.hold(caller, shown) as campaign:
            page = page_named(campaign, survivor)
            if page.holder:
                raise RefusedError(f"{page.holder.name} has that sheet, and can give it up with /campaign hand.")
            changed = replace(campaign, team=campaign.team.with_page(replace(page, holder=person(caller))))
            return await self._commit(caller, changed, [f"{caller.name} took {campaign.name(page.survivor)}'s sheet."])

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
            changed = _hosted(replace(campaign, team=team), to)
            told += f" {changed.host.name} is now the host." * (changed.host.id != campaign.host.id)
            called = to and to.id != caller.user and has_controls(changed) and to.id in open_notice(changed).ping
            if called:  # an edit notifies nobody
                await self._keeper.commit(moved_on(caller, changed, changed, [told], told))
            else:
                await self._commit(caller, changed, [told])
            return told

    async def correct(self, caller: Caller, part: Part, survivor: str | None, typed: str) -> str:
        """Replace one part of a sheet, or of what the team shares. Return what was done."""
        async with self._keeper.hold(caller) as campaign:
            require_host(campaign, caller, "correct a sheet")
            require_no_game(campaign, "It has its own copy of the sheets, so correct them when it ends.")
            if not (survivor or part.is_shared):
                raise RefusedError(f"Name the Survivor whose {part} to correct.")
            if part is Part.SURVIVOR and campaign.earned:
                raise RefusedError("This mission has results under the Survivors' names. Correct that when it ends.")
            page = page_named(campaign, survivor) if survivor else campaign.team.pages[0]
            if campaign.live and not part.is_shared and any(each.survivor == page.survivor for each in campaign.earned):
                name = campaign.name(page.survivor)
                raise RefusedError(
                    f"{name} has results in this mission. Record {name} again, or correct it afterwards."
                )
            team = corrected(campaign.team, page, part, typed, campaign.box)
            if not campaign.sheets_only and part in (Part.MARKS, Part.ACHIEVEMENTS):
                campaign.story.check(entries.achievements(entries.split(typed)), shared=part.is_shared)
            told = [f"{caller.name} corrected {each}." for each in differences(campaign.team, team, campaign.box)]
            if not told:
                raise RefusedError("The sheet says that already, so nothing was changed.")
            await self._commit(caller, replace(campaign, team=team), told)
            return " ".join(told)

    async def export(self, caller: Caller) -> tuple[Campaign, str]:
        campaign = await self._keeper.read(caller)
        require_sheets(campaign)
        return campaign, file.written(campaign)

    async def bring_in(self, caller: Caller, name: str, raw: bytes) -> list[str]:
        """Start a campaign from a file or, between the missions of one, replace its sheets. Return what was done."""
        saved = await asyncio.to_thread(file.read, name, raw, await self._story_for(caller, name, raw))
        async with self._keeper.tables.lock(caller.channel):
            old, news = await self._keeper.store.latest(caller.channel), f"{caller.name} imported the sheets."
            if old and (old.live or old.may_replay):
                _require_replaceable(old, caller, saved)
                told = [news, *(f"{each}." for each in differences(old.team, saved.team, old.box))]
            else:
                old = await self._course.blank(
                    caller, saved.story, ironman=saved.ironman, sheets_only=saved.sheets_only
                )
                told = [news]
            team = replace(saved.team, pages=tuple(_held(old, saved.team, page) for page in saved.team.pages))
            new = _hosted(replace(old, status="between", team=team, mission="", game=None, earned=(), offers=()), None)
            done = with_the_computer_done(new)
            await self._keeper.commit(moved_on(caller, old, done, [*told, *history.chores(done, team)], news))
            return told

    async def _story_for(self, caller: Caller, name: str, raw: bytes) -> Story:
        """The channel's own copy comes first, since it may have other missions and cards than the library's."""
        here = await self._keeper.store.latest(caller.channel)
        listings = await self._catalogue.listings(caller.guild, "campaign")
        current = {here.story_id: here.story} if here and (here.live or here.may_replay) else {}
        named = await asyncio.to_thread(file.story_id, name, raw, {*current, *(each.id for each in listings)})
        return current.get(named) or await self._catalogue.story(caller.guild, named)

    async def _commit(self, caller: Caller, campaign: Campaign, told: list[str]) -> Campaign:
        done = with_the_computer_done(campaign)
        lines = [*told, *history.chores(done, campaign.team)]
        return await self._keeper.commit(updated(caller, done, lines, " ".join(told)))


def _hosted(campaign: Campaign, heir: Person | None) -> Campaign:
    """In a campaign that the bot runs, a host with no sheet left passes that on too."""
    people = campaign.team.people
    if campaign.sheets_only or any(each.id == campaign.host.id for each in people):
        return campaign
    if not people:
        raise RefusedError("That would leave the computer playing alone. Keep a sheet, or use /campaign end.")
    return replace(campaign, host=heir or people[0])


def _require_replaceable(campaign: Campaign, caller: Caller, saved: file.Saved) -> None:
    require_host(campaign, caller, "replace this campaign's sheets")
    if campaign.status == "lobby":
        raise RefusedError(
            "This campaign's first lobby is open. Close it with /campaign end, and import the file then."
        )
    require_no_game(campaign, "Import the file when it ends, or in another channel.")
    if (saved.story.id, saved.ironman, saved.sheets_only) != (
        campaign.story_id,
        campaign.ironman,
        campaign.sheets_only,
    ):
        raise RefusedError(
            "That file's campaign, ironman or sheets_only differs from the campaign here. Change it to match, "
            "or import it in another channel."
        )


def _held(campaign: Campaign, team: Team, page: Page) -> Page:
    """Leave a sheet with whoever had it. A new one is the host's."""
    old = forerunner(campaign.team, team, page)
    return replace(page, holder=old.holder if old else None if campaign.sheets_only else campaign.host)
