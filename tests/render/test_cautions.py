import pytest

from bot.engine.verbs import Action
from bot.render.cautions import coming, hazard, team_hazard
from bot.render.offers import offers
from tests.positions import HOUSE, Position

PAIR = [["amy"], ["josh"]]


def warning(position, survivor, verb, *args):
    return hazard(position.game, Action(survivor, verb, args))


def after_noise(position, survivor, times):
    for _ in range(times):
        position.do(survivor, "noise")
    return position


def test_the_rounds_last_turn_warns_of_a_death_anywhere():
    position = Position(seats=PAIR).put("A1", walker=3)
    assert warning(position, "amy", "end") == ""
    position.do("amy", "end").do("josh", "move", "B1")

    assert "will kill Amy" in warning(position, "josh", "end")
    assert "will kill Amy" in team_hazard(position.game, "B1")


def test_a_free_last_move_into_lethal_danger_warns():
    assert "will kill Amy" in warning(
        after_noise(Position(seats=[["amy"]]).put("B1", walker=3), "amy", 3), "amy", "move", "B1"
    )


def test_a_fatal_taunt_warns():
    assert "will kill Ned" in warning(Position().teach("ned", "taunt").put("B1", runner=3), "ned", "taunt", "B1")


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (lambda: Position(exit="D1", win={"escaped": "all"}).put("E1", runner=3), ("move", "D1")),
        (lambda: after_noise(Position(objectives="A1", win={"taken": "all"}).put("A1", walker=3), "ned", 2), ("take",)),
        (lambda: Position().teach("ned", "shove").put("D1", walker=3), ("move", "D1")),
        (
            lambda: (
                Position(spawns="F1").teach("ned", "zombie-link").put("B1", fatty=3).stack("zombies", 37).end_round()
            ),
            ("end",),
        ),
    ],
    ids=["at the Exit", "a winning move", "a free Skill left", "an extra turn"],
)
def test_nothing_is_said_where_the_zombies_do_not_come_next(position, move):
    assert warning(position(), "ned", *move) == ""


def test_a_warning_gives_away_no_story_and_no_card():
    trap = {"when": {"opened": "A1-A2"}, "do": {"spawn": {"A2": {"Walker": 9}}}}
    position = Position(HOUSE, start="A2", doors="A1-A2", zones={"A1": {"dark": True}}, triggers=trap)
    position.give("ned", "crowbar").put("A2", walker=1).stack("zombies", 26)

    assert warning(after_noise(position, "ned", 2), "ned", "open", "A1", "crowbar") == ""


def test_a_molotov_at_the_abominawild_is_safe_for_a_friend():
    position = Position(seats=PAIR).give("amy", "molotov").place(josh="B1").put("B1", abominawild=1, walker=1)

    assert warning(position, "amy", "throw", "B1", "molotov") == ""
    assert offers(position.game, "amy", "throw")[0].outlook == "kills only the Abominawild"


def test_someone_who_has_escaped_shares_no_wounds():
    position = Position(seats=PAIR, exit="A1", win={"escaped": "all"}).do("amy", "escape").put("A1", walker=1)

    assert coming(position.game, position["josh"]) == "You will take 1 Wound here"
