"""Heal, Catch a Break, Hearten, repairs, rest and camp."""

import pytest

from bot.chronicles import city, clock, recovery, travel
from bot.chronicles.character import HINDERING, Condition
from bot.chronicles.clock import DAY, HOUR
from bot.chronicles.pools import Check
from bot.chronicles.state import TEAM
from tests.chronicles.deeds import conditions, hits, refusal
from tests.chronicles.scenes import Scene


def test_heal_restores_a_hit_point_a_success_once_a_day_for_each_patient():
    scene = Scene()
    ann, bob = scene.add("Ann"), scene.add("Bob")
    heal = Check("ann", "heal")
    assert "Ann is not hurt" in refusal(scene, recovery.treat, heal, ann)
    ann.hp, bob.hp = 3, 0
    assert "Bob comes to, and regains 2 HP (2/4)." in scene.do(recovery.treat, heal, bob, dice=hits(2))
    assert "treated today" in refusal(scene, recovery.treat, Check("bob", "heal"), bob)
    scene.do(recovery.treat, heal, ann, dice=hits(3))
    scene.do(clock.pass_time, DAY)
    scene.do(recovery.treat, heal, bob, dice=hits(1))
    assert (ann.hp, bob.hp) == (4, 3)


def test_a_medication_shortage_allows_one_hit_point_at_a_time():
    scene = Scene()
    ann = scene.add("Ann")
    ann.hp, ann.shortages = 1, ["medication-shortage"]
    scene.do(recovery.treat, Check("ann", "heal"), ann, dice=hits(3))
    assert ann.hp == 2
    scene.do(recovery.rest, 6 * HOUR)
    assert ann.hp == 3


def test_a_break_trades_adrenaline_for_stress_within_the_colour_once_a_day():
    scene = Scene()
    ann = scene.add("Ann")
    assert "no Stress" in refusal(scene, recovery.catch_a_break, ann)
    ann.stress, ann.adrenaline = 5, 10
    assert "Spend up to 3" in refusal(scene, recovery.catch_a_break, ann, 4)
    scene.do(recovery.catch_a_break, ann, 1)
    assert (ann.stress, ann.adrenaline) == (4, 9)
    assert "a break today" in refusal(scene, recovery.catch_a_break, ann)
    scene.do(clock.pass_time, DAY)
    scene.do(recovery.catch_a_break, ann)
    assert (ann.stress, ann.adrenaline) == (2, 7)
    scene.do(clock.pass_time, DAY)
    assert "no Adrenaline to spend within Yellow" in refusal(scene, recovery.catch_a_break, ann)


def test_one_survivor_a_day_heartens_the_others():
    scene = Scene()
    party = [scene.add(name) for name in ("Ann", "Bob", "Cy")]
    scene.do(recovery.hearten, Check("ann", "hearten"), dice=hits(2))
    assert [who.adrenaline for who in party] == [2, 2, 2]
    assert "One a day" in refusal(scene, recovery.hearten, Check("bob", "hearten"))
    scene.game.phase = "shelter"
    assert "only in the Mission Phase" in refusal(scene, recovery.hearten, Check("bob", "hearten"))


def test_an_hours_tinkering_restores_protection():
    scene = Scene()
    [jacket] = scene.add("Ann", "flak-jacket").items
    assert "has lost HP" in refusal(scene, recovery.repair, Check("ann", "tinker"), jacket)
    jacket.wear = 2
    scene.do(recovery.repair, Check("ann", "tinker"), jacket, dice=hits(1))
    assert (jacket.protection, scene.game.minute) == (1, 9 * HOUR)
    scene.do(recovery.repair, Check("ann", "tinker"), jacket, dice=hits(3))
    assert jacket.protection == 2


def test_six_hours_of_rest_restore_muscle_and_shed_brains_once_a_day():
    scene = Scene()
    scene.game.minute = 0
    ann = scene.add("Ann", muscle=2, brains=3, grit=4)
    ann.hp, ann.stress = 1, 8
    ann.conditions = [Condition("Tired", HINDERING), Condition("Limping", HINDERING, until="shelter")]
    assert "too short a rest for Ann" in scene.do(recovery.rest, 6 * HOUR - 1)
    assert "Ann rests: 3/6 HP, Stress 5/14, and no longer Tired." in scene.do(recovery.rest, 6 * HOUR)
    assert "A second rest today" in scene.do(recovery.rest, 6 * HOUR)
    assert (ann.hp, ann.stress, conditions(ann)) == (3, 5, [("Limping", HINDERING)])
    scene.do(recovery.rest, 7 * HOUR)
    assert (ann.hp, ann.stress) == (5, 2)


def camping(threat):
    scene = Scene()
    scene.add("Ann").stress = 3
    scene.add("Bob", grit=1)
    scene.do(travel.arrive, "slums")
    scene.do(city.set_threat, "slums", "", threat)
    scene.do(recovery.camp)
    return scene


def test_a_camp_at_threat_level_0_needs_no_roll():
    game = camping(0).game
    assert (game["ann"].stress, game.minute, game.prompts) == (1, 16 * HOUR, {})


@pytest.mark.parametrize(("threat", "dice"), [(1, 4), (2, 3), (3, 2), (4, 2)])
def test_a_scout_finds_eight_quiet_hours(threat, dice):
    scene = camping(threat)
    assert "looking for a camp already" in refusal(scene, recovery.camp)
    assert scene.labels(TEAM)[0] == f"Ann: Scout ({dice} dice)"
    scene.choose(TEAM, "Ann", hits(1, dice))
    assert (scene.game["ann"].stress, scene.game.minute) == (1, 16 * HOUR)


def test_a_failed_camp_brings_a_horde_and_no_rest():
    scene = camping(1)
    scene.choose(TEAM, "Ann", [*hits(0), 1])
    assert ([pack.tally() for pack in scene.game.fight.packs], scene.game["ann"].stress) == (["4 Walkers"], 3)
    assert "during a fight" in refusal(scene, recovery.rest, 8 * HOUR)
    assert "during a fight" in refusal(scene, recovery.hearten, Check("ann", "hearten"))


def test_moving_on_ends_the_search_for_a_camp():
    scene = camping(2)
    scene.do(travel.arrive, "uptown")
    assert not scene.game.prompts
