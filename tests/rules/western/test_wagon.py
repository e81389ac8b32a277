"""The Wagon and the Gatling."""

import pytest

from bot.rules.resolution import Rolled
from bot.rules.western.wagon import Freight
from tests.frontier import kills, next_round, noise, plain, town


def gunner(**keys):
    position = plain(gatling="A1", **keys).teach("henry", "1-action", "1-action").stack("bounty")
    return position.put("B1", walker=20).put("C1", walker=20)


def burst(position, zone):
    return len(position.dice(*[1] * 10).do("henry", "gatling", zone).saw(Rolled)[0].dice)


def test_the_wagon_goes_to_the_next_street_for_three_actions_with_its_gatling():
    assert town(wagon="A2").options("henry", "haul") == {"B2": 3}
    position = town(wagon="A2", gatling="A2").do("henry", "haul", "B2").answer("stay")
    assert (position.game.get(Freight), position["henry"].zone) == (Freight("B2", "B2"), "B2")


@pytest.mark.parametrize(("answer", "zone"), [("ride", "B2"), ("stay", "A2")])
def test_others_ride_along_for_nothing_if_they_like(answer, zone):
    position = town(wagon="A2").do("henry", "haul", "B2").answer(answer)
    assert (position["jeb"].zone, position.actions("jeb")) == (zone, 3)


def test_it_does_not_move_among_zombies():
    assert "Clear them out" in town(wagon="A2").put("A2", walker=1).refusal("henry", "haul", "B2")


def test_cargo_is_loaded_and_never_carried():
    position = town(wagon="A2", objectives={"A2": "blue", "B2": "blue"}, win={"loaded": "all"})
    assert "too heavy" in position.refusal("henry", "take")
    assert position.do("henry", "load").game.get(Freight).load == 1
    assert "Haul the Wagon to one" in position.do("henry", "move", "B2").refusal("henry", "load")


def test_a_locked_wagon_waits_for_its_flag_and_a_fixed_one_never_moves():
    key = {"when": {"round": 2}, "do": {"flag": "key"}}
    position = gunner(wagon="A1", rules={"locked-wagon": {"until": "key", "fixed": True}}, triggers=key)
    assert "cannot be used yet" in position.refusal("henry", "gatling", "B1")
    position.zombies.clear()
    assert "not going anywhere" in next_round(position).refusal("henry", "haul", "B1")
    assert list(position.put("B1", walker=1).options("henry", "gatling")) == ["B1"]


def test_the_gatling_reaches_one_to_three_zones_and_booms():
    position = gunner().put("A1", walker=1).put("D1", walker=1).put("E1", walker=1)
    assert list(position.options("henry", "gatling")) == ["B1", "C1", "D1"]
    assert (kills(position.dice(3, 4, 5).do("henry", "gatling", "B1")), noise(position)) == (2, ("Boom", "A1"))


def test_it_winds_up_to_nine_dice_on_one_zone():
    position = gunner()
    assert [burst(position, "B1") for _ in range(4)] == [3, 6, 9, 9]


def test_the_third_burst_kills_an_abomination():
    position = gunner().put("B1", bowler_hat=1).dice(*[6] * 18)
    assert [kills(position.do("henry", "gatling", "B1")) for _ in range(3)] == [0, 0, 1]


def test_another_target_or_another_action_winds_it_down():
    position = gunner()
    assert [burst(position, zone) for zone in ("B1", "C1", "B1")] == [3, 3, 3]
    assert burst(position.give("jeb", "pan").do("henry", "trade", "jeb", "", "pan"), "B1") == 3


def test_ranged_skills_apply_to_it_but_not_ammunition():
    position = gunner().teach("henry", "1-die-ranged").give("henry", backpack=["plenty-of-bullets"])
    assert (burst(position, "B1"), len(position.saw(Rolled))) == (4, 1)


def test_it_is_fired_from_its_own_zone():
    assert "The Gatling is in A1" in gunner().place(henry="D1").refusal("henry", "gatling", "C1")
