import pytest

from tests.classic import activate, classic, told
from tests.frontier import kills, settle

CAR, HELICOPTER = "police-car", "helicopter"


def garage(kind="police car", **keys):
    return classic(cars={"A1": kind}, **keys)


def driving(**keys):
    return garage(**keys).place(doug="F1").do("amy", "get-in", CAR, "driver")


def test_a_car_rolls_a_die_for_each_zombie_where_it_starts_passes_and_stops():
    position = driving().put("A1", walker=1).put("B1", walker=2).put("C1", runner=1).dice(4, 3, 6, 5)
    position.do("amy", "drive", "C1", "B1")
    assert (position.zombies, position["amy"].adrenaline) == ({"B1": {"walker": 1}}, 3)
    assert (position["amy"].zone, position.actions("amy")) == ("C1", 1)


def test_a_car_can_go_out_and_back_over_its_first_zone_twice():
    assert kills(driving().put("A1", walker=1).dice(1, 6).do("amy", "drive", "A1", "B1")) == 1


def test_a_car_hits_survivors_on_foot_first_and_cannot_get_past_a_fatty():
    position = driving().place(doug="B1").put("B1", walker=1).dice(6, 1).do("amy", "drive", "B1", "")
    assert (position["doug"].health, kills(position)) == (1, 0)
    assert kills(position.place(doug="F1").put("B1", fatty=1, runner=1).dice(6, 6).do("amy", "drive", "A1", "")) == 0


def test_passengers_ride_unharmed_and_can_fight_but_have_no_protection():
    position = garage().do("doug", "get-in", CAR, "passenger").do("doug", "end").do("amy", "get-in", CAR, "driver")
    position.do("amy", "drive", "B1", "").give("amy", "pan").put("B1", walker=2)
    assert (position["doug"].zone, position["doug"].health, position.options("amy", "melee")) == ("B1", 2, {"pan": 1})
    assert activate(position)["doug"].health == 1


def test_a_car_holds_four_and_changing_seats_costs_an_action():
    team = ["amy", "doug", "josh", "ned", "wanda"]
    position = garage(team=team)
    for name in team[:3]:
        position.do(name, "get-in", CAR, "passenger").do(name, "end")
    assert position.options("ned", "get-in") == {f"{CAR} driver": 1}
    assert position.end_round().options("amy", "change-seat") == {"driver": 1}


def test_a_police_car_is_searched_for_a_weapon_with_no_help_from_a_flashlight():
    position = garage().give("amy", backpack=["flashlight"]).stack("equipment", "water", "katana", "pistol")
    assert position.do("amy", "rummage").cards("amy") == (["katana"], ["flashlight"])


def test_an_aaahh_ends_the_search_of_a_police_car():
    position = garage().stack("equipment", "water", "aaahh", "katana").do("amy", "rummage")
    assert (position.cards("amy"), position.zombies) == (([], []), {"A1": {"walker": 1}})


def test_a_pimpmobile_gives_one_weapon_in_a_game_wherever_it_is_driven():
    position = garage("pimpmobile").stack("pimpweapon", "evil-twins", "mas-shotgun")
    position.do("amy", "get-in", "pimpmobile", "driver").place(doug="F1").do("amy", "drive", "B1", "").do(
        "amy", "rummage"
    )
    assert "searches the Pimpmobile: **Evil Twins**" in told(position)
    assert "nor a Pimpmobile with its weapon" in position.place(doug="B1").refusal("doug", "rummage")


def test_any_number_of_cards_go_into_a_car_or_out_of_it_for_one_action():
    position = garage().give("amy", "pan", "pistol", backpack=["water"]).do("amy", "stash", CAR, "pan+water")
    assert (position.cards("amy"), position.actions("amy")) == ((["pistol"], []), 2)
    assert "Pan and Water" in position.do("amy", "end").refusal("doug", "retrieve", CAR, "pistol")
    assert position.do("doug", "retrieve", CAR, "pan+water").cards("doug") == (["pan"], ["water"])


def boarded(**keys):
    """Doug is a passenger and has had his turn. Amy is the pilot, with all her Actions."""
    position = classic(". a b . . .", cars={"A1": HELICOPTER}, landing=["A1", "E1"], **keys).teach(
        "amy", "helicopter-pilot"
    )
    position.do("amy", "get-in", HELICOPTER, "driver").do("amy", "end").do("doug", "get-in", HELICOPTER, "passenger")
    return position.end_round()


def flying(**keys):
    return boarded(**keys).do("amy", "take-off")


def test_only_a_pilot_in_the_pilots_seat_takes_off():
    assert "no Helicopter pilot" in boarded().teach("amy").refusal("amy", "take-off")
    assert "pilot's seat" in boarded().teach("doug", "helicopter-pilot").refusal("doug", "take-off")
    assert "not driven" in boarded().refusal("amy", "drive", "B1", "")


def test_the_helicopter_flies_two_zones_over_walls_and_lands_only_where_it_may():
    position = flying(win={"landed": "E1"})
    assert position.options("amy", "fly") == {"B1": 1, "C1": 1}
    assert "can land in A1 or E1" in position.do("amy", "fly", "C1").refusal("amy", "land")
    position.do("amy", "fly", "E1").end_round()
    assert (position["doug"].zone, position.state.ending) == ("E1", None)
    assert position.do("amy", "land").state.ending.won


def test_those_aloft_neither_attack_nor_are_attacked():
    position = activate(flying().give("amy", "pistol").put("A1", walker=4))
    assert (position["amy"].health, position["doug"].health) == (2, 2)
    assert "in the air" in position.refusal("amy", "shoot", "A1", "pistol")


def test_a_landed_helicopter_is_no_shelter():
    assert activate(boarded().put("A1", walker=2))["amy"].health == 1


def test_aloft_it_is_the_noisiest_zone():
    position = flying().do("amy", "fly", "C1").do("amy", "fly", "E1").noise(D1=9).put("D1", walker=1)
    assert list(activate(position).zombies) == ["E1"]


@pytest.mark.parametrize(
    ("skills", "zone", "can"), [(["fast-roping"], "A1", True), (["fast-roping"], "B1", False), ([], "A1", False)]
)
def test_only_fast_roping_leaves_a_flying_helicopter_and_only_under_open_sky(skills, zone, can):
    position = flying().teach("doug", *skills)
    position.do("amy", "fly", "B1").do("amy", *(("end",) if zone == "B1" else ("fly", zone)))
    assert not position.options("doug", "get-out")
    assert bool(position.options("doug", "rope")) == can
    if can:
        assert activate(position.do("doug", "rope").put(zone, walker=1))["doug"].health == 1


def test_nobody_boards_a_flying_helicopter_or_burns_its_crew():
    position = flying(team=["amy", "doug", "ned"]).do("amy", "end")
    assert "out of anyone's reach" in position.refusal("ned", "get-in", HELICOPTER, "passenger")
    settle(position.give("ned", "molotov").put("A1", walker=1).do("ned", "throw", "A1", "molotov"))
    assert [figure.id for figure in position.game.team] == ["amy", "doug"]


def test_a_mission_that_locks_its_cars_grounds_the_helicopter_too():
    keys = {"when": {"round": 9}, "do": {"flag": "keys"}}
    assert "yet" in boarded(rules={"locked-cars": {"until": "keys"}}, triggers=keys).refusal("amy", "take-off")
