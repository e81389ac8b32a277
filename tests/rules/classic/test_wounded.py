import pytest

from bot.rules.adrenaline import danger
from bot.rules.inventory import free_slots
from tests.classic import activate, classic, told
from tests.frontier import lost_because, settle

FULL = {"backpack": ("water", "scope", "nails")}


def test_a_wound_costs_a_card_of_the_players_choice_and_its_slot():
    position = classic().place(doug="F1").give("amy", "pan", "pistol", **FULL).put("A1", walker=1).end_round()
    assert set(position.choices) == {"pan", "pistol", "water", "scope", "nails"}
    position.answer("pistol")
    assert position.cards("amy") == (["pan"], ["water", "scope", "nails"])
    assert (position["amy"].health, free_slots(position.game, position["amy"])) == (1, 0)
    assert position.state.decks["equipment"].discards == ("pistol",)


def test_a_wound_costs_a_card_even_with_slots_to_spare():
    position = activate(classic().place(doug="F1").give("amy", "pan").put("A1", walker=1))
    assert position.cards("amy") == ([], [])
    assert free_slots(position.game, position["amy"]) == 4
    assert "Amy loses the Pan" in told(position)


def test_play_goes_on_after_a_death_and_the_dead_leave_their_cards():
    position = classic().place(doug="F1").give("amy", "pan", "pistol").put("A1", walker=2).end_round()
    assert (position["amy"].fate, position.state.ending, position.up) == ("dead", None, ["doug"])
    assert sorted(position.state.decks["equipment"].discards) == ["pan", "pistol"]


def test_the_mission_is_lost_when_all_are_dead():
    assert "Nobody is left" in lost_because(classic().put("A1", walker=4).end_round())


def test_those_who_are_left_can_still_win():
    position = classic(exit="F1", win={"escaped": "all"}).place(doug="F1").put("A1", walker=2).end_round()
    assert position.do("doug", "escape").state.ending.won


def test_a_mission_can_make_any_death_a_loss():
    position = classic(rules="no-casualties").place(doug="F1").put("A1", walker=2).end_round()
    assert "Amy" in lost_because(position)


def test_wounds_beyond_a_death_go_to_the_others_in_the_zone():
    position = classic(team=["amy", "doug", "ned"]).put("A1", walker=5).end_round()
    assert len(position.choices) == 3
    settle(position)
    assert sorted(figure.health for figure in position.state.figures.values()) == [0, 0, 1]


def test_the_danger_level_is_that_of_the_living():
    position = classic().place(doug="F1").put("A1", walker=2)
    position["amy"].level = 3
    assert danger(position.end_round().game) == 0


@pytest.mark.parametrize(
    ("card", "in_hand", "health"),
    [("goalie-mask", False, 2), ("night-stick", True, 2), ("night-stick", False, 1)],
)
def test_some_cards_can_be_given_up_to_stop_a_wound(card, in_hand, health):
    position = classic().place(doug="F1").give("amy", *[card] * in_hand, backpack=[card] * (not in_hand))
    assert activate(position.put("A1", walker=1))["amy"].health == health
    assert position.cards("amy") == ([], [])


def test_a_guard_may_be_kept_for_later():
    position = classic().place(doug="F1").give("amy", "night-stick", "pan").put("A1", walker=1).end_round()
    assert position.answer("wound").answer("pan").cards("amy") == (["night-stick"], [])


def test_a_riot_shield_in_hand_stops_the_first_attack_of_each_round_and_is_kept():
    position = classic().place(doug="F1").give("amy", "riot-shield").put("A1", walker=1).end_round().end_round()
    assert (position["amy"].health, position.cards("amy")) == (2, (["riot-shield"], []))


def test_what_a_goal_asks_for_is_the_last_card_that_a_wound_takes():
    position = classic(win={"carried": ["Water", "Water"]}).place(doug="F1").give("amy", "pan", backpack=["water"])
    assert position.put("A1", walker=1).end_round().choices == ["pan", "water"]
