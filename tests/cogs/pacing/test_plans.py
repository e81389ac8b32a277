"""Queued lines, proposals and intents."""

import pytest

from bot.pacing.paces import Pace
from tests.club import labels
from tests.tables import sit, state, told, town, trio


@pytest.mark.parametrize("pace", list(Pace))
async def test_a_queued_line_runs_when_its_turn_comes_and_its_player_is_not_pinged(club, pace):
    await sit(club, town().stack("equipment", "katana"), pace)
    await club.ann.slash("noise")
    panel = await club.bob.slash("queue", line="move a1, search, end")
    assert "📝 **Queued** for Doug: move a1, search, end" in panel.text
    await club.restart()
    sent = len(club.pings)

    await club.ann.slash("end-turn")

    assert ((await club.figure("doug")).acted, "Doug searches: **Katana**" in told(club)) == (True, True)
    assert not any(club.bob.id in ping for ping in club.pings[sent:])
    assert "Doug searches" in (await club.bob.slash("turn")).text


async def test_do_queues_behind_someone_elses_turn_but_never_for_the_next_round(club):
    await sit(club)
    await club.cat.slash("end-turn")
    await club.ann.slash("noise")

    assert "so that is queued" in (await club.bob.slash("do", line="b1, end")).text
    assert "/queue takes a line for the next one" in (await club.cat.slash("do", line="b1, end")).text


async def test_a_line_for_the_next_round_runs_as_that_begins(club):
    await sit(club)
    await club.cat.slash("end-turn")
    assert "Josh, round 2: c1, end" in (await club.cat.slash("queue", line="c1, end")).text
    await club.ann.slash("end-turn")
    assert (await club.figure("josh")).zone == "A1"

    await club.bob.slash("end-turn")

    assert ((await club.figure("josh")).zone, club.pings[-1]) == ("C1", [club.ann.id])


@pytest.mark.parametrize("queued_first", [False, True])
async def test_zombies_that_spawn_nearby_stop_only_a_line_that_was_queued_before(club, queued_first):
    await sit(club, town().place(elle="B2").give("elle", "crowbar").stack("zombies", 1))
    await club.ann.slash("noise")
    steps = [lambda: club.ann.slash("open"), lambda: club.bob.slash("queue", line="a1, search, end")]
    for step in steps[:: -1 if queued_first else 1]:
        await step()

    await club.ann.slash("end-turn")

    assert (await club.figure("doug")).zone == ("A2" if queued_first else "A1")
    stopped = f"{club.bob.mention}, your line for **Doug** stopped. Zombies have come near since: "
    assert (stopped in club.last.text, club.pings[-1] == [club.bob.id]) == (queued_first, queued_first)


@pytest.mark.parametrize(
    ("fix", "given", "why"),
    [
        ("add", {"zombie": "walker", "to": "F1"}, None),
        ("remove", {"figure": "walker"}, None),
        ("add", {"zombie": "walker", "to": "C1"}, "Zombies have come near since: 1 Walker in C1."),
        ("health", {"survivor": "doug", "health": 2}, "Doug has been wounded since."),
        ("move", {"figure": "doug", "to": "B1"}, "Doug is in B1 now, and was in A1."),
    ],
)
async def test_only_a_change_that_matters_stops_a_line(club, fix, given, why):
    await sit(club, trio().put("C1", walker=1))
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="noise, end")
    await club.ann.slash(f"fix {fix}", **given)

    await club.ann.slash("end-turn")

    assert (await club.figure("doug")).acted == (why is None)
    assert why is None or f"{why} Nothing was done." in club.last.text


async def test_nothing_runs_after_a_step_that_has_become_illegal_and_the_player_keeps_their_actions(club):
    position = town().give("doug", "crowbar").give("elle", "crowbar").place(elle="B2", doug="B2")
    await sit(club, position.stack("zombies", 1))
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="open b1, noise, end")
    await club.ann.slash("open")
    await club.ann.slash("fix remove", figure="walker")

    await club.ann.slash("end-turn")

    assert "Not done: open B1, noise, end." in club.last.text
    assert (club.pings[-1], "Doug: your move, 3 Actions" in (await club.bob.slash("turn")).text) == (
        [club.bob.id],
        True,
    )


async def test_a_queued_move_that_zombies_now_block_spends_nothing(club):
    await sit(club, town().place(doug="B2"))
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="move a1, search, end")
    await club.ann.slash("fix add", zombie="walker", to="A2")

    await club.ann.slash("end-turn")

    assert (club.pings[-1], "Doug: your move, 3 Actions" in (await club.bob.slash("turn")).text) == (
        [club.bob.id],
        True,
    )


async def test_a_queued_line_that_leaves_its_turn_open_locks_nobody_out(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="b1")

    await club.ann.slash("end-turn")

    assert ("has run, and the turn is not over" in club.last.text, club.pings[-1]) == (True, [club.bob.id])
    assert "Josh makes Noise" in (await club.cat.slash("noise")).text


async def test_the_queue_can_be_seen_replaced_and_cancelled(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="b1, end")
    await club.bob.slash("queue", line="c1, end")
    assert "- Doug: c1, end" in (await club.cat.slash("queue")).text
    listed = await club.bob.slash("queue")
    assert labels(listed) == ["Cancel"]

    await club.bob.press(listed, "Cancel")
    await club.ann.slash("end-turn")

    assert ((await club.figure("doug")).zone, "You have none" in (await club.bob.slash("queue")).text) == ("A1", True)


async def test_a_line_goes_with_the_turn_that_it_was_for(club):
    await sit(club, pace=Pace.LIVE)
    await club.cat.slash("queue", line="c1, end")
    await club.ann.slash("fix remove", figure="josh")
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")

    await club.ann.slash("fix move", figure="josh", to="A1")
    await club.bob.slash("end-turn")

    assert ((await club.figure("josh")).zone, (await club.table()).plans.queued) == ("A1", ())


async def test_a_proposal_is_accepted_in_one_tap_by_its_owner_only(club):
    await sit(club)
    await club.ann.slash("propose", survivor="doug", line="c1 then noise")
    proposal = club.last
    assert (proposal.text, club.pings[-1]) == (
        f"💡 {club.bob.mention}, **Ann** proposes for **Doug**: move C1, noise",
        [club.bob.id],
    )
    assert "Accept" in labels(await club.bob.slash("turn"))
    assert "That is for Bob" in (await club.ann.press(proposal, "Accept")).text

    await club.bob.press(proposal, "Accept")

    assert ((await club.figure("doug")).zone, (await club.figure("doug")).acted) == ("C1", True)
    assert "has been played" in (await club.bob.press(proposal, "Accept")).text


async def test_a_proposal_is_checked_and_can_be_declined_go_stale_or_expire(club):
    await sit(club)
    assert "takes 5 Actions" in (await club.ann.slash("propose", survivor="doug", line="f1")).text
    assert "is yours to play" in (await club.ann.slash("propose", survivor="elle", line="b1")).text
    await club.ann.slash("propose", survivor="doug", line="b1")
    declined = club.last
    await club.bob.press(declined, "Decline")
    assert "cancelled" in (await club.bob.press(declined, "Accept")).text

    await club.ann.slash("propose", survivor="doug", line="b1")
    stale = club.last
    await club.ann.slash("fix add", zombie="walker", to="D1")
    assert "Zombies have come near" in (await club.bob.press(stale, "Accept")).text
    await club.bob.slash("end-turn")
    assert "its turn is over" in (await club.bob.press(stale, "Accept")).text


async def test_an_intent_shows_on_teammates_panels_until_its_round_ends_and_outdates_none(club):
    await sit(club)
    panel = await club.bob.slash("turn")
    await club.cat.slash("end-turn")
    panel = await club.bob.slash("turn")
    await club.ann.slash("plan", intent="I take *B1*")
    await club.cat.slash("plan", intent="Next round: run")

    panel = await club.bob.choose(panel, "Move to", "B1")

    assert "🗺️ **Ann:** I take \\*B1\\*\n🗺️ **Cat:** Next round: run" in panel.text
    assert (await state(club)).figures["doug"].zone == "B1"
    await club.bob.slash("end-turn")
    panel = await club.ann.slash("end-turn")
    assert ("I take" in panel.text, "Next round" in panel.text) == (False, True)
    await club.cat.slash("plan")
    assert "🗺️" not in (await club.ann.slash("turn")).text


async def test_a_queued_shot_is_not_fired_at_a_teammate_who_has_walked_in_since(club):
    await sit(club, trio().give("doug", "pistol").put("B1", walker=1))
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="shoot b1, end")

    await club.ann.slash("do", line="b1, end")

    assert "Elle is in the line of fire now, in B1. Nothing was done." in club.last.text


async def test_a_line_typed_during_a_question_in_ones_own_turn_runs_after_the_answer(club):
    await sit(club, trio().give("doug", "katana"), Pace.LIVE)
    await club.ann.slash("trade", partner="doug", take="katana")
    question = club.last
    await club.ann.slash("do", line="b1, end")

    await club.bob.press(question, "Accept")

    assert ((await club.figure("elle")).zone, (await club.figure("elle")).acted) == ("B1", True)


async def test_a_line_is_dropped_when_its_survivor_changes_hands(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="b1, end")
    await club.bob.slash("game leave")

    await club.ann.slash("end-turn")

    assert ((await club.figure("doug")).zone, "your line" in told(club)) == ("A1", False)
