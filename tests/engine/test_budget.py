import pytest

from bot.engine.budget import Budget, budget
from tests.positions import HOUSE, Position

PAIR = [["ned", "amy"]]


def left(position):
    return budget(position.game, position["ned"])


def fighter(*skills):
    return Position(seats=PAIR).teach("ned", *skills).give("ned", "gunblade").put("A1", patient_0=1)


@pytest.mark.parametrize("order", [list, reversed])
def test_the_narrowest_free_action_pays_first_then_the_wider_then_an_ordinary_one(order):
    position = fighter(*order(["1-free-combat-action", "1-free-melee-action"]))
    spent = [left(position.do("ned", "melee", "gunblade")) for _ in range(3)]
    assert spent == [Budget(3, ("combat",)), Budget(3, ()), Budget(2, ())]


def test_a_free_action_pays_only_for_its_own_kind():
    assert left(fighter("1-free-melee-action").do("ned", "shoot", "A1", "gunblade")) == Budget(2, ("melee",))


def test_two_free_actions_of_a_kind_are_spent_one_at_a_time():
    position = fighter("1-free-melee-action", "1-free-melee-action")
    assert left(position.do("ned", "melee", "gunblade")) == Budget(3, ("melee",))


def test_free_moves_never_pay_for_zombies_left_behind():
    position = fighter("1-free-move-action", "1-free-move-action")
    assert left(position.do("ned", "move", "B1")) == Budget(2, ("move",))


def test_a_free_move_lengthens_a_far_move():
    position = Position().teach("ned", "1-free-move-action")
    assert position.options("ned", "move") == {"B1": 0, "C1": 1, "D1": 2, "E1": 3}


def test_every_action_comes_back_with_the_next_turn():
    position = fighter("1-free-melee-action").place(amy="F1").do("ned", "melee", "gunblade").do("ned", "noise")
    assert left(position.end_round()) == Budget(3, ("melee",))


def spend_three(position):
    return position.do("ned", "noise").do("ned", "noise").do("ned", "noise")


def test_a_turn_ends_by_itself_when_the_free_actions_left_are_of_no_use():
    assert spend_three(Position(seats=PAIR).give("ned", "pistol")).up == ["amy"]


def test_a_turn_stays_open_for_a_free_action_that_can_be_used():
    position = spend_three(Position(HOUSE, seats=PAIR).stack("equipment", "pistol"))
    assert position.up == ["ned"]
    assert position.do("ned", "search").up == ["amy"]


@pytest.mark.parametrize(("adrenaline", "up"), [(3, ["amy"]), (4, ["ned"])])
def test_a_turn_stays_open_for_food_only_if_it_would_reach_a_new_level(adrenaline, up):
    position = Position(seats=PAIR).give("ned", "water")
    position["ned"].adrenaline = adrenaline
    assert spend_three(position).up == up
