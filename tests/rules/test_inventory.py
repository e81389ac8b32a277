import pytest

from tests.positions import HOUSE, Position

FULL = ["water", "katana", "plenty-of-shells"]


def finding(card, *hands, backpack=()):
    position = Position(HOUSE, seats=[["ned"], ["amy"]]).give("ned", *hands, backpack=backpack)
    return position.stack("equipment", card).do("ned", "search")


@pytest.mark.parametrize(
    ("card", "hands", "backpack", "after"),
    [
        ("kukri", ["pistol"], [], (["pistol", "kukri"], [])),
        ("kukri", ["pistol", "crowbar"], [], (["pistol", "crowbar"], ["kukri"])),
        ("kukri", ["pistol", "water"], [], (["pistol", "kukri"], ["water"])),
        ("water", [], [], ([], ["water"])),
        ("water", ["pistol"], FULL, (["pistol", "water"], FULL)),
    ],
)
def test_a_found_card_is_stowed_without_a_question(card, hands, backpack, after):
    position = finding(card, *hands, backpack=backpack)
    assert (position.cards("ned"), position.questions) == (after, [])


def test_a_sixth_card_asks_what_goes():
    position = finding("kukri", "pistol", "crowbar", backpack=FULL)
    assert set(position.choices) == {"kukri", "pistol", "crowbar", *FULL}
    assert position.answer("pistol").cards("ned") == (["crowbar", "kukri"], FULL)
    assert position.state.decks["equipment"].discards == ("pistol",)


def test_the_new_card_may_be_the_one_that_goes():
    position = finding("kukri", "pistol", "crowbar", backpack=FULL).answer("kukri")
    assert position.cards("ned") == (["pistol", "crowbar"], FULL)
    assert position.state.decks["equipment"].discards == ("kukri",)


def test_a_weapon_in_the_backpack_cannot_attack():
    position = Position().give("ned", backpack=["katana", "pistol", "molotov"]).put("A1", walker=1).put("B1", walker=1)
    assert [position.options("ned", verb) for verb in ("melee", "shoot", "throw")] == [{}, {}, {}]


def test_reorganizing_costs_an_action():
    position = Position().give("ned", "pistol", "crowbar", backpack=["katana"]).do("ned", "noise")
    position.do("ned", "reorganize", "katana+pistol")
    assert (position.cards("ned"), position.actions("ned")) == ((["katana", "pistol"], ["crowbar"]), 1)


def test_the_backpack_never_takes_more_than_three_cards():
    position = Position().give("ned", "pistol", "crowbar", backpack=FULL).do("ned", "reorganize", "katana")
    hands, backpack = position.cards("ned")
    assert (hands[0], len(hands), len(backpack)) == ("katana", 2, 3)


def test_a_found_card_brings_one_free_reorganize_that_keeps_into_another_players_turn():
    position = finding("kukri", "pistol", "crowbar").do("ned", "noise").end_round().end_round()
    assert set(position.options("ned", "reorganize").values()) == {1}
    position.stack("equipment", "katana").do("ned", "search").do("ned", "end")
    assert position.do("ned", "reorganize", "katana+kukri").cards("ned")[0] == ["katana", "kukri"]
    assert (position.up, position.options("ned", "reorganize")) == (["amy"], {})


def test_the_free_reorganize_is_lost_with_the_next_action():
    position = finding("kukri", "pistol", "crowbar")
    assert set(position.options("ned", "reorganize").values()) == {0}
    assert set(position.do("ned", "noise").options("ned", "reorganize").values()) == {1}


def test_a_card_can_be_discarded_for_free_in_another_players_turn():
    position = (
        Position(seats=[["ned"], ["amy"]]).give("amy", "pistol").do("ned", "noise").do("amy", "discard", "pistol")
    )
    assert (position.cards("amy"), position.up, position.actions("ned")) == (([], []), ["ned"], 2)


@pytest.mark.parametrize("food", ["water", "canned-food", "bag-of-rice"])
def test_food_is_eaten_from_the_backpack_for_three_adrenaline_and_no_action(food):
    position = Position().give("ned", backpack=[food]).do("ned", "eat", food)
    assert (position["ned"].adrenaline, position.actions("ned"), position.cards("ned")) == (3, 3, ([], []))
    assert position.state.decks["equipment"].discards == (food,)


def test_food_is_eaten_only_in_ones_own_turn():
    assert Position(seats=[["ned"], ["amy"]]).give("amy", "water").options("amy", "eat") == {}


def test_a_stray_plus_sign_in_a_list_of_cards_is_ignored():
    position = Position().give("ned", "pistol", backpack=["katana"])
    assert position.refusal("ned", "reorganize", "+") == "Name one or two cards to hold."
    assert position.do("ned", "reorganize", "katana+").cards("ned") == (["katana"], ["pistol"])


def test_with_no_room_the_suggestion_is_to_drop_food_before_a_weapon_just_found():
    position = Position("a .\n. .").give("ned", "pistol", "crowbar", backpack=["flashlight", "katana", "water"])
    assert position.stack("equipment", "shotgun").do("ned", "search").choices[0] == "water"
