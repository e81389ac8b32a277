import pytest

from bot.chronicles.state import GM
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled


def against(packs, *gear, **sheet):
    """Return a fight in which Ann has won the Initiative."""
    fight = Brawl()
    ann = fight.add("Ann", *gear, **sheet)
    fight.meet(packs, dice=rolled(ann.dice("cool") - max(pack.foe.resolve for pack in packs), 1))
    return fight, ann


@pytest.mark.parametrize(("ambush", "first"), [(False, "Attack"), (True, "Fire")])
def test_opening_shots_take_an_ambush(ambush, first):
    fight = Brawl()
    fight.add("Ann", "pistol")
    fight.meet(foes("harmless", 1), distance=5, ambush=ambush, dice=() if ambush else rolled(4, 1))
    assert fight.labels("ann")[0].startswith(first)


@pytest.mark.parametrize(("staging", "dice"), [({}, rolled(4)), ({"surprised": True}, ())])
def test_the_failed_and_the_surprised_act_after_them_in_every_round(staging, dice):
    fight = Brawl()
    ann = fight.add("Ann")
    fight.meet(foes("harmless", 1), dice=dice, **staging)
    assert ann.hp == 3
    fight.end("ann")
    assert (fight.round, ann.hp) == (2, 2)


def test_people_who_join_a_fight_bring_initiative_for_the_next_round():
    fight, _ = alone(foes("walker", 1), grit=4)
    fight.meet(foes("harmless", 1))
    assert "Ann acts after the enemy.\nRound 2" in fight.end("ann", dice=rolled(6))


@pytest.mark.parametrize(("level", "resolve"), [("harmless", 0), ("tough", 1), ("dangerous", 1), ("formidable", 2)])
def test_the_highest_resolve_is_the_difficulty_of_every_roll(level, resolve):
    fight, _ = against(foes("harmless", 1) + foes(level, 1), "fire-axe", evade="ask")
    assert (fight.dice("ann", "Attack"), fight.dice("ann", "Disengage")) == (5 - resolve, 4 - resolve)
    fight.end("ann")
    assert fight.dice("ann", "Evade") == 4 - resolve


def test_any_weapon_hurts_them_and_shots_go_by_speed():
    fight, _ = against(foes("formidable", 1) + foes("tough", 1), "sub-mg", grit=8)
    told = fight.roll("ann", "Attack", 3, then=QUIET * 2)
    assert "Ann takes out 1 Tough person, and leaves 1 Formidable person at 3 HP." in told
    assert "1 Formidable person makes 4 Attacks on Ann." in told


@pytest.mark.parametrize(("level", "likeliest"), [("tough", "They surrender"), ("dangerous", "They withdraw")])
def test_at_half_their_number_the_gm_is_asked(level, likeliest):
    fight, _ = against(foes(level, 4, hp=1), "katana", evade="ask")
    fight.roll("ann", "Attack with Katana, then", 1)
    assert fight.asked(GM) == []
    fight, ann = against(foes(level, 4, hp=1), "katana", evade="ask")
    fight.roll("ann", "Attack", 2)
    assert fight.labels(GM)[0] == likeliest
    fight.choose(GM, likeliest)
    assert (fight.game.fight, ann.hp) == (None, 4)


def test_those_who_fight_on_do_not_waver_twice():
    fight, _ = against(foes("harmless", 4), "katana")
    fight.roll("ann", "Attack", 2)
    fight.choose(GM, "They fight on")
    fight.roll("ann", "Attack", 1)
    assert (fight.asked(GM), fight.enemies) == ([], "1 Harmless person")


def test_the_din_is_a_die_for_each_noisy_survivor_and_three_strength_and_brings_walkers():
    fight, _ = against(foes("tough", 4), "pistol", grit=8)
    assert "The roll for noise is 2 2 1" in fight.roll("ann", "Attack", then=(2, 2, 1))
    assert fight.enemies == "4 Tough people and 1 Walker"


def test_the_living_do_not_eat_the_fallen():
    fight, ann = against(foes("formidable", 1))
    fight.end("ann", dice=[6])
    assert (fight.game.fight, ann.hp, fight.asked(GM)) == (None, 0, [])
