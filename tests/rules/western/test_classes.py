"""The five classes, and what a Companion lends of theirs."""

import pytest

from bot.rules.resolution import Rolled
from tests.frontier import OPENINGS, TOWN, frontier, kills, next_round, plain, settle, sight


def in_town(who, **keys):
    return frontier(TOWN, [who], openings=OPENINGS, **keys)


def gunslinger(*hands):
    return frontier(team=["hannah"]).give("hannah", *hands).put("B1", walker=20)


def faithful(**horde):
    return frontier(team=["jeb", "henry"]).put("C1", **horde)


@pytest.mark.parametrize(
    ("who", "health", "weapon"),
    [
        ("henry", 3, "pan"),
        ("hannah", 2, "old-timer"),
        ("carl", 2, "springfield"),
        ("jeb", 2, "springfield"),
        ("jean", 2, "old-timer"),
    ],
)
def test_a_class_sets_health_and_the_first_weapon(who, health, weapon):
    position = frontier(team=[who], dealt=True)
    assert (position[who].health, position.cards(who)) == (health, ([weapon], []))


def test_a_brawler_charges_up_to_two_zones_into_zombies_for_free_once_a_turn():
    position = frontier().put("C1", walker=1).put("D1", walker=1)
    assert list(position.options("henry", "charge")) == ["C1"]
    assert (position.do("henry", "charge", "C1").actions("henry"), position.options("henry", "charge")) == (3, {})


def test_a_gunslinger_fans_six_dice_at_five_and_must_reload():
    position = gunslinger("old-timer").dice(6, 5, 4, 3, 2, 1).do("hannah", "shoot", "B1", "old-timer:fan")
    assert (position.saw(Rolled), kills(position)) == ([Rolled((6, 5, 4, 3, 2, 1), 5)], 2)
    assert position.options("hannah", "shoot") == {}
    assert "B1 old-timer:fan" in position.do("hannah", "reload", "old-timer~empty").options("hannah", "shoot")


def test_only_one_pistol_is_fanned_and_never_a_rifle():
    assert [way for way in gunslinger("old-timer", "old-timer").options("hannah", "shoot") if ":fan" in way] == [
        "B1 old-timer:fan"
    ]
    assert list(gunslinger("springfield").options("hannah", "shoot")) == ["B1 springfield"]


def test_fanning_keeps_the_pistols_damage_and_takes_bonus_and_steam_dice_and_the_free_reload():
    position = gunslinger("remington").teach("hannah", "fanning", "1-die-ranged").put("B1", brute=9).dice(*[5] * 8)
    settle(position.stack("bounty").do("hannah", "shoot", "B1", "remington:steam:fan"))
    assert (position.zombies["B1"], position.cards("hannah")[0]) == ({"brute": 1}, ["remington"])


def test_townsfolk_search_again_and_see_through_rooms():
    position = in_town("molly").stack("equipment", "saber", "water")
    assert sight(position, "molly")["C1"] == 2
    assert position.do("molly", "search").do("molly", "search").actions("molly") == 1
    other = in_town("jeb").stack("equipment", "saber").do("jeb", "search")
    assert ("C1" in sight(other, "jeb"), other.options("jeb", "search")) == (False, {})


def test_vade_retro_halts_a_zone_for_this_round_but_not_its_abomination():
    position = faithful(walker=2, runner=1, bowler_hat=1).do("jeb", "vade-retro", "C1")
    assert (position.actions("jeb"), position.put("D1", walker=1).options("jeb", "vade-retro")) == (2, {})
    assert next_round(position).zombies == {"C1": {"walker": 3, "runner": 1}, "B1": {"bowler-hat": 1}}
    assert "C1" not in next_round(position).zombies


def test_the_halted_neither_attack_nor_take_an_extra_activation_but_still_hinder_a_move():
    position = frontier(team=["jeb"], spawns={"F1": "starting"}).teach("jeb", "vade-retro").put("A1", walker=1)
    position["jeb"].level = 1
    assert position.do("jeb", "vade-retro", "A1").options("jeb", "move") == {"B1": 2}
    assert next_round(position.stack("zombies", 34))["jeb"].health == 2


def test_a_halted_zombie_that_is_shoved_stays_halted():
    position = frontier(team=["jeb"]).teach("jeb", "vade-retro", "shove").put("A1", walker=1)
    position.do("jeb", "vade-retro", "A1").do("jeb", "shove", "B1")
    assert next_round(position).zombies == {"B1": {"walker": 1}}


def test_the_faithful_throw_water_as_holy_water_and_others_only_drink_it():
    position = faithful(walker=1).put("B1", bowler_hat=1).give("jeb", backpack=["water"]).give("henry", "water")
    assert position.options("henry", "sprinkle") == {}
    assert position.twin().do("henry", "eat", "water")["henry"].adrenaline == 3
    assert kills(position.do("jeb", "sprinkle", "B1", "water")) == 1


@pytest.mark.parametrize(
    ("companion", "lent"),
    [
        ("May", ["charge"]),
        ("Meg", ["fanning"]),
        ("Carl", ["can-search-more-than-once", "home-defender"]),
        ("Anthony", ["vade-retro", "blessing"]),
        ("Jean", ["engineer"]),
    ],
)
def test_a_companion_lends_their_class_abilities_and_nothing_else(companion, lent):
    position = plain(companions={companion: "A1"}).do("jeb", "rally", companion.lower())
    assert ([grant.skill for grant in position["jeb"].learned], position["jeb"].health) == (lent, 2)


def test_an_ability_held_twice_counts_once():
    position = frontier(team=["jean"], companions={"Leonard": None}).give("jean", "saber").put("A1", walker=9)
    assert len(position.dice(*[6] * 9).do("jean", "melee", "saber:steam").saw(Rolled)[0].dice) == 3
