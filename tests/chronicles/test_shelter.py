"""Making a shelter, and the Shelter Phase."""

import pytest

from bot.chronicles import city, harm, overrides
from bot.chronicles.character import HINDERING, Condition, Injury
from bot.chronicles.clock import DAY, HOUR, WEEK
from bot.chronicles.shelter import building, downtime, phase
from bot.chronicles.state import GM, TEAM
from bot.chronicles.world import Opening, Shelter
from tests.chronicles.deeds import gear, hits, public, refusal, roll
from tests.chronicles.scenes import Scene

PLENTY = [1, *hits(1), *hits(1)]


def away(*assets):
    scene = Scene()
    scene.add("Ann"), scene.add("Bob")
    scene.game.shelter = Shelter("Home", "Bus", 1, "slums", [Opening("Door 1", "door", 15, 15)], [*assets])
    return scene


def at_home(*assets):
    scene = away(*assets)
    scene.do(phase.come_home, dice=PLENTY)
    return scene


def openings(scene):
    return [(each.name, each.hp) for each in scene.game.shelter.openings]


def test_a_site_has_its_size_in_openings_and_assets_with_one_alarm():
    scene = Scene()
    scene.do(building.build, "The Fort", district="slums", dice=[4, 1, 3, 4, 6, 2, 4, 2, 5, 4, 4, 4, 5, 1, 1])
    assert openings(scene) == [("Door 1", 15), ("Door 2", 15), ("Window 3", 5), ("Window 4", 5)]
    assert scene.game.shelter.assets == ["security-alarm", "library", "library", "easy-access-scavenge"]
    assert "one Security Alarm" in refusal(scene, building.add_asset, "security-alarm")
    assert "from 4 to 10 openings" in refusal(scene, building.build, site="church", openings=3)


@pytest.mark.parametrize(("choice", "hp"), [("Window 3 and Window 4", [15, 15, 10, 10]), ("Door 1", [30, 15, 5, 5])])
def test_reinforcing_doubles_a_door_or_two_windows(choice, hp):
    scene = Scene()
    scene.do(building.build, site="bus", openings=4, dice=[1, 4, 4, 1, 4])
    assert scene.labels(TEAM) == ["Window 3 and Window 4", "Door 1"]
    scene.choose(TEAM, choice)
    assert [each for _, each in openings(scene)] == hp


def test_session_z_ends_with_a_small_shelter_and_a_supply_check():
    scene = Scene("session-z")
    ann = scene.add("Ann")
    scene.do(overrides.grant, None, "Compass", {}, broken=False)
    scene.do(phase.settle_in, dice=[6, 6, 1, 1, 4, 1, 5, *hits(0)])
    assert (scene.game.shelter.site, scene.game.phase, ann.shortages) == ("Bus", "shelter", ["medication-shortage"])
    assert ([item.name for item in scene.game.shelter.store], scene.game.prompts) == (["Compass"], {})


def test_coming_home_mends_all_but_a_serious_injury():
    scene = away()
    ann = scene.add("Cy", "pistol", skills=["hoard", "sprint"])
    ann.hp, ann.stress, ann.items[0].ruined, ann.shortages = 0, 5, True, ["weakened"]
    ann.conditions, ann.injuries = [Condition("Limping", HINDERING, until="shelter")], [Injury("muscle", WEEK)]
    scene.do(phase.come_home, dice=[*PLENTY, *hits(1, 3)])
    assert (ann.hp, ann.max_hp, ann.stress, ann.adrenaline, ann.in_effect) == (3, 3, 0, 0, ["hoard"])
    assert (ann.conditions, ann.shortages, gear(ann)) == ([], [], [("Pistol", "ready")])
    assert (scene.game.district, scene.game.minute) == ("slums", DAY + 8 * HOUR)
    assert "not out on a mission" in refusal(scene, phase.come_home)


def test_nobody_goes_home_with_a_roll_or_a_death_unsettled():
    scene = away()
    roll(scene, scene.game["ann"], "spot", [5, 2, 2, 2])
    assert "Ann has a roll or a wound to settle" in refusal(scene, phase.come_home)
    scene.do(harm.doom, scene.game["ann"], "a bite")
    assert "Someone is dying" in refusal(scene, phase.come_home)


@pytest.mark.parametrize(
    ("face", "action", "shortage"),
    [(2, "Scavenge", "weakened"), (3, "Tinker", "unreliable-gear"), (5, "Heal", "medication-shortage")],
)
def test_someone_goes_short_for_each_success_missing(face, action, shortage):
    scene = away()
    told = scene.do(phase.come_home, dice=[face, *hits(1), 5, 5, 1, 1])
    assert told.index("Ann has 1 success.") < told.index(f"Bob rolls {action}") < told.index("is 1 success short")
    assert scene.labels(TEAM) == ["Bob goes short", "Ann goes short"]
    assert "who goes short" in refusal(scene, city.set_out)
    scene.choose(TEAM, "Ann")
    scene.do(city.set_out)
    assert [who.shortages for who in scene.game.party] == [[shortage], []]


@pytest.mark.parametrize(
    ("assets", "short"), [(["easy-access-heal"], ["weakened"]), (["easy-access-scavenge"] * 2, [])]
)
def test_easy_access_is_a_free_success_of_its_own_kind(assets, short):
    scene = away(*assets)
    scene.do(phase.come_home, dice=[1, *hits(0), *hits(0)])
    assert ([who.shortages for who in scene.game.party], scene.labels(TEAM)) == ([short, short], [])


def test_a_mission_begun_with_no_shelter_has_all_three_shortages():
    scene = at_home()
    scene.do(building.abandon)
    scene.do(city.set_out)
    assert scene.game["bob"].shortages == ["weakened", "unreliable-gear", "medication-shortage"]
    assert "There is no shelter" in scene.do(phase.come_home)
    scene.do(phase.settle_in, site="bus", dice=[4, 1])
    scene.do(city.set_out)
    assert scene.game["bob"].shortages == []


def test_all_three_shelter_actions_take_one_tap_and_assets_add_dice():
    scene = at_home("source-of-rumors", "library", "library", "workshop")
    scene.do(building.set_opening, "door 1", 2)
    told = scene.choose("ann", "Do it all", hits(1, 5) + hits(3, 6) + hits(1, 5))
    assert told.index("3 XP from study") < told.index("Ann rolls Tinker to repair Door 1")
    assert (scene.game["ann"].xp, openings(scene), scene.labels("ann")) == (3, [("Door 1", 15)], [])
    assert scene.labels(GM) == ["Roll a Rumor", "I will tell it"]
    assert "no Make action left" in refusal(scene, downtime.build_something, scene.game["ann"], "Ladder")


def test_make_is_kept_until_there_is_something_to_make():
    scene = at_home()
    ann = scene.game["ann"]
    scene.choose("ann", "Do it all", hits(0) + hits(0))
    assert (scene.labels("ann"), scene.labels(GM), ann.xp) == ([], [], 0)
    scene.do(overrides.grant, None, "Petrol", {}, broken=False)
    scene.choose("ann", "Make a Molotov of Petrol", hits(1))
    assert (gear(ann), scene.game.pile) == ([("Molotov", "holster")], [])


@pytest.mark.parametrize(("successes", "label"), [(0, "Katana (broken)"), (1, "Katana")])
def test_make_repairs_an_item(successes, label):
    scene = at_home()
    scene.do(overrides.grant, scene.game["ann"], "Katana", {}, broken=True)
    scene.choose("ann", "Repair Katana", hits(successes))
    assert scene.game["ann"].items[0].label == label
    assert scene.labels("ann") == ["Do it all", "Gather Rumors", "Study or train", "Skip the rest"]


def test_make_builds_only_something_simple():
    scene = at_home()
    ann = scene.game["ann"]
    assert "no simple thing" in refusal(scene, downtime.build_something, ann, "shotgun")
    scene.do(downtime.build_something, ann, "Rope ladder", dice=hits(1))
    assert gear(ann) == [("Rope ladder", "backpack")]


def test_shelter_actions_lapse_when_skipped_or_when_a_mission_begins():
    scene = at_home()
    scene.choose("ann", "Skip")
    assert (scene.labels("ann"), len(scene.game.prompts)) == ([], 1)
    scene.do(city.set_out)
    assert not scene.game.prompts


def test_only_the_gm_learns_whether_a_rumor_is_true():
    scene = at_home()
    scene.choose("ann", "Gather", hits(1))
    assert "is false" in scene.do(downtime.spread, "The bridge is open.", true=False)
    assert (public(scene), scene.labels(GM)) == ("Rumor: The bridge is open.", [])
    scene.choose("bob", "Gather", hits(1))
    scene.choose(GM, "Roll", [1, 1, 3])
    assert [(rumor.text[:13], rumor.true) for rumor in scene.game.rumors[1:]] == [("A lamp blinks", True)]
    assert "{" not in public(scene)
