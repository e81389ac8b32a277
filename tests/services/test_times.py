from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.services.caller import RefusedError
from bot.services.times import read_date, read_quiet_hours, read_zone
from bot.store.profiles import Profile

TOKYO = ZoneInfo("Asia/Tokyo")
FRIDAY_NOON = datetime(2026, 12, 25, 12, tzinfo=TOKYO)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-01-05", "2027-01-05 00:00"),
        ("5 Jan", "2027-01-05 00:00"),
        ("january 5th", "2027-01-05 00:00"),
        ("31 dec 6pm", "2026-12-31 18:00"),
        ("28/12", "2026-12-28 00:00"),
        ("12/28", "2026-12-28 00:00"),
        ("28.12.2026", "2026-12-28 00:00"),
        ("until Monday", "2026-12-28 00:00"),
        ("friday", "2027-01-01 00:00"),
        ("Tomorrow ", "2026-12-26 00:00"),
        ("10 days", "2027-01-04 12:00"),
        ("two weeks", "2027-01-08 12:00"),
        ("2w", "2027-01-08 12:00"),
        ("a month", "2027-01-25 12:00"),
        ("next week", "2027-01-01 12:00"),
        ("march", "2027-03-01 00:00"),
        ("for 36 hours", "2026-12-27 00:00"),
    ],
)
def test_a_date_is_read_on_the_users_own_clock(typed, meant):
    until = read_date(typed, FRIDAY_NOON.astimezone(UTC), TOKYO)
    assert f"{datetime.fromtimestamp(until, TOKYO):%Y-%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1/5", "two ways"),
        ("3m", "two ways"),
        ("5", "two ways"),
        ("2026-01-05", "in the past"),
        ("0 days", "in the past"),
        ("2030-01-01", "over a year"),
        ("999 months", "over a year"),
        ("31 feb", "not a date"),
        ("9" * 50 + " jan", "not a date"),
        ("whenever", "not a date"),
    ],
)
def test_a_date_that_cannot_be_meant_is_explained(typed, words):
    with pytest.raises(RefusedError, match=words):
        read_date(typed, FRIDAY_NOON, TOKYO)


@pytest.mark.parametrize(
    ("typed", "offset"),
    [
        ("Europe/Berlin", 1),
        ("new york", -5),
        ("SAO PAULO", -3),
        ("São Paulo", -3),
        ("UTC-5", -5),
        ("gmt +9", 9),
        ("+2:00", 2),
        ("GMT", 0),
        ("EST", -5),
        ("cet", 1),
        ("India", 5.5),
    ],
)
def test_a_time_zone_is_a_place_or_an_offset(typed, offset):
    assert FRIDAY_NOON.astimezone(ZoneInfo(read_zone(typed))).utcoffset().total_seconds() == offset * 3600


@pytest.mark.parametrize("typed", ["UTC+5:30", "UTC+40", "../etc/passwd", "IST"])
def test_any_other_time_zone_is_refused_with_a_way_out(typed):
    with pytest.raises(RefusedError, match="Name a large city"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "hours"), [("22-8", (22, 8)), ("10PM to 7am", (22, 7)), ("01:00–09:00", (1, 9)), ("None", None)]
)
def test_quiet_hours(typed, hours):
    assert read_quiet_hours(typed) == hours


@pytest.mark.parametrize(
    ("quiet", "at", "reachable"),
    [
        ((22, 8), "2027-01-05 21:59", "2027-01-05 21:59"),
        ((22, 8), "2027-01-05 22:00", "2027-01-06 08:00"),
        ((22, 8), "2027-01-05 07:59", "2027-01-05 08:00"),
        ((22, 8), "2027-01-05 08:00", "2027-01-05 08:00"),
        ((9, 17), "2027-01-05 12:30", "2027-01-05 17:00"),
        ((20, 0), "2027-01-05 23:00", "2027-01-06 00:00"),
        ((22, 8), "2027-03-27 23:00", "2027-03-28 08:00"),  # the clocks go forward that night
    ],
)
def test_quiet_hours_end_by_the_clock_on_the_wall(quiet, at, reachable):
    profile = Profile("Europe/Berlin", quiet)
    at, reachable = (datetime.fromisoformat(each).replace(tzinfo=profile.clock).timestamp() for each in (at, reachable))
    assert profile.reachable(at) == reachable
