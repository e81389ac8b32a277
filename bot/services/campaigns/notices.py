"""A campaign has one open message at most: its checklist, its record of a real game, or its offer of a replay."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.state import Campaign
from bot.render.campaign.ending import ending
from bot.render.campaign.history import finish
from bot.services.caller import Caller
from bot.store.campaigns import Change, Deed
from bot.store.outbox import Notice


def updated(caller: Caller, campaign: Campaign, told: Iterable[str], news: str = "") -> Change:
    """Return a change that the open message shows in place."""
    notices = [open_notice(campaign, caller.user, news)] * has_controls(campaign)
    return Change(campaign, _deed(caller, told), notices)


def moved_on(caller: Caller, before: Campaign, after: Campaign, told: Iterable[str], news: str = "") -> Change:
    """Return a change that leaves the open message behind, showing `before`, and posts whatever is due next."""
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
    ping = tuple(user for user in dict.fromkeys(needed or [campaign.host.id]) if user != actor)
    return Notice(campaign, open=True, ping=ping, news=news, part=_last_part(campaign))


def _last_part(campaign: Campaign) -> int:
    return 0 if campaign.live else len(ending(campaign)) - 1


def _deed(caller: Caller, told: Iterable[str]) -> Deed:
    return Deed(caller.user, caller.interaction, caller.at, list(told))
