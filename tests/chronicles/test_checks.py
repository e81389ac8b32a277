"""Pools, forcing, Trouble, called rolls and secret ones."""

import pytest

from bot.chronicles import checks, flow, harm, overrides, rolls
from bot.chronicles.character import HINDERING, IMPAIRING, Condition, Orders
from bot.chronicles.pools import Bonus, Check, pool, working
from bot.chronicles.rolls import Circumstances
from bot.chronicles.state import GM, MOST_PROMPTS
from bot.chronicles.world import Ruling
from bot.content.chronicles.pieces import ACTIONS
from tests.chronicles.deeds import conditions, hits, public, questions, refusal, roll
from tests.chronicles.scenes import Scene


def faces(scene):
    return next(line.fall.faces for line in scene.game.lines if line.fall)


def test_each_action_crosses_an_attribute_with_a_proficiency():
    scene = Scene()
    scores = {"athletics": 0, "attitude": 1, "background": 2, "combat": 3, "perception": 4, "survival": 5}
    scene.add("Ann", muscle=1, brains=2, grit=3, **scores)
    assert {action: pool(scene.game, Check("ann", action)).dice for action in ACTIONS} == {
        "stunt": 1, "sneak": 2, "endure": 3, "appeal": 2, "convince": 3, "hearten": 4,
        "security": 3, "education": 4, "contacts": 5, "fight": 4, "shoot": 5, "cool": 6,
        "spot": 5, "evaluate": 6, "scout": 7, "scavenge": 6, "tinker": 7, "heal": 8,
    }  # fmt: skip


def test_favor_a_tool_and_help_add_dice_and_difficulty_takes_them():
    scene = Scene()
    ann, _ = scene.add("Ann", "tool-set"), scene.add("Bob")
    ann.favored = ["tinker"]
    told = roll(scene, ann, "tinker", hits(1, 6), tool="tool", helper="bob", bonus=1, difficulty=2)
    assert "Brains 2 + Survival 2 + Favored 1 + Bonus 1 + Tool set 1 + Bob's help 1 − DL 2" in told
    assert len(faces(scene)) == 6


@pytest.mark.parametrize(("bonus", "difficulty", "dice"), [(10, 0, 12), (11, 2, 12), (9, 2, 11), (-3, 2, 1)])
def test_a_pool_is_from_one_to_twelve_dice_after_the_difficulty(bonus, difficulty, dice):
    scene = Scene()
    scene.add("Ann")
    check = Check("ann", "spot", difficulty=difficulty, bonuses=(Bonus("Luck", bonus),))
    assert pool(scene.game, check).dice == dice
    assert working(scene.game, check).endswith(f"which makes {dice}") == (dice != 11)


def test_a_broken_tool_and_oneself_are_no_help():
    scene = Scene()
    ann = scene.add("Ann", "tool-set")
    ann.items[0].broken = True
    assert "is no help now" in refusal(scene, rolls.make, ann, "tinker", Circumstances(tool="tool set"))
    assert "own helper" in refusal(scene, rolls.make, ann, "tinker", Circumstances(helper="ann"))


def test_a_mastery_head_is_rolled_again_once():
    scene = Scene()
    roll(scene, scene.add("Ann", brains=3, survival=5), "tinker", [1, 2, 2, 2, 2, 2, 1, 1, 6, 1])
    assert faces(scene) == [1, 2, 2, 2, 2, 2, 6, 1]


@pytest.mark.parametrize(
    ("borne", "left"),
    [
        ([Condition("Tired", HINDERING)], [6, 4, 1, 3, 2, 2, 5]),
        ([Condition("Sick", IMPAIRING)], [6, 1, 1, 3, 2, 2, 5]),
        ([Condition("Tired", HINDERING), Condition("Cold", HINDERING)], [6, 4, 1, 3, 2, 2, 5]),
        ([Condition("Tired", HINDERING), Condition("Sick", IMPAIRING)], [6, 1, 1, 3, 2, 2, 5]),
        ([Condition("Limping", IMPAIRING, on=("stunt",))], [6, 4, 5, 3, 2, 2, 5]),
    ],
)
def test_the_worst_condition_turns_the_highest_ordinary_numbers(borne, left):
    scene = Scene()
    ann = scene.add("Ann", brains=3, survival=4)
    ann.conditions = borne
    roll(scene, ann, "tinker", [6, 4, 5, 3, 2, 2, 5])
    assert faces(scene) == left


def test_the_gm_says_whether_a_condition_bears():
    scene = Scene()
    ann = scene.add("Ann")
    ann.conditions = [Condition("Sick", IMPAIRING)]
    roll(scene, ann, "spot", [6, 3, 3, 2], grade=0)
    assert faces(scene) == [6, 3, 3, 2]


@pytest.mark.parametrize(
    ("successes", "told"),
    [
        (0, "Ann has 0 successes: a failure."),
        (1, "Ann has 1 success. Adrenaline 1."),
        (2, "Ann has 2 successes: a superior success. Adrenaline 2."),
        (4, "Ann has 4 successes: an outstanding success. Adrenaline 4."),
    ],
)
def test_a_roll_with_nothing_to_force_settles_by_itself(successes, told):
    scene = Scene()
    ann = scene.add("Ann")
    assert roll(scene, ann, "spot", hits(successes)).splitlines()[-1] == told
    assert (ann.adrenaline, scene.game.prompts) == (successes, {})


def test_forcing_costs_stress_earns_adrenaline_and_heads_off_trouble():
    scene = Scene()
    ann = scene.add("Ann")
    roll(scene, ann, "spot", [5, 4, 3, 1])
    assert scene.labels("ann") == ["Keep 0 and Trouble", "Force to 1 (+1 Stress)", "Force to 2 (+2 Stress)"]
    assert "still open" in refusal(scene, rolls.make, ann, "spot", Circumstances())
    scene.choose("ann", "Force to 2")
    assert (ann.stress, ann.adrenaline, scene.game.prompts) == (2, 2, {})


def test_forcing_stops_at_maximum_stress():
    scene = Scene()
    ann = scene.add("Ann")
    ann.stress = 7
    roll(scene, ann, "spot", [5, 5, 5, 5])
    assert scene.labels("ann") == ["Keep 0", "Force to 1 (+1 Stress)"]


@pytest.mark.parametrize(
    ("orders", "dice", "stress"),
    [
        (Orders("needed"), [5, 5, 5, 2], 1),
        (Orders("needed"), [6, 5, 5, 2], 0),
        (Orders("needed"), [5, 5, 1, 1], 2),
        (Orders("all"), [6, 5, 5, 4], 3),
        (Orders("all", reserve=6), [6, 5, 5, 4], 2),
        (Orders("never"), [5, 5, 5, 2], 0),
    ],
)
def test_a_standing_order_forces_unasked(orders, dice, stress):
    scene = Scene()
    ann = scene.add("Ann", orders=orders)
    roll(scene, ann, "spot", dice)
    assert (ann.stress, scene.game.prompts) == (stress, {})


@pytest.mark.parametrize(("dice", "trouble"), [([6, 1, 1, 2], True), ([6, 6, 1, 1], False), ([1, 2, 2, 2], True)])
def test_trouble_is_more_heads_than_successes(dice, trouble):
    scene = Scene()
    assert ("with Trouble" in roll(scene, scene.add("Ann"), "spot", dice)) == trouble
    assert questions(scene, GM) == ["what does Ann's Trouble bring?"] * trouble


@pytest.mark.parametrize(
    ("choice", "dice", "hp", "borne", "label"),
    [
        ("I will tell", [], 4, [], "Crowbar"),
        ("Shaken", [], 4, [("Shaken", HINDERING)], "Crowbar"),
        ("Stunned", [], 4, [("Stunned", IMPAIRING)], "Crowbar"),
        ("Lose 1 HP", [], 3, [], "Crowbar"),
        ("Crowbar breaks", [], 4, [], "Crowbar (broken)"),
        ("Lose every HP", [6], 0, [], "Crowbar"),
    ],
)
def test_the_gm_picks_what_trouble_brings(choice, dice, hp, borne, label):
    scene = Scene()
    ann = scene.add("Ann", "crowbar")
    roll(scene, ann, "spot", [1, 2, 2, 2])
    scene.choose(GM, choice, dice)
    assert (ann.hp, conditions(ann), ann.items[0].label) == (hp, borne, label)


def test_the_noise_of_trouble_draws_a_horde():
    scene = Scene()
    roll(scene, scene.add("Ann"), "spot", [1, 2, 2, 2])
    scene.choose(GM, "Noise", [1])
    assert [pack.tally() for pack in scene.game.fight.packs] == ["1 Walker"]


def test_a_trivial_roll_earns_no_adrenaline():
    scene = Scene()
    ann = scene.add("Ann")
    roll(scene, ann, "spot", hits(3), trivial=True)
    assert ann.adrenaline == 0


def test_the_shelter_phase_has_no_forcing_trouble_or_adrenaline():
    scene = Scene("shelter")
    ann = scene.add("Ann")
    assert roll(scene, ann, "spot", [6, 5, 1, 1]).endswith("Ann has 1 success.")
    assert (ann.adrenaline, scene.game.prompts) == (0, {})


def test_a_called_roll_takes_one_tap_each():
    scene = Scene()
    party = [scene.add("Ann"), scene.add("Bob", brains=3)]
    told = scene.do(rolls.call_for, party, "sneak", Circumstances(difficulty=1, why="past the guard"))
    assert told == "The GM calls for Sneak from everyone: past the guard"
    assert (scene.labels("ann"), scene.labels("bob")) == (["Roll Sneak (3 dice)"], ["Roll Sneak (4 dice)"])
    scene.choose("ann", "Roll", hits(2, 3))
    assert (party[0].adrenaline, scene.labels("ann"), len(scene.game.prompts)) == (2, [], 1)


def test_a_call_is_answered_on_the_gms_terms_and_counts_help_and_a_tool_once():
    scene = Scene()
    ann, _, _ = scene.add("Ann", "lockpicks"), scene.add("Bob"), scene.add("Cy")
    scene.do(rolls.call_for, [ann], "security", Circumstances(difficulty=2, helper="bob", tool="lockpicks"))
    told = roll(scene, ann, "security", hits(1, 5), helper="cy", tool="lockpicks", bonus=1)
    assert "Muscle 2 + Background 2 + Lockpicks 1 + Bob's help 1 + Bonus 1 − DL 2" in told
    assert not scene.game.prompts


def test_a_helper_assists_one_survivor():
    scene = Scene()
    party = [scene.add("Ann"), scene.add("Bob")]
    assert "assists one" in refusal(scene, rolls.call_for, party, "spot", Circumstances(helper="bob"))


def test_calls_cannot_pile_up_without_end():
    scene = Scene()
    ann = scene.add("Ann")
    for _ in range(MOST_PROMPTS):
        rolls.call_for(scene.game, [ann], "spot", Circumstances())
    assert "60 things await an answer" in refusal(scene, rolls.call_for, [ann], "spot", Circumstances())
    scene.choose("ann", "Roll", hits(1))
    assert "calls for Spot from Ann" in scene.do(rolls.call_for, [ann], "spot", Circumstances())


def test_a_secret_roll_leaves_no_trace():
    scene = Scene()
    ann = scene.add("Ann", orders=Orders("all"))
    assert "with Trouble" in scene.do(rolls.in_secret, [ann], "spot", Circumstances(), dice=[6, 5, 1, 1])
    assert (public(scene), ann.stress, ann.adrenaline, scene.game.prompts) == ("", 0, 0, {})


def test_a_blind_roll_shows_only_that_it_was_made():
    scene = Scene()
    roll(scene, scene.add("Ann"), "spot", hits(2), hidden=True)
    assert public(scene) == "Ann rolls Spot blind. Only the GM sees how it fell."


def test_the_gm_decides_an_open_roll_or_the_next():
    scene = Scene()
    ann = scene.add("Ann")
    roll(scene, ann, "spot", [5, 1, 1, 1])
    assert "by the word of the GM" in scene.do(checks.rule, ann, Ruling(2))
    assert (ann.adrenaline, ann.stress, scene.game.prompts) == (2, 0, {})
    scene.do(checks.rule, ann, Ruling(0, trouble=True))
    assert public(scene) == ""
    roll(scene, ann, "spot", hits(4))
    assert (ann.adrenaline, len(questions(scene, GM)), scene.game.rulings) == (2, 1, {})


def test_an_answer_that_is_not_on_offer_is_refused():
    scene = Scene()
    roll(scene, scene.add("Ann"), "spot", [5, 2, 2, 2])
    [number] = scene.game.prompts
    assert "nothing was done" in refusal(scene, flow.answer, number, "2")
    assert "forces 1" in scene.do(flow.answer, number)
    assert "nothing was done" in refusal(scene, flow.answer, number, "1")


def test_the_unconscious_do_not_roll():
    scene = Scene()
    ann = scene.add("Ann")
    scene.do(overrides.set_figure, ann, "hp", "0")
    assert "Ann is unconscious" in refusal(scene, rolls.make, ann, "spot", Circumstances())


def test_the_shortages_bear_on_rolls():
    scene = Scene()
    ann = scene.add("Ann", "lockpicks")
    ann.shortages = ["weakened", "unreliable-gear"]
    assert "Weakened is hindering" in roll(scene, ann, "security", [3, 2, 2, 2, 2], tool="lockpicks")
    assert ann.items[0].label == "Lockpicks (ruined)"
    assert scene.do(harm.relieve, ann, "unreliable gear") == "Ann is rid of a Condition: Unreliable Gear."
    assert ann.shortages == ["weakened"]
