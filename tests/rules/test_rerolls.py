import pytest

from bot.rules.resolution import Rolled
from tests.positions import Position


def fire(weapon, *dice, ammo=("plenty-of-bullets",), walkers=5, position=None):
    position = (position or Position()).give("ned", weapon, backpack=ammo).put("B1", walker=walkers)
    return position.dice(*dice).do("ned", "shoot", "B1", weapon)


def rolls(position):
    return [(roll.dice, roll.reroll) for roll in position.saw(Rolled)]


def test_a_blank_roll_is_rolled_again_unasked():
    position = fire("pistol", 1, 6)
    assert (rolls(position), position["ned"].adrenaline) == ([((1,), None), ((6,), "Plenty of Bullets")], 1)


def test_a_roll_that_could_go_either_way_asks_and_can_be_kept():
    assert fire("sub-mg", 6, 1, 1, 6, 6, 6).answer("keep")["ned"].adrenaline == 1


def test_a_reroll_replaces_every_die_and_stands_even_if_worse():
    position = fire("sub-mg", 6, 6, 1, 1, 2, 3).answer("reroll")
    assert (rolls(position), position["ned"].adrenaline) == ([((1, 2, 3), "Plenty of Bullets")], 0)


def test_a_roll_that_kills_everything_is_kept_unasked():
    position = fire("sub-mg", 6, 1, 1, walkers=1)
    assert (position.questions, position.zombies) == ([], {})


def test_a_roll_that_kills_everything_but_hits_a_friend_still_asks():
    position = fire("sub-mg", 6, 1, 1, walkers=1, position=Position(seats=[["ned", "amy"]]).place(amy="B1"))
    assert position.questions[0].topic == "reroll"


@pytest.mark.parametrize(("dice", "default"), [((6, 1, 1, 1, 1), "reroll"), ((6, 6, 6, 1, 1), "keep")])
def test_the_default_is_to_roll_again_below_the_average(dice, default):
    position = Position().teach("ned", "lucky").give("ned", "zantetsuken").put("A1", walker=5).dice(*dice)
    assert position.do("ned", "melee", "zantetsuken").choices[0] == default


def test_lucky_and_ammunition_give_a_reroll_each():
    assert len(rolls(fire("pistol", 1, 1, 1, 6, position=Position().teach("ned", "lucky")))) == 3


def test_a_second_ammunition_card_adds_nothing():
    assert len(rolls(fire("pistol", 1, 1, 1, ammo=["plenty-of-bullets"] * 2))) == 2


def test_ammunition_is_not_spent():
    position = fire("pistol", 1, 1).dice(1, 1).do("ned", "shoot", "B1", "pistol")
    assert len(rolls(position)) == 2
