"""The clock between missions: reminders, the checklist's defaults, and the start of the next mission."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from bot.campaign import checklist
from bot.campaign.state import Campaign
from bot.content.names import listed
from bot.pacing.waits import Call, Outage
from bot.render.markdown import plain
from bot.services import reminders
from bot.services.caller import BOT, Caller, RefusedError
from bot.services.campaigns.course import Course
from bot.services.campaigns.keeper import Keeper, Shown
from bot.services.campaigns.notices import START, updated, with_chores
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER

IDLE = "Nobody has been by for a while, so the campaign is paused."


class CampaignDeadlines:
    """A mission starts by itself only after a win, and only if a person has been by since."""

    def __init__(self, keeper: Keeper, course: Course) -> None:
        self._keeper = keeper
        self._course = course
        self._profiles = keeper.tables.games.profiles

    async def attend(self, channel: int, at: datetime, outages: Sequence[Outage]) -> None:
        async with self._keeper.tables.lock(channel):
            campaign = await self._keeper.store.latest(channel)
            if not (campaign and campaign.wait.active):
                return
            caller, now = Caller(COMPUTER, BOT, campaign.guild, channel, at, moderator=True), at.timestamp()
            wait = replace(campaign.wait.extended(outages), away=(*await self._absences(campaign, now),))
            if wait != campaign.wait:
                campaign = await self._keeper.commit(updated(caller, replace(campaign, wait=wait), []))
            campaign = await self._remind(caller, await self._take_defaults(caller, campaign), outages)
            calls, game = campaign.wait.active, await self._keeper.tables.games.latest(channel)
            if not all(call.is_overdue(now) for call in calls):
                return
            wanted = campaign.wait.acted >= 0 and all(call.reason == START and call.lapses for call in calls)
            if not wanted or (game and game.live):
                await self._pause(caller, campaign)
                return
        with suppress(RefusedError):  # someone has just started it themselves
            await self._course.go_on(caller, shown=Shown(campaign.id, campaign.post))

    async def times(self, channel: int, now: float, outages: Sequence[Outage]) -> list[float]:
        campaign = await self._keeper.store.latest(channel)
        if campaign is None:
            return []
        profiles = await self._profiles.of_all(call.user for call in campaign.wait.calls)
        returns = (await self._absences(campaign, now)).values() if campaign.wait.active else ()
        return [*returns, *reminders.times(campaign.wait, profiles, campaign.guild, now, outages)]

    async def _absences(self, campaign: Campaign, now: float) -> dict[int, float]:
        profiles = await self._profiles.of_all(person.id for person in campaign.team.people)
        absences = {user: profile.away_from(campaign.guild, now) for user, profile in profiles.items()}
        return {user: away.until for user, away in absences.items() if away}

    async def _take_defaults(self, caller: Caller, campaign: Campaign) -> Campaign:
        now, team, box = caller.at.timestamp(), campaign.team, campaign.box
        late = {
            *campaign.wait.away,
            *(call.user for call in campaign.wait.active if call.lapses and call.is_overdue(now)),
        }
        pages = [page for page in campaign.waited_for if campaign.keeper(page).id in late]
        if not pages:
            return campaign
        for page in pages:
            if page in team.living:
                team = checklist.rolled(team, page, box, campaign.seed)
            else:
                team = checklist.with_heirs(team, [page], box)
        news = f"The defaults were taken for {listed(dict.fromkeys(campaign.keeper(page).name for page in pages))}."
        return await self._keeper.commit(with_chores(caller, replace(campaign, team=team), [news], news, campaign.team))

    async def _remind(self, caller: Caller, campaign: Campaign, outages: Sequence[Outage]) -> Campaign:
        def task(call: Call) -> str:
            chore = "start the next mission" if call.reason == START else "see to your sheets"
            return f"{chore}, in `/campaign status`"

        now, profiles = caller.at.timestamp(), await self._profiles.of_all(call.user for call in campaign.wait.calls)
        if not (due := reminders.due(campaign.wait, profiles, campaign.guild, now, outages)):
            return campaign
        change = updated(caller, replace(campaign, wait=campaign.wait.with_reminded(due, now)), [])
        title, moves_on = campaign.story.outline.title, bool(campaign.waited_for) or campaign.wait.acted >= 0
        nudges = reminders.nudges(title, task, due, profiles, campaign.guild, now, moves_on=moves_on)
        return await self._keeper.commit(change._replace(notices=list(nudges)))

    async def _pause(self, caller: Caller, campaign: Campaign) -> None:
        change = updated(caller, replace(campaign, wait=replace(campaign.wait, paused=IDLE, idle=True)), [])
        text = f"⏸️ **{plain(campaign.story.outline.title)}**: {IDLE} It keeps for as long as you like."
        await self._keeper.commit(
            change._replace(notices=[*change.notices, Nudge("paused", text, caller.at.timestamp())])
        )
