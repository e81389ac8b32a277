import pytest

from bot.rules.movement import Moved
from tests.positions import HOUSE, Position

PAIR = [["ned", "amy"]]


def test_each_zone_costs_an_action():
    assert Position().options("ned", "move") == {"B1": 1, "C1": 2, "D1": 3}


def test_zones_that_only_share_a_corner_are_not_adjacent():
    assert Position(". -\n- .").options("ned", "move") == {}


def test_a_street_zone_of_several_cells_is_crossed_in_one_move():
    assert Position(". 1 1 1 .\n- 1 1 1 -").options("ned", "move") == {"B1": 1, "E1": 2}


def test_a_room_is_entered_only_through_an_opening():
    position = Position(HOUSE, start="B2", openings="A1-A2", doors="B1-B2")
    assert position.options("ned", "move") == {"A2": 1, "C2": 1, "A1": 2, "D2": 2}


def test_a_far_move_is_one_move_action_for_each_zone():
    position = Position().do("ned", "move", "C1")
    assert position.saw(Moved) == [Moved("ned", "A1", ("B1",), 0), Moved("ned", "B1", ("C1",), 0)]
    assert (position["ned"].zone, position.actions("ned")) == ("C1", 1)


@pytest.mark.parametrize(("walkers", "price"), [(1, 2), (2, 3), (3, 4)])
def test_each_zombie_left_behind_costs_another_action(walkers, price):
    position = Position().teach("ned", "1-action").put("A1", walker=walkers)
    assert position.options("ned", "move")["B1"] == price


def test_the_toll_is_paid_once_on_a_far_move():
    position = Position(seats=PAIR).put("A1", fatty=1).do("ned", "move", "C1")
    assert [event.toll for event in position.saw(Moved)] == [1, 0]
    assert position["ned"].acted


def test_a_move_may_end_among_zombies_but_not_pass_through_them():
    assert Position().put("B1", walker=1).options("ned", "move") == {"B1": 1}


def test_a_far_move_goes_round_zombies():
    position = Position(". . .\n. . .").put("B1", walker=1).do("ned", "move", "B2")
    assert [event.path for event in position.saw(Moved)] == [("A2",), ("B2",)]


def test_a_far_move_stops_where_zombies_turn_up_and_costs_only_what_was_walked():
    ambush = {"when": {"entered": "B1"}, "do": {"spawn": {"B1": {"Walker": 1}}}}
    position = Position(triggers=ambush).do("ned", "move", "D1")
    assert (position["ned"].zone, position.actions("ned")) == ("B1", 2)
