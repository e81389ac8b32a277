from bot.rules.steam.armor import ArmorRolled
from tests.frontier import frontier, next_round, plain, settle

B52, ALPHA = "body-armor-type-b52", "body-armor-type-alpha"


def armoured(*cards, **horde):
    position = plain().place(jeb="F1").give("henry", backpack=cards).put("A1", **horde)
    position["henry"].health = 9
    return position


def test_the_example_two_dice_against_two_walkers_and_none_against_the_steam_monster():
    position = frontier(team=["anthony"]).give("anthony", backpack=[B52]).put("A1", walker=2, steam_monster=1)
    position["anthony"].health = 3
    position.dice(5, 2).end_round()
    assert (position.saw(ArmorRolled), position["anthony"].health) == ([ArmorRolled("anthony", (5, 2), 4)], 1)


def test_of_two_armors_the_better_one_is_rolled_once():
    position = armoured(ALPHA, B52, walker=3).dice(3, 4, 5, 6, 6, 6)
    position.do("jeb", "end").do("henry", "end")
    assert (position.saw(ArmorRolled), position["henry"].health) == ([ArmorRolled("henry", (3, 4, 5), 4)], 8)


def test_a_runner_is_rolled_against_twice():
    assert next_round(armoured(B52, runner=1).dice(6, 1))["henry"].health == 8


def test_an_abomination_goes_for_whoever_has_no_armor_to_lose():
    position = plain().give("henry", backpack=[B52]).put("A1", walker=2, bowler_hat=1).dice(6, 6)
    next_round(position)
    assert (position["henry"].health, position["jeb"].health) == (3, 1)


def test_armor_stops_neither_friendly_fire_nor_a_blast():
    position = armoured(B52, walker=1).place(jeb="B1").give("jeb", "old-timer", "dynamite").dice(1, 6, 6)
    assert position.do("jeb", "shoot", "A1", "old-timer")["henry"].health == 8
    assert settle(position.do("jeb", "throw", "A1", "dynamite"))["henry"].fate == "dead"


def test_the_alpha_keeps_friendly_fire_off_its_wearer():
    position = armoured(ALPHA, walker=1).place(jeb="B1").give("jeb", "old-timer").dice(1)
    assert position.do("jeb", "shoot", "A1", "old-timer")["henry"].health == 9
