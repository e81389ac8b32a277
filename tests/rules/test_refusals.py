"""A refusal names its cause and a way out."""

import pytest

from tests.positions import HOUSE, Position

KEY = {"when": {"round": 9}, "do": {"unlock": "blue"}}


def street(*hands, backpack=(), **keys):
    return Position(seats=[["ned"], ["amy"]], **keys).give("ned", *hands, backpack=backpack)


def outside(*hands, backpack=(), **keys):
    return street(*hands, backpack=backpack, drawing=HOUSE, **{"start": "A2", "doors": "A1-A2"} | keys)


def fired():
    return street("sawed-off").put("B1", fatty=1).do("ned", "shoot", "B1", "sawed-off")


def asking():
    return street(backpack=["water"]).give("amy", "katana").do("ned", "trade", "amy", "", "katana")


CASES = [
    (lambda: outside().give("amy", "crowbar"), "move A1", "A1 is behind a closed door", "Amy's Crowbar can open it"),
    (outside, "move A1", "behind a closed door", "Search for a Chainsaw, Crowbar or Fire Axe"),
    (lambda: outside(doors={"A1-A2": "blue"}, triggers=KEY), "move A1", "blue lock", "until the mission opens it"),
    (lambda: outside(start="A1"), "move", "shut in A1", "Open a door"),
    (lambda: street().put("B1", walker=1), "move C1", "Zombies in B1 would stop Ned", "Move to B1 first"),
    (street, "move F1", "takes 5 Actions, and Ned has 3 left", "as far as D1"),
    (lambda: street().put("A1", walker=3), "move B1", "1 more for each zombie in A1", "Kill"),
    (lambda: street().put("A1", walker=3), "move", "1 more for each zombie in A1", "Kill"),
    (street, "move Z9", "no Zone 'Z9'", "like A1"),
    (lambda: outside(backpack=["crowbar"]), "open A1 crowbar", "Crowbar is in the Backpack", "Reorganize"),
    (lambda: outside("pistol").give("amy", "fire-axe"), "open", "what is in Hand", "Amy's Fire Axe can open it"),
    (lambda: outside("crowbar"), "open B1 crowbar", "not to 'B1'", "lead to A1"),
    (lambda: outside("crowbar", start="D2"), "open", "no closed door in D2", "Try A2"),
    (street, "search", "A1 is a street", "Go into a room"),
    (lambda: outside(start="A1").put("A1", walker=1), "search", "zombies in A1", "Clear them out"),
    (lambda: outside(start="A1").stack("equipment").do("ned", "search"), "search", "already searched", "next round"),
    (lambda: street("katana").put("B1", walker=1), "melee katana", "no zombies in A1", "own Zone"),
    (lambda: street("pistol").put("A1", walker=1), "melee pistol", "holds Pistol", "a Melee weapon in Hand"),
    (lambda: street(backpack=["pistol"]).put("B1", walker=1), "shoot B1 pistol", "in the Backpack", "Reorganize"),
    (lambda: street("pistol").put("B1", walker=1), "shoot B1 pistol*2", "holds Pistol", "a Dual pair in Hand"),
    (lambda: street("pistol").put("C1", walker=1), "shoot C1 pistol", "C1 is at Range 2", "Move closer"),
    (lambda: street("sniper-rifle").put("A1", walker=1), "shoot A1 sniper-rifle", "Range 1 to 3", "Back away"),
    (lambda: street("pistol").put("A1", walker=1), "shoot B1 pistol", "no zombies in B1", "can aim at A1"),
    (lambda: outside("pistol").put("A1", walker=1), "shoot A1 pistol", "closed doors stop it", "Move"),
    (lambda: street("pistol"), "shoot", "No zombies are within reach", "Range 0 to 1"),
    (fired, "shoot B1 sawed-off~empty", "Sawed-Off is empty", "Reload it"),
    (fired, "shoot B1 sawed-off", "Sawed-Off is empty", "Reload it"),
    (fired, "shoot B1 pistol", "does not have any Pistol", "carries Sawed-Off (empty)"),
    (fired, "shoot", "Sawed-Off is empty", "Reload it"),
    (lambda: street("katana").put("A1", hobomination=1), "melee katana", "Hobomination", "Get out of A1"),
    (lambda: street(objectives="C1"), "take", "no Objective in A1", "Try C1"),
    (lambda: street(crates="C1"), "loot", "no crate in A1", "Try C1"),
    (lambda: street(exit="C1", win={"escaped": "all"}), "escape", "Exit is in C1", "Move there"),
    (lambda: street(exit="A1", win=[{"escaped": "all"}, {"round": 4}]), "escape", "job is done", "until round 4"),
    (lambda: street("pistol"), "discard katana", "does not have any Katana", "carries Pistol"),
    (lambda: street("pistol", "water"), "eat pistol", "cannot eat", "Water"),
    (street, "serch", "no such action", "Did you mean search?"),
    (lambda: street("pistol").put("B1", walker=1), "shoot B1", "'shoot' needs", "the zone and the weapon"),
    (lambda: street().do("ned", "end"), "noise", "already acted", "the turn of Amy"),
    (asking, "discard water", "Amy's player must answer first", "Ned asks Amy for Katana"),
]


@pytest.mark.parametrize(("position", "typed", "cause", "way_out"), CASES, ids=[f"{c[1]}: {c[2]}" for c in CASES])
def test_a_refusal_names_its_cause_and_a_way_out(position, typed, cause, way_out):
    refusal = position().refusal("ned", *typed.split())
    assert cause in refusal
    assert way_out in refusal


def test_a_survivor_with_only_a_free_action_left_is_told_what_it_is_for():
    position = street().teach("ned", "1-free-move-action").do("ned", "noise").do("ned", "noise").do("ned", "noise")
    assert position.refusal("ned", "noise") == (
        "That takes 1 Action, and Ned has none left. Use the free Move Action or end the turn."
    )


def test_an_unknown_survivor_gets_a_suggestion():
    assert street().refusal("nedd", "noise") == "No such Survivor is in this game. Did you mean Ned?"


def test_nothing_can_be_done_once_the_mission_is_over():
    assert street().put("A1", walker=9).end_round().refusal("amy", "noise") == "This mission is over."
