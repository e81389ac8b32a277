import pytest

from bot.chronicles.combat.glance import glance
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled, together


@pytest.mark.parametrize(
    ("kind", "mutation", "ability", "by_axe", "by_shotgun"),
    [
        ("brute", "", "", True, True),
        ("abomination", "", "", False, False),
        ("walker", "berserker", "", True, False),
        ("walker", "", "unbearable", False, True),
        ("walker", "", "impervious", False, False),
    ],
)
def test_what_a_weapon_can_kill(kind, mutation, ability, by_axe, by_shotgun):
    for weapon, kills in (("fire-axe", by_axe), ("shotgun", by_shotgun)):
        fight, ann, _ = together(foes(kind, 1, mutation, [ability] if ability else []), weapon)
        fight.roll("ann", f"Attack with {ann.items[0].name}", 3)
        assert (fight.game.fight is None) == kills


@pytest.mark.parametrize(("weapon", "hp"), [("fire-axe", 2), ("shotgun", 4)])
def test_each_toxic_kill_in_melee_costs_a_hit_point(weapon, hp):
    fight, ann, _ = together(foes("brute", 3, "toxic"), weapon)
    fight.roll("ann", "Attack", 5)
    assert (fight.enemies, ann.hp) == ("1 Toxic Brute", hp)


def test_nobody_knocks_themselves_out_on_toxic_spray_unasked():
    fight, ann, _ = together(foes("walker", 5, "toxic"), "fire-axe")
    assert "Ann takes out 3 Toxic Walkers, and holds back 2 hits." in fight.roll("ann", "Attack", 5)
    assert ann.hp == 1


def test_one_who_asks_may_hold_back_from_the_toxic():
    fight, ann, _ = together(foes("walker", 2, "toxic"), "fire-axe", targets="ask")
    fight.roll("ann", "Attack", 2)
    fight.choose("ann", "Hold back")
    assert (fight.enemies, ann.hp) == ("2 Toxic Walkers", 4)


def test_a_skinner_leaves_a_crawler_in_a_round_but_not_in_opening_shots():
    fight = Brawl()
    fight.add("Ann", "pistol")
    fight.meet(foes("walker", 3, "skinner"), distance=1)
    fight.roll("ann", "Fire", 1)
    assert fight.enemies == "2 Skinner Walkers"
    fight.roll("ann", "Attack", 4, then=QUIET)
    assert fight.enemies == "2 Crawlers"


def test_a_seeker_makes_runners_of_its_walkers_and_hides_among_them():
    fight, ann = alone(foes("walker", 3, "seeker"), "fire-axe", targets="ask", grit=18)
    assert ann.hp == 17
    assert [(pack.name, pack.health, pack.speed) for pack in glance(fight.game).packs] == [
        ("Frenzied Walkers", (1, 1, 1), 3)
    ]
    assert "Seeker" not in fight.roll("ann", "Attack", 2)
    assert (fight.enemies, ann.hp) == ("1 Frenzied Walker", 15)


def test_a_spotted_seeker_falls_first_and_the_rest_slow_down():
    fight, ann = alone(foes("walker", 3, "seeker") + foes("walker", 1), "fire-axe", grit=18)
    assert "Ann picks out the Seeker." in fight.choose("ann", "Spot the Seeker", rolled(4, 1))
    fight.roll("ann", "Attack", 1)
    assert ([pack.tally() for pack in fight.game.fight.packs], ann.hp) == (["3 Walkers"], 14)


def test_a_boosted_zombie_has_more_hit_points_and_the_same_strength():
    fight, ann = alone(foes("brute", 1, abilities=["boosted"]), "fire-axe")
    assert "leaves 1 Brute at 1 HP" in fight.roll("ann", "Attack", 3)
    assert ann.hp == 2


@pytest.mark.parametrize(("ability", "attacks"), [("fast", 4), ("very-fast", 6)])
def test_the_fast_have_more_attacks_in_the_zombie_phase_only(ability, attacks):
    fight, ann = alone(foes("runner", 2, abilities=[ability]), grit=18)
    assert ann.hp == 18
    assert f"2 Runners make {attacks} Attacks" in fight.end("ann")


@pytest.mark.parametrize(("successes", "hp"), [(0, 3), (1, 4)])
def test_a_grabbing_zombie_drags_the_disengaged_back(successes, hp):
    fight, ann = alone(foes("walker", 1, abilities=["grabbing"]))
    fight.roll("ann", "Disengage", 2)
    fight.end("ann", dice=rolled(4, successes))
    assert ann.hp == hp


def test_a_meat_shield_is_shot_first():
    fight, _, _ = together(foes("brute", 1) + foes("ratz", 2, abilities=["meat-shield"]), "shotgun")
    assert [pack.name for pack in glance(fight.game).packs] == ["Ratz", "Brute"]
    fight.roll("ann", "Attack", 2)
    assert fight.enemies == "1 Brute"
