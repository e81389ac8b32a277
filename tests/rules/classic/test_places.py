import pytest

from bot.rules.spawning import ZombieCardDrawn
from tests.classic import FATTIES_AGAIN, ONE_WALKER, activate, classic, draw, quiet, told
from tests.frontier import kills, sight

MALL = """
- s - - -
. a b c .
"""
CROSS = """
- . -
. g .
- . -
"""


def mall(**keys):
    usual = {"start": "A2", "alleys": ["B2", "C2", "D2"], "doors": ["A2-B2", "B1-B2"], "openings": "D2-E2"}
    return classic(MALL, **usual | keys)


def test_an_alley_is_a_street_for_sight_searching_and_spawning():
    position = mall(openings=[]).give("amy", "crowbar").do("amy", "open", "B2", "crowbar")
    assert not position.saw(ZombieCardDrawn)
    assert sight(position, "amy") == {"A2": 0, "B2": 1, "C2": 2, "D2": 3}
    assert "street" in position.do("amy", "move", "B2").refusal("amy", "search")


def test_a_shop_spawns_when_its_own_door_opens_and_can_be_searched():
    position = quiet(mall(start="B2")).give("amy", "crowbar").do("amy", "open", "B1", "crowbar")
    assert [card.zone for card in position.saw(ZombieCardDrawn)] == ["B1"]
    assert position.do("amy", "move", "B1").options("amy", "search")


@pytest.mark.parametrize(("double", "reach"), [([], set()), (["D2-E2"], {"D2", "C2", "E2"})])
def test_a_car_enters_an_alley_only_by_an_open_double_door(double, reach):
    position = mall(start="E2", cars={"E2": "police car"}, double_doors=double).do(
        "amy", "get-in", "police-car", "driver"
    )
    assert {option.split()[0] for option in position.options("amy", "drive")} == reach


@pytest.mark.parametrize("kind", ["cells", "wards"])
def test_cells_and_hospital_rooms_spawn_but_cannot_be_searched(kind):
    position = quiet(mall(start="B2", **{kind: "B1"})).give("amy", "crowbar").do("amy", "open", "B1", "crowbar")
    assert position.saw(ZombieCardDrawn)
    assert "nothing to find" in position.do("amy", "move", "B1").refusal("amy", "search")


def test_a_room_whose_door_stands_open_spawns_when_the_main_door_is_opened():
    position = quiet(mall(doors="A2-B2", openings="B1-B2", wards="B1")).give("amy", "crowbar")
    assert [card.zone for card in position.do("amy", "open", "B2", "crowbar").saw(ZombieCardDrawn)] == ["B1"]


def test_an_event_trigger_spawns_its_tile_on_the_first_step_inside_and_not_at_the_door():
    position = quiet(mall(doors="A2-B2", openings="B1-B2", event_triggers="B2")).give("amy", "crowbar")
    assert not position.do("amy", "open", "B2", "crowbar").saw(ZombieCardDrawn)
    assert [card.zone for card in position.do("amy", "move", "B2").saw(ZombieCardDrawn)] == ["B1"]
    assert not position.do("amy", "move", "B1").saw(ZombieCardDrawn)


@pytest.mark.parametrize("kind", ["barbwire", "fences"])
def test_a_fence_stops_survivors_cars_and_zombies_but_not_shots(kind):
    position = classic(cars={"A1": "police car"}, **{kind: "A1-B1"}).give("amy", "pistol").put("C1", runner=1)
    assert "Shots pass it" in position.refusal("amy", "move", "B1")
    assert list(activate(position).zombies) == ["B1"]
    assert kills(position.dice(6).do("amy", "shoot", "B1", "pistol")) == 1
    assert not position.do("amy", "get-in", "police-car", "driver").options("amy", "drive")


@pytest.mark.parametrize(("kind", "torn"), [("barbwire", True), ("fences", False)])
def test_an_abomination_tears_barbwire_for_good_but_not_the_helipad_fence(kind, torn):
    position = activate(classic(**{kind: "B1-C1"}).put("C1", abomination=1))
    assert list(position.zombies) == ["B1" if torn else "C1"]
    position.zombies.clear()
    assert ("C1" in position.options("amy", "move")) == torn


def towered(**keys):
    return classic("t - - - - -\n. . . . . .", towers="A1", openings="A1-A2", **keys)


def test_a_tower_is_out_of_the_zombies_reach_and_cannot_be_searched():
    position = activate(activate(towered().put("B2", runner=1)))
    assert (list(position.zombies), position["amy"].health) == (["A2"], 2)
    assert not position.options("amy", "search")


def test_a_tower_sees_what_its_base_sees_with_one_more_range():
    position = towered().give("amy", "pistol").put("C2", walker=1).put("D2", walker=1)
    assert list(position.options("amy", "shoot")) == ["C2 pistol"]


def test_crowz_reach_a_tower_but_the_a_bomb_does_not():
    position = activate(towered(rules=["crowz", "skinners"]).put("B2", crowz=1).put("C2", a_bomb_abomination=1))
    assert (position["amy"].zone, position.zombies["A1"]) == ("A1", {"crowz": 1})


def gated(**keys):
    gate = {"zone": "B2", "switch": "A2", "open": ["north", "east"]}
    return classic(CROSS, start="A2", gate=gate, openings=["B2-B1", "B2-A2", "B2-C2", "B2-B3"], **keys)


@pytest.mark.parametrize(
    ("turns", "reach"), [([], set()), (["left"], {"B2", "B1"}), (["right", "right"], {"B2", "B3"})]
)
def test_the_gate_turns_a_quarter_either_way(turns, reach):
    position = gated()
    for way in turns:
        position.do("amy", "rotate", way)
    assert set(position.do("amy", "end").options("doug", "move")) == reach
    assert set(sight(position, "doug")) <= {"A2", "B2"}


def test_the_first_turn_of_the_gate_takes_its_objective():
    position = gated(objectives={"A2": "blue"})
    assert "switch" in position.refusal("amy", "take")
    assert position.do("amy", "rotate", "left").do("amy", "rotate", "left")["amy"].adrenaline == 5


def test_zombies_pile_up_in_a_closed_gate():
    assert list(activate(gated().put("C2", runner=1)).zombies) == ["B2"]


def switched(switch="blue"):
    keys = {"start": "B2", "doors": {"A1-A2": "blue", "C1-C2": "blue"}, "switches": {"B2": switch}, "objectives": "B2"}
    return classic("a - c\n. . .", **keys).stack("zombies", 1).give("amy", "fire-axe")


def test_a_switch_opens_and_closes_all_doors_of_its_colour_which_spawn_only_once():
    position = switched().do("amy", "pull")
    assert (len(position.saw(ZombieCardDrawn)), position.state.barriers, position["amy"].adrenaline) == (2, {}, 5)
    assert len(position.do("amy", "pull").state.barriers) == 2
    assert not position.do("amy", "pull").saw(ZombieCardDrawn)


def test_a_switchs_door_cannot_be_forced_and_a_mission_may_allow_one_pull():
    assert "The switch in B2" in switched().do("amy", "move", "A2").refusal("amy", "open", "A1", "fire-axe")
    assert "only once" in switched({"colour": "blue", "once": True}).do("amy", "pull").refusal("amy", "pull")


def secure(**keys):
    return classic(". s . .", security="B1", openings=["A1-B1", "B1-C1"], **keys)


def test_in_a_security_zone_one_can_only_move_and_is_pushed_back_at_the_end():
    position = secure().do("amy", "move", "B1")
    assert "only Move" in position.refusal("amy", "noise")
    assert position.do("amy", "end")["amy"].zone == "A1"
    assert position.do("doug", "move", "C1").do("doug", "end")["doug"].zone == "C1"


@pytest.mark.parametrize(
    ("kind", "start", "end"), [("walker", "C1", "C1"), ("runner", "C1", "A1"), ("runner", "D1", "C1")]
)
def test_only_zombies_with_a_step_to_spare_cross_a_security_zone(kind, start, end):
    assert list(activate(secure().put(start, **{kind: 1})).zombies) == [end]


def holed(drawing=". . . .", **keys):
    return classic(drawing, holes="B1", **keys)


def test_a_hole_ends_a_move_and_costs_two_more_actions_to_leave():
    assert holed().teach("amy", "2-zones-per-move").options("amy", "move") == {"B1": 1}
    position = holed().place(amy="B1")
    assert position.options("amy", "move") == {"A1": 3, "C1": 3}
    assert "Climbing out" in position.put("B1", walker=1).refusal("amy", "move", "A1")


def test_a_hole_in_a_building_is_seen_across_and_neither_searched_nor_spawned_in():
    position = quiet(holed(". h r", doors="A1-B1", openings="B1-C1")).give("amy", "crowbar")
    assert [card.zone for card in position.do("amy", "open", "B1", "crowbar").saw(ZombieCardDrawn)] == ["C1"]
    assert sight(position, "amy")["C1"] == 2
    assert not position.do("amy", "move", "B1").options("amy", "search")


@pytest.mark.parametrize(("kind", "end"), [("runner", "B1"), ("dogz", "A1"), ("crowz", "A1")])
def test_zombies_fall_into_a_hole_and_only_dogz_and_crowz_get_out(kind, end):
    assert list(activate(holed(rules=["dogz", "crowz"]).put("C1", **{kind: 1})).zombies) == [end]


def test_a_plank_joins_two_zones_for_moves_sight_and_zombies():
    position = holed(". . -\n- . .", planks=[["A1", "C2"]])
    assert (position.options("amy", "move")["C2"], sight(position, "amy")["C2"]) == (1, 1)
    assert list(activate(position.put("C2", walker=1)).zombies) == ["A1"]


def test_rubble_cannot_be_entered_or_seen_through():
    position = classic(". - .", rubble="B1")
    assert (position.options("amy", "move"), sight(position, "amy")) == ({}, {"A1": 0})


def site(needs=1, **keys):
    return classic(barricades={"A1-B1": needs}, **keys)


def built(position):
    return position.do("amy", "barricade", "B1").do("doug", "barricade", "B1")


def test_a_barricade_takes_two_whole_turns_and_earns_each_builder_5_xp():
    position = site().do("amy", "barricade", "B1")
    assert (position.up, position["amy"].adrenaline) == (["doug"], 0)
    assert "B1" in position.options("doug", "move")
    position.do("doug", "barricade", "B1")
    assert (position["amy"].adrenaline, position["doug"].adrenaline) == (5, 5)
    assert "A barricade stands" in position.refusal("amy", "move", "B1")


def test_building_takes_three_actions_that_are_not_free_a_clear_zone_and_a_marked_place():
    assert not site().teach("amy", "1-free-move-action").do("amy", "noise").options("amy", "barricade")
    assert "Clear them out" in site().put("A1", walker=1).refusal("amy", "barricade", "B1")
    assert "between A1 and B1" in site().place(amy="C1").refusal("amy", "barricade", "D1")


def test_a_whole_street_takes_two_barricades():
    position = built(site(2, win={"barricaded": "A1-B1"}))
    assert "B1" in position.options("amy", "move")
    assert built(position).state.ending.won


def test_zombies_pile_up_at_a_barricade_and_can_be_shot_over_it():
    position = activate(built(site()).give("amy", "pistol").put("C1", runner=1))
    assert list(position.options("amy", "shoot")) == ["B1 pistol"]


def test_an_extra_activation_is_spent_on_tearing_a_barricade_down():
    position = draw(built(site()).put("B1", fatty=1), FATTIES_AGAIN, "F1", 1)
    assert (position.state.barriers, list(position.zombies)) == ({}, ["B1"])


def test_a_tool_that_opens_doors_breaks_a_barricade():
    position = built(site())
    assert "tool in Hand" in position.refusal("amy", "smash", "B1", "pan")
    position.give("amy", "fire-axe").do("amy", "smash", "B1", "fire-axe")
    assert (position.state.barriers, position.tokens) == ({}, {"A1": 1})


def camp(card, **keys):
    return classic(". . .\n. . .", tents="B1", **keys).stack("tents", card).stack("zombies", 1)


def test_a_tent_blocks_sight_and_cars_and_zombies_walk_round_it():
    position = camp("infirmary", cars={"A1": "police car"})
    assert "C1" not in sight(position, "amy")
    assert list(activate(position.put("C1", walker=1)).zombies) == ["C2"]
    position.do("amy", "get-in", "police-car", "driver")
    assert not any("B1" in option for option in position.options("amy", "drive"))


def test_the_first_step_into_a_tent_reveals_it_and_draws_a_zombie_card():
    position = camp("two-blue").stack("zombies", ONE_WALKER).do("amy", "move", "B1")
    assert position.zombies == {"B1": {"walker": 1}}
    assert "The tent in B1 holds **2 blue beds**" in told(position)
    assert not position.do("amy", "end").do("doug", "move", "B1").saw(ZombieCardDrawn)


@pytest.mark.parametrize(("card", "searched"), [("infirmary", True), ("administrative", True), ("one-blue", False)])
def test_only_two_tents_can_be_searched(card, searched):
    assert bool(camp(card).do("amy", "move", "B1").options("amy", "search")) == searched


def test_a_tents_beds_count_once_it_is_revealed():
    position = camp("two-blue", rules="skinners")
    assert draw(position, 187, "C2").zombies == {}
    assert draw(position.do("amy", "move", "B1"), 187, "C2").zombies == {"B1": {"crawler": 2}}


def test_a_switch_that_works_once_never_closes_its_doors():
    position = switched({"colour": "blue", "once": True})
    position.state.barriers.clear()
    assert not position.do("amy", "pull").state.barriers
