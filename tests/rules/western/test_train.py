import pytest

from bot.rules.spawning import ZombieCardDrawn
from bot.rules.western.track import speed
from bot.rules.western.train import in_its_path
from bot.rules.western.wagon import Freight
from tests.frontier import NOTHING, frontier, lost_because, next_round, plain, sight

# A platform along three slots of track.
LINE = """
. . . . . . . . .
. . . . . . . . .
"""
LEAVE = {"departed": "all"}


def railway(engine=2, cars=1, speed="stopped", **keys):
    return plain(LINE, train={"track": ["A2", "I2"], "engine": engine, "cars": cars, "speed": speed}, **keys)


def neighbours(position, zone):
    return {to for to, price in position.twin().place(henry=zone).options("henry", "move").items() if price == 1}


def test_its_zones_join_end_to_end_and_to_the_streets_alongside_and_the_boiler_is_none():
    position = railway()
    assert neighbours(position, "Coach") == {"A1", "B1", "C1", "Tender"}
    assert neighbours(position, "Cab") == {"E1", "Tender"}
    assert (neighbours(position, "F1"), neighbours(position, "G2")) == ({"E1", "G1"}, {"G1", "H2"})


def test_for_sight_they_are_rooms_but_have_nothing_to_find():
    position = railway().place(henry="Coach")
    assert ("Tender" in sight(position, "henry"), "Cab" in sight(position, "henry")) == (True, False)
    assert "nothing to find on the Train" in position.refusal("henry", "search")


@pytest.mark.parametrize(("pace", "beside"), [("stopped", "B1"), ("normal", "E1"), ("full", "H1")])
def test_it_moves_by_its_speed_with_all_aboard(pace, beside):
    position = next_round(railway(1, 0, pace).place(henry="Cab")).reopen()
    assert (position["henry"].zone, neighbours(position, "Cab")) == ("Cab", {beside, "Tender"})


def test_it_runs_down_what_is_in_its_path_before_the_zombies_act_and_earns_nobody_anything():
    position = railway(1, 0, "normal", gatling="F2").put("D2", walker=2, bowler_hat=1).place(henry="D1", jeb="D1")
    assert in_its_path(position.game) == ("D2", "E2", "F2")
    next_round(position)
    assert (position.zombies, position["henry"].adrenaline, position.game.get(Freight).gatling) == ({}, 0, None)


def test_armor_is_no_help_on_the_rails():
    position = railway(1, 0, "normal").place(henry="E2").give("henry", backpack=["body-armor-type-b52"]).dice(6)
    assert next_round(position)["henry"].fate == "dead"


def test_a_token_on_the_ground_does_nothing_while_it_is_covered():
    position = railway(1, 0, "normal", spawns={"E2": "starting"}).stack("zombies", *NOTHING)
    assert [len(position.end_round().saw(ZombieCardDrawn)) for _ in range(2)] == [0, 1]


@pytest.mark.parametrize("spawns", [{}, {"Coach": "starting"}])
def test_a_car_that_comes_onto_the_board_draws_one_card_with_or_without_a_token(spawns):
    position = railway(1, 1, "normal", spawns=spawns).stack("zombies", *NOTHING).end_round()
    assert [event.zone for event in position.saw(ZombieCardDrawn)] == ["Coach"]


def test_zombies_board_it_like_anyone():
    assert list(next_round(railway().place(henry="Cab", jeb="Cab").put("E1", walker=1)).zombies) == ["Cab"]


def test_being_carried_off_loses_unless_it_is_the_goal():
    assert "carried Henry off" in lost_because(next_round(railway(3, 0, "normal").place(henry="Cab")))


def test_the_team_wins_when_it_has_left_with_everyone():
    position = railway(3, 1, "normal", win=LEAVE).place(henry="Cab", jeb="Coach")
    assert (next_round(position)["henry"].fate, position.state.ending) == ("escaped", None)
    assert next_round(position).state.ending.won


def test_with_everyone_gone_the_last_car_is_not_waited_for():
    assert next_round(railway(3, 1, "normal", win=LEAVE).place(henry="Cab", jeb="Tender")).state.ending.won


def test_it_must_leave_nobody_behind_and_take_no_zombie():
    def leaving():
        return railway(3, 0, "normal", win=LEAVE).place(henry="Cab")

    assert lost_because(next_round(leaving())) == "The Train left without Jeb."
    assert "zombie aboard" in lost_because(next_round(leaving().place(jeb="Cab").put("Tender", walker=1)))


def steaming(gauge, **keys):
    rules = {"steam-gauge": {"start": gauge, "bursts": False}, "steam-start": ""}
    train = {"track": ["A2", "I2"], "engine": 1, "cars": 0}
    return frontier(LINE, ["henry", "jean"], train=train, rules=rules, start="B1", **keys)


def test_it_starts_once_it_has_both_the_steam_and_an_engineer_and_then_never_stops():
    position = next_round(steaming(18).do("henry", "move", "Cab"))
    assert speed(position.game) == "stopped"
    assert speed(position.do("jean", "move", "Cab").do("jean", "move", "B1").game) == "normal"

    early = steaming(16).do("jean", "move", "Cab")
    assert [speed(next_round(early).game) for _ in range(2)] == ["stopped", "normal"]


def test_a_companion_can_be_the_engineer():
    position = next_round(steaming(18, companions={"Leonard": "B1"}).do("henry", "rally", "leonard"))
    assert speed(position.do("henry", "move", "Cab").game) == "normal"


@pytest.mark.parametrize(("jeb", "won"), [("Coach", True), ("A1", False)])
def test_a_last_call_is_settled_in_the_end_phase_after_the_gauge_is_full_and_no_sooner(jeb, won):
    rules = {"steam-gauge": {"start": 18, "bursts": False}, "last-call": ""}
    position = railway(rules=rules, win={"aboard": "all"}).place(henry="Cab", jeb="Coach")
    assert next_round(position).state.ending is None
    assert next_round(position.place(jeb=jeb)).state.ending.won is won


def test_a_gatling_can_be_lifted_aboard_and_rides_along_but_the_wagon_cannot():
    assert "Cab" not in railway(1, 0, wagon="B1", start="B1").options("henry", "haul")
    position = next_round(railway(1, 0, "normal", gatling="B1", start="B1").do("henry", "haul", "Cab"))
    assert "E1" in position.put("E1", walker=1).options("henry", "gatling")
