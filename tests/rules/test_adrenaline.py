import pytest

from bot.rules.adrenaline import LevelReached
from tests.positions import Position


def earning(points, **keys):
    return Position(triggers=[{"when": {"entered": "B1"}, "do": {"adrenaline": points}}, *keys.values()])


def skills(position):
    return [grant.skill for grant in position["ned"].learned]


def test_an_objective_costs_an_action_and_gives_five_adrenaline_once():
    position = Position(objectives="A1").put("A1", walker=1).do("ned", "take")
    assert (position["ned"].adrenaline, position.actions("ned"), position.options("ned", "take")) == (5, 2, {})


@pytest.mark.parametrize(("points", "level"), [(6, 0), (7, 1), (18, 1), (19, 2), (42, 2), (43, 3)])
def test_danger_levels_begin_at_7_19_and_43(points, level):
    position = earning(points).do("ned", "move", "B1")
    while position.questions:
        position.answer(position.choices[0])
    assert position["ned"].level == level


def test_yellows_action_comes_at_once_even_after_the_last_action():
    position = earning(7).do("ned", "noise").do("ned", "noise").do("ned", "move", "B1")
    assert position.saw(LevelReached) == [LevelReached("ned", "yellow", "1-action")]
    assert (position.state.round, position.actions("ned")) == (1, 1)


def test_orange_and_red_are_choices_and_skills_accumulate():
    position = earning(43).do("ned", "move", "B1")
    assert position.choices == ["1-die-ranged", "1-free-combat-action"]
    assert position.answer("1-free-combat-action").choices == ["1-die-combat", "1-to-dice-roll-combat", "shove"]
    assert skills(position.answer("shove")) == ["1-free-search-action", "1-action", "1-free-combat-action", "shove"]


def test_a_level_is_reached_once_when_more_adrenaline_arrives_on_the_way_to_it():
    position = earning(19, bonus={"when": {"danger": "yellow"}, "do": {"adrenaline": 1}}).do("ned", "move", "B1")
    position.answer("1-die-ranged")
    assert (position.questions, skills(position)) == ([], ["1-free-search-action", "1-action", "1-die-ranged"])


def test_zombie_cards_are_read_at_the_highest_level_among_the_survivors():
    position = Position(seats=[["ned", "amy"]], spawns="F1").stack("zombies", 1)
    position["amy"].level = 2
    assert position.end_round().zombies == {"F1": {"walker": 4}}
