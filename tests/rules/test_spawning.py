import pytest

from bot.rules.activation import ExtraActivation
from bot.rules.spawning import OutOfMiniatures, ZombieCardDrawn
from tests.positions import Position

LONG = ". . . . . . . . .\n- - - - - - - - -"


def spawning(*cards, level=0, spawns="I1", **keys):
    position = Position(LONG, spawns=spawns, **keys).stack("zombies", *cards)
    position["ned"].level = level
    return position


def test_each_spawn_zone_draws_a_card_in_the_listed_order_after_the_activation():
    position = spawning(2, 9, spawns=["I1", "G1"]).end_round()
    assert [(card.zone, card.card) for card in position.saw(ZombieCardDrawn)] == [("I1", "2"), ("G1", "9")]
    assert position.zombies == {"I1": {"walker": 2}, "G1": {"fatty": 1}}


@pytest.mark.parametrize(("level", "count"), [(0, 2), (1, 3), (2, 5), (3, 7)])
def test_a_card_places_its_amount_for_the_danger_level(level, count):
    assert spawning(2, level=level).end_round().zombies == {"I1": {"walker": count}}


def test_a_zero_on_a_rush_card_places_and_activates_nothing():
    assert spawning(11).put("H1", fatty=1).end_round().zombies == {"G1": {"fatty": 1}}


def test_an_empty_zombie_deck_is_rebuilt_from_its_discards():
    assert spawning(9, spawns=["I1", "H1"]).end_round().zombies == {"I1": {"fatty": 1}, "H1": {"fatty": 1}}


def test_blue_and_green_spawn_zones_start_dormant():
    assert spawning(1, spawns={"I1": "blue", "H1": "green"}).end_round().saw(ZombieCardDrawn) == []


def test_a_rush_activates_only_those_just_placed():
    position = spawning(6, spawns="H1").put("I1", walker=3).end_round()
    assert position.zombies == {"H1": {"walker": 3}, "G1": {"walker": 2}}


def test_a_rush_attacks_a_survivor_on_the_spawn_zone():
    assert spawning(6, spawns="A1").end_round()["ned"].health == 1


def test_an_extra_activation_does_nothing_at_blue():
    assert spawning(37).put("H1", walker=1).end_round().zombies == {"G1": {"walker": 1}}


def test_an_extra_activation_moves_every_zombie_of_its_kind_and_places_none():
    position = spawning(37, level=1).put("H1", walker=1, fatty=1).end_round()
    assert position.zombies == {"F1": {"walker": 1}, "G1": {"fatty": 1}}


def test_an_extra_activation_includes_those_that_just_rushed():
    assert spawning(5, 38, level=1, spawns=["I1", "H1"]).end_round().zombies == {"G1": {"walker": 2}}


def test_an_extra_activation_gives_runners_both_actions():
    assert spawning(40, level=1).put("H1", runner=1).end_round().zombies == {"D1": {"runner": 1}}


def test_the_last_miniature_is_no_shortage():
    position = spawning(2).put("H1", walker=38).end_round()
    assert (position.zombies, position.saw(OutOfMiniatures)) == ({"G1": {"walker": 38}, "I1": {"walker": 2}}, [])


def test_a_shortage_places_what_is_left_and_then_activates_that_kind():
    position = spawning(10).put("H1", fatty=15, walker=1).end_round()
    assert position.zombies == {"F1": {"fatty": 15}, "G1": {"walker": 1}, "H1": {"fatty": 1}}


def test_a_shortage_can_come_card_after_card():
    position = spawning(9, 10, spawns=["I1", "H1"]).put("H1", fatty=16).end_round()
    assert (position.zombies, len(position.saw(ExtraActivation))) == ({"E1": {"fatty": 16}}, 2)


def test_a_rush_that_runs_short_rushes_first_and_then_activates_all():
    position = spawning(6).put("F1", walker=39).end_round()
    assert position.zombies == {"D1": {"walker": 39}, "G1": {"walker": 1}}
