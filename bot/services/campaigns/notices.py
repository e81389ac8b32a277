"""A campaign has one open message at most: its checklist, its record of a real game, or its offer of a replay."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.state import Campaign, with_the_computer_done
from bot.campaign.team import Team
from bot.pacing.waits import Call, Wait
from bot.render.campaign.ending import ending
from bot.render.campaign.history import chores, finish
from bot.services.caller import BOT, Caller
from bot.services.calls import mentions
from bot.store.campaigns import Change, Deed
from bot.store.outbox import Notice, Nudge
from bot.store.party import COMPUTER

CHECKLIST, START = "checklist", "start"


def updated(caller: Caller, campaign: Campaign, told: Iterable[str], news: str = "") -> Change:
    """Return a change that the open message shows in place. An edit notifies nobody, so whoever is next is nudged."""
    now, wait = caller.second, campaign.wait
    if caller.user != COMPUTER:
        wait = replace(wait.afresh(now) if wait.idle else wait, acted=0)
    campaign = _timed(campaign, wait, now)
    notices: list[Notice | Nudge] = [open_notice(campaign, caller.user, news)] if has_controls(campaign) else []
    if ping := tuple(user for user in campaign.wait.newly_called(wait, now) if user != caller.user):
        task = "The checklist is waiting." if campaign.waited_for else "All set, so the next mission can start."
        notices.append(Nudge("turn", f"📋 {mentions(ping)}: {task}", now, ping))
    return Change(campaign, _deed(caller, told), notices)


def with_chores(
    caller: Caller, campaign: Campaign, told: Iterable[str], news: str = "", since: Team | None = None
) -> Change:
    """The same as `updated`, once the computer has done its chores. Those are told, with any others `since`."""
    done = with_the_computer_done(campaign)
    return updated(caller, done, [*told, *chores(done, since or campaign.team)], news)


def moved_on(caller: Caller, before: Campaign, after: Campaign, told: Iterable[str], news: str = "") -> Change:
    """Return a change that leaves the open message behind, showing `before`, and posts whatever is due next."""
    same_wait = before.status == after.status == "between"
    after = _timed(after, after.wait if same_wait else Wait(), caller.second)
    notices = [Notice(before, open=False, part=_last_part(before))] * has_controls(before)
    if after.status in ("won", "lost") and before.live:
        told = [*told, *finish(after)]
    if not after.live:
        for part in range(len(ending(after)) - after.may_replay):
            after = replace(after, post=after.post + 1)
            notices.append(Notice(after, open=False, news=news, part=part))
    if has_controls(after):
        after = replace(after, post=after.post + 1)
        notices.append(open_notice(after, caller.user, news))
    return Change(after, _deed(caller, told), notices)


def has_controls(campaign: Campaign) -> bool:
    at_the_table = campaign.sheets_only and campaign.status == "playing"
    return campaign.status == "between" or campaign.may_replay or at_the_table


def open_notice(campaign: Campaign, actor: int = 0, news: str = "") -> Notice:
    """It pings whoever has something to do or, if nobody has, the host; never the user who is looking."""
    needed = [campaign.keeper(page).id for page in campaign.waited_for if campaign.status == "between"]
    ping = tuple(user for user in dict.fromkeys(needed or starters(campaign)) if user != actor)
    return Notice(campaign, open=True, ping=ping, news=news, part=_last_part(campaign))


def starters(campaign: Campaign) -> list[int]:
    """Return who is asked to start the next mission: the host or, while they are away, everyone who is not."""
    others = [person.id for person in campaign.team.people if person.id not in campaign.wait.away]
    return others if others and campaign.host.id in campaign.wait.away else [campaign.host.id]


def _timed(campaign: Campaign, wait: Wait, now: float) -> Campaign:
    """Only a campaign that the bot runs has a clock, and only between missions. Nothing replays a loss unasked."""
    pace, owed = campaign.pacing.pace, []
    if campaign.status == "between" and not campaign.sheets_only:
        lapses = pace.covers and len(campaign.team.people) > 1
        users = dict.fromkeys(campaign.keeper(page).id for page in campaign.waited_for)
        owed = [Call(user, CHECKLIST, pace, lapses, now) for user in users]
        owed = owed or [Call(user, START, pace, lapses and not campaign.mission, now) for user in starters(campaign)]
    return replace(campaign, wait=wait.renewed(owed, now, None))


def _last_part(campaign: Campaign) -> int:
    return 0 if campaign.live else len(ending(campaign)) - 1


def _deed(caller: Caller, told: Iterable[str]) -> Deed:
    return Deed(caller.user, BOT if caller.user == COMPUTER else caller.name, caller.interaction, caller.at, list(told))
