"""Putting another mission in the place of one of a campaign's."""

import asyncio
import sqlite3
from dataclasses import replace

from bot.campaign.state import Campaign
from bot.campaign.story import Story
from bot.content.campaign import unfit
from bot.content.mission import Box
from bot.content.names import hint, listed, slug
from bot.rules.table_options import chosen_options
from bot.services import posts, seats
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.keeper import Keeper, require_host
from bot.services.campaigns.notices import updated
from bot.services.setting_up import set_up
from bot.services.tables import entry, once


class Swapping:
    """The sheets stay as they are, and so does every other campaign."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def swap(self, caller: Caller, typed: str, box: Box) -> tuple[str, list[str]]:
        """Return what was done, and the achievements that the campaign can no longer give."""
        async with self._keeper.hold(caller) as campaign:
            require_host(campaign, caller, "replace a mission")
            old, mission = campaign.story, _replaceable(campaign, typed)
            if causes := list(unfit(box, old.box)):
                raise RefusedError(" ".join(causes))
            story = await asyncio.to_thread(old.replacing, mission, box)
            place = f"mission {old.number(mission)}, {old.title(mission)}"
            told = f"{caller.name} put {box.mission.title} in the place of {place}."
            await self._commit(caller, replace(campaign, own=story), told)
            return told, sorted(_achievements(old) - _achievements(story))

    async def _commit(self, caller: Caller, campaign: Campaign, told: str) -> None:
        change = updated(caller, campaign, [told], told)
        if campaign.status != "lobby":
            await self._keeper.commit(change)
            return
        # Even a later mission may bring pieces that the first must have.
        table = await self._keeper.tables.current(caller)
        box = table.scenario.box
        scenario = set_up(campaign.story.missions[box.id], chosen_options(box))
        party = seats.among(table.party, scenario.box.playable)
        changed, scenes = posts.in_lobby(replace(table, scenario=scenario), party, caller.user)

        def write(transaction: sqlite3.Connection, _: object) -> None:
            self._keeper.store.write(transaction, change)

        with once():
            await self._keeper.tables.games.save(table, changed, [entry(caller, ("swap",))], scenes, write)


def _replaceable(campaign: Campaign, typed: str) -> str:
    story = campaign.story
    names = ((mission, (mission, slug(story.title(mission)), str(story.number(mission)))) for mission in story.missions)
    mission = next((mission for mission, known in names if slug(typed) in known), None)
    if mission is None:
        raise RefusedError(
            f"This campaign has no mission called '{typed}'. {hint(typed, map(story.title, story.missions))}"
        )
    if mission in campaign.team.won:
        left = [story.title(each) for each in story.missions if each not in campaign.team.won]
        raise RefusedError(f"{story.title(mission)} is won already. Choose {listed(left, 'or')}.")
    if campaign.status in ("playing", "lost") and not campaign.sheets_only:
        raise RefusedError(f"{story.title(campaign.mission)} is not over yet. Replace a mission between two of them.")
    return mission


def _achievements(story: Story) -> set[str]:
    effects = (effect for scenario in story.missions.values() for effect in scenario.box.mission.effects)
    return {name for effect in effects if (name := effect.achieve or effect.mark)}
