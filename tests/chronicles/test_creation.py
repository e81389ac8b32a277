"""Making Survivors, and Session Z."""

from dataclasses import replace

import pytest

from bot.chronicles import creation
from bot.chronicles.creation import Draft
from bot.chronicles.state import GM
from bot.content.chronicles.book import book
from tests.chronicles.deeds import gear, refusal
from tests.chronicles.scenes import Scene

# Amado favors Brains and Athletics.
DRAFT = Draft(
    "amado",
    ("grit", "muscle", "brains"),
    ("combat", "survival"),
    ("athletics",),
    ("stunt", "endure", "shoot", "tinker"),
)


def joined(who, factor=2):
    scene = Scene("session-z")
    scene.game.settings.stress_factor = factor
    scene.do(creation.join, who)
    return scene


@pytest.mark.parametrize(("factor", "stress"), [(1, 4), (2, 8), (3, 12)])
def test_a_draft_becomes_a_sheet(factor, stress):
    who = creation.finished(replace(DRAFT, bio={"name": " Zoë  Q "}))
    joined(who, factor)
    assert who.scores == {
        "grit": 3, "muscle": 2, "brains": 1,
        "athletics": 1, "attitude": 2, "background": 2, "combat": 3, "perception": 2, "survival": 3,
    }  # fmt: skip
    assert (who.id, who.name, who.level, who.hp, who.max_hp, who.max_stress) == ("zoë-q", "Zoë Q", 0, 5, 5, stress)
    assert (who.known, who.in_effect) == (["slippery", "sprint", "fast", "jump"], ["slippery"])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"attributes": ("grit", "grit", "brains")}, "Rank the three Attributes."),
        ({"strong": ("combat",)}, "Pick two Proficiencies to be at 3."),
        ({"weak": ()}, "Pick the Proficiency to be at 1."),
        ({"weak": ("combat",)}, "Combat cannot be at both 3 and 1. Change one of the two."),
        ({"favored": ("stunt", "endure", "shoot")}, "Pick four Favored Actions."),
        ({"favored": (*DRAFT.favored, "heal")}, "Heal cannot be Favored. Pick Actions of Brains or Athletics."),
    ],
)
def test_a_draft_is_held_to_the_rules(change, fault):
    assert refusal(Scene(), lambda _: creation.finished(replace(DRAFT, **change))) == fault


def test_every_archetype_joins_unhurt():
    for archetype in book().archetypes:
        joined(who := creation.ready_made(archetype, {}))
        assert who.hp == who.max_hp == who.scores["muscle"] + who.scores["grit"]


def test_a_starting_weapon_brings_a_random_item_for_the_team():
    scene = joined(amado := creation.ready_made("amado", {}))
    assert scene.labels("amado") == ["Pistol", "Baseball Bat", "Crowbar", "Fire Axe", "BMX bike instead"]
    scene.choose("amado", "Fire Axe", [4, 3])
    assert (gear(amado), [item.name for item in scene.game.pile]) == ([("Fire Axe", "ready")], ["Compass"])


@pytest.mark.parametrize(
    ("word", "carried", "choices"), [("Approve", [("BMX bike", "backpack")], 0), ("Refuse", [], 4)]
)
def test_an_iconic_item_needs_the_gms_word(word, carried, choices):
    scene = joined(amado := creation.ready_made("amado", {}))
    scene.choose("amado", "BMX")
    scene.choose(GM, word)
    assert (gear(amado), scene.game.pile, len(scene.labels("amado"))) == (carried, [], choices)


def test_a_prologue_is_written_or_rolled():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(creation.prologue, ann, "first-kill", "With a\nspade.")
    scene.do(creation.prologue, ann, dice=[6, 6] * 6)
    rolled = {part: book().tables[part].rows[-1].text for part in creation.PROLOGUE}
    assert ann.prologue == rolled | {"first-kill": "With a spade."}
    assert "is whole" in refusal(scene, creation.prologue, ann)
    assert "Shorten it to 300" in refusal(scene, creation.prologue, ann, "first-kill", "x" * 301)


@pytest.mark.parametrize(("name", "why"), [("BOB", "Bob already"), ("?!", "a letter or a digit"), ("x" * 33, "to 32")])
def test_a_name_is_short_and_ones_own(name, why):
    scene = Scene()
    ann, _ = scene.add("Ann"), scene.add("Bob")
    assert why.casefold() in refusal(scene, creation.edit, ann, {"name": name}).casefold()


def test_an_old_name_may_be_used_again():
    scene = Scene()
    first = scene.add("Ann")
    scene.do(creation.edit, first, {"name": "Bea"})
    second = scene.add("Ann")
    assert ([who.name for who in scene.game.party], first.id != second.id) == (["Bea", "Ann"], True)


def test_eight_play_and_the_bench_makes_room():
    scene = Scene()
    first, *_ = [scene.add(f"Survivor {number}") for number in range(8)]
    assert "which is the most" in refusal(scene, creation.join, creation.ready_made("ben", {}))
    scene.do(creation.bench, first)
    scene.add("Ben")
    assert "which is the most" in refusal(scene, creation.bench, first)
