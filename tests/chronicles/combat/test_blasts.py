import pytest

from bot.chronicles.combat import attacks
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled, together


def thrown_from_afar(packs, gear):
    fight = Brawl()
    ann = fight.add("Ann", gear, skills=["precision"], athletics=3)
    fight.meet(packs, distance=5)
    return fight, ann


def test_a_molotov_is_a_stunt_roll_that_is_used_up_and_never_the_default():
    fight, ann = thrown_from_afar(foes("walker", 9), "molotov")
    assert fight.labels("ann") == ["Hold fire", "Draw and throw Molotov (5 dice)"]
    fight.choose("ann", "Draw", (3, 4, 2, 2, 2))
    assert fight.labels("ann") == ["Keep 0", "Force to 1 (+1 Stress)"]
    assert "The throw goes wide." in fight.choose("ann", "Keep")
    assert (ann.items, fight.enemies) == ([], "9 Walkers")


@pytest.mark.parametrize(("successes", "left"), [(1, [[1]]), (2, [])])
def test_each_success_burns_two_off_every_zombie_and_an_opening_shot_spares_survivors(successes, left):
    packs = foes("walker", 9, "berserker") + foes("brute", 2, "toxic", ["impervious"]) + foes("abomination", 1)
    fight, ann = thrown_from_afar(packs, "molotov")
    state = fight.game.fight
    fight.roll("ann", "Draw", successes)
    assert ([pack.health for pack in state.packs], ann.hp) == (left, 4)


def test_in_a_round_it_burns_everyone_in_contact():
    fight = Brawl()
    party = fight.add("Ann", "molotov"), fight.add("Bob", skills=["low-profile"]), fight.add("Cat")
    fight.meet(foes("walker", 5))
    fight.roll("cat", "Disengage", 2)
    fight.choose("ann", "Draw Molotov")
    assert "It takes out 5 Walkers." in fight.roll("ann", "Throw", 2)
    assert [who.hp for who in party] == [2, 2, 4]


def test_people_burn_by_the_success_and_not_double():
    fight = Brawl()
    fight.add("Ann", "molotov", skills=["tactician"])
    fight.meet(foes("formidable", 1), distance=1, ambush=True)
    assert "It hurts 1 Formidable person." in fight.roll("ann", "Draw", 1)
    assert fight.game.fight.packs[0].health == [3]


@pytest.mark.parametrize("gear", ["molotov", "grenade"])
def test_trouble_costs_the_thrower_a_hit_point(gear):
    fight, ann = thrown_from_afar(foes("walker", 2), gear)
    fight.roll("ann", "Draw", heads=1)
    assert (ann.hp, fight.enemies) == (3, "2 Walkers")


def test_an_explosive_needs_one_success_ignores_strength_and_is_noisy():
    fight, ann = thrown_from_afar(foes("abomination", 1) + foes("brute", 1, hp=4), "grenade")
    assert "It takes out 1 Abomination, and hurts 1 Brute." in fight.roll("ann", "Draw", 1)
    assert (fight.game.fight.packs[0].health, ann.hp) == ([1], 4)
    assert "The roll for noise" in fight.end("ann", dice=QUIET)


def test_a_powerful_blast_reaches_range_one():
    fight, ann = thrown_from_afar(foes("walker", 2), "pipe-bomb")
    fight.roll("ann", "Draw", 1, then=rolled(5, 1))
    assert (ann.hp, [each.grade for each in ann.conditions]) == (2, [2])


def test_a_contained_blast_catches_only_those_in_contact():
    fight, ann, bob = together(foes("walker", 2))
    fight.roll("bob", "Disengage", 2)
    fight.do(attacks.explode, fight.game.fight, "contained", dice=rolled(4))
    assert (ann.hp, bob.hp, fight.game.fight) == (1, 4, None)


def test_two_molotovs_are_no_dual_pair():
    fight, ann = alone(foes("walker", 1), "molotov", "molotov", skills=["ambidextrous"])
    for item in ann.items:
        item.slot = "ready"
    fight.roll("ann", "Throw Molotov (4 dice)")
    assert [item.name for item in ann.items] == ["Molotov"]
