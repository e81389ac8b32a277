"""The optional rules, and teams of more than six."""

import pytest

from bot.content.rulesets import load_components
from bot.engine.agenda import resolve
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.resolution import Rolled
from bot.rules.spawning import DrawZombieCard, ZombieCardDrawn
from tests.positions import Position

TWELVE = list(load_components("second").survivor)
CORRIDOR = {"drawing": ". . a\n- - -", "openings": "B1-C1", "zones": {"C1": {"dark": True}}}


@pytest.mark.parametrize(("rules", "targets"), [([], ["C1 sniper-rifle"]), (["dark-zones"], [])])
def test_a_dark_zone_is_seen_only_from_range_one(rules, targets):
    position = Position(**CORRIDOR, rules=rules).give("ned", "sniper-rifle").put("C1", walker=1)
    assert list(position.options("ned", "shoot")) == targets


@pytest.mark.parametrize(
    ("backpack", "skills", "move", "accuracy"),
    [
        ([], [], ("shoot", "C1"), 6),
        ([], ["1-to-dice-roll-ranged"], ("shoot", "C1"), 5),
        (["flashlight"], [], ("shoot", "C1"), 4),
        ([], [], ("melee",), 4),
    ],
)
def test_shots_into_the_dark_need_a_six_or_a_flashlight(backpack, skills, move, accuracy):
    position = Position(**CORRIDOR, rules="dark-zones", start="C1").give("ned", "gunblade", backpack=backpack)
    position.teach("ned", *skills).put("C1", walker=9).do("ned", *move, "gunblade")
    assert position.saw(Rolled)[0].accuracy == accuracy


@pytest.mark.parametrize(("rules", "zones"), [([], ["C1"]), ({"abomination-fest": {"most": 2}}, ["C1", "E1"])])
def test_an_abomination_card_wakes_those_there_then_adds_up_to_the_agreed_number(rules, zones):
    position = Position(spawns=["F1"], rules=rules).stack("zombies", 35)
    for _ in range(2):
        position.end_round()
    position.game = resolve(position.game, DrawZombieCard("F1")).game
    assert sorted(position.zombies) == zones


@pytest.mark.parametrize(("cards", "numbers"), [("easy", range(1, 19)), ("hard", range(19, 37))])
def test_half_a_deck_keeps_its_extra_activations(cards, numbers):
    pile = Position(rules={"zombie-deck": {"cards": cards}}).state.decks["zombies"].pile
    assert sorted(map(int, pile)) == [*numbers, 37, 38, 39, 40]


@pytest.mark.parametrize(
    ("size", "extra"), [(6, []), (7, ["E1"]), (8, ["E1"]), (9, ["E1", "F1"]), (12, ["E1", "F1", "E1"])]
)
def test_every_two_survivors_past_six_bring_a_zombie_card_and_everyone_is_armed(size, extra):
    position = Position(seats=[TWELVE[:size]], spawns=["E1", "F1"], dealt=True).stack("zombies", 1)
    assert [len(figure.hands) for figure in position.game.team] == [1] * size
    assert [event.zone for event in position.end_round().saw(ZombieCardDrawn)] == ["E1", "F1", *extra]


def climb(position, points):
    """Gain Adrenaline, and return the choices of each question that it brings, taking the first."""
    position.game, asked = resolve(position.game, GainAdrenaline("ned", points)).game, []
    while position.questions:
        asked.append(position.choices)
        position.reopen().answer(position.choices[0])
    return asked


def test_without_ultrared_nothing_follows_red():
    position = Position()
    assert (len(climb(position, 43)), climb(position, 99)) == (2, [])


def test_ultrared_gives_the_unchosen_skills_and_then_any():
    position = Position(rules="ultrared")
    climb(position, 61)
    assert (climb(position, 1), position["ned"].learned[-1].skill) == ([], "1-free-combat-action")
    assert (climb(position, 23), climb(position, 1)) == ([], [["1-to-dice-roll-combat", "shove"]])
    assert (climb(position, 43), position["ned"].learned[-1].skill, position["ned"].level) == ([], "shove", 3)

    shelves, skills = climb(position, 19)
    assert (len(shelves), position["ned"].learned[-1].skill) == (9, skills[0])
    assert len(position["ned"].learned) == 8


def test_stacked_decks_keep_every_card_with_the_named_ones_on_top():
    decks = Position(rules={"stacked-decks": {"equipment": ["Water", "Katana"], "zombies": [7, 40]}}).state.decks
    assert (decks["equipment"].pile[:2], len(decks["equipment"].pile)) == (("water", "katana"), 45)
    assert (decks["zombies"].pile[:2], len(decks["zombies"].pile)) == (("7", "40"), 40)
