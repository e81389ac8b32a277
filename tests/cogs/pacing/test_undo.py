import pytest

from bot.pacing.paces import Pace
from tests.campaigns import rows
from tests.club import labels
from tests.positions import Position
from tests.tables import sit, state, told, town, trio


async def test_undo_refunds_a_move_and_strikes_it_from_the_post_and_the_log(club):
    await sit(club)
    await club.ann.slash("move", zone="B1")
    await club.ann.slash("move", zone="C1")
    await club.restart()

    panel = await club.ann.slash("undo")

    assert ("Elle: your move, 2 Actions" in panel.text, (await club.figure("elle")).zone) == (True, "B1")
    assert club.last.text.splitlines()[1:3] == ["👣 Elle moves: A1 → B1", "↩️ Ann took back “Elle: Move to C1”."]
    assert "→ C1" not in (await club.bob.slash("game log")).text


async def test_undo_goes_back_to_the_very_state_before_the_turn_and_frees_the_others(club):
    await sit(club, town(objectives="A1").give("elle", "katana", backpack=["water"]))
    before = await state(club)
    await club.ann.slash("do", line="give doug katana, eat, a1, take")

    for _ in range(4):
        panel = await club.ann.slash("undo")

    assert (await state(club), "Undo" in labels(panel)) == (before, False)
    assert "You have no move to take back" in (await club.ann.slash("undo")).text
    assert "Doug makes Noise" in (await club.bob.slash("noise")).text
    assert club.last.text.startswith("### Round 1 · Doug (Bob)")


async def test_an_outdated_undo_changes_nothing_and_brings_current_controls(club):
    await sit(club)
    await club.ann.slash("move", zone="B1")
    older, newer = await club.ann.slash("move", zone="C1"), await club.ann.slash("turn")
    await club.ann.press(newer, "Undo")

    refused = await club.ann.press(older, "Undo")

    assert ("had moved on" in refused.text, "Undo" in labels(refused)) == (True, True)
    assert (await club.figure("elle")).zone == "B1"


@pytest.mark.parametrize(
    ("setup", "line", "why"),
    [
        (lambda at: at, "a1, search", "A card has been drawn."),
        (lambda at: at.put("B2", walker=1), "noise, shoot b2", "Dice have been rolled."),
        (lambda at: at.stack("zombies", 1), "b2, open", "A zombie card has been drawn."),
        (
            lambda at: at.give("elle", "sub-mg", backpack=["plenty-of-bullets"]).put("B2", walker=3).dice(6, 1, 2),
            "shoot b2",
            "Dice",
        ),
        (
            lambda at: at.with_keys(triggers={"when": {"entered": "B2"}, "do": {"flag": "x"}}),
            "b2",
            "The story has moved on.",
        ),
        (lambda at: at.with_keys(cards={"Cage": {"zone": "A2", "text": "Boo."}}), "take", "A card has been read."),
    ],
)
async def test_undo_is_refused_with_the_reason_once_anything_has_come_to_light(club, setup, line, why):
    await sit(club, setup(town().give("elle", "crowbar", "pistol")))
    panel = await club.ann.slash("do", line=line)
    before = await state(club)

    refused = await club.ann.slash("undo")

    assert (why in refused.text, "Ann can go back with /game rewind" in refused.text) == (True, True)
    assert ("Undo" in labels(panel), await state(club)) == (False, before)


async def test_what_follows_a_roll_can_be_undone_back_to_it(club):
    await sit(club, trio().give("elle", "pistol").put("B1", walker=1).dice(6))
    await club.ann.slash("do", line="shoot b1, b1")

    await club.ann.slash("undo")

    assert "Dice have been rolled" in (await club.ann.slash("undo")).text
    assert ((await club.figure("elle")).zone, (await state(club)).zombies) == ("A1", {})


async def test_an_ended_turn_can_be_taken_up_again_until_someone_else_acts(club):
    await sit(club, pace=Pace.LIVE)
    await club.ann.slash("do", line="b1, end")
    assert "someone else's" in (await club.bob.slash("undo")).text

    assert "Elle: your move, 2 Actions" in (await club.ann.slash("undo")).text
    await club.ann.slash("end-turn")
    assert club.pings[-1] == [club.bob.id]
    await club.bob.slash("noise")
    assert "someone else's" in (await club.ann.slash("undo")).text


async def test_a_teammates_queued_line_is_their_action_too(club):
    await sit(club)
    await club.ann.slash("noise")
    await club.bob.slash("queue", line="b1, end")
    await club.ann.slash("end-turn")

    assert "someone else's" in (await club.ann.slash("undo")).text


async def test_the_zombies_cards_cannot_be_peeked_at_by_ending_the_round(club):
    await sit(club, Position(seats=[["elle"]], spawns="F1"))
    await club.ann.slash("end-turn")

    assert "A zombie card has been drawn" in (await club.ann.slash("undo")).text


async def test_undo_withdraws_an_offer_to_trade_and_its_buttons_do_nothing(club):
    await sit(club, trio().give("doug", "katana"))
    await club.ann.slash("trade", partner="doug", take="katana")
    offer = await club.bob.slash("turn")

    await club.ann.slash("undo")

    assert "already been answered" in (await club.bob.press(offer, "Accept")).text
    assert (await club.figure("doug")).hands[0].card == "katana"


async def test_an_answer_can_be_undone_and_a_second_click_on_it_does_not_give_it_again(club):
    position = Position(seats=[["ned"], ["doug"]], objectives="A1")
    position["ned"].adrenaline, position["ned"].level = 18, 1
    await sit(club, position)
    first, second = await club.ann.slash("take"), await club.ann.slash("turn")
    await club.ann.press(first, "+1 die")

    asked = await club.ann.slash("undo")

    assert "already been answered" in (await club.ann.press(second, "+1 die")).text
    await club.ann.press(asked, "+1 free Combat")
    assert (await club.figure("ned")).learned[-1].skill == "1-free-combat-action"


async def test_what_a_teammate_said_meanwhile_outlasts_an_undo(club):
    await sit(club)
    await club.ann.slash("move", zone="B1")
    await club.bob.slash("say", words="Wrong way!")

    await club.ann.slash("undo")

    assert ("Wrong way!" in club.last.text, "Elle moves" in told(club)) == (True, False)


async def test_only_turn_starts_and_moves_that_can_be_undone_are_kept(club, database_file):
    await sit(club)
    await club.ann.slash("do", line="noise x3")
    await club.bob.slash("do", line="noise x2")

    assert rows(database_file, "SELECT turn FROM snapshots ORDER BY revision") == [("elle",), ("doug",), (None,)]
