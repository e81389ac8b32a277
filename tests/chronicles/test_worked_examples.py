"""The rulebook's own examples, but for those of combat."""

from bot.chronicles import clock, harm, inventory, overrides, people, tasks, travel
from bot.chronicles.character import HINDERING, IMPAIRING, Condition
from bot.chronicles.pools import Check, pool
from bot.chronicles.state import TEAM
from tests.chronicles.deeds import conditions, gear, hits, refusal, roll
from tests.chronicles.scenes import Scene


def test_seven_dice_for_tinker_are_six_ordinary_and_one_mastery():
    scene = Scene()
    roll(scene, scene.add("Roger", brains=3, survival=4), "tinker", hits(1, 7))
    fall = scene.game.lines[0].fall
    assert (len(fall.ordinary), len(fall.mastery)) == (6, 1)


def test_a_chainsaw_that_counts_as_two_fills_the_hands_or_the_holster():
    scene = Scene()
    ann = scene.add("Ann", "compass")
    scene.do(overrides.grant, ann, "Chainsaw", {"bulk": 2}, broken=False)
    assert gear(ann)[1] == ("Chainsaw", "ready")
    assert "no room in hand" in inventory.misfit(ann, ann.items[0], "ready")
    scene.do(inventory.stow, ann, "chainsaw", "holster")
    assert "no room in the holster" in refusal(scene, inventory.stow, ann, "compass", "holster")


def test_search_weapons_2_is_two_searches_on_the_weapon_table():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(tasks.search, "weapons", 2)
    scene.choose(TEAM, "Ann", [*hits(3), 4, 6])
    scene.choose(TEAM, "Ann", [*hits(3), 6, 4])
    assert ([item.name for item in ann.items], scene.game.prompts) == (["Kukri", "Shotgun"], {})


def test_sight_impaired_by_night_and_by_a_flash_is_still_impaired_at_dawn():
    scene = Scene()
    ann, dawn = scene.add("Ann"), clock.DAY + clock.DAWN
    scene.do(harm.afflict, ann, Condition("Poor sight", IMPAIRING, "night", dawn))
    scene.do(harm.afflict, ann, Condition("Poor sight", IMPAIRING, "a flash"))
    assert (len(ann.conditions), pool(scene.game, Check("ann", "spot")).turned) == (2, 2)
    scene.do(clock.pass_time, clock.until(scene.game, clock.DAWN))
    assert ([each.source for each in ann.conditions], pool(scene.game, Check("ann", "spot")).turned) == (["a flash"], 2)


def test_the_street_rats_ratings():
    told = Scene().do(people.found_group, "Street Rats", {})
    assert [line.partition(":")[0] for line in told.splitlines()[1:]] == [
        "Size 5, Large",
        "Disposition 2, Unfriendly",
        "Morale 4, Optimistic",
        "Leadership 2, Weak",
        "Resources 5, Prosperous",
    ]


def test_a_failed_risk_accident_and_encounter():
    scene = Scene()
    reno, shamsia, yuka = scene.add("Reno", "baseball-bat", "pistol"), scene.add("Shamsia"), scene.add("Yuka")
    scene.do(travel.set_off, "downtown")
    scene.choose(TEAM, "Reno", [*hits(0), 5, 3, 4])
    scene.choose(TEAM, "Reno: Tinker", hits(0))
    scene.choose("reno", "Baseball Bat")
    scene.choose(TEAM, "Shamsia: Stunt", hits(0))
    scene.choose(TEAM, "Yuka: Appeal", hits(0))
    assert [item.name for item in reno.items] == ["Pistol"]
    assert (conditions(shamsia), conditions(yuka)) == ([("Tired", HINDERING)], [("Demoralized", HINDERING)])
