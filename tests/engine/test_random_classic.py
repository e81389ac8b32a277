"""Whole classic games, of the shipped missions and of random mixes of every module, checked after every move."""

from random import Random

import pytest

from bot.autoplay.simulation import random_policy
from bot.engine import play
from bot.engine.agenda import resolve
from bot.engine.state import Grant, Item
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.editions import RULESETS, assemble, shipped
from bot.rules.equipment import SPARE
from bot.rules.inventory import Gain
from tests.engine.soundness import play_and_check
from tests.positions import box
from tests.shelf import CLASSIC

TOWN = """
a b c d e t
f g h i j .
. . . . . .
. . - . . .
"""
STREETS = {
    "edition": "classic",
    "start": ["C3", "D3"],
    "openings": ["F1-F2", "A1-A2", "B1-B2", "C1-C2", "D2-D3", "D1-D2", "D2-E2"],
    "doors": {"A2-A3": "blue", "C2-C3": "closed", "E1-E2": "closed", "B2-B3": "closed"},
    "spawns": ["A4", "F4", "F2"],
    "objectives": ["B3", "E3"],
    "triggers": [{"when": {"round": 2}, "do": {"unlock": "blue"}}],
    "win": {"round": 6},
}
PIECES = [
    {"alleys": ["B2", "C2"], "double_doors": "C2-C3", "event_triggers": "A1"},
    {"cells": "A1", "wards": "B1", "switches": {"B3": "blue"}},
    {"security": "E2"},
    {"towers": "F1"},
    {"gate": {"zone": "D2", "switch": "D3", "open": ["south", "east"]}},
    {"barbwire": "E3-F3", "fences": "A3-A4"},
    {"barricades": {"B3-C3": 1, "D3-E3": 2}},
    {"holes": "D4", "planks": [["C3", "E4"]]},
    {"rubble": "C4", "tents": "B4", "manholes": ["B3", "E3"]},
    {"locators": {"A4": [1, 2, 3], "F4": [4, 5, 6]}},
    {"cars": {"C3": "helicopter", "D3": "pimpmobile", "E3": "police car"}, "landing": ["C3", "F3"]},
    {"companions": {"Gunman 1": None, "Heeler 1": None, "Handyman 1": "C3", "Sniper 1": "D3", "Bulldog 1": "D3"}},
]
MISSION_RULES = {"stacked-decks", "untouchable", "beacon", "locked-cars"}


def any_mix(random):
    ruleset, keys = RULESETS["classic"], dict(STREETS)
    for pieces in random.sample(PIECES, 8):
        keys |= pieces
    rules = [rule for rule in ruleset.rules if rule not in MISSION_RULES and random.random() < 0.5]
    while misfit := next(ruleset.misfits(rules), None):
        rules.remove(misfit[0])
    return assemble(box(TOWN, rules=rules, **keys, **({"beds": {"C1": "blue"}} if "skinners" in rules else {})))


def play_any_mix(seed):
    random = Random(seed)
    scenario = any_mix(random)
    components, team = scenario.box.components, random.sample(scenario.box.playable, random.choice([4, 6, 8]))
    game = play.start(scenario, [team[: len(team) // 2], team[len(team) // 2 :]], str(seed)).game
    while game.state.pause:
        game = play.apply(game, random_policy(str(seed))(game)).game
    weapons = [card for card in components.deck["equipment"].cards if not components.card[card].ambush]
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(components.skill), 12))
    gifts = (Gain(name, (Item(card, SPARE),)) for name in team for card in random.sample(weapons, 1))
    game = resolve(game, *gifts, GainAdrenaline(team[0], random.choice([1, 7, 19, 43]))).game
    play_and_check(game, str(seed), wildness=0.95)


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_the_classic_modules_with_any_skills_stays_sound(seed):
    play_any_mix(seed)


@pytest.mark.parametrize("mission", CLASSIC)
def test_a_classic_mission_of_any_moves_stays_sound_to_its_end(mission):
    scenario = shipped()[mission]
    team = scenario.box.team
    game = play.start(scenario, [team[: len(team) // 2], team[len(team) // 2 :]], mission).game
    play_and_check(game, mission, wildness=0.9)
