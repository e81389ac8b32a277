from collections import Counter

import pytest

from bot.engine import play
from bot.rules.editions import assemble
from bot.rules.equipment import Dealt
from tests.positions import box

TEAM = ["amy", "doug", "elle", "josh", "ned", "wanda"]
SCENARIO = assemble(box(start=["A1", "B1"], zombies={"F1": {"Walkers": 2, "Fatty": 1}}))


def start(team=TEAM, seed="one"):
    return play.start(SCENARIO, [[survivor] for survivor in team], seed)


def test_survivors_begin_unhurt_at_blue_with_its_skill_spread_over_the_starting_zones():
    figures = start().game.survivors
    assert {(figure.health, figure.adrenaline, figure.level) for figure in figures} == {(3, 0, 0)}
    assert [grant.skill for grant in figures[1].learned] == ["matching-set"]
    assert [figure.zone for figure in figures] == ["A1", "B1"] * 3


def test_the_missions_zombies_are_placed_and_do_not_act():
    assert start().game.state.zombies == {"F1": {"walker": 2, "fatty": 1}}


@pytest.mark.parametrize(("size", "shares"), [(6, [1] * 6), (4, [2, 2, 1, 1]), (2, [3, 3])])
def test_all_starting_cards_are_dealt_as_evenly_as_possible(size, shares):
    figures = start(TEAM[:size]).game.survivors
    assert [len(figure.inventory) for figure in figures] == shares
    cards = Counter(item.card for figure in figures for item in figure.inventory)
    assert cards == {"baseball-bat": 1, "crowbar": 1, "fire-axe": 1, "pistol": 3}


def test_whoever_is_dealt_the_fire_axe_is_first_player():
    seats = set()
    for seed in "abcdefgh":
        game, events, _ = start(seed=seed)
        [holder] = [event.survivor for event in events if isinstance(event, Dealt) and event.card == "fire-axe"]
        assert game.state.first_seat == TEAM.index(holder)
        seats.add(game.state.first_seat)
    assert len(seats) > 1


def test_the_seed_alone_decides_the_shuffle():
    one, again, other = (start(seed=seed).game.state for seed in ("one", "one", "two"))
    assert one == again
    assert all(one.decks[deck] != other.decks[deck] for deck in ("equipment", "pimpweapon", "zombies"))
