import pytest

from bot.rules.buildings import BuildingOpened
from bot.rules.spawning import ZombieCardDrawn
from bot.rules.wounds import Wounded
from tests.positions import HOUSE, Position

ROW = ". a b c .\n- - - - -"
DARK = {"dark": True}


def at_the_door(**keys):
    keys = {"doors": "A1-B1", "openings": ["B1-C1", "C1-D1"], "zones": {"B1": DARK, "D1": DARK}} | keys
    return Position(ROW, **keys).give("ned", "crowbar", "fire-axe")


@pytest.mark.parametrize(("tool", "tokens"), [("crowbar", {}), ("fire-axe", {"A2": 1}), ("chainsaw", {"A2": 1})])
def test_a_door_opens_for_one_action_with_the_noise_of_the_tool(tool, tokens):
    position = Position(HOUSE, doors="A1-A2", start="A2").give("ned", tool).do("ned", "open", "A1", tool)
    assert (position.tokens, position.actions("ned")) == (tokens, 2)
    assert position.options("ned", "move")["A1"] == 1


def test_only_a_door_tool_in_hand_opens_a_door():
    position = Position(HOUSE, doors="A1-A2").give("ned", "pistol", backpack=["crowbar"])
    assert position.options("ned", "open") == {}


def test_a_door_stays_open_and_cannot_be_opened_twice():
    position = Position(HOUSE, doors="A1-A2").give("ned", "crowbar").do("ned", "open", "A2", "crowbar").end_round()
    assert position.options("ned", "open") == {}
    assert "A2" in position.options("ned", "move")


def test_a_coloured_door_needs_unlocking_and_then_still_a_tool():
    key = {"when": {"taken": "blue"}, "do": {"unlock": "blue"}}
    position = Position(HOUSE, doors={"A1-A2": "blue"}, objectives={"A1": "blue"}, triggers=key).give("ned", "crowbar")
    assert position.options("ned", "open") == {}
    position.do("ned", "take")
    assert (position.options("ned", "move"), position.options("ned", "open")) == ({}, {"A2 crowbar": 1})


def test_a_building_is_the_rooms_that_openings_join_and_ends_at_the_street():
    board = Position("a b\nc .", openings=["A1-A2", "A2-B2", "B1-B2"]).game.board
    assert [board.building(zone) for zone in ("A1", "B1", "B2")] == [["A1", "A2"], ["B1"], []]


def test_opening_a_building_draws_a_card_for_each_dark_room_farthest_first():
    position = at_the_door().stack("zombies", 2, 9, 4).do("ned", "open", "B1", "crowbar")
    assert [card.zone for card in position.saw(ZombieCardDrawn)] == ["D1", "B1"]
    assert position.zombies == {"D1": {"walker": 2}, "B1": {"fatty": 1}}


def test_each_building_card_is_resolved_in_full_before_the_next():
    position = at_the_door().stack("zombies", 5, 1).do("ned", "open", "B1", "crowbar")
    assert position.zombies == {"C1": {"walker": 1}, "B1": {"walker": 1}}


def test_an_extra_activation_from_a_building_moves_those_just_placed():
    position = at_the_door().stack("zombies", 1, 37)
    position["ned"].level = 1
    assert position.do("ned", "open", "B1", "crowbar").zombies == {"C1": {"walker": 2}}


def test_a_rush_from_a_building_comes_out_without_attacking_and_the_turn_goes_on():
    position = at_the_door(zones={"B1": DARK}).stack("zombies", 5).do("ned", "open", "B1", "crowbar")
    assert (position.zombies, position.saw(Wounded), position.up) == ({"A1": {"walker": 1}}, [], ["ned"])


def test_a_second_door_into_a_building_draws_nothing():
    position = at_the_door(doors=["A1-B1", "D1-E1"]).stack("zombies", 11, 13, 1).do("ned", "open", "B1", "crowbar")
    position.place(ned="E1").do("ned", "open", "D1", "crowbar")
    assert (position.saw(BuildingOpened), position.zombies) == ([], {})


def test_a_building_that_is_open_at_set_up_never_spawns():
    position = at_the_door(openings=["B1-C1", "C1-D1", "D1-E1"]).do("ned", "open", "B1", "crowbar")
    assert position.saw(ZombieCardDrawn) == []


def test_a_building_that_holds_a_survivor_at_set_up_never_spawns():
    assert at_the_door(start="B1").do("ned", "open", "A1", "crowbar").saw(ZombieCardDrawn) == []


def test_rooms_behind_an_inner_door_wait_for_that_door():
    position = at_the_door(doors=["A1-B1", "B1-C1"], openings="C1-D1").stack("zombies", 11, 13)
    assert position.do("ned", "open", "B1", "crowbar").saw(BuildingOpened) == [BuildingOpened(("B1",))]
    position.do("ned", "move", "B1").do("ned", "open", "C1", "crowbar")
    assert position.saw(BuildingOpened) == [BuildingOpened(("D1",))]
