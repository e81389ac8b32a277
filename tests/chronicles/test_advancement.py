"""Adrenaline on a mission, and levels between them."""

import pytest

from bot.chronicles import adrenaline, creation, flow, levels
from bot.content.chronicles.book import book
from tests.chronicles.deeds import hits, questions, roll
from tests.chronicles.scenes import Scene


def with_skills(**sections):
    scene = Scene()
    ann = scene.add("Ann")
    ann.skills = sections
    scene.do(adrenaline.gain, ann, 0)
    return scene, ann


@pytest.mark.parametrize(("points", "active"), [(6, 1), (7, 2), (18, 2), (19, 3), (42, 3), (43, 4)])
def test_each_section_adds_its_skill(points, active):
    scene, ann = with_skills(blue=["slippery"], yellow=["sprint"], orange=["fast"], red=["jump"])
    scene.do(adrenaline.gain, ann, points)
    assert ann.in_effect == ["slippery", "sprint", "fast", "jump"][:active]


def test_a_roll_unlocks_a_skill_at_the_campaigns_own_threshold():
    scene, ann = with_skills(yellow=["sprint"])
    scene.game.settings.thresholds = (2, 4, 6)
    assert "Ann reaches Yellow and unlocks Sprint." in roll(scene, ann, "spot", hits(2))


def test_a_section_with_several_skills_gives_one():
    scene, ann = with_skills(yellow=["sprint", "hoard"])
    scene.do(adrenaline.gain, ann, 7)
    assert scene.labels("ann") == ["Sprint", "Hoard"]
    scene.choose("ann", "Hoard")
    assert (ann.in_effect, scene.game.prompts) == (["hoard"], {})


def test_shared_toughness_heals_nobody_by_coming_and_going():
    scene, ann = with_skills(blue=["tough"], red=["brother-in-arms"])
    bob = scene.add("Bob")
    bob.hp = 2
    scene.do(adrenaline.gain, ann, 43)
    assert (bob.hp, bob.max_hp) == (4, 6)
    scene.do(creation.bench, ann)
    assert (bob.hp, bob.max_hp) == (2, 4)


@pytest.mark.parametrize(
    ("level", "choices"),
    [
        (1, ["raise a Proficiency", "learn a Skill for the Yellow section"]),
        (2, ["raise a Proficiency", "favor an Action"]),
        (3, ["raise a Proficiency", "learn a Skill for the Orange section"]),
        (4, ["raise an Attribute"]),
        (5, ["raise a Proficiency", "learn a Skill for the Red section"]),
        (6, ["raise a Proficiency", "favor an Action"]),
        (7, ["raise a Proficiency", "learn a Skill for the Red section"]),
        (8, ["raise an Attribute"]),
        (9, []),
    ],
)
def test_every_twenty_xp_is_a_level(level, choices):
    scene, ann = with_skills()
    ann.level = level - 1
    scene.do(levels.award, [ann], 20 * level - 1, "each")
    assert not scene.game.prompts
    scene.do(levels.award, [ann], 1, "each")
    assert (ann.level, questions(scene, "ann")) == (min(8, level), choices)


@pytest.mark.parametrize(("level", "offered"), [(1, 18 + 14), (3, 18 + 14 + 8), (5, 46)])
def test_a_new_skill_is_limited_by_rank_and_not_known_yet(level, offered):
    scene, ann = with_skills(blue=["hoard"])
    ann.level = level - 1
    scene.do(levels.award, [ann], 20 * level, "each")
    skills = {each.name for each in book().skills.values()} & {*scene.labels("ann")}
    assert (len(skills), "Hoard" in skills) == (offered - 1, False)


def test_levels_are_taken_one_at_a_time_and_change_the_sheet():
    scene, ann = with_skills()
    ann.scores["combat"] = 5
    scene.do(levels.award, [ann], 40, "each")
    scene.choose("ann", "Combat to 6")
    assert ann.level == 1
    assert "Ann reaches level 2!" in scene.choose("ann", "Lucky")
    assert "Combat to 7" not in scene.labels("ann")
    scene.choose("ann", "Heal")
    assert (ann.scores["combat"], ann.skills, ann.favored) == (6, {"yellow": ["lucky"]}, ["heal"])


def test_an_attribute_may_pass_three_and_raises_hit_points_and_stress():
    scene = Scene()
    ann = scene.add("Ann", grit=3)
    ann.level = 3
    scene.do(levels.award, [ann], 80, "each")
    scene.choose("ann", "Grit to 4")
    assert (ann.hp, ann.max_hp, ann.max_stress) == (6, 6, 12)


def test_the_choices_of_a_level_wait_on_the_bench():
    scene, ann = with_skills()
    scene.do(levels.award, [ann], 40, "each")
    scene.do(creation.bench, ann)
    assert not scene.game.prompts
    scene.do(creation.bench, ann)
    assert ann.level == 1
    while scene.game.prompts:
        scene.do(flow.answer, min(scene.game.prompts))
    assert (ann.level, sum(ann.scores.values()), len(ann.known), len(ann.favored)) == (2, 20, 1, 1)
