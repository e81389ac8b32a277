"""Time zones, hours and dates as people type them."""

import re
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from unicodedata import normalize
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.content.names import slug
from bot.rules.clock import read_hour
from bot.services.caller import RefusedError

LONGEST_ABSENCE = timedelta(days=366)
_UNITS = {
    "h": relativedelta(hours=1),
    "d": relativedelta(days=1),
    "w": relativedelta(weeks=1),
    "m": relativedelta(months=1),
}
_SPANS = "h|hours?|d|days?|w|weeks?|months?"
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
# What people call the most populous zones.
_NICKNAMES = {
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "Europe/London": "bst uk",
    "Europe/Berlin": "cet cest",
    "Asia/Kolkata": "india delhi mumbai",
    "Asia/Shanghai": "china beijing",
    "Asia/Tokyo": "jst japan",
}
_A_DATE = "Write it like 5 Jan, 2027-01-05, Monday or 10 days."


@cache
def zones() -> list[str]:
    """Return the time zones that are named after places, and UTC."""
    return ["UTC", *sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))]


def read_zone(typed: str) -> str:
    """Read "Europe/Berlin", "new york" or "UTC-5"."""
    if offset := re.fullmatch(r"(?:utc|gmt)?\s*([+−-])\s*([0-9]{1,2})(?::?00)?", typed.strip().casefold()):
        name = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"  # their signs are the other way round
        if name in available_timezones():
            return name
    place = slug(normalize("NFKD", typed).encode("ascii", "ignore").decode()).replace("gmt", "utc")
    for name in zones() if not offset else ():
        if place in (slug(name), slug(city(name)), *_NICKNAMES.get(name, "").split()):
            return name
    near = get_close_matches(typed.title(), [city(name) for name in zones()], 1, cutoff=0.85)
    advice = f"Did you mean {near[0]}?" if near else "Name a large city in it, or whole hours such as UTC-5."
    raise RefusedError(f"'{typed}' is not a time zone that the bot knows. {advice}")


def city(zone: str) -> str:
    if zone.startswith("Etc/GMT"):
        return "UTC" + zone.removeprefix("Etc/GMT").translate(str.maketrans("+-", "-+"))
    return zone.rpartition("/")[2].replace("_", " ")


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """Read "22-8", "10pm to 8am" or "none"."""
    if slug(typed) in ("none", "off", "no", "never"):
        return None
    ends = re.split(r"[-–—]|\bto\b|\buntil\b", typed.casefold())
    try:
        first, last = map(read_hour, ends)
    except ValueError as error:
        raise RefusedError(f"'{typed}' is not two whole hours. Write it like 22-8 or 10pm-8am, or none.") from error
    if first == last:
        raise RefusedError("Quiet hours cannot last all day. For a break, use /away or the snooze option.")
    return first, last


def read_date(typed: str, now: datetime, clock: ZoneInfo) -> float:
    """Return a Unix time to come. A day by itself means its start, on the user's clock."""
    local, words = (
        now.astimezone(clock),
        re.sub(r"^(?:(?:until|till|for|in|next|on)\s+)*", "", typed.strip().casefold()),
    )
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0)
    if span := re.fullmatch(rf"(?:([0-9]{{1,3}})\s*|({'|'.join(_COUNTS)})\s+)?({_SPANS})", words):
        until = local + _UNITS[span[3][0]] * int(span[1] or _COUNTS.get(span[2], 1))
    elif words == "tomorrow":
        until = midnight + timedelta(days=1)
    else:
        until = _calendar_date(typed, words, midnight, local)
    if until <= local:
        raise RefusedError(f"'{typed}' is in the past. {_A_DATE}")
    if until - local > LONGEST_ABSENCE:
        raise RefusedError(f"'{typed}' is over a year off. To leave a game for good, use /game leave.")
    return until.timestamp()


def _calendar_date(typed: str, words: str, midnight: datetime, local: datetime) -> datetime:
    in_figures = re.match(r"([0-9]{1,2})[./-]([0-9]{1,2})\b", words)
    if re.fullmatch(r"[0-9]+\s*m?", words) or (
        in_figures and in_figures[1] != in_figures[2] and max(map(int, in_figures.groups())) <= 12
    ):
        raise RefusedError(f"'{typed}' can be read in two ways. {_A_DATE}")
    words = f"1 {words}" if parser.parserinfo().month(words) else words

    def read(default: datetime) -> datetime:
        day_first = bool(in_figures and int(in_figures[1]) > 12)
        return parser.parse(words, default=default, dayfirst=day_first, ignoretz=True).replace(tzinfo=local.tzinfo)

    # What has passed means the next one: a weekday in a week, and a date with no year in a year.
    defaults = (midnight, midnight + timedelta(days=1), midnight + relativedelta(years=1))
    try:
        return next((until for until in map(read, defaults) if until > local), read(midnight))
    except (ValueError, OverflowError) as error:
        raise RefusedError(f"'{typed}' is not a date. {_A_DATE}") from error
