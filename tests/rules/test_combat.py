import pytest

from bot.rules.resolution import Rolled, Shrugged
from bot.rules.wounds import Wounded
from tests.positions import Position

PAIR = [["ned", "amy"]]


def shot(weapon, dice, position=None, **horde):
    position = (position or Position()).give("ned", weapon).put("B1", **horde)
    return position.dice(*dice).do("ned", "shoot", "B1", weapon)


def friends_in_b1(*friends):
    return Position(seats=[["ned", *friends]]).place(**dict.fromkeys(friends, "B1"))


def test_each_die_at_or_above_the_accuracy_kills_one_zombie():
    position = Position().give("ned", "zantetsuken").put("A1", walker=5).dice(1, 3, 4, 5, 6)
    position.do("ned", "melee", "zantetsuken")
    assert (position.zombies, position["ned"].adrenaline, position.actions("ned")) == ({"A1": {"walker": 2}}, 3, 2)


def test_damage_never_adds_up_across_hits():
    position = Position().give("ned", "baseball-bat").put("A1", fatty=1).dice(6, 6).do("ned", "melee", "baseball-bat")
    assert (position.zombies, position.saw(Shrugged)) == ({"A1": {"fatty": 1}}, [Shrugged("A1", 1)])


def test_one_hit_kills_one_zombie_however_great_the_damage():
    assert shot("shotgun", (6, 1), walker=2).zombies == {"B1": {"walker": 1}}


def test_spare_hits_are_lost():
    position = shot("sub-mg", (6, 6, 6), walker=1)
    assert (position.zombies, position["ned"].adrenaline, position.saw(Shrugged)) == ({}, 1, [])


def test_melee_reaches_only_ones_own_zone():
    assert Position().give("ned", "katana").put("B1", walker=1).options("ned", "melee") == {}


def test_melee_hits_go_where_the_player_likes():
    position = Position().give("ned", "fire-axe").put("A1", fatty=1, walker=1, runner=1).dice(6)
    assert position.do("ned", "melee", "fire-axe").choices == ["runner=1", "fatty=1", "walker=1"]
    assert position.answer("walker=1").zombies == {"A1": {"fatty": 1, "runner": 1}}


def test_in_melee_a_fatty_shields_nothing_and_misses_hurt_nobody():
    position = Position(seats=PAIR).give("ned", "katana").put("A1", fatty=1, runner=1).dice(6, 1)
    position.do("ned", "melee", "katana")
    assert (position.zombies, position["amy"].health) == ({"A1": {"fatty": 1}}, 3)


@pytest.mark.parametrize(
    ("weapon", "zones"),
    [("pistol", ["A1", "B1"]), ("sniper-rifle", ["B1", "C1", "D1"]), ("golden-ak-47", ["B1", "C1"])],
)
def test_a_shot_reaches_from_its_least_range_to_its_greatest(weapon, zones):
    position = Position().give("ned", weapon)
    for column in "ABCDEF":
        position.put(f"{column}1", walker=1)
    assert list(position.options("ned", "shoot")) == [f"{zone} {weapon}" for zone in zones]


def test_only_zones_with_zombies_can_be_targeted():
    assert Position().give("ned", "pistol", "molotov").options("ned", "shoot") == {}


def test_a_dual_pair_pools_its_dice_for_one_action():
    position = Position().give("ned", "pistol", "pistol").put("B1", walker=3).dice(3, 3)
    assert position.options("ned", "shoot") == {"B1 pistol*2": 1, "B1 pistol": 1}
    position.do("ned", "shoot", "B1", "pistol*2")
    assert (position.zombies, position.actions("ned")) == ({"B1": {"walker": 1}}, 2)


@pytest.mark.parametrize("hands", [("katana", "machete"), ("kukri", "kukri")])
def test_a_pair_takes_two_dual_weapons_of_one_name(hands):
    assert set(Position().give("ned", *hands).put("A1", walker=1).options("ned", "melee")) == set(hands)


def test_shots_take_the_fatty_then_walkers_then_runners():
    # The rulebook's Shotgun example.
    position = shot("shotgun", (4, 5), fatty=1, walker=2, runner=2)
    assert position.zombies == {"B1": {"walker": 1, "runner": 2}}
    assert position.dice(5, 5).do("ned", "shoot", "B1", "shotgun").zombies == {"B1": {"runner": 1}}


def test_a_zombie_that_the_weapon_cannot_kill_shields_the_ranks_behind_it():
    assert shot("pistol", (6,), fatty=1, walker=1).zombies == {"B1": {"fatty": 1, "walker": 1}}


def test_a_shot_at_range_zero_still_follows_the_priority_and_never_hits_the_shooter():
    position = Position().give("ned", "sub-mg").put("A1", runner=1, walker=1).dice(6, 1, 1)
    position.do("ned", "shoot", "A1", "sub-mg")
    assert (position.zombies, position["ned"].health) == ({"A1": {"runner": 1}}, 3)


def test_a_miss_hits_a_friend_in_the_target_zone():
    # The rulebook's Sawed-Off example.
    position = shot("sawed-off", (2, 6), friends_in_b1("amy"), walker=1)
    assert (position.zombies, position.saw(Wounded)) == ({}, [Wounded("amy", 1, 2, "friendly fire")])


def test_spare_hits_never_hit_a_friend():
    # The rulebook's second Friendly Fire example.
    position = shot("shotgun", (5, 6), friends_in_b1("amy"), runner=1)
    assert (position.zombies, position["amy"].health) == ({}, 3)


def test_friendly_fire_deals_the_weapons_damage():
    assert shot("shotgun", (1, 6), friends_in_b1("amy"), walker=1)["amy"].health == 1


def test_friendly_fire_is_shared_out_miss_by_miss():
    position = shot("sub-mg", (1, 1, 6), friends_in_b1("amy", "doug"), walker=1)
    assert position.choices == ["amy=1,doug=1", "amy=2", "doug=2"]
    position.answer("doug=2")
    assert (position["amy"].health, position["doug"].health) == (3, 1)


def test_friendly_fire_can_lose_the_mission():
    assert shot("shotgun", (1, 1), friends_in_b1("amy"), walker=1).state.ending.won is False


def test_a_friend_beside_the_shooter_is_safe():
    assert shot("pistol", (1,), Position(seats=PAIR), walker=1)["amy"].health == 3


def test_a_sniper_weapon_picks_its_target_and_spares_friends():
    position = shot("army-sniper-rifle", (6, 1), friends_in_b1("amy"), fatty=1, runner=1).answer("runner=1")
    assert (position.zombies, position["amy"].health) == ({"B1": {"fatty": 1}}, 3)


def test_a_weapons_skill_does_not_spread_to_the_other_hand():
    position = friends_in_b1("amy").give("ned", "sniper-rifle", "pistol").put("B1", walker=1).dice(1)
    assert position.do("ned", "shoot", "B1", "pistol")["amy"].health == 2


def test_a_weapon_with_two_lines_uses_the_one_for_the_action():
    position = Position().give("ned", "gunblade").put("A1", patient_0=1)
    assert len(position.do("ned", "melee", "gunblade").saw(Rolled)[0].dice) == 4
    assert len(position.do("ned", "shoot", "A1", "gunblade").saw(Rolled)[0].dice) == 2


def test_a_molotov_kills_everything_without_a_roll_and_is_used_up_noisily():
    position = Position().give("ned", "molotov").put("B1", patient_0=1, fatty=2, runner=1)
    position.do("ned", "throw", "B1", "molotov")
    assert (position.zombies, position.saw(Rolled), position["ned"].adrenaline) == ({}, [], 8)
    assert (position.cards("ned"), position.tokens) == (([], []), {"A1": 1})
    assert position.state.decks["equipment"].discards == ("molotov",)


def test_a_molotov_flies_exactly_one_zone_and_alone():
    position = Position().give("ned", "molotov", "molotov").teach("ned", "ambidextrous")
    position.put("A1", walker=1).put("B1", walker=1).put("C1", walker=1)
    assert position.options("ned", "throw") == {"B1 molotov": 1}


def test_a_molotov_kills_a_friend_even_for_a_sniper():
    position = friends_in_b1("amy").teach("ned", "sniper").give("ned", "molotov").put("B1", walker=1)
    position.do("ned", "throw", "B1", "molotov")
    assert (position["amy"].fate, position.state.ending.won) == ("dead", False)
