"""The inventory, Prolonged Actions and Searches."""

import pytest

from bot.chronicles import finds, inventory, overrides, tasks, travel
from bot.chronicles.combat import hordes
from bot.chronicles.state import GM, TEAM
from bot.chronicles.world import Goal
from tests.chronicles.deeds import gear, hits, public, questions, refusal
from tests.chronicles.scenes import Scene


def slots(*carried):
    scene = Scene()
    return [item.slot for item in scene.add("Ann", *carried).items] + ["pile"] * len(scene.game.pile)


def test_there_are_two_slots_of_each_kind():
    assert slots(*["compass"] * 7) == ["backpack", "backpack", "holster", "holster", "ready", "ready", "pile"]


@pytest.mark.parametrize(
    ("carried", "kept"),
    [
        (["pistol", "pistol"], ["ready", "ready"]),
        (["pistol", "katana"], ["ready", "holster"]),
        (["crowbar", "crowbar"], ["ready", "holster"]),
        (["crowbar", "riot-shield"], ["ready", "ready"]),
        (["flak-jacket", "compass", "protective-gear"], ["backpack", "holster", "pile"]),
        (["protective-gear", "compass"], ["backpack", "backpack"]),
    ],
)
def test_what_goes_where(carried, kept):
    assert slots(*carried) == kept


def test_an_item_that_counts_as_three_needs_a_third_slot():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(overrides.grant, ann, "Generator", {"bulk": 3}, broken=False)
    for _ in range(4):
        scene.do(overrides.grant, ann, "Compass", {}, broken=False)
    assert ([item.name for item in ann.items], len(scene.game.pile)) == (["Generator", *["Compass"] * 3], 1)


def test_readying_a_weapon_puts_the_other_away():
    scene = Scene()
    ann = scene.add("Ann", "crowbar", "pistol", "flak-jacket")
    assert scene.do(inventory.stow, ann, "pistol", "ready") == "Ann readies Pistol, and Crowbar goes in the holster."
    assert "no room in the backpack" in refusal(scene, inventory.stow, ann, "crowbar", "backpack")
    assert "cannot be held ready" in refusal(scene, inventory.stow, ann, "flak", "ready")


def test_gear_is_given_dropped_and_taken():
    scene = Scene()
    ann, bob = scene.add("Ann", "crowbar", "pistol"), scene.add("Bob", *["compass"] * 5)
    scene.do(inventory.give, ann, "crowbar", bob)
    assert "Bob has no room" in refusal(scene, inventory.give, ann, "pistol", bob)
    scene.do(inventory.give, bob, "crowbar", None)
    scene.do(inventory.take, ann, "crow")
    assert (gear(ann), scene.game.pile) == ([("Pistol", "holster"), ("Crowbar", "ready")], [])


def test_items_are_told_apart_by_their_state_and_a_vague_name_is_queried():
    scene = Scene()
    ann = scene.add("Ann", "pistol", "pistol", "tool-set", "camping-tools")
    ann.items[0].broken = True
    assert [inventory.carried(ann, typed).broken for typed in ("pistol", "Pistol (broken)")] == [False, True]
    assert "could be Camping tools or Tool set" in refusal(scene, inventory.give, ann, "tool", None)


def test_only_the_gm_moves_gear_freely_in_a_fight():
    scene = Scene()
    ann = scene.add("Ann", "crowbar", "compass")
    scene.do(hordes.meet, hordes.pack_of("walker", 1))
    assert "takes an Action" in refusal(scene, inventory.stow, ann, "compass", "ready")
    scene.do(inventory.stow, ann, "compass", "ready", forced=True)
    assert len(ann.held("ready")) == 2


def test_a_full_pile_takes_no_more():
    scene = Scene()
    ann = scene.add("Ann", "crowbar")
    for _ in range(inventory.MOST_IN_THE_PILE):
        overrides.grant(scene.game, None, "Brick", {}, broken=False)
    assert "pile is full" in refusal(scene, overrides.grant, None, "Brick", {}, broken=False)
    assert "pile is full" in refusal(scene, inventory.give, ann, "crowbar", None)
    assert "pile is full" in refusal(scene, tasks.search, None, None)
    assert scene.do(travel.arrive, "slums").splitlines()[0].endswith("Brick and 90 more.")


@pytest.mark.parametrize(("last", "quality"), [(1, "a success"), (2, "a superior"), (3, "an outstanding")])
def test_a_prolonged_action_adds_up_across_survivors_and_rounds(last, quality):
    scene = Scene()
    scene.add("Ann"), scene.add("Bob")
    told = scene.do(tasks.begin, "security", [Goal("The vault", 3)], 1, 30)
    assert told == "The vault takes 3 successes on Security at DL1, and 30 minutes a round of rolls."
    scene.choose(TEAM, "Ann: Security", hits(2, 3))
    scene.choose(TEAM, "Bob: Security", [1, 2, 2])
    assert (questions(scene, TEAM), len(questions(scene, GM))) == (["The vault: 2 of 3 successes"], 1)
    assert scene.game.minute == 8 * 60 + 30
    assert f"The vault is done: {quality}" in scene.choose(TEAM, "Bob: Security", hits(last, 3))
    assert (scene.game.minute, scene.game.tasks) == (9 * 60, [])


def test_nobody_is_asked_while_every_roll_is_open():
    scene = Scene()
    scene.add("Ann")
    scene.do(tasks.begin, "tinker", [Goal("The engine", 6)])
    scene.choose(TEAM, "Ann: Tinker", [5, 2, 2, 2])
    assert not scene.labels(TEAM)
    scene.choose("ann", "Force")
    assert scene.choose(TEAM, "Leave it") == "The engine is left undone."
    assert not scene.game.prompts


def test_one_who_keeps_at_it_rolls_on_unforced_and_is_asked_only_about_trouble():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(tasks.begin, "tinker", [Goal("The engine", 6)])
    scene.choose(TEAM, "Ann: keep at it", [6, 5, 5, 2, 5, 5, 2, 2, 1, 5, 2, 2])
    assert (scene.game.tasks[0].done, ann.stress, scene.labels("ann")[0]) == (1, 0, "Keep 0 and Trouble")
    scene.choose("ann", "Keep")
    assert (scene.game.tasks[0].done, scene.labels(TEAM)[0]) == (1, "Ann: keep at it")


def test_tasks_and_searches_have_a_limit():
    scene = Scene()
    scene.add("Ann")
    assert "up to 20 Searches" in refusal(scene, tasks.search, None, 21)
    for _ in range(tasks.MOST_TASKS):
        scene.do(tasks.search, None, None)
    assert "Finish or leave one" in refusal(scene, tasks.begin, "tinker", [Goal("The engine", 6)])


@pytest.mark.parametrize(
    ("category", "dice", "found"),
    [
        ("any", [1, 3, 6], "Chainsaw"),
        ("any", [5, 3], "Flashlight"),
        ("health", [6], "Alcohol"),
        ("weapons", [1, 6, 6, 6, 5, 1], "Pistol (broken)"),
        ("general", [1, 6, 1, 4], "Lockpicks (broken)"),
    ],
)
def test_a_search_of_three_successes_yields_one_item(category, dice, found):
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(tasks.search, category, 1)
    scene.choose(TEAM, "Ann: Scavenge", hits(2))
    assert not ann.items
    scene.choose(TEAM, "Ann: Scavenge", hits(4) + dice)
    assert ([item.label for item in ann.items], scene.game.prompts) == ([found], {})


def test_a_location_has_its_own_searches_once():
    scene = Scene()
    scene.add("Ann")
    scene.do(travel.arrive, "university", "hospital")
    scene.do(tasks.search, None, None)
    assert questions(scene, TEAM) == ["Search (Health): 0 of 3 successes, with 2 more to follow"]
    assert "has had its own Searches" in scene.do(tasks.search, None, None)
    assert (public(scene), scene.game.tasks[1].goals[0].finds) == ("This area allows 1 Search.", finds.ANY)


def test_a_late_roll_does_not_add_to_a_scavengers_own_search():
    scene = Scene()
    scene.add("Ann", skills=["scavenger"]), scene.add("Bob")
    scene.do(tasks.search, "health", 1)
    scene.choose(TEAM, "Bob: Scavenge", [6, 6, 6, 5])
    scene.choose(TEAM, "Ann: Scavenge", [*hits(3), 2])
    scene.choose("bob", "Keep")
    assert (scene.game.tasks[0].done, scene.labels(TEAM)) == (
        0,
        ["Ann: keep at it", "Ann: Scavenge (4 dice)", "Leave it"],
    )
