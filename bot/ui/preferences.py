"""A user's own settings, and the list of their games."""

from collections.abc import Sequence

from bot.campaign.state import Campaign
from bot.pacing.waits import Wait
from bot.render.chronicles import reports as chronicles
from bot.render.markdown import clipped, plain, timestamp
from bot.render.wording import moment
from bot.rules.stakes import Chore
from bot.services.calls import mentions
from bot.services.hosting.directory import Playing
from bot.services.times import city
from bot.store.chronicles.table import GmTable
from bot.store.party import Away
from bot.store.profiles import Ask, Profile
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, message, option, select

_ASKS = {Ask.ALWAYS: "always ask", Ask.MATTERS: "ask when it matters", Ask.NEVER: "never ask"}
# Each with when it matters, and what is done otherwise.
_CHORES = {
    Chore.WOUNDS: (
        "Wounds",
        "When it leaves someone one Wound from losing the mission, or costs a weapon in Hand",
        "The weakest keep the most Health; the least useful card goes",
    ),
    Chore.SPLITS: (
        "Splits and the Bang token",
        "When the way that zombies take could spare someone",
        "Odd zombies go the safest way; a tied Bang stays if it can",
    ),
    Chore.REROLLS: (
        "Re-rolls",
        "When the target is in or next to a Survivor's Zone",
        "A roll below average is rolled again",
    ),
    Chore.TARGETS: (
        "Equal targets",
        "When a tougher zombie could be killed instead, or a rival hit",
        "The most dangerous fall first",
    ),
    Chore.REACTIONS: (
        "Reactions",
        "When a lent Action is a Move or a risky attack, or riding or rising leads into harm",
        "Attack if safe; do not Sidestep; ride the Wagon; rise; the computer joins in Team Actions",
    ),
}


def standing_orders(profile: Profile) -> Message:
    menus = (
        select(
            f"{title}: {_ASKS[profile.asks(chore)]}",
            Control(Kind.ORDER, value=chore),
            (
                option(_ASKS[ask].capitalize(), f"{chore}/{ask}", detail)
                for ask, detail in zip(Ask, ("", matters, otherwise), strict=True)
            ),
        )
        for chore, (title, matters, otherwise) in _CHORES.items()
    )
    return message(
        "### Your standing orders\nThese settle routine choices in all of your games, so that nobody waits for you.",
        *menus,
        "-# A choice that decides who falls is always put to a person.",
    )


def reminders(profile: Profile, now: float) -> Message:
    quiet = "none" if profile.quiet is None else "{:02}:00 to {:02}:00".format(*profile.quiet)
    lines = [
        "### Your reminders",
        f"🌍 Time zone: **{city(profile.zone) if profile.zone else 'not set'}**",
        f"🌙 Quiet hours: **{quiet}**",
        f"📬 Sent **{'by DM' if profile.by_dm else 'in the channel'}**",
        *[f"😴 Snoozed until {timestamp(profile.snoozed_until, 'f')}"] * (profile.snoozed_until > now),
        "-# The options of `/reminders` change these, for all of your games. They move no deadline: `/away` does more.",
    ]
    return message("\n".join(lines))


def games(user: int, found: Sequence[Playing], away: Away | None) -> Message:
    def is_needed(each: Playing) -> bool:
        return any(call.user == user for call in each.wait.active)

    lines = [
        f"{'🔔' if is_needed(each) else '▫️'} <#{each.channel}> {heading(each)}\n-# {standing(each.wait, user)}"
        for each in sorted(found, key=lambda each: not is_needed(each))
    ]
    absence = [f"🌴 You are away until {timestamp(away.until, 'f')}. `/back` ends that."] if away else []
    listing = lines or ["You are in no game on this server. `/game new` starts one."]
    return message(clipped("\n".join(["### Your games", *absence, *listing]), TEXT_LIMIT))


def heading(each: Playing) -> str:
    if isinstance(each, GmTable):
        return f"**{plain(each.game.title)}** · Chronicles · {chronicles.moment(each.game)}"
    if isinstance(each, Campaign):
        stage = "between missions" if each.status == "between" else "with the real box" if each.live else "lost"
        return f"**{plain(each.story.outline.title)}** · {stage}"
    return f"**{plain(each.scenario.box.mission.title)}** · {moment(each.game) if each.game else 'in the lobby'}"


def standing(wait: Wait, user: int | None = None) -> str:
    if wait.paused:
        return "Paused"
    for call in (call for call in wait.active if call.user == user):
        return "**You are needed**" + (f", by {timestamp(call.deadline, 'f')}" if call.lapses and call.deadline else "")
    if not wait.active:
        return "Nobody is waited for"
    later = ". Your turn is still to come" * any(call.user == user for call in wait.calls)
    return f"Waiting for {mentions([call.user for call in wait.active])}{later}"
