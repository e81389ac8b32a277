from collections import Counter

import pytest

from bot.content.rulesets import load_components
from bot.rules.classic.teams import seating_fault
from bot.rules.spawning import ZombieCardDrawn
from tests.classic import classic, quiet
from tests.positions import box

EVERYONE = ["amy", "doug", "josh", "ned", "wanda", "belle", "grindlock", "joshua", "kim", "shannon", "derek", "elsa"]


def dealt(team, **keys):
    position = classic(team=team, dealt=True, **keys)
    return Counter(item.card for figure in position.game.team for item in figure.inventory)


@pytest.mark.parametrize(
    ("rules", "kit"),
    [
        ([], {"fire-axe": 1, "crowbar": 1, "pistol": 1, "pan": 3}),
        (["prison-outbreak"], {"fire-axe": 1, "claw-hammer": 1, "pistol": 1, "night-stick": 3}),
        (["rue-morgue", "skinners"], {"fire-axe": 2, "crowbar": 2, "bow": 2}),
    ],
)
def test_each_box_has_its_starting_kit(rules, kit):
    assert dealt(EVERYONE[:6], rules=rules) == kit


def test_beyond_six_every_odd_survivor_gets_a_pan_and_every_even_one_a_basic_weapon():
    assert dealt(EVERYONE[:10]) - dealt(EVERYONE[:6]) == {"pan": 2, "fire-axe": 1, "crowbar": 1}


def test_the_kit_comes_out_of_the_deck_but_a_starting_skills_card_is_extra():
    position = classic(team=["phil", "amy", "ned"], dealt=True)
    assert Counter(position.state.decks["equipment"].pile)["fire-axe"] == 1
    assert sum(item.card == "pistol" for figure in position.game.team for item in figure.inventory) == 2


@pytest.mark.parametrize(("team", "cards"), [(6, 2), (7, 3), (8, 3), (9, 4), (12, 5)])
def test_every_two_survivors_beyond_six_add_a_spawn_card(team, cards):
    position = quiet(classic(team=EVERYONE[:team], spawns=["E1", "F1"]))
    assert len(position.end_round().saw(ZombieCardDrawn)) == cards


def test_each_team_has_its_own_kit_and_starting_zone():
    position = classic(seats=[EVERYONE[:3], EVERYONE[3:6]], dealt=True, rules="teams", start=["A1", "F1"])
    for team, zone in ((EVERYONE[:3], "A1"), (EVERYONE[3:6], "F1")):
        assert {position[name].hands[0].card for name in team} == {"fire-axe", "crowbar", "pistol"}
        assert {position[name].zone for name in team} == {zone}


@pytest.mark.parametrize(
    ("seats", "fault"),
    [
        ([["amy", "doug"], ["josh"], ["ned"]], ""),
        ([["amy", "doug", "josh", "ned"]], ""),
        ([["amy", "doug"], ["josh"]], "do not make 2 teams"),
        ([["amy"], ["doug", "josh"], ["ned"]], "nobody can play for two"),
    ],
)
def test_teams_are_of_one_size_and_no_player_is_on_two(seats, fault):
    found = seating_fault(box(edition="classic", rules="teams"), seats)
    assert fault in found if fault else found is None


def test_there_are_24_survivors_with_a_zombivor_side():
    survivors = [each for each in load_components("classic").survivors if each.skills]
    assert len(survivors) == 24
    assert all(each.skills["yellow"] == ("1-action",) != each.zombivor["yellow"] for each in survivors)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        ([], 42),
        (["prison-outbreak"], 30),
        (["prison-outbreak", "berserkers"], 42),
        (["rue-morgue", "skinners"], 48),
        (["toxic", "berserkers", "dogz", "crowz", "seekers", "vips", "skinners"], 42 + 6 * 12 + 48),
    ],
)
def test_the_cards_of_each_expansion_are_shuffled_into_the_core_deck(rules, cards):
    assert len(classic(rules=rules).state.decks["zombies"].pile) == cards


def test_xp_brings_the_levels_and_a_fourth_action_at_yellow():
    position = classic(objectives="A1").give("amy", "katana").put("A1", walker=2).dice(6, 6)
    position.do("amy", "melee", "katana").do("amy", "take")
    assert (position["amy"].adrenaline, position["amy"].level, position.actions("amy")) == (7, 1, 2)
