"""The Steam Gauge, Switches, Nozzles, Steam Jets and Inventions."""

import pytest

from bot.rules.inventory import free_slots
from bot.rules.steam.gauge import pressure, rounds_left
from bot.rules.steam.machines import jets, working_nozzles
from tests.frontier import MACHINE, lost_because, next_round, plain, sight, town


def leaking(gauge=0, **keys):
    """Return the town with a Steam Jet in C2."""
    machines = {"D1": MACHINE["D1"] | {"broken": True}}
    return town(machines=machines, **{"rules": {"steam-gauge": {"start": gauge}}} | keys)


def test_the_gauge_rises_by_two_a_round_and_loses_at_twenty():
    position = plain(rules="steam-gauge")
    assert (rounds_left(position.game), pressure(next_round(position, 9).game)) == (10, 18)
    assert position.state.ending is None
    assert "The Steam Gauge reached 20" in lost_because(next_round(position))


@pytest.mark.parametrize(("dial", "reading"), [({"rise": 0}, 18), ({"bursts": False}, 20)])
def test_a_mission_can_hold_it_still_or_make_it_safe(dial, reading):
    position = next_round(plain(rules={"steam-gauge": {"start": 18} | dial}), 3)
    assert (pressure(position.game), position.state.ending, rounds_left(position.game)) == (reading, None, None)


def test_it_rises_only_between_its_flags():
    triggers = [{"when": {"round": 2}, "do": {"flag": "lit"}}, {"when": {"round": 4}, "do": {"flag": "out"}}]
    position = plain(rules={"steam-gauge": {"after": "lit", "until": "out"}}, triggers=triggers)
    assert [pressure(next_round(position).game) for _ in range(4)] == [0, 2, 4, 4]


def test_a_switch_turns_its_nozzle_off_and_on_for_an_action_even_among_zombies():
    position = town(machines=MACHINE).place(henry="E1").put("E1", walker=1)
    assert [working_nozzles(position.do("henry", "switch").game) for _ in range(2)] == [[], ["C2"]]
    assert position.actions("henry") == 1
    assert position.do("henry", "end").refusal("jeb", "switch") == "There is no Switch in A2. Try E1."


def test_stuck_switches_wait_for_their_flag():
    rules, cool = {"stuck-switches": {"until": "cool"}}, {"when": {"round": 2}, "do": {"flag": "cool"}}
    position = leaking(rules=rules, triggers=cool).place(henry="E1")
    assert "too hot" in position.refusal("henry", "switch")
    assert not jets(next_round(position).do("henry", "switch").game)


def test_a_jet_blocks_sight_into_it_out_of_it_and_through_it_until_it_is_switched_off():
    position = leaking().place(jeb="E1")
    assert set(sight(position, "henry")) == {"A1", "A2", "B2"}
    assert set(sight(position.twin().place(henry="C2"), "henry")) == {"C2"}
    assert sight(position.do("jeb", "switch"), "henry")["F2"] == 5


def test_a_refused_shot_names_the_jet():
    position = leaking().give("henry", "winchester").put("D2", walker=1)
    assert "Steam Jet" in position.refusal("henry", "shoot", "D2", "winchester")


def test_goggles_see_through_a_jet():
    position = leaking().give("henry", "winchester", backpack=["steam-vision-goggles"]).put("D2", walker=1)
    assert "D2 winchester" in position.options("henry", "shoot")


def test_zombies_cannot_see_through_one_either():
    def walked(position):
        return list(next_round(position.put("D2", walker=1)).zombies)

    assert (walked(town(bang="F2")), walked(leaking(bang="F2"))) == (["C2"], ["E2"])


@pytest.mark.parametrize(("gauge", "health"), [(13, 3), (14, 1)])
def test_from_fourteen_a_jet_wounds_at_the_start_of_a_turn_and_for_each_action(gauge, health):
    position = leaking(gauge).place(henry="C2").do("henry", "move", "D2")
    assert position["henry"].health == health


def test_stepping_into_a_jet_is_free_and_it_spares_zombies():
    position = leaking(14).place(henry="B2").put("C2", walker=1).do("henry", "move", "C2")
    assert (position["henry"].health, position.zombies) == (3, {"C2": {"walker": 1}})


def test_a_walk_through_a_jet_costs_the_action_spent_in_it():
    position = leaking(14).place(henry="B2").do("henry", "move", "C2").do("henry", "move", "D2")
    assert position["henry"].health == 2


@pytest.mark.parametrize(("monster", "broken"), [("bowler_hat", set()), ("steam_monster", {"C2"})])
def test_the_steam_monster_breaks_the_nozzle_of_a_zone_that_it_enters(monster, broken):
    assert jets(next_round(town(machines=MACHINE).put("D2", **{monster: 1})).game) == broken


def test_a_nozzle_broken_while_off_becomes_a_jet_when_switched_on():
    position = town(machines={"D1": MACHINE["D1"] | {"running": False}}).put("D2", steam_monster=1)
    assert not jets(next_round(position).game)
    assert jets(position.place(jeb="E1").do("jeb", "switch").game) == {"C2"}


def test_inventions_are_found_only_by_a_switch_and_take_no_slot():
    position = town(machines=MACHINE).place(henry="E1", jeb="A1").stack("inventions", "long-arm")
    position.give("henry", "pan", "pan", backpack=["water"] * 3).stack("equipment", "saber")
    position.do("henry", "search")
    assert (position.questions, position.cards("henry")[1]) == ([], ["water"] * 3 + ["long-arm"])
    assert free_slots(position.game, position["henry"]) == 0
    assert position.do("henry", "end").do("jeb", "search").cards("jeb") == (["saber"], [])


def test_two_of_one_invention_count_once():
    position = town().give("henry", "old-timer", backpack=["long-arm"] * 2).put("C2", walker=1).put("D2", walker=1)
    assert list(position.options("henry", "shoot")) == ["C2 old-timer"]
