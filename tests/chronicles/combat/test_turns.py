import pytest

from bot.chronicles import flow, rolls, tasks
from bot.chronicles.naming import RuleError
from bot.chronicles.world import Goal
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled, together


def test_a_round_of_attacking_takes_one_tap():
    fight, _ = alone(foes("walker", 3), "fire-axe", evade="spare")
    assert fight.labels("ann")[:2] == ["Attack with Fire Axe (5 dice)", "End turn"]
    told = fight.roll("ann", "Attack", 1, then=rolled(4, 1)).splitlines()
    assert told[3:5] == ["Ann takes out 1 Walker.", "2 Walkers make 2 Attacks on Ann."]
    assert told[-3:] == ["Ann Evades 1 Attack.", "Ann loses 1 HP to the dead (3/4).", "Round 2"]


def test_the_turn_can_be_kept_for_a_support_action_but_no_second_attack():
    fight, _ = alone(foes("walker", 3), "fire-axe", "pistol")
    fight.roll("ann", "Attack with Fire Axe, then do more", 1)
    assert fight.asked("ann") == ["your turn, with your Support Action left"]
    assert fight.labels("ann") == ["End turn", "Draw Pistol", "Do something else"]
    fight.choose("ann", "Draw")
    assert fight.round == 2


def test_survivors_act_in_any_order_and_the_dead_wait_for_all():
    fight, ann, _ = together(foes("walker", 1))
    assert fight.end("bob") == "Bob stays on guard."
    assert (fight.asked("bob"), ann.hp) == ([], 4)
    assert "1 Walker makes 1 Attack: 1 on Ann." in fight.end("ann")


def test_a_second_tap_on_a_button_does_nothing():
    fight, _ = alone(foes("walker", 1))
    [number] = fight.game.prompts
    fight.do(flow.answer, number, "improvise")
    with pytest.raises(RuleError, match="has been settled"):
        fight.do(flow.answer, number, "improvise")


def test_aim_takes_the_support_action_and_is_not_offered_when_it_would_change_nothing():
    fight, _ = alone(foes("walker", 2), "pistol")
    assert not fight.option("ann", "Aim")
    fight.meet(foes("brute", 1))
    assert fight.option("ann", "Aim").detail == "Support Action. Main Action. Hits Walkers. Noisy"
    assert fight.option("ann", "Attack with Pistol").detail == "Main Action. Cannot hurt what it would hit. Noisy"
    fight.choose("ann", "Do something else")
    assert not fight.option("ann", "Aim")


def test_aim_lasts_for_the_round_and_no_longer():
    fight, _ = alone(foes("walker", 3) + foes("brute", 1), "pistol", skills=["blitz"], grit=9)
    fight.roll("ann", "Aim", 1)
    fight.roll("ann", "Attack with Pistol", 1, then=QUIET)
    fight.roll("ann", "Attack with Pistol", 1)
    assert fight.enemies == "1 Walker and 1 Brute"


def test_a_dual_expert_can_still_aim():
    fight, _, _ = together(foes("walker", 3), "pistol", "pistol", skills=["dual-expert"])
    assert fight.option("ann", "Aim").detail.startswith("Support Action. Main Action")


def test_an_extra_attack_does_not_throw_the_main_action_away():
    fight, _ = alone(foes("walker", 1) + foes("crawler", 1, abilities=["impervious"]), "fire-axe", skills=["bloodlust"])
    fight.roll("ann", "Attack", 1)
    assert fight.asked("ann") == ["your turn, with your Main and Support Actions left"]


def test_drawing_swaps_weapons_and_comes_first_when_the_one_in_hand_is_useless():
    fight, ann = alone(foes("brute", 1), "pistol", "fire-axe", "crowbar", "katana")
    assert fight.labels("ann")[:2] == ["Draw Fire Axe", "End turn"]
    assert not fight.option("ann", "Draw Katana")  # it is in the backpack
    fight.choose("ann", "Draw Fire Axe")
    assert sorted(item.name for item in ann.held("holster")) == ["Crowbar", "Pistol"]
    assert fight.labels("ann")[0] == "Attack with Fire Axe (5 dice)"


def test_a_trade_costs_the_giver_an_action_and_needs_them_side_by_side():
    fight, _, bob = together(foes("walker", 1), "pistol", "pistol")
    assert fight.labels("ann").count("Give Pistol to Bob") == 1
    fight.choose("ann", "Give Pistol")
    assert [item.name for item in bob.held("ready")] == ["Pistol"]
    assert fight.asked("ann") == ["your turn, with your Main Action left"]
    fight.roll("bob", "Disengage", 2)
    assert not fight.option("ann", "Give")


def test_a_players_own_roll_takes_an_action():
    fight, ann, _ = together(foes("walker", 1))
    for action in ("Support", "Main"):
        told = fight.do(rolls.make, ann, "tinker", rolls.Circumstances(), dice=rolled(4, 1))
        assert f"Ann spends the {action} Action." in told
    with pytest.raises(RuleError, match="takes an Action of your turn"):
        fight.do(rolls.make, ann, "tinker", rolls.Circumstances())


def test_a_prolonged_action_goes_on_an_action_at_a_time():
    fight, _ = alone(foes("walker", 1))
    fight.do(tasks.begin, "tinker", [Goal("The gate", 3)])
    fight.choose("ann", "Work on The gate", rolled(4, 2))
    assert "The gate is done" in fight.choose("ann", "Work on The gate", rolled(4, 1))
    assert fight.round == 2


def test_only_one_born_leader_leads_in_a_round_and_the_action_is_used_at_once():
    fight = Brawl()
    fight.add("Ann", skills=["born-leader"])
    fight.add("Bob", "fire-axe", "pistol", skills=["born-leader"])
    fight.add("Cat", "fire-axe", "pistol")
    fight.meet(foes("walker", 1))
    fight.end("cat")
    fight.choose("ann", "Lead Cat")
    assert not fight.option("bob", "Lead")
    assert fight.asked("cat") == ["an Extra Action (Born Leader) to use now"]
    assert fight.labels("cat")[:2] == ["Pass", "Draw Pistol"]
    assert not fight.option("cat", "Attack")
    assert not fight.option("cat", "Disengage")
    fight.choose("cat", "Pass")
    assert fight.asked("cat") == []


def test_one_who_is_led_before_their_turn_may_aim_and_keeps_the_turn():
    fight = Brawl()
    fight.add("Ann", skills=["born-leader", "tactician"])
    fight.add("Bob", "pistol")
    fight.meet(foes("brute", 1) + foes("walker", 1), surprised=True)
    fight.choose("ann", "Lead Bob")
    fight.choose("bob", "Aim")
    fight.end("ann")
    fight.roll("bob", "Attack with Pistol", 1, then=QUIET)
    assert fight.enemies == "1 Brute"
