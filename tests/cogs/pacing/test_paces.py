import pytest

from bot.pacing.paces import Pace
from tests.club import labels, options, reply
from tests.positions import Position
from tests.tables import end_round, in_hours, reminders, sit, state, told, trio


async def test_the_lobby_shows_the_pace_and_its_host_changes_it(club):
    await club.ann.slash("game new")
    assert "⏱️ Daily: any order, a reminder after 12 hours, computer cover after 36" in club.last.text
    assert list(options(club.last, "Pace")) == ["Live", "✓ Daily", "Relaxed", "Compact messages"]

    assert "Only the host" in reply(await club.bob.pick(club.last, "Pace", "Live")).text
    await club.ann.pick(club.last, "Pace", "Relaxed")
    await club.ann.pick(club.last, "Pace", "Compact")

    assert "⏱️ Relaxed: any order, a reminder every two days, no cover; one message a round" in club.last.text


@pytest.mark.parametrize(("pace", "pinged"), [("live", 1), ("daily", 3), ("relaxed", 3)])
async def test_only_live_keeps_the_printed_order(club, pace, pinged):
    await club.ann.slash("game new", pace=pace)
    for member in (club.bob, club.cat):
        await member.press(club.last, "Join")
    await club.ann.press(club.last, "Quick start")

    assert sum(member.mention in club.last.text for member in club.members) == pinged


async def test_in_free_order_anyone_goes_and_each_is_pinged_once_a_round(club):
    await sit(club)
    assert club.pings[-1] == [club.bob.id, club.cat.id]
    sent = len(club.pings)

    for member in (club.cat, club.ann, club.bob):
        await member.slash("do", line="noise, end")

    assert [ping for ping in club.pings[sent:] if ping] == [[club.ann.id, club.cat.id]]
    assert (await state(club)).round == 2


async def test_the_pace_changes_in_mid_game(club):
    await sit(club, pace=Pace.LIVE)
    assert "has to wait" in (await club.cat.slash("noise")).text
    await club.wait(100)
    assert "Only the host" in (await club.cat.slash("game pace", pace="daily")).text

    await club.ann.slash("game pace", pace="daily")

    assert club.pings[-1] == [club.bob.id, club.cat.id]
    assert f"covers {in_hours(club, 36)}" in club.last.text
    assert "Josh makes Noise" in (await club.cat.slash("noise")).text
    assert "Nothing was changed. The pace is Daily" in (await club.ann.slash("game pace")).text


async def test_live_has_no_timers(club):
    await sit(club, pace=Pace.LIVE)
    await club.ann.slash("noise")
    before = told(club)

    await club.wait(24 * 30)

    assert told(club) == before


async def test_daily_reminds_after_12_hours_and_covers_after_36_whatever_the_others_do(club):
    await sit(club)
    deadline = in_hours(club, 36)
    await club.ann.slash("end-turn")
    await club.wait(11.9)
    assert reminders(club) == []
    await club.wait(0.1)
    assert (club.pings[-1], deadline in club.last.text) == ([club.bob.id, club.cat.id], True)
    await club.wait(23)
    await club.bob.slash("end-turn")
    await club.wait(0.9)
    assert ((await state(club)).round, len(reminders(club))) == (1, 1)

    await club.wait(0.1)

    assert "⏰ Time is up for Cat.\n🤖 The computer covers for Cat." in told(club)
    assert ((await state(club)).round, club.pings[-1]) == (2, [member.id for member in club.members])


async def test_relaxed_reminds_every_two_days_three_times_never_covers_and_then_pauses(club):
    await sit(club, pace=Pace.RELAXED)
    await club.ann.slash("end-turn")
    counts = []
    for _ in range(12):
        await club.wait(24)
        counts.append(len(reminders(club)))

    assert counts == [0, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3]
    assert ("covers" in told(club), labels(club.last)) == (False, ["Resume"])


async def test_a_round_that_nobody_plays_is_never_covered_and_pauses_with_one_notice(club):
    await sit(club)
    await club.ann.slash("end-turn")
    await club.wait(36)
    await club.wait(36)
    posted = len(club.posts)
    await club.wait(24 * 60)

    assert ((await state(club)).round, len(club.posts), labels(club.last)) == (2, posted, ["Resume"])
    assert "You are not playing" in (await club.newcomer("Dan").press(club.last, "Resume")).text
    panel = await club.bob.press(club.last, "Resume")

    assert "Doug: your move" in panel.text
    assert (club.pings[-1], in_hours(club, 36) in club.last.text) == ([club.ann.id, club.cat.id], True)


async def test_a_move_lifts_the_bots_own_pause(club):
    await sit(club)
    await club.wait(36)

    await club.cat.slash("end-turn")

    assert (club.pings[-1], labels(club.last)[0]) == ([club.ann.id, club.bob.id], "Take turn")


async def test_a_pause_stops_moves_and_clocks_until_any_player_resumes(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("game pause")
    await club.restart()
    await club.wait(24 * 14)

    assert (reminders(club), labels(club.last)) == ([], ["Resume", "Board"])
    for refused in (
        await club.ann.slash("noise"),
        await club.ann.slash("undo"),
        await club.ann.slash("do", line="end"),
    ):
        assert "⚠️ Bob has paused the game" in refused.text
    await club.cat.slash("game resume")
    assert "1 Action" in (await club.ann.slash("noise")).text
    assert "not paused" in (await club.cat.slash("game resume")).text


async def test_someone_alone_is_reminded_but_never_covered(club):
    await sit(club, Position(seats=[["elle", "doug"]]))
    await club.ann.slash("end-turn", survivor="elle")
    await club.wait(12)
    assert (club.pings[-1], "without you" in club.last.text) == ([club.ann.id], False)

    await club.wait(24)

    assert ((await club.figure("doug")).acted, labels(club.last)) == (False, ["Resume"])


async def test_a_lobby_reminds_its_host_once(club):
    await club.ann.slash("game new")
    for _ in range(8):
        await club.wait(12)

    assert [post.text.splitlines()[1] for post in reminders(club)] == [
        f"{club.ann.mention}: start the game, once everyone has joined"
    ]


@pytest.mark.parametrize("pace", [Pace.DAILY, Pace.RELAXED])
async def test_an_abandoned_half_turn_is_set_aside_after_an_hour_and_keeps_what_is_left(club, pace):
    await sit(club, pace=pace)
    await club.ann.slash("move", zone="C1")
    assert f"others can go {in_hours(club, 1)}" in (await club.bob.slash("noise")).text

    await club.wait(1)
    await club.restart()

    assert "Elle's turn is set aside with 1 Action left" in told(club)
    assert club.pings[-1] == [club.bob.id, club.cat.id]
    await club.bob.slash("end-turn")
    await club.cat.slash("end-turn")
    assert "Elle: your move, 1 Action" in (await club.ann.slash("turn")).text
    await club.ann.slash("noise")
    assert (await state(club)).round == 2


async def test_each_action_gives_a_turn_another_hour_and_the_last_player_has_no_hurry(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.wait(0.9)
    await club.ann.slash("noise")
    await club.wait(0.9)
    await club.ann.slash("noise")
    await club.bob.slash("end-turn")
    await club.cat.slash("noise")
    await club.wait(5)

    assert "set aside" not in told(club)


async def test_a_small_question_in_an_abandoned_turn_takes_its_default_with_the_hour(club):
    await sit(club, trio().give("elle", "sub-mg", backpack=["plenty-of-bullets"]).put("B1", walker=3).dice(6, 6, 2))
    asked = await club.ann.slash("shoot", zone="B1")
    assert f"Default: Keep 2 hits, taken {in_hours(club, 1)}" in asked.text

    await club.wait(1)

    assert (await state(club)).zombies == {"B1": {"walker": 1}}
    assert "Doug: your move" in (await club.bob.slash("turn")).text


@pytest.mark.parametrize("pace", [Pace.DAILY, Pace.RELAXED])
async def test_a_trade_with_an_absent_player_names_them_and_lapses_at_the_deadline(club, pace):
    await sit(club, trio().give("doug", "katana"), pace)
    await club.cat.slash("end-turn")
    await club.ann.slash("trade", partner="doug", take="katana")
    assert f"Waiting for {club.bob.mention}" in club.last.text
    assert f"Default: Decline, taken {in_hours(club, 36)}" in club.last.text
    await club.wait(12)
    assert (club.pings[-1], "Elle asks Doug for Katana" in club.last.text) == ([club.bob.id], True)

    await club.wait(24)

    assert ("The default is taken for Bob: Decline" in told(club), club.pings[-1]) == (True, [club.ann.id])


async def test_an_offer_that_keeps_a_third_player_out_lapses_sooner_and_costs_nobody_their_time(club):
    await sit(club, trio().give("doug", "katana"))
    await club.ann.slash("trade", partner="doug", take="katana")
    assert f"Default: Decline, taken {in_hours(club, 8)}" in club.last.text

    await club.wait(8)

    assert (club.pings[-1], f"covers {in_hours(club, 36)}" in club.last.text) == (
        [each.id for each in club.members],
        True,
    )
    assert not any(player.missed for player in (await club.table()).party.players)


async def test_offers_that_lapse_never_bring_cover_to_a_relaxed_game(club):
    await sit(club, Position(seats=[["elle"], ["doug"]]).give("doug", "katana"), Pace.RELAXED)
    for _ in range(4):
        await club.ann.slash("trade", partner="doug", take="katana")
        await club.wait(36)

    await club.ann.slash("end-turn")

    assert ("🤖" in told(club), f"{club.bob.mention} is up" in club.last.text) == (False, True)


async def test_a_question_takes_its_default_even_before_anyone_has_played_but_no_turn_is_covered(club):
    await sit(club, trio().give("doug", "water", "water", backpack=["water"] * 3))
    await club.ann.slash("fix give", survivor="doug", card="katana")

    await club.wait(36)

    assert ((await state(club)).pause, "🤖" in told(club), (await club.table()).wait.paused) == (None, False, "")


async def test_a_move_that_was_undone_does_not_count_as_playing(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.ann.slash("undo")

    await club.wait(36)

    assert labels(club.last) == ["Resume"]


async def test_a_gift_that_fits_needs_no_reply(club):
    await sit(club, trio().give("elle", "katana"))

    await club.ann.slash("do", line="give doug katana")

    assert ((await state(club)).pause, (await club.figure("doug")).hands[0].card) == (None, "katana")


async def test_an_action_lent_to_an_absent_player_lapses_even_when_relaxed(club):
    await sit(club, trio().teach("elle", "born-leader"), Pace.RELAXED)
    await club.cat.slash("end-turn")
    await club.ann.slash("do", line="lead doug")
    assert club.pings[-1] == [club.bob.id]

    await club.wait(36)

    assert (club.pings[-1], [turn.survivor for turn in (await state(club)).turns]) == ([club.ann.id], ["elle"])


async def test_compact_is_one_growing_message_a_round_with_its_board(club):
    await sit(club, trio(spawns="F1"), compact=True)
    await end_round(club)
    posted = len(club.posts)
    await club.bob.slash("do", line="noise, end")
    await club.ann.slash("do", line="b1, end")

    assert (len(club.posts), club.pings[-1]) == (posted, [club.ann.id, club.bob.id])
    assert [line for line in club.last.text.splitlines() if line[0] in "#🔊👣"] == [
        "### Zombie Phase",
        "### Round 2",
        "🔊 Doug makes Noise in A1",
        "👣 Elle moves: A1 → B1",
    ]
    assert len(club.last.message.attachments) == 1
    await club.cat.slash("end-turn")
    assert len(club.posts) == posted + 1


async def test_compact_in_the_printed_order_pings_with_one_line_and_keeps_its_message(club):
    await sit(club, pace=Pace.LIVE, compact=True)
    await club.ann.slash("do", line="noise, end")
    assert (club.last.text, club.pings[-1]) == (f"⏳ {club.bob.mention}: your turn.", [club.bob.id])

    await club.bob.press(await club.bob.press(club.last, "Take turn"), "End Doug")

    assert ["Elle makes Noise" in post.text and "Doug" in post.text for post in club.posts] == [True, False, False]


async def test_a_rounds_ping_is_not_lost_when_its_post_is_overtaken_while_discord_is_down(club):
    await sit(club)
    await club.bob.slash("end-turn")
    await club.cat.slash("end-turn")
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=2)
    await club.ann.slash("end-turn")
    await club.ann.slash("do", line="noise, end")
    sent = len(club.pings)

    await club.wait(0.1)

    assert [ping for ping in club.pings[sent:] if ping] == [[club.bob.id, club.cat.id]]
