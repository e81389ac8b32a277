from itertools import permutations

import pytest

from bot.engine.hooks import Hooks, Rank, Rule, Stage, Value
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.noise import AddNoise, NoiseMade
from bot.rules.spawning import run_short
from bot.rules.wounds import Wound
from tests.positions import Position

NUMBER = Value("a number")


def changing(stage, change):
    rule = Rule()
    rule.changes(NUMBER, stage)(lambda game, about, number: change(number))
    return rule


def in_every_order(*ranked):
    return {Hooks(order).value(None, NUMBER, None, 3) for order in permutations(ranked)}


def test_a_value_is_set_then_added_to_then_clamped_whatever_the_module_order():
    rules = [
        changing(Stage.SET, lambda _: 10),
        changing(Stage.ADD, lambda number: number + 5),
        changing(Stage.ADD, lambda number: number - 1),
    ]
    clamp = changing(Stage.CLAMP, lambda number: min(number, 12))
    assert in_every_order(*((Rank.GENERAL, rule) for rule in rules)) == {14}
    assert in_every_order(*((Rank.GENERAL, rule) for rule in [*rules, clamp])) == {12}


def test_a_skill_overrides_a_general_rule_and_a_mission_overrides_both():
    general, skill, mission = ((rank, changing(Stage.SET, lambda _, rank=rank: rank.name)) for rank in Rank)
    assert in_every_order(general, skill) == {"SKILL"}
    assert in_every_order(general, skill, mission) == {"MISSION"}


def test_a_general_addition_still_applies_after_a_mission_sets_the_value():
    added, fixed = changing(Stage.ADD, lambda number: number + 1), changing(Stage.SET, lambda _: 6)
    assert in_every_order((Rank.GENERAL, added), (Rank.MISSION, fixed)) == {7}


def test_a_skill_intercepts_only_the_steps_of_its_holder():
    armour = Rule()
    armour.intercepts(Wound)(lambda game, step: None)
    position = Position(seats=[["ned", "amy"]], skills={"armour": armour}).teach("ned", "armour").place(amy="F1")
    position.put("A1", walker=1).put("F1", walker=1).end_round()
    assert (position["ned"].health, position["amy"].health) == (3, 2)


def test_a_step_put_in_anothers_place_is_intercepted_in_its_turn():
    swap, double = Rule(), Rule()
    swap.intercepts(Wound)(lambda game, step: AddNoise("C1"))
    double.intercepts(AddNoise)(lambda game, step: AddNoise(step.zone, 2))
    position = Position(extra=[double, swap]).put("A1", walker=1).end_round()
    assert (position["ned"].health, position.saw(NoiseMade)) == (3, [NoiseMade("C1", 2)])


def test_a_module_can_replace_a_procedure():
    lenient = Rule()
    lenient.replaces(run_short)(lambda game, zombie, zone: None)
    position = Position(spawns="F1", extra=[lenient]).stack("zombies", 9).put("E1", fatty=16)
    assert position.end_round().zombies == {"D1": {"fatty": 16}}


def test_a_forbidden_action_is_not_listed_and_is_refused_with_the_rules_reason():
    fence = Rule()
    fence.forbids("move")(lambda game, action: "Not there." if action.args == ("B1",) else None)
    position = Position(extra=[fence])
    assert (list(position.options("ned", "move")), position.refusal("ned", "move", "B1")) == (
        ["C1", "D1"],
        "Not there.",
    )


def test_rules_that_feed_each_other_for_ever_fail_instead_of_hanging():
    echo = Rule()
    echo.reacts(NoiseMade)(lambda game, event: game.then(AddNoise("A1")))
    with pytest.raises(RuntimeError, match="does not end"):
        Position(extra=[echo]).do("ned", "noise")


def test_two_records_cannot_share_the_name_they_are_stored_under():
    with pytest.raises(TypeError, match="Two records are called Wound"):
        record(type("Wound", (Step,), {}))
