"""Correcting sheets, and carrying them in a file."""

import asyncio
from dataclasses import replace

from bot.campaign import entries, file
from bot.campaign.corrections import Part, corrected, differences, forerunner
from bot.campaign.state import Campaign, with_the_computer_done
from bot.campaign.story import Story
from bot.campaign.team import Page, Team
from bot.render.campaign import history
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.course import Course
from bot.services.campaigns.holders import hosted
from bot.services.campaigns.keeper import (
    Keeper,
    page_named,
    require_host,
    require_no_game,
    require_sheets,
)
from bot.services.campaigns.notices import moved_on, with_chores
from bot.services.catalogue import Catalogue


class SheetKeeping:
    """Whatever is done here is logged, and shown on the campaign's open message."""

    def __init__(self, keeper: Keeper, course: Course, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._keeper = keeper
        self._course = course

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
            await self._keeper.commit(with_chores(caller, replace(campaign, team=team), told, " ".join(told)))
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
            if old and old.is_on:
                _require_replaceable(old, caller, saved)
                told = [news, *(f"{each}." for each in differences(old.team, saved.team, old.box))]
            else:
                old = await self._course.blank(
                    caller, saved.story, ironman=saved.ironman, sheets_only=saved.sheets_only
                )
                told = [news]
            team = replace(saved.team, pages=tuple(_held(old, saved.team, page) for page in saved.team.pages))
            new = hosted(replace(old, status="between", team=team, mission="", game=None, earned=(), offers=()), None)
            done = with_the_computer_done(new)
            await self._keeper.commit(moved_on(caller, old, done, [*told, *history.chores(done, team)], news))
            return told

    async def _story_for(self, caller: Caller, name: str, raw: bytes) -> Story:
        """The channel's own copy comes first, since it may have other missions and cards than the library's."""
        here = await self._keeper.store.latest(caller.channel)
        listings = await self._catalogue.listings(caller.guild, "campaign")
        current = {here.story_id: here.story} if here and here.is_on else {}
        named = await asyncio.to_thread(file.story_id, name, raw, {*current, *(each.id for each in listings)})
        return current.get(named) or await self._catalogue.story(caller.guild, named)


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
