from datetime import UTC, datetime

import pytest

from bot.pacing.paces import Pace
from bot.simulator.screen import Screen
from tests.club import Member, labels
from tests.tables import in_hours, reminders, sit, state, told


async def until(club, hour):
    """Wait for the next time that it is this hour in UTC."""
    now = club.env.now()
    await club.wait(
        (hour - (now - datetime(now.year, now.month, now.day, tzinfo=UTC)).total_seconds() / 3600) % 24 + 24
    )


async def only_bob_is_left(club, pace=Pace.DAILY):
    await sit(club, pace=pace)
    await club.ann.slash("end-turn")
    await club.cat.slash("end-turn")


async def test_a_reminder_waits_for_the_morning_of_each_players_own_clock(club):
    await until(club, 3)
    assert "Quiet hours: **22:00 to 08:00**" in (await club.bob.slash("reminders", time_zone="tokyo")).text
    await club.cat.slash("reminders", time_zone="UTC-3", quiet="11pm to 7am")
    await sit(club)
    await club.ann.slash("end-turn")

    await club.wait(12)  # midnight in Tokyo, and noon for Cat
    assert club.pings[-1] == [club.cat.id]
    await club.wait(7.9)
    assert len(reminders(club)) == 1
    await club.wait(0.2)
    assert (len(reminders(club)), club.pings[-1]) == (2, [club.bob.id])


async def test_snoozing_brings_the_reminder_back_once_and_leaves_the_deadline(club):
    await only_bob_is_left(club)
    await club.wait(12)
    first = club.last

    assert in_hours(club, 6, "f") in (await club.bob.press(first, "Snooze")).text
    await club.wait(5.9)
    assert len(reminders(club)) == 1
    await club.wait(0.2)
    await club.wait(12)
    assert [post.text for post in reminders(club)] == [first.text] * 2


async def test_a_snooze_set_ahead_holds_a_reminder_back_until_it_is_ended(club):
    await only_bob_is_left(club)
    await club.bob.slash("reminders", snooze=30)
    await club.wait(20)
    assert reminders(club) == []

    await club.bob.slash("reminders", snooze=0)
    await club.wait(0.01)

    assert len(reminders(club)) == 1


async def test_only_whoever_opted_in_is_reminded_by_dm(club):
    await sit(club)
    await club.bob.slash("reminders", dm=True)
    await club.wait(12)

    [private] = map(Screen, club.bob.actor.user.dm_channel.history())
    assert private.buttons[0]["url"] == f"https://discord.com/channels/{club.guild.id}/{club.channel.id}"
    assert [club.bob.mention in post.text for post in (private, *reminders(club))] == [True, False]
    assert club.cat.actor.user.dm_channel.history() == []


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 50007), (400, 50278)])
async def test_closed_dms_fall_back_to_the_channel(club, status, code):
    await only_bob_is_left(club)
    await club.bob.slash("reminders", dm=True)
    private = club.bob.actor.user.dm_channel.id
    club.env.inject_error("POST", f"/channels/{private}/messages", status=status, code=code, times=None)

    await club.wait(12)

    assert (club.pings[-1], labels(club.last)) == ([club.bob.id], ["Take turn", "Snooze 6 hours"])


@pytest.mark.parametrize("pace", [Pace.DAILY, Pace.RELAXED])
async def test_downtime_is_followed_by_one_reminder_and_no_cover(club, pace):
    await only_bob_is_left(club, pace)
    await club.wait(2)

    await club.wait(24 * 20, running=False)
    await club.restart()
    await club.wait(9)

    assert (len(reminders(club)), (await state(club)).round, "paused" in told(club)) == (1, 1, False)


async def test_downtime_moves_the_deadline_by_its_own_length_and_the_channel_shows_that(club):
    await only_bob_is_left(club)
    await club.wait(30)
    await club.wait(10, running=False)

    assert in_hours(club, 6) in club.last.text
    assert f"covers {in_hours(club, 6)}" in club.posts[-3].text
    await club.wait(5.9)
    assert (await state(club)).round == 1
    await club.wait(0.1)
    assert (await state(club)).round == 2


async def test_a_short_outage_extends_the_deadline_and_reminds_nobody(club):
    await only_bob_is_left(club)
    await club.wait(35.9)
    await club.wait(0.5, running=False)

    assert (len(reminders(club)), (await state(club)).round) == (1, 1)


async def test_time_cut_off_from_discord_is_downtime_too(club):
    await only_bob_is_left(club)
    club.server.bot.dispatch("shard_disconnect", 0)
    await club.wait(50, running=False)
    assert reminders(club) == []

    club.server.bot.dispatch("shard_resumed", 0)
    await club.wait(0.01, running=False)

    assert (len(reminders(club)), (await state(club)).round) == (1, 1)


async def test_one_game_whose_timer_fails_delays_no_other_and_is_tried_again(club, monkeypatch):
    await club.ann.slash("game new")
    hall = club.guild.create_text_channel("hall")
    await Member(club.bob.actor, hall).slash("game new")
    timekeeper = club.server.bot.desk.timekeeper
    attend, club.expected_errors = timekeeper.attend, 1

    with monkeypatch.context() as patch:
        patch.setattr(timekeeper, "attend", lambda channel, at: attend(channel, at if channel == hall.id else None))
        await club.wait(12)
    assert (reminders(club), "is waiting" in club.server.posts(hall)[-1].text) == ([], True)

    await club.wait(0.3)
    assert len(reminders(club)) == 1


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"quiet": "22-8"}, "need your time zone"),
        ({"time_zone": "Berln"}, "Did you mean Berlin?"),
        ({"time_zone": "Paris", "quiet": "late"}, "Write it like 22-8"),
    ],
)
async def test_a_bad_setting_is_explained_and_changes_nothing(club, given, words):
    assert words in (await club.ann.slash("reminders", **given)).text
    assert "not set" in (await club.ann.slash("reminders")).text


async def test_time_zones_are_suggested(club):
    assert "America/New_York" in await club.ann.suggestions("reminders", "time_zone", "new yo")


async def test_games_lists_mine_on_this_server_with_those_that_need_me_first(club):
    assert "no game on this server" in (await club.bob.slash("games")).text
    await sit(club)
    await club.bob.slash("end-turn")
    hall, den = (club.guild.create_text_channel(name) for name in ("hall", "den"))
    await Member(club.bob.actor, hall).slash("campaign new")
    await Member(club.cat.actor, den).slash("game new")
    elsewhere = club.env.create_guild("Other")
    await Member(elsewhere.add_member(club.bob.actor.user), elsewhere.create_text_channel("x")).slash("game new")

    assert (await club.bob.slash("games")).text.splitlines()[1:] == [
        f"🔔 <#{hall.id}> **Gathering the Braves** · in the lobby",
        "-# **You are needed**",
        f"▫️ <#{club.channel.id}> **Test** · Round 1",
        f"-# Waiting for {club.ann.mention} and {club.cat.mention}",
    ]
    assert f"**You are needed**, by {in_hours(club, 36, 'f')}" in (await club.ann.slash("games")).text


async def test_the_recap_begins_with_my_last_move_however_long_ago_and_plans_do_not_count(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.ann.slash("do", line="b1, end")
    await club.ann.slash("away", until="20 days", to=club.bob.actor)
    for _ in range(15):
        for survivor in {"Elle", "Doug"} - {
            name.title() for name, each in (await state(club)).figures.items() if each.acted
        }:
            await club.bob.slash("do", line=f"{survivor} noise x3")
        await club.cat.slash("do", line="noise x3")
    await club.ann.slash("plan", intent="Back soon")

    recap = await club.ann.slash("recap")

    assert recap.text.splitlines()[1] == "👣 Elle moves: A1 → B1"
    assert "Page 2 of" in (await club.ann.press(recap, "Later")).text


async def test_what_the_host_does_to_the_table_is_no_move_for_their_recap(club):
    await sit(club)
    await club.ann.slash("end-turn")
    await club.bob.slash("noise")
    await club.ann.slash("game pace", pace="relaxed")
    await club.ann.slash("fix health", survivor="doug", health=1)

    assert "Doug makes Noise" in (await club.ann.slash("recap")).text


async def test_a_reminder_does_not_promise_cover_in_a_round_that_nobody_has_played(club):
    await sit(club)
    await club.wait(12)

    assert ", or pauses if nobody plays" in club.last.text
