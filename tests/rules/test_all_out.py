"""Going All-Out. The tests named for an example follow the rulebook's, with its outcome."""

from collections import Counter

import pytest

from bot.engine.verbs import Action
from bot.rules.all_out import Broke, Mended
from bot.rules.hits import Killed
from bot.rules.resolution import Rolled
from tests.positions import Position
from tests.rules.test_odds import every_outcome, odds_of


def fighter(*hands, backpack=(), who="marian", **keys):
    position = Position(seats=[[who, "amy"]], **{"rules": "all-out"} | keys).place(amy="F1")
    return position.give(who, *hands, backpack=backpack).put("A1", walker=20)


def kills(position):
    return sum(sum(event.horde.values()) for event in position.saw(Killed))


def test_example_1_a_one_on_a_standard_die_is_no_break():
    position = fighter("tactical-tomahawk").dice(3, 1, 5).do("marian", "melee", "tactical-tomahawk:all-out")
    assert position.saw(Rolled) == [Rolled((3, 1), 3, risky=(5,))]
    assert (kills(position), position.cards("marian")[0]) == (2, ["tactical-tomahawk"])


def test_example_2_the_hits_land_and_then_the_weapon_is_discarded():
    position = fighter("mossberg-500").dice(4, 6, 5, 1).do("marian", "shoot", "A1", "mossberg-500:all-out")
    assert (kills(position), position.cards("marian")[0]) == (3, [])
    assert [type(event) for event in position.events if type(event) in (Killed, Broke)] == [Killed, Broke]
    assert position.state.decks["equipment"].discards == ("mossberg-500",)


def test_example_3_one_break_costs_one_of_a_pair():
    position = fighter("katana", "katana").dice(4, 5, 2, 3, 4, 5, 6, 1).do("marian", "melee", "katana*2:all-out")
    assert (kills(position), position.cards("marian")[0]) == (5, ["katana"])
    assert "katana" in position.options("marian", "melee")


def test_example_4_only_the_standard_dice_are_rolled_again_and_two_breaks_cost_both():
    position = fighter("h-k-mp7", "h-k-mp7", backpack=["plenty-of-bullets"])
    position.dice(5, 2, 2, 2, 2, 2, 5, 6, 1, 1, 3, 3, *[5, 5, 5, 2, 2, 2]).do(
        "marian", "shoot", "A1", "h-k-mp7*2:all-out"
    )
    assert position.saw(Rolled)[0].hits == 3

    position.answer("reroll")
    assert position.saw(Rolled) == [Rolled((5, 5, 5, 2, 2, 2), 5, "Plenty of Bullets", risky=(5, 6, 1, 1, 3, 3))]
    assert (kills(position), position.cards("marian")[0]) == (5, [])


def test_it_is_offered_only_under_its_rule_and_with_a_value():
    assert list(fighter("katana", "molotov").options("marian", "melee")) == ["katana", "katana:all-out"]
    assert list(fighter("molotov").put("B1", walker=1).options("marian", "throw")) == ["B1 molotov"]
    core = fighter("katana", who="ned", rules="ko")
    assert list(core.options("ned", "melee")) == ["katana"]
    assert "cannot use the Katana, All-Out now" in core.refusal("ned", "melee", "katana:all-out")


def test_an_all_out_die_that_misses_hits_a_friend():
    position = fighter("pistol").place(amy="A1").dice(6, 2).do("marian", "shoot", "A1", "pistol:all-out")
    assert position["amy"].health == 2


def test_a_weapon_that_its_shot_has_emptied_still_breaks_and_its_loaded_twin_does_not():
    position = fighter("sawed-off", "sawed-off").dice(3, 3, 1, 1).do("marian", "shoot", "A1", "sawed-off:all-out")
    assert position.cards("marian")[0] == ["sawed-off"]


def test_the_one_in_hand_breaks_and_not_its_twin_in_the_backpack():
    position = fighter("kukri", backpack=["kukri"]).dice(4, 4, 1, 1).do("marian", "melee", "kukri:all-out")
    assert position.cards("marian") == ([], ["kukri"])


def test_the_winning_blow_still_breaks_its_weapon():
    position = fighter("crowbar", win={"cleared": "A1"}).put("A1", walker=1).dice(6, 1)
    position.do("marian", "melee", "crowbar:all-out")
    assert (position.state.ending.won, position.cards("marian")[0]) == (True, [])


@pytest.mark.parametrize(("answer", "left"), [("repair-kit", (["katana"] * 2, [])), ("break", ([], ["repair-kit"]))])
def test_a_repair_kit_may_cancel_every_break_of_an_attack(answer, left):
    position = fighter("katana", "katana", backpack=["repair-kit"]).dice(*[1] * 8)
    assert position.do("marian", "melee", "katana*2:all-out").choices == ["repair-kit", "break"]
    assert position.reopen().answer(answer).cards("marian") == left


def test_spare_parts_takes_another_weapon_of_the_attacks_kind():
    position = fighter("kukri", backpack=["pistol", "crowbar"], who="michelle").dice(1, 1, 1, 1)
    assert position.do("michelle", "melee", "kukri:all-out").choices == ["break", "crowbar"]
    assert position.answer("crowbar").cards("michelle") == (["kukri"], ["pistol"])


def test_ignore_1_break_cancels_a_whole_roll_once_a_round():
    position = fighter("katana", "katana").teach("marian", "ignore-1-break").put("A1", fatty=1).dice(*[1] * 30)
    assert position.do("marian", "melee", "katana*2:all-out").saw(Mended) == [Mended("marian")]
    assert position.do("marian", "melee", "katana:all-out").cards("marian")[0] == ["katana"]
    assert position.end_round().do("marian", "melee", "katana:all-out").cards("marian")[0] == ["katana"]


def test_a_free_all_out_action_keeps_the_turn_open_and_pays_for_nothing_else():
    position = fighter("pistol").teach("marian", "1-free-all-out-ranged-action").dice(*[3] * 9)
    for _ in range(3):
        position.do("marian", "shoot", "A1", "pistol")
    assert position.options("marian", "shoot") == {"A1 pistol:all-out": 0}
    assert position.do("marian", "shoot", "A1", "pistol:all-out").up == ["amy"]


@pytest.mark.parametrize(
    ("hands", "verb", "weapon", "dice"),
    [
        (["ka-bar"], "melee", "ka-bar", 1),
        (["kukri", "ka-bar"], "melee", "kukri", 3),
        (["ka-bar", "ka-bar"], "melee", "ka-bar*2", 4),
        (["pistol", "ka-bar"], "shoot", "pistol", 1),
        (["pattons-357-magnum"], "shoot", "pattons-357-magnum", 2),
        (["pattons-357-magnum", "pattons-45-long-colt"], "shoot", "pattons-357-magnum", 4),
        (["pattons-357-magnum", "pattons-45-long-colt"], "shoot", "pattons-45-long-colt", 5),
    ],
)
def test_some_weapons_add_dice_to_the_other_hand(hands, verb, weapon, dice):
    position = fighter(*hands).do("marian", verb, *["A1"] * (verb == "shoot"), weapon)
    assert len(position.saw(Rolled)[0].dice) == dice


@pytest.mark.parametrize("friend", ["A1", "B1"])
@pytest.mark.parametrize(
    ("skills", "horde", "dice"),
    [([], {"walker": 3}, 2), (["lucky"], {"walker": 2}, 3), (["roll-6-1-damage-ranged", "lucky"], {"fatty": 2}, 3)],
)
def test_the_odds_match_every_roll_played_out(skills, horde, dice, friend):
    position = fighter("pistol", who="ned").teach("ned", *skills).put("A1", **horde).place(amy=friend)
    position["amy"].health, move = 30, ("shoot", "A1", "pistol:all-out")
    outcomes = zip(*every_outcome(position, Action("ned", move[0], move[1:]), dice), strict=True)

    found = odds_of(position, move)
    assert found.mishap == pytest.approx(1 / 6)
    for chances, seen in zip(found[:2], map(Counter, outcomes), strict=True):
        expected = {each: count / 6**dice for each, count in seen.items()}
        assert {each: chance for each, chance in chances.items() if chance} == pytest.approx(expected)


def test_spare_parts_can_save_one_of_a_pair_with_the_other():
    position = fighter("katana", "katana", who="michelle").dice(*[1] * 8).do("michelle", "melee", "katana*2:all-out")
    assert position.answer("katana").cards("michelle")[0] == ["katana"]
