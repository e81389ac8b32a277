"""The GM's last word."""

import pytest

from bot.chronicles import overrides, rolls
from bot.chronicles.character import Injury
from bot.chronicles.combat import hordes
from tests.chronicles.deeds import public, refusal
from tests.chronicles.scenes import Scene


@pytest.mark.parametrize(
    ("figure", "typed", "read", "value"),
    [
        ("hp", "−1", "hp", 3),
        ("hp", "-9", "hp", 0),
        ("hp", "9", "hp", 4),
        ("stress", " + 2 ", "stress", 2),
        ("stress", "99", "stress", 8),
        ("max_hp", "7", "hp", 7),
        ("max_hp", "0", "max_hp", 1),
        ("max_stress", "-3", "max_stress", 5),
        ("grit", "+1", "max_stress", 10),
        ("level", "3", "xp", 60),
        ("xp", "19", "level", 0),
    ],
)
def test_a_figure_is_set_or_changed_with_no_consequences(figure, typed, read, value):
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(overrides.set_figure, ann, figure, typed)
    assert (getattr(ann, read), scene.game.prompts) == (value, {})


def test_a_maximum_is_what_the_gm_says_whatever_it_was():
    scene = Scene()
    ann = scene.add("Ann")
    for figure, typed in (("max_hp", "1"), ("muscle", "0"), ("max_hp", "5")):
        told = scene.do(overrides.set_figure, ann, figure, typed)
    assert (told, ann.max_hp) == ("The GM sets Ann's Maximum Hit Points from 1 to 5.", 5)
    assert "'lots' is no number" in refusal(scene, overrides.set_figure, ann, "hp", "lots")


def test_a_lower_level_and_less_adrenaline_stick():
    scene = Scene()
    ann = scene.add("Ann", skills=["hoard", "sprint"])
    ann.level, ann.xp = 2, 45
    scene.do(overrides.set_figure, ann, "level", "1")
    scene.do(overrides.set_figure, ann, "adrenaline", "-1")
    assert (ann.level, ann.xp, ann.in_effect) == (1, 39, ["hoard"])


def test_hit_points_bring_back_the_dead():
    scene = Scene()
    ann = scene.add("Ann")
    ann.standing, ann.hp = "dead", 0
    scene.do(overrides.set_figure, ann, "hp", "2")
    assert ann.able


def test_skills_favor_and_injuries_are_the_gms_to_change():
    scene = Scene()
    ann = scene.add("Ann")
    ann.injuries = [Injury("grit", 9999)]
    scene.do(overrides.heal_injuries, ann)
    for after in ((6, 5), (4, 4)):
        scene.do(overrides.toggle_skill, ann, "tough", "blue")
        scene.do(overrides.toggle_favored, ann, "cool")
        assert (ann.max_hp, ann.dice("cool")) == after


def test_an_item_is_granted_with_any_stats_and_taken_away():
    scene = Scene()
    ann = scene.add("Ann")
    told = scene.do(overrides.grant, ann, "shotgun", {"dice": 3, "damage": None}, broken=False)
    assert told == "Ann gets Shotgun (Range 0-1, Dice 3, 4+, Damage 2, Noisy), in hand."
    assert (scene.do(overrides.confiscate, ann, "shot"), ann.items) == ("The GM takes Shotgun from Ann.", [])


@pytest.mark.parametrize(
    ("name", "stats", "why"),
    [
        ("Bow", {"reach": (2, 1)}, "That Range will not do. Give the shortest Range first"),
        ("Bow", {"accuracy": 7}, "That Accuracy will not do."),
        ("x" * 41, {}, "Shorten it to 40"),
        ("…", {}, "a letter or a digit"),
    ],
)
def test_an_impossible_item_is_refused(name, stats, why):
    assert why in refusal(Scene(), overrides.grant, None, name, stats, broken=False)


def test_dice_are_fixed_in_secret():
    scene = Scene()
    ann = scene.add("Ann")
    assert "faces from 1 to 6" in refusal(scene, overrides.fix_dice, "6 7")
    overrides.fix_dice(scene.game, "6, 6 62")
    assert public(scene) == ""
    rolls.make(scene.game, ann, "spot", rolls.Circumstances())
    assert scene.game.lines[1].fall.faces == [6, 6, 6, 2]


def test_a_pack_is_resized_or_wounded():
    scene = Scene()
    scene.add("Ann")
    assert "no fight on" in refusal(scene, overrides.set_pack, "brutes", "1", None)
    scene.do(hordes.meet, hordes.pack_of("brute", 2))
    assert "the weakest at 1 HP" in scene.do(overrides.set_pack, "brutes", "+1", 1)
    assert scene.game.fight.packs[0].health == [1, 2, 2]
