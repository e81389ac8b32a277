import pytest

from tests.chronicles.combat.fights import QUIET, Brawl, foes


def ranges_fired_at(packs, weapon, distance=5, skills=(), **staging):
    fight = Brawl()
    fight.add("Ann", weapon, skills=skills, grit=9)
    fight.meet(packs, distance=distance, **staging)
    ranges = []
    while fight.option("ann", "Fire"):
        ranges.append(fight.game.fight.range)
        fight.roll("ann", "Fire")
    return ranges


@pytest.mark.parametrize(("weapon", "ranges"), [("sniper-rifle", [3, 2, 1]), ("pistol", [1]), ("fire-axe", [])])
def test_a_weapon_has_as_many_shots_as_its_range(weapon, ranges):
    assert ranges_fired_at(foes("walker", 3), weapon) == ranges


@pytest.mark.parametrize(("kind", "ranges"), [("runner", [1]), ("dogz", [1]), ("crowz", [3, 2, 1])])
def test_runners_and_dogz_leave_time_for_one(kind, ranges):
    assert ranges_fired_at(foes("walker", 1) + foes(kind, 1), "sniper-rifle") == ranges


@pytest.mark.parametrize(
    ("staging", "ranges"),
    [
        ({"distance": 2}, [2, 1]),
        ({"distance": 0}, []),
        ({"advantage": 2}, [3, 2, 1, 1, 1]),
        ({"dark": 1}, [1]),
        ({"surprised": True}, []),
    ],
)
def test_the_staging_changes_the_number(staging, ranges):
    assert ranges_fired_at(foes("walker", 3), "sniper-rifle", **staging) == ranges


def test_a_tactician_is_not_surprised_out_of_them():
    assert ranges_fired_at(foes("walker", 3), "pistol", skills=["tactician"], surprised=True) == [1]


def test_a_reload_weapon_fires_once_and_starts_the_round_empty():
    assert ranges_fired_at(foes("walker", 3), "sawed-off", advantage=2) == [1]


def test_the_longest_range_fires_first():
    fight = Brawl()
    fight.add("Ann", "pistol")
    fight.add("Bob", "sniper-rifle")
    fight.meet(foes("walker", 3), distance=5)
    assert (fight.asked("ann"), fight.asked("bob")) == ([], ["an Opening Shot at Range 3"])
    fight.roll("bob", "Fire", 1)
    assert fight.choose("bob", "Hold fire") == "Bob holds fire."
    assert fight.asked("ann") == fight.asked("bob") == ["an Opening Shot at Range 1"]


def test_a_holstered_pair_is_drawn_for_free():
    fight = Brawl()
    ann = fight.add("Ann", "fire-axe", "pistol", "pistol")
    fight.meet(foes("walker", 3), distance=5)
    assert fight.labels("ann") == ["Draw and fire Pistol ×2 (6 dice)", "Hold fire"]
    fight.roll("ann", "Draw", 1)
    assert [item.name for item in ann.held("ready")] == ["Pistol", "Pistol"]
    assert fight.asked("ann") == ["your turn, with your Main and Support Actions left"]


def test_trouble_is_no_friendly_fire_yet_and_the_noise_counts_in_round_one():
    fight = Brawl()
    fight.add("Ann", "pistol")
    bob = fight.add("Bob")
    fight.meet(foes("walker", 2), distance=5)
    fight.roll("ann", "Fire", 1, heads=2)
    assert (fight.enemies, bob.hp) == ("1 Walker", 4)
    assert "The roll for noise is 2: nothing comes." in fight.end("ann", "bob", dice=QUIET)
    assert "noise" not in fight.end("ann", "bob")


def test_darkness_comes_with_the_night_and_hinders():
    fight = Brawl()
    fight.add("Ann", "fire-axe")
    fight.game.minute = 22 * 60
    assert "The darkness is hindering" in fight.meet(foes("walker", 3))
    assert "with Trouble" in fight.roll("ann", "Attack")


def test_the_gm_may_make_the_darkness_impairing():
    fight = Brawl()
    fight.add("Ann", "fire-axe")
    fight.meet(foes("walker", 3), dark=2)
    fight.roll("ann", "Attack")
    assert next(line.fall for line in fight.game.lines if line.fall).heads == 2
