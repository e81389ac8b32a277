"""Objective cards, the goals that a story reveals, and the questions of a campaign."""

import pytest

from bot.autoplay.player import choose, suggest
from bot.engine.agenda import resolve
from bot.rules.reading import Reading
from bot.rules.sheets import EarnCxp, Sheets
from bot.rules.votes import ABSTAIN
from tests.autoplay.playing import APART, OUT, PAIR, first, turn, wins_by
from tests.positions import HOUSE, Position

LOG = {"win": {"read": "Log"}}
VOTE = {"vote": {"ask": "Which?", "options": [{"label": "Left"}, {"label": "Right"}]}}


def card(**keys):
    return {"text": "Secret.", **keys}


def test_it_takes_the_card_that_a_goal_names():
    position = Position(start="C1", cards={"Menu": card(zone="F1"), "Log": card(zone="A1")}, **LOG)
    assert suggest(position.game).reason == "In A1, Ned can take the card."
    assert suggest(position.do("ned", "move", "A1").game).reason == (
        "The card Log is within reach, and a goal asks for it."
    )
    assert wins_by(position, 1)


def test_it_takes_other_cards_while_the_one_that_it_needs_must_wait():
    cards = {"Log": card(zone="B1", **{"if": {"read": "Menu"}}), "Menu": card(zone="F1")}
    assert wins_by(Position(cards=cards, **LOG), 4)


@pytest.mark.parametrize("secret", ["A1", "F1"])
def test_it_does_not_head_for_a_goal_that_is_still_secret(secret):
    goals = [{"gathered": secret, "after": "told"}, {"taken": "all", "after": "told"}, {"read": "Log"}]
    position = Position(start="B1", objectives=secret, cards={"Log": card(zone="D1", do={"flag": "told"})}, win=goals)
    assert turn(position) == ["move D1", "read log"]


@pytest.mark.parametrize(("door", "action"), [("closed", "open A1 crowbar"), ("sealed", "read log")])
def test_it_takes_a_card_on_a_door_by_opening_it_or_else_by_looking(door, action):
    position = Position(HOUSE, start="C2", doors={"A1-A2": door}, cards={"Log": card(door="A1-A2")}, **LOG)
    assert turn(position.give("ned", "crowbar")) == ["move A2", action]
    assert position.state.ending.won


def test_it_goes_round_a_door_whose_card_must_wait():
    cards = {"Log": card(zone="A1"), "Bolt": card(door="A1-A2", **{"if": {"read": "Log"}})}
    position = Position(
        "a b c\n. . .", start="A2", doors="A1-A2", openings=["A1-B1", "B1-C1", "C1-C2"], cards=cards, **LOG
    )
    assert wins_by(position.give("ned", "crowbar").stack("equipment"), 2)


@pytest.mark.parametrize(("start", "goal", "action"), [("A1", "A2", "open A2 crowbar"), ("A2", "A1", "move C1")])
def test_it_opens_a_barred_door_only_from_indoors(start, goal, action):
    house = {"doors": {"A1-A2": "barred"}, "openings": ["A1-B1", "B1-C1", "C1-C2"]}
    position = Position("a b c\n. . .", start=start, win={"gathered": goal}, **house)
    assert first(position.give("ned", "crowbar").stack("equipment")) == action


def test_it_meets_halfway_when_any_zone_will_do():
    assert wins_by(Position(seats=PAIR, start=["A1", "F1"], win={"gathered": "anywhere"}), 1)


def test_it_saves_its_molotov_for_the_zone_that_must_burn():
    position = Position(start="B1", win={"burned": "F1"}).give("ned", "molotov").put("A1", walker=5)
    assert wins_by(position, 2)


def test_it_searches_for_a_molotov_when_a_zone_must_burn():
    position = Position(HOUSE, start="B2", openings="A1-A2", win={"burned": "D2"})
    assert wins_by(position.stack("equipment", "water", "molotov"), 5)


def test_it_takes_a_card_in_passing():
    position = Position(exit="F1", win=OUT, cards={"Menu": card(zone="B1")})
    assert wins_by(position, 2)
    assert position.game.get(Reading).read == ("menu",)


def test_it_leaves_a_vote_to_people_and_takes_the_default_when_nobody_else_will():
    position = Position(seats=APART, cards={"Log": card(zone="A1", do=VOTE)}).do("ned", "read", "log")
    assert [choose(position.game, [name]).value for name in ("ned", "amy")] == [ABSTAIN.value] * 2
    position.answer(ABSTAIN.value).answer(ABSTAIN.value)
    assert choose(position.game).value == position.choices[0]


def test_it_takes_the_best_campaign_skills_as_rewards_and_then_bonus_actions():
    position = Position(rules=["campaign-sheets"]).give("ned", "fire-axe")
    position.game = resolve(position.game, EarnCxp("ned", 8)).game
    while position.questions:
        position.play(choose(position.game))
    sheet = position.game.get(Sheets).of("ned")
    assert (sheet.skills, sheet.bonus) == (("combat-reflexes", "steady-hand"), 1)
