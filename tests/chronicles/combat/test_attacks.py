import pytest

from bot.chronicles.combat.fight import FIGHT
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, together


@pytest.mark.parametrize(
    ("gear", "label"),
    [
        (["baseball-bat"], "Attack with Baseball Bat (7 dice)"),
        (["sub-mg"], "Attack with Sub-MG (6 dice)"),
        (["katana", "katana"], "Attack with Katana ×2 (9 dice)"),
        (["kukri", "kukri"], "Attack with Kukri (7 dice)"),
        ([], "Attack with Bare hands (5 dice)"),
    ],
)
def test_the_pool_is_fight_or_shoot_and_the_weapons_dice(gear, label):
    fight, _ = alone(foes("walker", 3), *gear, muscle=3, brains=1)
    assert fight.labels("ann")[0] == label


@pytest.mark.parametrize(("weapon", "forcible"), [("machete", 3), ("fire-axe", 2), ("chainsaw", 1)])
def test_accuracy_is_the_lowest_face_to_force_and_no_free_hit(weapon, forcible):
    fight, _, _ = together(foes("walker", 3), weapon)
    fight.choose("ann", "Attack", (3, 4, 5, *[2] * (fight.dice("ann", "Attack") - 3)))
    assert fight.labels("ann")[-1] == f"Force to {forcible} (+{forcible} Stress)"
    fight.choose("ann", "Keep 0")
    assert fight.enemies == "3 Walkers"


def test_a_weapon_does_not_fire_under_its_minimum_range():
    fight, _ = alone(foes("walker", 1), "sniper-rifle")
    assert not fight.option("ann", "Attack with Sniper Rifle")
    fight.roll("ann", "Disengage", 2)
    assert not fight.option("ann", "Attack")


@pytest.mark.parametrize(
    ("hits", "left"),
    [
        (1, "1 Crawler, 1 Dogz, 1 Runner, 1 Walker and 1 Brute"),
        (2, "1 Crawler, 1 Dogz, 1 Runner and 1 Walker"),
        (3, "1 Crawler, 1 Dogz and 1 Runner"),
        (4, "1 Crawler and 1 Dogz"),
        (5, "1 Crawler"),
    ],
)
def test_shots_go_to_the_slowest_and_to_crawlers_last(hits, left):
    packs = [pack for kind in ("crawler", "dogz", "runner", "walker", "brute") for pack in foes(kind, 1)]
    fight, _ = alone(packs, "shotgun", grit=20)
    fight.roll("ann", "Attack", hits, then=QUIET)
    assert fight.enemies == left


def test_a_shooter_chooses_the_brute_over_the_abomination_which_soaks_up_the_rest():
    fight, _ = alone(foes("abomination", 1) + foes("brute", 1) + foes("walker", 1), "shotgun", grit=9)
    assert "Ann takes out 1 Brute, and wastes 1 hit." in fight.roll("ann", "Attack", 3, then=QUIET)


def test_a_wound_stays_and_the_wounded_still_attacks_in_full():
    fight, ann = alone(foes("brute", 1), "fire-axe")
    assert "Ann leaves 1 Brute at 1 HP." in fight.roll("ann", "Attack", 1)
    assert ann.hp == 2
    fight.roll("ann", "Attack", 1)
    assert fight.game.fight is None


@pytest.mark.parametrize(("hits", "left"), [(1, "1 Brute and 1 Walker"), (2, "2 Walkers")])
def test_melee_hits_go_where_they_kill(hits, left):
    fight, _ = alone(foes("brute", 1) + foes("walker", 2), "fire-axe")
    fight.roll("ann", "Attack", hits)
    assert fight.enemies == left


def test_melee_hits_go_to_runners_first():
    fight, _ = alone(foes("walker", 1) + foes("runner", 1), "fire-axe")
    fight.roll("ann", "Attack", 1)
    assert fight.enemies == "1 Walker"


def test_a_player_who_asks_divides_the_hits():
    fight, _ = alone(foes("brute", 2) + foes("walker", 2), "fire-axe", targets="ask", grit=9)
    fight.roll("ann", "Attack", 3)
    assert fight.labels("ann")[1:] == ["3 on Brutes", "2 on Brutes", "1 on Brutes", "2 on Walkers", "1 on Walkers"]
    fight.choose("ann", "1 on Brutes")
    fight.choose("ann", "2 on Walkers")
    assert [pack.health for pack in fight.game.fight.packs] == [[1, 2]]


def test_nobody_is_asked_to_divide_hits_that_can_go_only_one_way():
    fight, _ = alone(foes("brute", 1) + foes("walker", 2), "baseball-bat", targets="ask")
    assert "Ann takes out 2 Walkers, and wastes 1 hit." in fight.roll("ann", "Attack", 3)


def test_a_sniper_weapon_picks_its_targets():
    fight = Brawl()
    fight.add("Ann", "sniper-rifle")
    fight.meet(foes("abomination", 1) + foes("walker", 1), distance=2)
    fight.roll("ann", "Fire", 1)
    assert fight.enemies == "1 Abomination"


def test_friendly_fire_takes_the_first_hit():
    fight, _, bob = together(foes("walker", 3), "sub-mg")
    assert "Bob loses 1 HP to Ann's Friendly Fire (3/4)." in fight.roll("ann", "Attack", 2, heads=3)
    assert (fight.enemies, bob.hp) == ("2 Walkers", 3)


@pytest.mark.parametrize(("label", "hits", "left"), [("Attack", 0, "3 Walkers"), ("Aim", 2, "1 Walker")])
def test_there_is_no_friendly_fire_without_a_hit_or_with_aim(label, hits, left):
    fight, _, bob = together(foes("walker", 3), "sub-mg")
    assert "Nobody is hit by Friendly Fire." in fight.roll("ann", label, hits, heads=3)
    assert (fight.enemies, bob.hp) == (left, 4)


def test_the_shooter_may_choose_whom_it_strikes():
    fight = Brawl()
    fight.add("Ann", "pistol", targets="ask")
    bob, cat = fight.add("Bob"), fight.add("Cat", grit=3)
    fight.meet(foes("walker", 3))
    fight.roll("ann", "Attack", 1, heads=2)
    assert fight.labels("ann") == ["Cat (5 HP)", "Bob (4 HP)"]
    fight.choose("ann", "Bob")
    assert (bob.hp, cat.hp) == (3, 5)


@pytest.mark.parametrize("gear", [[], ["pistol"]])
def test_trouble_with_nothing_to_drop_and_nobody_to_hit_is_noise(gear):
    fight, _ = alone(foes("walker", 2), *gear, skills=["low-profile"])
    assert "The roll for noise" in fight.roll("ann", "Attack", 1, heads=2, then=QUIET)
    assert fight.enemies == "1 Walker"


def test_trouble_in_melee_lands_the_hits_and_then_drops_the_weapon():
    fight, ann = alone(foes("walker", 2), "fire-axe")
    told = fight.roll("ann", "Attack", 1, heads=2)
    assert told.endswith("Ann takes out 1 Walker.\nAnn loses hold of Fire Axe. Picking it up takes an Action.")
    assert (ann.items, fight.labels("ann")[:2]) == ([], ["Pick up Fire Axe", "End turn"])
    fight.choose("ann", "Pick up")
    assert ([item.slot for item in ann.items], fight.round) == (["ready"], 2)


def test_a_dropped_weapon_is_out_of_reach_from_range_one():
    fight, _ = alone(foes("walker", 1), "fire-axe")
    fight.roll("ann", "Attack", heads=1)
    fight.end("ann")
    fight.roll("ann", "Disengage", 2)
    assert fight.labels("ann") == ["End turn", "Flee the fight", "First Aid for Ann", "Do something else"]


def test_a_dropped_weapon_is_recovered_after_a_win():
    fight, ann, _ = together(foes("walker", 1), "fire-axe")
    fight.roll("ann", "Attack", heads=1)
    fight.roll("bob", "Attack", 1)
    assert ([item.name for item in ann.items], fight.game.loose) == (["Fire Axe"], [])


def test_a_dropped_weapon_is_lost_with_the_field():
    fight, ann = alone(foes("walker", 1), "fire-axe")
    fight.roll("ann", "Attack", heads=1)
    fight.end("ann")
    fight.roll("ann", "Disengage", 2)
    assert "Fire Axe is left behind." in fight.choose("ann", "Flee")
    assert (ann.items, fight.game.loose, fight.game.is_open(FIGHT)) == ([], [], False)


def test_a_reload_weapon_needs_an_action_between_shots():
    fight, _ = alone(foes("walker", 1), "sawed-off", "sawed-off")
    fight.roll("ann", "Attack")
    fight.end("ann", dice=QUIET)
    assert fight.labels("ann")[:3] == ["Reload Sawed-Off", "Attack with Bare hands (4 dice)", "End turn"]
    fight.choose("ann", "Reload")
    assert fight.labels("ann")[0] == "Attack with Sawed-Off ×2 (8 dice)"
