"""Missions, non-player Survivors and their groups."""

import pytest

from bot.chronicles import city, missions, people, rolls
from bot.chronicles.missions import Brief
from bot.chronicles.shelter import phase
from bot.chronicles.state import GM
from bot.content.chronicles.book import book
from tests.chronicles.deeds import hits, public, refusal
from tests.chronicles.scenes import Scene


def under_way(kind):
    scene = Scene("session-z")
    scene.add("Ann"), scene.add("Bob")
    scene.do(missions.draw_up, Brief(kind, "university", "hospital", "Ward Nine", "Get in", "Stay quiet"))
    scene.choose(GM, "Begin")
    return scene


def test_a_mission_is_secret_until_it_begins_and_its_twist_for_good():
    scene = Scene("session-z")
    scene.add("Ann")
    told = scene.do(missions.draw_up, Brief())
    plan = scene.game.plan
    assert (public(scene), plan.twist in told, scene.game.mission) == ("", True, None)
    told = scene.choose(GM, "Begin")
    assert (plan.objectives[0].name in public(scene), plan.twist in told) == (True, False)
    assert (scene.game.mission, scene.game.phase) == (plan, "mission")
    assert "is under way" in refusal(scene, missions.draw_up, Brief())


def test_the_generator_suits_the_type_and_the_location_to_the_district():
    scene = Scene()
    scene.do(missions.draw_up, Brief())
    kinds = set()
    for _ in range(100):
        scene.choose(GM, "Draw up another")
        plan = scene.game.plan
        district = book().districts[plan.district]
        assert plan.kind in district.missions
        assert plan.location in [each.id for each in district.locations]
        assert [(each.main, "{" in each.name) for each in plan.objectives] == [(True, False), (False, False)]
        kinds.add(plan.kind)
    assert len(kinds) >= 8
    scene.choose(GM, "Drop")
    assert (scene.game.plan, scene.game.prompts) == (None, {})


def test_an_objective_is_five_xp_and_a_boost_once():
    scene = under_way("exploration")
    scene.do(missions.achieve, "stay")
    assert [(who.xp, who.adrenaline) for who in scene.game.party] == [(5, 5), (5, 5)]
    assert "done already" in refusal(scene, missions.achieve, "stay quiet")


def test_objectives_can_be_added_up_to_ten():
    scene = under_way("exploration")
    assert "already" in refusal(scene, missions.add_objective, "get in")
    for number in range(8):
        scene.do(missions.add_objective, f"Errand {number}")
    assert "up to 10" in refusal(scene, missions.add_objective, "One more")


@pytest.mark.parametrize(
    ("done", "given", "xp", "end"),
    [
        ([], None, 3, "has failed"),
        (["stay"], None, 5 + 4, "has failed"),
        (["get", "stay"], None, 10 + 5, "is a success"),
        (["get"], 1, 5 + 1, "is a success"),
    ],
)
def test_the_end_of_a_mission_is_three_to_five_xp(done, given, xp, end):
    scene = under_way("exploration")
    for objective in done:
        scene.do(missions.achieve, objective)
    assert f"Ward Nine {end}." in scene.do(phase.come_home, given)
    assert (scene.game["bob"].xp, scene.game.mission) == (xp, None)


@pytest.mark.parametrize(("won", "threat"), [(True, 2), (False, 3)])
def test_secure_area_lowers_the_locations_threat_level(won, threat):
    scene = under_way("secure-area")
    scene.do(missions.achieve, "get in" if won else "stay quiet")
    scene.do(phase.come_home)
    assert (city.threat_at(scene.game, "university", "hospital"), city.threat_at(scene.game, "university")) == (
        threat,
        1,
    )


def test_seek_new_shelter_gives_one():
    scene = under_way("seek-new-shelter")
    scene.do(missions.achieve, "get in")
    assert "Supply Check:" in scene.do(phase.come_home)
    assert scene.game.shelter.district == scene.game.district == "university"


def test_a_supply_run_spares_the_supply_check():
    scene = under_way("supply-run")
    scene.do(phase.settle_in, site="bus", dice=[4, 1])
    scene.do(missions.achieve, "get in")
    told = scene.do(phase.come_home)
    assert ("no Supply Check" in told, "rolls" in told) == (True, False)


def test_a_stranger_is_made_up_and_changed_in_secret():
    scene = Scene()
    told = scene.do(people.introduce, None, {}, dice=[1, 1, 1, 1])
    assert told.splitlines()[0] == "Odalys (Tough: Resolve DL1, Speed 2, Strength and HP 2)"
    assert ("Motivation: Find a brother" in told, public(scene)) == (True, "")
    told = scene.do(people.introduce, "odalys", {"level": "formidable", "gear": "A bow", "motivation": None})
    assert ("Resolve DL2, Speed 3, Strength and HP 4" in told, "Find a brother" in told) == (True, True)
    assert scene.do(people.introduce, None, {}, dice=[1, 1, 1, 3, 1, 1]).startswith("Big Anselm")
    assert "Shorten it to 40" in refusal(scene, people.introduce, "x" * 41, {})


def test_a_groups_ratings_are_chosen_or_rolled():
    scene = Scene()
    scene.do(people.found_group, "Night Shift", {"morale": 6}, dice=[1, 2, 3, 4])
    assert ([*scene.game.groups["night-shift"].ratings.values()], public(scene)) == ([1, 2, 6, 3, 4], "")


@pytest.mark.parametrize(("before", "successes", "after"), [(2, 0, 2), (2, 3, 3), (6, 1, 6)])
def test_one_effort_raises_disposition_by_one_at_most(before, successes, after):
    scene = Scene()
    party = [scene.add("Ann"), scene.add("Bob")]
    scene.do(people.found_group, "Street Rats", {"disposition": before})
    scene.do(rolls.call_for, party, "appeal", rolls.Circumstances(), "street rats")
    for who in party:
        scene.choose(who.id, "Roll", hits(successes))
        assert "Disposition" not in public(scene)
    assert people.groups(scene.game)["street-rats"].ratings["disposition"] == after
