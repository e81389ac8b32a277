"""Each Skill is tried on one position with and without it, so none can pass by doing nothing."""

import pytest

from bot.content.library import load_components
from bot.rules.combat import Rolled
from bot.rules.skills.surviving import Healed
from tests.positions import HOUSE, Position


def price_of_first(verb):
    return lambda position: min(position.options("ned", verb).values())


def both_styles(measure, weapon="gunblade"):
    def probe(position):
        position.give("ned", weapon).put("A1", walker=20).dice(*[1] * 20)
        return measure(position.do("ned", "melee", weapon)), measure(position.do("ned", "shoot", "A1", weapon))

    return probe


def attack_prices(position):
    position.give("ned", "gunblade").put("A1", walker=1)
    return price_of_first("melee")(position), price_of_first("shoot")(position)


def rolls_by_ammunition(position):
    position.give("ned", "pistol", "shotgun").put("A1", walker=9).dice(*[1] * 9)
    return tuple(len(position.do("ned", "shoot", "A1", weapon).saw(Rolled)) for weapon in ("pistol", "shotgun"))


def pairs(position):
    return list(position.give("ned", "kukri", "kukri").put("A1", walker=1).options("ned", "melee"))


def searched(position):
    return sorted(position.stack("equipment", "katana", "kukri", "katana").do("ned", "search").cards("ned")[0])


def health_next_round(position):
    position["ned"].health = 1
    return position.end_round()["ned"].health


def shoves(position):
    return position.put("A1", walker=1).options("ned", "shove")


def moves_through_zombies(position):
    return position.put("A1", walker=2).put("A2", walker=1).options("ned", "move")


def shot_past_a_fatty(position):
    position.give("ned", "evil-twins").put("A2", fatty=1, runner=1).place(amy="A2").dice(6, 1)
    return position.do("ned", "shoot", "A2", "evil-twins").zombies["A2"], position["amy"].health


DICE = both_styles(lambda position: len(position.saw(Rolled)[0].dice))
ACCURACY = both_styles(lambda position: position.saw(Rolled)[0].accuracy)
ROLLS = both_styles(lambda position: len(position.saw(Rolled)))

# The probe, what it shows without the Skill, and what it shows with it.
SKILLS = {
    "1-action": (lambda position: position.actions("ned"), 3, 4),
    "1-free-move-action": (price_of_first("move"), 1, 0),
    "1-free-search-action": (price_of_first("search"), 1, 0),
    "1-free-melee-action": (attack_prices, (1, 1), (0, 1)),
    "1-free-ranged-action": (attack_prices, (1, 1), (1, 0)),
    "1-free-combat-action": (attack_prices, (1, 1), (0, 0)),
    "1-die-melee": (DICE, (4, 2), (5, 2)),
    "1-die-ranged": (DICE, (4, 2), (4, 3)),
    "1-die-combat": (DICE, (4, 2), (5, 3)),
    "1-to-dice-roll-melee": (ACCURACY, (4, 4), (3, 4)),
    "1-to-dice-roll-ranged": (ACCURACY, (4, 4), (4, 3)),
    "1-to-dice-roll-combat": (ACCURACY, (4, 4), (3, 3)),
    "lucky": (ROLLS, (1, 1), (2, 2)),
    "plenty-of-bullets": (rolls_by_ammunition, (1, 1), (2, 1)),
    "plenty-of-shells": (rolls_by_ammunition, (1, 1), (1, 2)),
    "ambidextrous": (pairs, ["kukri"], ["kukri*2", "kukri"]),
    "matching-set": (searched, ["katana"], ["katana", "katana"]),
    "search-2-cards": (searched, ["katana"], ["katana", "kukri"]),
    "medic": (health_next_round, 1, 2),
    "shove": (shoves, {}, {"A2": 0}),
    "slippery": (moves_through_zombies, {"A2": 3}, {"A2": 1, "B2": 2, "C2": 3}),
    "sniper": (shot_past_a_fatty, ({"fatty": 1, "runner": 1}, 2), ({"fatty": 1}, 3)),
    "sprint": (lambda position: position.options("ned", "move")["C2"], 3, 1),
}


def skilled(*skills):
    return Position(HOUSE, seats=[["ned", "amy"]], openings="A1-A2").teach("ned", *skills).place(amy="B1")


@pytest.mark.parametrize("skill", load_components("second").skill)
def test_every_skill_makes_its_difference(skill):
    probe, without, with_it = SKILLS[skill]
    assert (probe(skilled()), probe(skilled(skill))) == (without, with_it)


def test_a_skill_helps_only_its_holder():
    assert DICE(skilled().teach("amy", "1-die-combat").place(amy="A1").teach("ned", "sniper")) == (4, 2)


def test_an_extra_die_counts_for_each_weapon_of_a_pair_and_stacks():
    position = skilled("1-die-melee", "1-die-melee").give("ned", "machete", "machete").put("A1", walker=1)
    assert len(position.do("ned", "melee", "machete*2").saw(Rolled)[0].dice) == 6


def test_a_one_misses_whatever_the_bonus():
    position = skilled("1-to-dice-roll-melee", "1-to-dice-roll-combat").give("ned", "nailbat").put("A1", walker=2)
    assert position.dice(1, 2).do("ned", "melee", "nailbat").zombies == {"A1": {"walker": 1}}


def test_a_free_search_is_still_the_only_search_of_the_turn():
    position = skilled("1-free-search-action").stack("equipment", "water").do("ned", "search")
    assert (position.actions("ned"), position.options("ned", "search")) == (3, {})


def test_flashlights_work_from_the_backpack_and_do_not_stack():
    position = skilled().give("ned", backpack=["flashlight", "flashlight"])
    assert searched(position) == ["katana", "kukri"]
    assert position.state.decks["equipment"].pile == ("katana",)


@pytest.mark.parametrize("deck", [("kukri", "kukri"), ("katana", "kukri")])
def test_matching_set_needs_a_dual_card_whose_twin_is_in_the_deck(deck):
    assert skilled("matching-set").stack("equipment", *deck).do("ned", "search").cards("ned") == ([deck[0]], [])


def test_matching_set_does_nothing_for_another_survivors_search():
    position = skilled("matching-set").stack("equipment", "katana", "katana").do("amy", "search")
    assert position.state.decks["equipment"].pile == ("katana",)


def test_a_medic_heals_the_wounded_in_the_zone_for_adrenaline():
    position = Position(seats=[["ned", "amy", "doug", "elle"]]).teach("ned", "medic").place(elle="B1")
    position["amy"].health, position["doug"].health, position["elle"].health = 1, 2, 2
    assert position.end_round().saw(Healed) == [Healed("ned", ("amy", "doug"))]
    assert ([figure.health for figure in position.game.survivors], position["ned"].adrenaline) == ([3, 2, 3, 2], 2)


def test_shove_pushes_every_zombie_once_a_turn():
    position = skilled("shove").put("A1", walker=2, patient_0=1).do("ned", "shove", "A2")
    assert (position.zombies, position.actions("ned")) == ({"A2": {"walker": 2, "patient-0": 1}}, 3)
    assert position.do("ned", "move", "A2").options("ned", "shove") == {}


def test_sprint_works_once_a_turn_and_a_single_step_does_not_use_it():
    position = Position().teach("ned", "sprint").do("ned", "move", "B1")
    assert position.options("ned", "move") == {"A1": 1, "C1": 1, "D1": 1, "E1": 1, "F1": 2}
    assert position.do("ned", "move", "D1").options("ned", "move") == {"C1": 1, "E1": 1}


def test_zombies_tax_and_end_a_sprint():
    position = Position().teach("ned", "sprint").put("A1", walker=1).put("C1", walker=1)
    assert position.options("ned", "move") == {"B1": 2, "C1": 2}
