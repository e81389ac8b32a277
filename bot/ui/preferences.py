"""A user's own settings."""

from bot.render.markdown import timestamp
from bot.rules.stakes import Chore
from bot.services.times import city
from bot.store.profiles import Ask, Profile
from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, message, option, select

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
