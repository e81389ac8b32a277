import pytest

from bot.rules.cars.fleet import Cars
from bot.rules.crates import Crates
from bot.rules.resolution import Rolled
from tests.positions import HOUSE, Position

FIVE = [["ned", "doug", "elle", "josh", "amy"]]
CAR = "pimpmobile"


def parked(car=CAR, seats=(("ned", "doug"),), **keys):
    return Position(seats=seats, cars={"A1": car}, **keys)


def driving(**keys):
    return parked(**keys).do("ned", "get-in", CAR, "driver")


def with_passenger(**keys):
    return parked(**keys).do("doug", "get-in", CAR, "passenger").do("doug", "end").do("ned", "get-in", CAR, "driver")


def test_a_car_seats_a_driver_and_three_passengers():
    position = driving(seats=FIVE).do("ned", "end")
    for name in ("doug", "elle", "josh"):
        assert position.options(name, "get-in") == {f"{CAR} passenger": 1}
        position.do(name, "get-in", CAR, "passenger").do(name, "end")
    assert "3 Passengers" in position.refusal("amy", "get-in", CAR, "passenger")


def test_zombies_stop_getting_in_but_not_getting_out_or_changing_seats():
    position = driving().put("A1", walker=3)
    assert (position.options("ned", "get-out"), position.options("ned", "change-seat")) == ({"": 1}, {"passenger": 1})
    assert "Clear them out" in position.do("ned", "end").refusal("doug", "get-in", CAR, "passenger")


def test_only_the_driver_of_a_car_that_runs_can_drive():
    assert "Take the wheel" in driving().do("ned", "change-seat", "passenger").refusal("ned", "drive", "B1", "")
    assert "will not start" in driving(car={"kind": CAR, "drivable": False}).refusal("ned", "drive", "B1", "")


def test_nobody_walks_or_dashes_from_a_seat():
    position = driving().teach("ned", "charge", "jump").put("B1", walker=1)
    assert "get out first" in position.refusal("ned", "move", "B1")
    assert position.options("ned", "charge") == position.options("ned", "jump") == {}


def test_a_car_goes_one_zone_slowly_or_two_fast_on_streets_with_no_turning_back():
    position = Position(HOUSE, start="B2", openings="B1-B2", cars={"B2": CAR}).do("ned", "get-in", CAR, "driver")
    assert position.options("ned", "drive") == {"A2 ": 1, "C2 ": 1, "D2 C2": 1}


def test_a_slow_drive_is_silent_untaxed_and_harmless_and_takes_the_passengers():
    position = with_passenger().teach("ned", "1-free-move-action").put("A1", walker=5).put("B1", walker=1)
    position.do("ned", "drive", "B1", "")
    assert (position["ned"].zone, position["doug"].zone, position.actions("ned")) == ("B1", "B1", 1)
    assert (position.saw(Rolled), position.tokens) == ([], {})


def test_a_fast_drive_attacks_in_each_zone_by_priority_for_the_drivers_adrenaline():
    position = with_passenger().put("B1", fatty=1, walker=2).put("C1", walker=1, runner=1).dice(4, 4, 3, 6, 1, 1)
    position.reopen().do("ned", "drive", "C1", "B1")
    assert position.zombies == {"B1": {"walker": 1}, "C1": {"runner": 1}}
    assert (position["ned"].adrenaline, position["doug"].health, position.tokens) == (3, 3, {})


def test_skills_do_nothing_for_a_car_and_its_misses_hit_those_on_foot():
    position = driving().teach("ned", "1-die-combat", "sniper", "lucky", "steady-hand", "hit-run").place(doug="B1")
    position.put("B1", walker=3).dice(4, 4, 1).do("ned", "drive", "C1", "B1")
    assert ([roll.dice for roll in position.saw(Rolled)], position["doug"].health) == ([(4, 4, 1)], 1)


def test_those_inside_are_attacked_as_if_on_foot():
    assert driving().place(doug="F1").put("A1", walker=1).end_round()["ned"].health == 2


def test_a_crate_rides_along_until_it_is_taken():
    position = driving(car={"kind": CAR, "crate": True}).teach("ned", "1-action").stack("pimpweapon", "nailbat")
    assert position.do("ned", "drive", "C1", "B1").game.get(Crates).zones == ("C1",)
    position.do("ned", "loot").do("ned", "drive", "D1", "")
    assert (position.cards("ned")[0], position.game.get(Crates).zones) == (["nailbat"], ())


@pytest.mark.parametrize(
    ("carried", "deck", "found", "zombies"),
    [
        ([], ["water", "flashlight", "katana", "kukri"], ["katana"], {}),
        (["flashlight"], ["katana", "water", "molotov"], ["flashlight", "katana", "molotov"], {}),
        ([], ["water", "aaahh", "katana"], [], {"A1": {"walker": 1}}),
        ([], ["water", "water"], [], {}),
    ],
)
def test_a_police_car_is_searched_until_a_weapon_or_an_ambush(carried, deck, found, zombies):
    position = parked("police car").give("ned", backpack=carried).stack("equipment", *deck).do("ned", "rummage")
    assert (sorted(item.card for item in position["ned"].inventory), position.zombies) == (found, zombies)
    assert (position.actions("ned"), position.options("ned", "rummage")) == (3, {})


def test_a_pimpmobile_cannot_be_searched():
    assert "no police car" in parked().refusal("ned", "rummage")


def test_a_companion_fills_a_passenger_seat_and_is_safe_there():
    position = driving(seats=FIVE, companions=["Lili", "Lou"]).do("ned", "end").do("doug", "get-in", CAR, "passenger")
    assert position.do("doug", "end").options("elle", "get-in") == {}
    position = (
        driving(companions="Lili").place(doug="F1").put("B1", walker=1).dice(1, 1, 1).do("ned", "drive", "C1", "B1")
    )
    assert (position["lili"].zone, position["lili"].health) == ("C1", 1)


def test_a_companion_cannot_be_rallied_or_traded_into_a_full_car():
    position = driving(companions={"Lili": None, "Lou": None, "Odin": None, "Ostara": "A1"})
    assert "no seat left" in position.refusal("ned", "rally", "ostara")
    position.do("ned", "end").do("doug", "rally", "ostara")
    assert "no seat left" in position.refusal("doug", "trade", "ned", "ostara", "")
    assert position.do("doug", "trade", "ned", "ostara", "lili")["ostara"].leader == "ned"


def test_whoever_escapes_leaves_the_seat_free():
    position = driving(exit="A1", win={"escaped": "all"}).do("ned", "escape")
    assert position.game.get(Cars)[CAR].riders == ()
