from bot.rules.conditions import goals
from bot.rules.noise import noise_levels
from bot.rules.progress import Progress
from tests.positions import Position

PAIR = [["ned", "amy"]]
OUT = {"escaped": "all"}


def test_every_goal_must_hold_at_once():
    position = Position(objectives="B1", win=[{"gathered": "C1"}, {"taken": "all"}], victory="Home.")
    position.teach("ned", "1-action", "1-action").do("ned", "move", "C1").do("ned", "move", "B1").do("ned", "take")
    assert position.state.ending is None
    assert position.do("ned", "move", "C1").state.ending.reason == "Home."


def test_a_zone_is_cleared_when_its_zombies_walk_away():
    ending = Position(win={"cleared": "F1"}, zombies={"F1": {"Walker": 1}}).end_round().state.ending
    assert (ending.won, ending.reason) == (True, "Every goal is met.")


def test_goals_report_their_progress_in_the_missions_words_or_their_own():
    win = [{"taken": "all"}, {"gathered": "B1", "text": "Meet up"}]
    position = Position(seats=PAIR, objectives=["A1", "C1"], win=win).do("ned", "take").do("ned", "move", "B1")
    assert goals(position.game) == [Progress("Take the Objectives in A1 and C1", 1, 2), Progress("Meet up", 1, 2)]


def test_escaping_is_free_after_the_last_action_and_the_last_one_out_wins():
    position = Position(seats=PAIR, exit="D1", win=OUT).do("ned", "move", "D1").do("ned", "escape")
    assert (position["ned"].fate, position.state.ending, position.up) == ("escaped", None, ["amy"])
    assert position.do("amy", "move", "D1").do("amy", "escape").state.ending.won


def test_nobody_escapes_from_elsewhere_or_past_zombies():
    assert Position(exit="B1", win=OUT).options("ned", "escape") == {}
    assert Position(exit="A1", win=OUT).put("A1", walker=1).options("ned", "escape") == {}


def test_the_exit_opens_only_when_the_other_goals_hold():
    position = Position(exit="A1", objectives="A1", win=[OUT, {"taken": "all"}])
    assert position.options("ned", "escape") == {}
    assert position.do("ned", "take").options("ned", "escape") == {"": 0}


def test_an_escaped_survivor_makes_no_noise_draws_no_attack_and_takes_no_turn():
    position = Position(seats=PAIR, exit="A1", win=OUT).place(amy="F1").do("ned", "escape").put("A1", walker=1)
    assert noise_levels(position.game) == {"F1": 1}
    position.end_round()
    assert (position.zombies, position["ned"].health, position.up) == ({"B1": {"walker": 1}}, 3, ["amy"])


def test_a_danger_goal_stays_met_when_the_survivor_who_met_it_has_left():
    position = Position(seats=PAIR, exit="A1", objectives="A1", win=[{"danger": "yellow"}, OUT]).give("ned", "water")
    position.do("ned", "take").do("ned", "eat", "water").do("ned", "escape")
    assert position.do("amy", "escape").state.ending.won


def test_a_molotov_that_clears_the_last_zone_but_kills_a_friend_loses():
    position = Position(seats=PAIR, win={"cleared": "B1"}, zombies={"B1": {"Walker": 1}}).place(amy="B1")
    assert position.give("ned", "molotov").do("ned", "throw", "B1", "molotov").state.ending.won is False
