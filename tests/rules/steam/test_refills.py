from tests.frontier import MACHINE, OPENINGS, TOWN, deplete, frontier, kills, next_round, town


def at_the_nozzle(**machine):
    position = town(machines={"D1": MACHINE["D1"] | machine}).place(henry="C2")
    return deplete(position, "henry", "saber", "winchester")


def test_the_example_an_engineer_depletes_a_stowed_pistol_to_refill_a_chainsaw():
    position = frontier(team=["leonard"]).teach("leonard", "engineer").put("A1", walker=20)
    position.give("leonard", "chainsaw", backpack=["colt-saa"]).dice(*[2] * 6, 1, 2, *[6] * 5)
    position.do("leonard", "melee", "chainsaw:steam").do("leonard", "refill", "chainsaw~depleted", "colt-saa")
    assert (position.cards("leonard"), position.actions("leonard")) == ((["chainsaw"], ["colt-saa~depleted"]), 1)
    assert kills(position.do("leonard", "melee", "chainsaw")) == 5


def test_an_emergency_refill_works_once_a_turn():
    position = deplete(frontier(team=["marilyn"]).give("marilyn", "saber"), "marilyn", "pickaxe")
    assert position.do("marilyn", "refill", "pickaxe~depleted", "saber").options("marilyn", "refill") == {}
    assert list(next_round(position).options("marilyn", "refill")) == ["saber~depleted pickaxe"]


def test_an_emergency_refill_draws_on_no_invention_and_no_weapon_without_steam():
    position = frontier(team=["marilyn"]).give("marilyn", "old-timer", backpack=["long-arm"])
    assert deplete(position, "marilyn", "saber").options("marilyn", "refill") == {}


def test_others_cannot_make_one_and_are_told_where_to_go():
    position = deplete(town(machines=MACHINE).give("henry", "saber"), "henry", "pickaxe")
    assert position.refusal("henry", "refill", "pickaxe~depleted", "saber").endswith("an active Nozzle. Try C2.")


def test_a_steam_bottle_is_used_up_for_an_action():
    position = deplete(town().give("henry", backpack=["steam-bottle"]), "henry", "saber")
    position.do("henry", "refill", "saber~depleted", "steam-bottle")
    assert (position.cards("henry"), position.actions("henry")) == ((["saber"], []), 2)


def test_a_nozzle_refills_one_weapon_for_each_action_even_among_zombies():
    position = at_the_nozzle().put("C2", walker=1).do("henry", "refill", "saber~depleted", "nozzle")
    assert (position.cards("henry")[0], position.actions("henry")) == (["saber", "winchester~depleted"], 2)


def test_a_nozzle_that_is_off_broken_or_elsewhere_refills_nothing():
    idle = at_the_nozzle(running=False), at_the_nozzle(broken=True), at_the_nozzle().place(henry="B2")
    assert [position.options("henry", "refill") for position in idle] == [{}] * 3


def test_a_free_refill_needs_a_source_and_pays_for_one():
    position = frontier(TOWN, ["leonard"], openings=OPENINGS, start="B2", machines=MACHINE)
    assert deplete(position, "leonard", "saber", "saber").options("leonard", "refill") == {}
    position.place(leonard="C2")
    left = [position.do("leonard", "refill", "saber~depleted", "nozzle").actions("leonard") for _ in range(2)]
    assert left == [3, 2]
