import pytest

from bot.rules.activation import ExtraActivation
from bot.rules.classic.locators import SpawnDiceRolled
from bot.rules.spawning import ZombieCardDrawn
from tests.classic import (
    ABOMINATION,
    FATTIES_AGAIN,
    MANHOLES,
    ONE_FATTY,
    ONE_WALKER,
    WALKERS_AGAIN,
    activate,
    classic,
    draw,
    quiet,
    told,
)

RING = """
. . .
. - .
. . .
"""
BLOCK = """
a b c
. . .
"""
EVERYONE = ["amy", "doug", "josh", "ned", "wanda", "belle", "grindlock", "joshua", "kim"]


def test_a_split_is_evened_out_from_the_box_kind_by_kind_with_no_escort():
    position = activate(classic(RING).put("C3", walker=3, fatty=1))
    assert position.zombies == {"B3": {"walker": 2, "fatty": 1}, "C2": {"walker": 2, "fatty": 1}}
    assert "Added to even out a split: 1 Walker in C3 · 1 Fatty in C3" in told(position)


def test_an_abomination_never_splits():
    assert list(activate(classic(RING).put("C3", abomination=1)).zombies.values()) == [{"abomination": 1}]


def test_a_split_that_the_box_cannot_even_gives_that_kind_an_extra_activation():
    position = activate(classic(RING + "- - -\n. - -").put("C3", fatty=1).put("A5", fatty=7))
    assert len(position.saw(ExtraActivation)) == 1
    assert not {"C3", "B3", "C2"} & set(position.zombies)


def test_zombies_take_the_open_way_however_long():
    position = classic("a . .\na - .\n. . .", doors="A1-B1", openings="A2-A3").put("B1", walker=1)
    assert list(activate(position).zombies) == ["C1"]


def test_with_no_open_way_zombies_pile_up_at_the_door():
    position = classic(BLOCK, doors="A1-A2").put("C2", walker=1)
    assert list(activate(activate(activate(position))).zombies) == ["A2"]


def test_cut_off_from_the_noise_they_go_for_someone_they_can_reach():
    position = classic(BLOCK, doors="A1-A2", openings="C1-C2").place(doug="C1").noise(A1=3).put("B2", walker=1)
    assert list(activate(position).zombies) == ["C2"]


def test_a_fatty_spawns_with_two_walkers():
    position = draw(classic(), ONE_FATTY, "F1")
    assert position.zombies == {"F1": {"fatty": 1, "walker": 2}}
    assert told(position).endswith("**1 Fatty** and **2 Walkers**")


def test_a_missing_escort_activates_the_walkers():
    position = draw(classic().put("E1", walker=39), ONE_FATTY, "F1")
    assert position.zombies == {"D1": {"walker": 39}, "E1": {"walker": 1}, "F1": {"fatty": 1}}


def test_a_second_abomination_is_a_fatty_with_its_escort():
    position = draw(classic().put("E1", abomination=1), ABOMINATION, "F1")
    assert position.zombies == {"E1": {"abomination": 1}, "F1": {"fatty": 1, "walker": 2}}


@pytest.mark.parametrize(
    ("level", "horde"), [(0, {"walker": 1}), (1, {"runner": 1}), (2, {"fatty": 1, "walker": 2}), (3, {"runner": 4})]
)
def test_a_card_is_read_at_the_highest_danger_level(level, horde):
    assert draw(classic(), 3, "F1", level).zombies == {"F1": horde}


@pytest.mark.parametrize(("level", "zone"), [(0, "E1"), (1, "D1")])
def test_an_extra_activation_is_void_at_blue_and_moves_only_its_own_family(level, zone):
    position = draw(classic(rules="toxic").put("E1", fatty=1).put("F1", toxic_fatty=1), FATTIES_AGAIN, "F1", level)
    assert position.zombies == {zone: {"fatty": 1}, "F1": {"toxic-fatty": 1}}


def test_the_walkers_card_moves_vips_but_not_seekers():
    position = draw(classic(rules=["vips", "seekers"]).put("F1", vip=1, seeker=1), WALKERS_AGAIN, "F1", 1)
    assert position.zombies == {"E1": {"vip": 1}, "F1": {"seeker": 1}}


def test_a_manhole_card_fills_the_manholes_of_tiles_with_a_survivor():
    position = draw(classic(manholes=["B1", "C1", "E1"]), MANHOLES, "F1")
    assert position.zombies == {"B1": {"walker": 1}, "C1": {"walker": 1}}
    assert told(position).endswith("a manhole card · **1 Walker** in B1 and **1 Walker** in C1")


def test_manholes_that_cannot_all_be_filled_give_one_extra_activation():
    position = draw(classic(manholes=["B1", "C1"]).put("F1", walker=40), MANHOLES, "F1")
    assert position.zombies == {"E1": {"walker": 40}}


def test_a_bed_card_puts_a_crawler_in_each_bed_of_its_colour():
    position = classic(rules="skinners", beds={"B1": ["blue", "blue"], "C1": "green", "E1": "blue"})
    assert draw(position, 187, "F1").zombies == {"B1": {"crawler": 2}}


def test_opening_a_building_draws_a_card_for_every_room_once():
    position = classic(BLOCK, start="A2", doors=["A1-A2", "B1-B2"], openings=["A1-B1", "B1-C1"]).give("amy", "crowbar")
    position.stack("zombies", ONE_WALKER).do("amy", "open", "A1", "crowbar")
    assert position.zombies == {room: {"walker": 1} for room in ("A1", "B1", "C1")}
    assert not position.do("amy", "move", "B2").do("amy", "open", "B1", "crowbar").saw(ZombieCardDrawn)


def test_the_building_that_survivors_start_in_never_spawns():
    position = classic(BLOCK, doors="A1-A2", openings="A1-B1").give("amy", "crowbar")
    assert not position.do("amy", "open", "A2", "crowbar").saw(ZombieCardDrawn)


def test_a_coloured_spawn_zone_sleeps_until_the_mission_wakes_it():
    wake = {"when": {"taken": "blue"}, "do": {"activate": "blue"}}
    position = quiet(classic(spawns={"E1": "red", "F1": "blue"}, objectives={"A1": "blue"}, triggers=wake))
    assert [card.zone for card in position.end_round().saw(ZombieCardDrawn)] == ["E1"]
    assert [card.zone for card in position.do("amy", "take").end_round().saw(ZombieCardDrawn)] == ["E1", "F1"]


def located(**keys):
    return quiet(classic(spawns=["D1", "E1", "F1"], locators={"E1": [4, 5, 6], "F1": [1, 2, 3]}, **keys))


def test_each_spawn_die_gives_a_card_to_its_zone_lowest_first_and_a_zone_with_no_locator_gets_one():
    position = located().dice(6, 1, 3, 2).end_round()
    assert [card.zone for card in position.saw(ZombieCardDrawn)] == ["F1", "F1", "F1", "E1", "D1"]


@pytest.mark.parametrize(
    ("keys", "dice"),
    [({"team": EVERYONE[:7]}, 5), ({"team": EVERYONE}, 6), ({"extra_dice": 2}, 6), ({"companions": "Gunman 1"}, 4)],
)
def test_large_teams_and_missions_add_spawn_dice_and_no_cards_besides(keys, dice):
    position = located(**keys).end_round()
    assert (len(position.saw(SpawnDiceRolled)[0].dice), len(position.saw(ZombieCardDrawn))) == (dice, dice + 1)


def test_zombies_added_to_a_split_are_on_the_board_while_another_split_is_asked_about():
    position = classic(RING).place(amy="B3", doug="C2").put("C3", walker=1, abomination=1).end_round()
    assert (position.questions[0].topic, position.zombies["C3"]["walker"]) == ("split", 2)
