from bot.engine.state import Deck, Item
from bot.rules.activation import ExtraActivation
from bot.rules.equipment import Found
from tests.positions import HOUSE, Position


def indoors(*deck, **keys):
    return Position(HOUSE, **keys).teach("ned").stack("equipment", *deck)


def test_a_search_costs_an_action_and_gives_the_top_card():
    position = indoors("katana", "water").do("ned", "search")
    assert (position.cards("ned"), position.actions("ned")) == ((["katana"], []), 2)
    assert position.state.decks["equipment"].pile == ("water",)


def test_streets_and_rooms_with_zombies_cannot_be_searched():
    assert indoors(start="A2").options("ned", "search") == {}
    assert indoors().put("A1", walker=1).options("ned", "search") == {}


def test_a_survivor_searches_once_a_turn_even_in_another_room():
    position = indoors("water", openings="A1-B1").do("ned", "search").do("ned", "move", "B1")
    assert position.options("ned", "search") == {}
    assert position.end_round().options("ned", "search") == {"": 1}


def test_an_empty_deck_is_rebuilt_from_its_discards_without_starting_equipment():
    position = indoors()
    position["ned"].hands = (Item("pistol", "starting"), Item("katana", "equipment"))
    position["ned"].backpack = (Item("nailbat", "pimpweapon"),)
    position.do("ned", "discard", "pistol").do("ned", "discard", "katana").do("ned", "discard", "nailbat")
    assert position.do("ned", "search").cards("ned") == (["katana"], [])
    assert position.state.decks["equipment"] == Deck(())


def test_a_search_finds_nothing_when_every_card_is_held():
    assert indoors().do("ned", "search").saw(Found) == [Found("ned", None, "equipment", "search")]


def test_an_ambush_places_a_walker_that_does_not_act_and_is_discarded():
    position = indoors("aaahh").do("ned", "search")
    assert (position.zombies, position["ned"].health, position.cards("ned")) == ({"A1": {"walker": 1}}, 3, ([], []))
    assert position.state.decks["equipment"] == Deck((), ("aaahh",))


def test_an_ambush_ends_a_search_of_two_cards():
    position = indoors("aaahh", "katana").give("ned", backpack=["flashlight"]).do("ned", "search")
    assert position.state.decks["equipment"].pile == ("katana",)


def test_a_card_drawn_before_an_ambush_is_kept():
    position = indoors("katana", "aaahh").give("ned", backpack=["flashlight"]).do("ned", "search")
    assert (position.cards("ned")[0], position.zombies) == (["katana"], {"A1": {"walker": 1}})


def test_an_ambush_with_no_walker_left_activates_the_walkers():
    position = indoors("aaahh").put("D2", walker=40).do("ned", "search")
    assert position.saw(ExtraActivation) == [ExtraActivation("walker")]


def test_a_crate_gives_a_pimpweapon_and_no_adrenaline_and_is_no_search():
    position = indoors("water", crates="A1").stack("pimpweapon", "nailbat").do("ned", "loot")
    assert (position.cards("ned")[0], position["ned"].adrenaline, position.actions("ned")) == (["nailbat"], 0, 2)
    assert (position.options("ned", "loot"), position.options("ned", "search")) == ({}, {"": 1})


def test_a_crate_can_be_taken_in_the_street_among_zombies_and_gives_one_card_with_a_flashlight():
    position = Position(crates="A1").put("A1", walker=1).give("ned", backpack=["flashlight"])
    assert len(position.stack("pimpweapon", "nailbat", "gunblade").do("ned", "loot").saw(Found)) == 1


def test_a_discarded_pimpweapon_never_comes_back():
    position = Position(crates=["A1", "A1"]).stack("pimpweapon", "nailbat")
    position.do("ned", "loot").do("ned", "discard", "nailbat").do("ned", "loot")
    assert position.cards("ned") == ([], [])
