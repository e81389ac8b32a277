import pytest

from bot.chronicles.state import GM
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled, together


@pytest.mark.parametrize(("kind", "needs"), [("crawler", 1), ("brute", 1), ("walker", 2), ("runner", 3), ("ratz", 4)])
@pytest.mark.parametrize("short", [0, 1])
def test_disengaging_takes_the_highest_speed_in_successes(kind, needs, short):
    fight, _ = alone(foes("crawler", 1) + foes(kind, 1))
    fight.roll("ann", f"Disengage (4 dice, needs {needs})", needs - short)
    assert fight.place("ann") == ("contact" if short else "away")


def test_it_takes_the_main_action_and_lasts_for_the_round():
    fight, ann, bob = together(foes("walker", 3), "pistol")
    fight.roll("ann", "Disengage", 2)
    assert fight.asked("ann") == ["your turn at Range 1, with your Support Action left"]
    assert not fight.option("ann", "Attack")
    fight.end("ann", "bob")
    assert (ann.hp, bob.hp, fight.place("ann")) == (4, 1, "contact")


def test_attacks_are_lost_with_nobody_in_contact():
    fight, _ = alone(foes("walker", 3))
    fight.roll("ann", "Disengage", 2)
    assert fight.end("ann") == "3 Walkers find nobody within reach.\nRound 2"


def test_an_extra_attack_shoots_from_range_one_but_cannot_swing():
    fight, _ = alone(foes("walker", 3), "sniper-rifle", skills=["blitz", "bloodlust"])
    fight.roll("ann", "Disengage", 2)
    assert [label for label in fight.labels("ann") if "Attack" in label] == ["Attack with Sniper Rifle (5 dice)"]


def test_fleeing_takes_range_one_and_an_action_and_the_fight_goes_on():
    fight, _, _ = together(foes("walker", 1))
    assert not fight.option("ann", "Flee")
    fight.roll("ann", "Disengage", 2)
    fight.choose("ann", "Flee")
    fight.end("bob")
    assert (fight.round, fight.asked("ann")) == (2, [])
    fight.choose("bob", "Do something else")
    fight.roll("bob", "Disengage", 2)
    assert (fight.round, fight.place("bob")) == (3, "contact")


def test_one_who_disengages_after_attacking_is_asked_whether_to_flee():
    fight, _ = alone(foes("walker", 3), "fire-axe", skills=["fast"])
    fight.roll("ann", "Attack", 1)
    fight.roll("ann", "Disengage", 2)
    assert "The field is left to 2 Walkers." in fight.choose("ann", "Flee")


def test_noise_frees_the_others_for_the_round_and_is_noisy():
    fight, _, _ = together(foes("ratz", 1))
    fight.choose("ann", "Make Noise")
    assert fight.option("ann", "Disengage (4 dice, needs 4)")
    fight.choose("bob", "Disengage (no roll)")
    assert fight.place("bob") == "away"
    assert "The roll for noise" in fight.end("ann", "bob", dice=QUIET)
    assert fight.option("bob", "Disengage (4 dice")


def test_two_can_make_noise_for_each_other():
    fight, _, _ = together(foes("walker", 1))
    fight.choose("ann", "Make Noise")
    fight.choose("bob", "Make Noise")
    assert fight.option("ann", "Disengage (no roll)")


def with_bob_down():
    fight = Brawl()
    fight.add("Ann")
    bob = fight.add("Bob")
    fight.meet(foes("walker", 1))
    bob.hp = 0
    return fight, bob


def test_the_unconscious_die_in_contact_at_the_end_of_the_next_round_if_the_gm_approves():
    fight, bob = with_bob_down()
    assert "1 Attack on Ann" in fight.end("ann")
    assert fight.asked(GM) == []
    assert "Bob is dying" in fight.end("ann")
    assert bob.standing == "playing"
    fight.choose(GM, "Approve")
    assert bob.standing == "dead"


def test_one_who_is_dragged_clear_lives_and_can_be_revived_once_a_day():
    fight, bob = with_bob_down()
    fight.end("ann")
    assert not fight.option("ann", "First Aid")
    assert "dragging Bob along" in fight.roll("ann", "Disengage", 2)
    fight.choose("ann", "First Aid for Bob", rolled(4, 2))
    assert (bob.hp, fight.asked(GM)) == (2, [])
    assert fight.asked("bob") == ["your turn at Range 1, with your Main and Support Actions left"]
    assert not fight.option("bob", "First Aid for Bob")


def test_first_aid_needs_the_patient_clear_too():
    fight, _, bob = together(foes("walker", 1))
    bob.hp = 1
    fight.roll("ann", "Disengage", 2)
    assert not fight.option("ann", "First Aid")


def test_when_all_are_down_the_dead_have_them():
    fight, _ = alone(foes("walker", 4))
    assert "Ann is dying: left among the dead." in fight.end("ann", dice=[6])
    assert (fight.game.fight, fight.asked(GM)) == (None, ["does Ann die?"])


def test_a_party_that_can_hurt_nothing_is_told_so_and_backs_away_by_default():
    fight = Brawl()
    fight.add("Ann", "pistol")
    assert "No blade or gun at hand can hurt 1 Brute." in fight.meet(foes("brute", 1))
    assert fight.labels("ann")[0].startswith("Disengage")
    fight.roll("ann", "Disengage", 1)
    assert fight.labels("ann")[0] == "Flee the fight"


def test_nobody_flees_by_default_while_a_friend_can_still_win():
    fight, _, _ = together(foes("brute", 1), "fire-axe")
    assert [fight.labels(name)[0].split()[0] for name in ("ann", "bob")] == ["Attack", "Disengage"]
    fight.roll("bob", "Disengage", 1)
    assert fight.labels("bob")[0] == "End turn"
