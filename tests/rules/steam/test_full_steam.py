"""Going Full Steam. The tests named for an example follow the rulebook's, with its outcome."""

from collections import Counter

import pytest

from bot.engine.verbs import Action
from bot.rules.combat import attack_of
from bot.rules.hits import Killed
from bot.rules.odds import odds
from bot.rules.resolution import Rolled
from bot.rules.steam.full_steam import Depleted
from tests.frontier import deplete, frontier, kills, settle
from tests.rules.test_odds import every_outcome


def fighter(who, *hands, backpack=(), at="A1"):
    position = frontier(team=[who, "jeb"]).place(jeb="F1")
    return position.give(who, *hands, backpack=backpack).put(at, walker=20)


def pool(position, *move):
    """Return the standard dice, Steam dice and Accuracy of an attack."""
    roll = position.twin().dice(*[6] * 30).do(position.up[0], *move).saw(Rolled)[0]
    return len(roll.dice), len(roll.risky), roll.accuracy


def test_example_1_a_saber_hits_on_two_and_a_one_on_a_standard_die_depletes_nothing():
    position = fighter("bonnie", "saber").dice(1, 4, 2).do("bonnie", "melee", "saber:steam")
    assert position.saw(Rolled) == [Rolled((1, 4), 2, risky=(2,))]
    assert (kills(position), position.cards("bonnie")[0]) == (2, ["saber"])


def test_example_2_a_rifle_reaches_farther_and_is_depleted_after_its_hits_land():
    position = fighter("nora", "winchester", at="E1")
    assert list(position.options("nora", "shoot")) == ["E1 winchester:steam"]
    position.dice(3, 5, 1).do("nora", "shoot", "E1", "winchester:steam")
    assert (kills(position), position.cards("nora")[0]) == (2, ["winchester~depleted"])
    assert [type(event) for event in position.events if type(event) in (Killed, Depleted)] == [Killed, Depleted]
    assert "Winchester is Depleted. Refill it" in position.put("B1", walker=1).refusal(
        "nora", "shoot", "B1", "winchester"
    )


def test_example_3_one_depleted_result_costs_one_of_a_pair():
    position = fighter("richard", "machete", "machete").dice(2, 5, 3, 1).do("richard", "melee", "machete*2:steam")
    assert position.saw(Rolled) == [Rolled((2, 5), 2, risky=(3, 1))]
    assert (kills(position), sorted(position.cards("richard")[0])) == (3, ["machete", "machete~depleted"])
    assert list(position.options("richard", "melee")) == ["machete", "machete:steam"]


def test_example_4_only_the_standard_dice_are_rolled_again_and_two_results_deplete_both():
    position = fighter("thadeus", "sawed-off", "sawed-off", backpack=["plenty-of-shells"])
    position.dice(3, 4, 2, 2, 1, 1, *[5, 5, 5, 2]).do("thadeus", "shoot", "A1", "sawed-off*2:steam")
    assert position.saw(Rolled)[0] == Rolled((3, 4, 2, 2), 3, risky=(1, 1))

    position.answer("reroll")
    assert position.saw(Rolled) == [Rolled((5, 5, 5, 2), 3, "Plenty of Shells", risky=(1, 1))]
    assert (kills(position), position.cards("thadeus")[0]) == (3, ["sawed-off~depleted"] * 2)


def test_two_depleted_results_cost_a_lone_weapon_and_not_the_other_hand():
    position = fighter("nora", "chainsaw", "pickaxe").dice(*[6] * 5, 1, 1).do("nora", "melee", "chainsaw:steam")
    assert position.cards("nora")[0] == ["chainsaw~depleted", "pickaxe"]


def test_a_starting_weapon_has_no_steam():
    assert list(fighter("nora", "pan").options("nora", "melee")) == ["pan"]


@pytest.mark.parametrize(
    ("weapon", "move", "usual", "steaming"),
    [
        ("pickaxe", ["melee"], (2, 0, 4), (2, 1, 3)),
        ("colt-saa", ["shoot", "A1"], (2, 0, 4), (2, 1, 4)),
        ("twin-barrel", ["shoot", "A1"], (3, 0, 3), (3, 2, 3)),
    ],
)
def test_only_melee_gains_accuracy(weapon, move, usual, steaming):
    position = fighter("nora", weapon)
    assert (pool(position, *move, weapon), pool(position, *move, f"{weapon}:steam")) == (usual, steaming)


def test_only_a_rifle_gains_range():
    position = fighter("nora", "colt-saa", "shotgun", at="C1")
    assert list(position.options("nora", "shoot")) == ["C1 shotgun:steam"]


@pytest.mark.parametrize(("weapon", "after"), [("sawed-off", "sawed-off"), ("twin-barrel", "twin-barrel~empty")])
def test_only_a_pistol_gains_a_reload(weapon, after):
    position = fighter("nora", weapon).dice(*[6] * 5).do("nora", "shoot", "A1", f"{weapon}:steam")
    assert position.cards("nora")[0] == [after]


def test_an_empty_pistol_spends_its_reload_before_the_shot():
    position = fighter("nora", "sawed-off").dice(*[6] * 5).do("nora", "shoot", "A1", "sawed-off")
    [way] = position.options("nora", "shoot")
    position.do("nora", "shoot", *way.split())
    assert (kills(position), position.cards("nora")[0]) == (3, ["sawed-off~empty"])


def test_a_card_can_have_a_bonus_of_its_own():
    position = fighter("nora", "guillotines-patriotic-saber").put("A1", bowler_hat=1).dice(*[6] * 7)
    assert kills(position.do("nora", "melee", "guillotines-patriotic-saber")) == 0
    assert kills(position.do("nora", "melee", "guillotines-patriotic-saber:steam")) == 1


def test_a_knife_lends_a_die_and_a_steam_die_to_the_other_hand():
    position = fighter("nora", "pickaxe", "knife")
    assert [pool(position, "melee", way)[:2] for way in ("pickaxe", "pickaxe:steam")] == [(3, 0), (3, 2)]


def test_two_knives_each_lend_the_other_a_die():
    assert pool(fighter("nora", "knife", "knife"), "melee", "knife*2")[:2] == (4, 0)


def test_a_depleted_knife_lends_nothing():
    assert pool(deplete(fighter("nora", "pickaxe"), "nora", "knife"), "melee", "pickaxe:steam")[:2] == (2, 1)


def test_an_engineer_rolls_one_more_standard_die_for_each_weapon_at_full_steam_only():
    position = fighter("leonard", "saber", "saber")
    assert [pool(position, "melee", way)[:2] for way in ("saber*2", "saber*2:steam")] == [(4, 0), (6, 2)]


def test_a_depleted_weapon_keeps_its_slot_and_stays_depleted_through_a_trade_and_the_end_phase():
    position = deplete(frontier(), "henry", "saber").do("henry", "trade", "jeb", "saber~depleted", "")
    assert settle(position.end_round()).reopen().cards("jeb")[0] == ["saber~depleted"]


def test_a_steam_reroll_is_offered_once_a_turn_and_its_result_stands():
    position = fighter("jean", "saber").dice(6, 6, 6, 1, 5).do("jean", "melee", "saber:steam")
    assert position.choices == ["reroll", "keep"]
    assert (kills(position.answer("reroll")), position.cards("jean")[0]) == (4, ["saber"])

    position.dice(6, 6, 6, 1).do("jean", "melee", "saber:steam")
    assert (position.questions, position.cards("jean")[0]) == ([], ["saber~depleted"])


def test_a_steam_reroll_that_is_declined_is_still_there():
    position = fighter("jean", "saber", "pickaxe").dice(6, 6, 6, 1).do("jean", "melee", "saber:steam").answer("keep")
    assert position.dice(6, 6, 6, 1).do("jean", "melee", "pickaxe:steam").choices == ["reroll", "keep"]


@pytest.mark.parametrize(("skills", "dice", "mishap"), [((), 2, 1 / 6), (("1-steam-re-roll",), 3, 1 / 36)])
def test_the_odds_are_those_of_every_possible_roll(skills, dice, mishap):
    position = fighter("nora", "remington").teach("nora", *skills)
    action = Action("nora", "shoot", ("A1", "remington:steam"))
    rolled, chances = (
        Counter(dead for dead, _ in every_outcome(position, action, dice)),
        odds(position.game, attack_of(position.game, action)),
    )
    assert dict(chances.kills.items()) == pytest.approx({dead: times / 6**dice for dead, times in rolled.items()})
    assert chances.mishap == pytest.approx(mishap)
