import pytest

from bot.autoplay.player import choose
from bot.rules.cars.fleet import Cars
from tests.autoplay.playing import OUT, PAIR, first, turn, wins_by
from tests.positions import HOUSE, Position

ROAD = ". . . . . . . . . . . .\n- - - - - - - - - - - -"
TWO_ROOMS = {"doors": ["A1-A2", "B1-B2"], "start": "D2"}


def test_it_takes_the_objective_and_escapes():
    position = Position(objectives="C1", exit="F1", win=[{"taken": "all"}, OUT])
    assert [turn(position), turn(position)] == [["move C1", "take"], ["move F1", "escape"]]
    assert position.state.ending.won


def test_it_fetches_the_key_to_a_locked_door():
    key = {"when": {"taken": "blue"}, "do": {"unlock": "blue"}}
    mission = {"doors": {"A1-A2": "blue"}, "objectives": {"D2": "blue", "A1": "red"}, "win": {"taken": "red"}}
    assert wins_by(Position(HOUSE, start="A2", triggers=key, **mission).give("ned", "crowbar"), 4)


@pytest.mark.parametrize(
    ("cue", "keys"),
    [
        ({"taken": "A1"}, {"objectives": ["A1", "B1"]}),
        ({"opened": "A1-A2"}, {}),
        ({"entered": "A1"}, {}),
        ({"entered": "B1"}, {}),
    ],
)
def test_it_explores_until_the_story_raises_the_flag(cue, keys):
    story = {"triggers": {"when": cue, "do": {"flag": "found"}}, "win": {"flag": "found"}}
    assert wins_by(Position(HOUSE, **TWO_ROOMS, **story, **keys).give("ned", "crowbar").stack("equipment"), 10)


def test_it_goes_round_a_door_that_nobody_can_open():
    position = Position("a .\nb .\nc .", doors="A1-B1", openings=["A1-A2", "A2-A3", "A3-B3"], exit="B1", win=OUT)
    assert wins_by(position.stack("equipment"), 4)


def test_it_searches_for_a_tool_when_the_only_way_is_a_door():
    position = Position(HOUSE, start="D2", openings="B1-B2", doors="A1-A2", objectives="A1", win={"taken": "all"})
    assert wins_by(position.stack("equipment", "water", "crowbar"), 6)


def test_it_slips_past_a_horde_that_a_beacon_holds():
    street = ". . . .\n. - - -\n. . - -\n. - - -\n. - - -"
    position = Position(street, start="A5", exit="D1", win=OUT, rules={"beacon": {"zone": "B3", "noise": 8}})
    assert wins_by(position.put("B3", runner=16), 3)


def test_it_gathers_the_team():
    assert wins_by(Position(seats=PAIR, start=["A1", "F1"], win={"gathered": "C1"}), 1)


def test_it_goes_to_clear_a_zone():
    position = Position(win={"cleared": "C1"}, zombies={"C1": {"Walker": 1}}).give("ned", "kukri")
    assert wins_by(position.dice(6, 6), 1)


def test_it_finds_a_molotov_for_the_abomination_that_it_must_kill():
    position = Position(HOUSE, start="B2", openings="A1-A2", win={"killed": "Abomination"}).put("D2", patient_0=1)
    assert wins_by(position.stack("equipment", "molotov"), 5)


def test_it_hunts_to_reach_a_danger_level():
    position = Position(win={"danger": "yellow"}).give("ned", "kukri").put("D1", walker=1)
    position["ned"].adrenaline = 6
    assert wins_by(position.dice(6, 6), 2)


def test_it_rallies_a_companion_and_brings_them_out():
    position = Position(companions={"Odin": "C1"}, exit="F1", win=[{"rallied": "all"}, OUT])
    assert wins_by(position, 2)
    assert position["odin"].fate == "escaped"


def test_it_runs_to_a_companion_whom_a_zombie_is_about_to_kill():
    position = Position(start="D1", exit="F1", win=OUT, companions={"Odin": "B1"}).put("B1", walker=1)
    turn(position)
    assert (position.state.round, position.state.ending, position["odin"].health) == (2, None, 1)


def test_it_fetches_a_car_and_parks_it():
    assert wins_by(Position(ROAD, cars={"C1": "Pimpmobile"}, win={"parked": "K1"}), 3)


def test_the_driver_waits_for_the_passengers():
    team = [["ned", "doug", "elle", "josh"]]
    position = Position(ROAD, seats=team, cars={"A1": "Pimpmobile"}, win={"gathered": "L1"})
    while position.state.round == 1:
        position.play(choose(position.game))
    [car] = position.game.get(Cars).fleet
    assert (len(car.riders), car.zone) == (4, "E1")
    assert wins_by(position, 3)


def test_it_does_not_drive_the_last_car_away_from_a_teammate():
    position = Position(ROAD, seats=[["ned"], ["doug"]], start="D1", cars={"D1": "Pimpmobile"}, win={"gathered": "L1"})
    turn(position.place(doug="A1").do("ned", "get-in", "pimpmobile", "driver"))
    assert position["ned"].zone <= "D1"


def test_it_drives_through_a_horde_that_would_stop_it_on_foot():
    position = Position(cars={"A1": "Pimpmobile"}, exit="E1", win=OUT).put("C1", fatty=6)
    assert wins_by(position, 1)


def test_it_gets_out_where_the_street_ends():
    position = Position(HOUSE, start="A2", cars={"A2": "Pimpmobile"}, openings="A1-A2", win={"gathered": "A1"})
    assert first(position.do("ned", "get-in", "pimpmobile", "driver")) == "get-out"


def test_the_door_opener_goes_first():
    position = Position(HOUSE, seats=PAIR, start="A2", doors="A1-A2", objectives="A1", win={"taken": "all"})
    assert choose(position.give("amy", "crowbar").give("ned", "pistol").game) == ("amy", "open", ("A1", "crowbar"))


@pytest.mark.parametrize(("others_have_acted", "opens"), [(False, True), (True, False)])
def test_it_opens_a_dark_building_only_while_the_team_can_still_act(others_have_acted, opens):
    rooms = {"openings": ["A1-B1", "B1-C1"], "zones": {room: {"dark": True} for room in ("A1", "B1", "C1")}}
    goal = {"doors": "A1-A2", "objectives": "C1", "win": {"taken": "all"}}
    position = Position("a b c\n. . .", seats=[["ned", "amy", "doug"]], start="C2", **rooms, **goal)
    position.give("ned", "crowbar").place(amy="A2", doug="A2")
    position["amy"].acted = position["doug"].acted = others_have_acted
    assert ("open A1 crowbar" in turn(position)) == opens


def test_it_leaves_shut_a_door_that_is_not_on_the_way():
    position = Position(HOUSE, start="A2", doors="A1-A2", win={"gathered": "B2"}).give("ned", "crowbar")
    assert turn(position) == ["move B2"]
