"""Absences, seats changing hands, and people who leave the server."""

import pytest

from bot.pacing.paces import Pace
from tests.club import labels
from tests.positions import Position
from tests.tables import end_round, in_hours, reminders, sit, state, told, trio


async def owners(club):
    return {player.name: list(player.survivors) for player in (await club.table()).party.players}


async def test_a_teammate_plays_for_whoever_is_away_until_the_date(club):
    await sit(club)
    back = in_hours(club, 24, "f")
    assert (
        f"until {back}. **Bob** plays for you" in (await club.cat.slash("away", until="1 day", to=club.bob.actor)).text
    )
    assert f"🌴 Cat is away, and Bob plays for them until {back}." in club.last.text
    await club.restart()

    await club.bob.slash("do", line="josh b1, end; doug end")
    await club.ann.slash("end-turn")
    assert club.pings[-1] == [club.bob.id]
    await club.wait(12)
    assert club.pings[-1] == [club.ann.id, club.bob.id]
    await club.wait(12)

    assert ("👋 Cat is back." in told(club), club.pings[-1]) == (True, [club.cat.id])
    assert "That is for Cat" in (await club.bob.slash("noise", survivor="josh")).text


@pytest.mark.parametrize("pace", list(Pace))
async def test_the_computer_covers_for_whoever_is_away_without_any_wait(club, pace):
    await sit(club, pace=pace)
    await club.ann.slash("away", until="2 weeks")

    for _ in range(2):
        for _ in range(2):
            [who, *_] = (each for each in club.members[1:] if each.mention in club.last.text)
            await who.slash("end-turn")

    assert ((await state(club)).round, told(club).count("covers for Ann.")) == (3, 2)


async def test_with_everyone_away_nothing_is_played_or_sent_but_the_pause(club):
    await sit(club)
    for member in club.members:
        await member.slash("away", until="10 days")
    for _ in range(4):
        await club.wait(24)

    assert ((await state(club)).round, reminders(club), labels(club.last)) == (1, [], ["Resume"])


async def test_someone_away_may_look_in_and_play_a_whole_turn_and_may_come_back_early(club):
    await sit(club)
    await club.cat.slash("away", until="monday")
    await club.cat.slash("noise")
    assert "Josh: your move, 1 Action" in (await club.cat.slash("noise")).text
    await club.cat.slash("noise")

    await club.cat.slash("back")
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")

    assert (club.pings[-1], "not away" in (await club.cat.slash("back")).text) == ([club.ann.id, club.cat.id], True)


async def test_nobody_gives_away_the_cards_of_someone_who_is_away(club):
    await sit(club, trio().give("doug", "katana"))
    await club.bob.slash("away", until="3d")

    await club.ann.slash("trade", partner="doug", take="katana")

    assert ((await state(club)).pause, (await club.figure("doug")).hands[0].card) == (None, "katana")


async def test_a_stand_in_must_be_a_teammate_and_the_date_must_be_one(club):
    await sit(club)

    assert "none of your games" in (await club.ann.slash("away", until="3d", to=club.newcomer("Dan").actor)).text
    assert "yourself" in (await club.ann.slash("away", until="3d", to=club.ann.actor)).text
    assert "is not a date" in (await club.ann.slash("away", until="soon")).text
    assert "Away" not in club.last.text


async def test_after_three_missed_deadlines_a_player_is_neither_reminded_nor_waited_for_until_they_are_back(club):
    await sit(club)
    for _ in range(3):
        await club.ann.slash("end-turn")
        await club.bob.slash("end-turn")
        await club.wait(12)
        await club.wait(24)
    assert "has missed 3 deadlines in a row" in told(club)

    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")
    assert ((await state(club)).round, len(reminders(club)), club.pings[-1]) == (5, 3, [club.ann.id])

    await club.cat.slash("back")
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")
    assert f"{club.cat.mention} is up" in club.last.text


async def test_a_seat_goes_to_a_newcomer_in_mid_turn_with_its_place_in_the_order(club):
    await sit(club, pace=Pace.LIVE)
    dan = club.newcomer("Dan")
    await club.ann.slash("noise")

    assert "Dan is now the host" in (await club.ann.slash("game seat", to=dan.actor)).text

    assert (await owners(club), club.pings[-1]) == ({"Dan": ["elle"], "Bob": ["doug"], "Cat": ["josh"]}, [dan.id])
    assert "You are not playing" in (await club.ann.slash("undo")).text
    await dan.slash("end-turn")
    assert club.pings[-1] == [club.bob.id]


async def test_one_of_several_survivors_goes_to_a_new_seat_of_its_own(club):
    await sit(club, Position(seats=[["elle", "doug"], ["josh"]]).give("doug", "katana"), Pace.LIVE)

    await club.ann.slash("game seat", to=club.cat.actor, survivor="doug")

    await club.ann.slash("trade", partner="doug", take="katana")
    assert club.pings[-1] == [club.cat.id]
    await club.cat.press(club.last, "Decline")
    await club.ann.slash("end-turn")
    assert club.pings[-1] == [club.bob.id]


async def test_the_computer_takes_a_seat_and_any_player_may_take_it_back(club):
    await sit(club)
    await club.cat.slash("game seat")
    assert (await club.figure("josh")).acted

    await club.bob.slash("game seat", to=club.cat.actor, survivor="josh")

    assert await owners(club) == {"Ann": ["elle"], "Bob": ["doug"], "Cat": ["josh"]}


async def test_others_seats_and_the_hosts_role_are_safe_until_a_deadline_is_missed(club):
    await sit(club)
    assert "That is for Cat, the host, Ann, or" in (await club.bob.slash("game seat", survivor="josh")).text
    assert "That is for Ann, or" in (await club.bob.slash("game host")).text
    await club.bob.slash("end-turn")
    await club.wait(36)

    assert "Bob is now the host" in (await club.bob.slash("game host")).text
    assert "has to be one of the players" in (await club.bob.slash("game host", to=club.newcomer("Dan").actor)).text
    await club.bob.slash("game host", to=club.cat.actor)
    assert "Only the host, Cat" in (await club.bob.slash("game rewind")).text


async def test_the_last_person_cannot_leave_the_computer_alone(club):
    await sit(club, Position(seats=[["elle"]]))

    assert "playing alone" in (await club.ann.slash("game seat")).text


def mid_question():
    return trio().give("elle", "sub-mg", backpack=["plenty-of-bullets"]).put("B1", walker=3).dice(6, 1, 2)


async def test_when_the_host_leaves_the_server_in_mid_turn_the_others_hand_the_seat_on_whole(club):
    await sit(club, mid_question(), Pace.LIVE)
    await club.ann.slash("shoot", zone="B1")
    club.guild.remove_member(club.ann.actor)

    await club.bob.slash("game seat", to=club.cat.actor, survivor="elle")

    assert ((await club.table()).party.host, club.pings[-1]) == (club.cat.id, [club.cat.id])
    assert "kills **1 Walker**" in (await club.cat.press(club.last, "Keep 1 hit")).text
    assert [item.card for item in (await club.figure("elle")).inventory] == ["sub-mg", "plenty-of-bullets"]


@pytest.mark.parametrize("command", ["game status", "turn"])
async def test_a_look_at_the_game_finds_out_who_has_gone_even_with_no_timers(club, command):
    await sit(club, mid_question(), Pace.LIVE)
    await club.ann.slash("shoot", zone="B1")
    club.guild.remove_member(club.ann.actor)

    await club.cat.slash(command)

    assert "Ann has left the server. From now on Bob plays Elle. Bob is the host." in told(club)
    assert (club.pings[-1], "Keep 1 hit" in labels(club.last)) == ([club.bob.id], True)


async def test_whoever_has_gone_is_found_out_instead_of_reminded(club):
    await sit(club)
    await end_round(club)
    club.guild.remove_member(club.cat.actor)

    await club.wait(12)

    assert await owners(club) == {"Ann": ["elle", "josh"], "Bob": ["doug"]}
    assert club.pings[-2:] == [[club.ann.id], [club.bob.id]]


async def test_a_lobby_whose_host_has_gone_can_be_started(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Join")
    club.guild.remove_member(club.ann.actor)

    await club.bob.press(club.last, "Quick start")

    assert list(await owners(club)) == ["Bob"]


async def test_nobody_loses_their_seat_because_discord_is_failing(club):
    await sit(club)
    club.env.inject_error("GET", "/guilds/*/members/*", status=503, times=None)

    await club.cat.slash("game status")

    assert list(await owners(club)) == ["Ann", "Bob", "Cat"]


async def test_a_stand_in_is_pinged_and_gets_their_full_time_for_the_survivors_that_they_take_on(club):
    await sit(club)
    await club.ann.slash("end-turn")
    await club.wait(35.5)

    await club.cat.slash("away", until="3d", to=club.bob.actor)

    assert (club.pings[-1], f"covers {in_hours(club, 36)}" in club.last.text) == ([club.bob.id], True)


async def test_an_absence_frees_the_hosts_role_but_not_the_seat(club):
    await sit(club)
    await club.ann.slash("away", until="2d")

    assert "That is for Ann" in (await club.cat.slash("game seat", to=club.cat.actor, survivor="elle")).text
    assert "Cat is now the host" in (await club.cat.slash("game host")).text


async def test_a_command_of_someone_away_does_not_hold_up_their_cover(club):
    await sit(club, pace=Pace.LIVE)
    await club.ann.slash("noise")
    await club.ann.slash("game pause")
    await club.ann.slash("away", until="30 days")
    await club.ann.slash("game resume")
    assert club.pings[-1] == [club.bob.id]


async def test_cover_finishes_a_turn_that_someone_away_has_left_half_done(club):
    await sit(club, Position(seats=[["elle"], ["doug"]]))
    await club.bob.slash("away", until="30 days")
    await club.bob.slash("noise")
    await club.ann.slash("queue", line="end")

    await club.wait(1)

    assert (await state(club)).round == 2


async def test_a_game_that_paused_with_everyone_away_wakes_for_the_first_to_return(club):
    await sit(club)
    for member, days in zip(club.members, (3, 9, 9), strict=True):
        await member.slash("away", until=f"{days} days")
    await club.wait(48)

    await club.wait(24)

    assert (club.pings[-1], "Ann is back" in club.last.text) == ([club.ann.id], True)


@pytest.mark.parametrize("command", ["game new", "campaign new"])
async def test_a_channel_is_not_blocked_by_a_table_whose_people_have_all_gone(club, command):
    await club.ann.slash(command)
    await club.ann.slash("game start")
    assert "already on" in (await club.bob.slash(command)).text
    club.guild.remove_member(club.ann.actor)

    assert "You are hosting" in (await club.bob.slash(command)).text
