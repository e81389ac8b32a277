"""Whole games of every shipped mission, and of mixes of rules, checked after every move."""

from random import Random

import pytest

from bot.engine import play
from bot.engine.agenda import resolve
from bot.engine.state import Grant
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.editions import assemble, shipped
from bot.rules.sheets import Sheet, Sheets
from tests.engine.soundness import play_and_check
from tests.positions import box
from tests.shelf import CAMPAIGN, ONE_OFFS


def begin(scenario, seed, random, head_start):
    team = random.sample(scenario.box.playable, len(scenario.box.team))
    players = random.choice([1, 3, 6])
    game = play.start(scenario, [team[seat::players] for seat in range(players)], seed).game
    # Short missions end before anyone reaches Orange or Red, so some games begin there.
    return resolve(game, *(GainAdrenaline(name, head_start) for name in team)).game if head_start else game


@pytest.mark.parametrize("mission", ONE_OFFS)
@pytest.mark.parametrize(
    ("seed", "wildness", "head_start"),
    [("a", 1, 0), ("b", 1, 43), ("c", 0.5, 19), ("d", 0.2, 0), ("e", 0.1, 43), ("f", 0.03, 0), ("g", 0.03, 0)],
)
def test_a_game_of_any_moves_stays_sound_to_its_end(mission, seed, wildness, head_start):
    random = Random(seed)
    play_and_check(begin(shipped()[mission], seed, random, head_start), seed, wildness)


@pytest.mark.parametrize("mission", CAMPAIGN)
def test_a_campaign_mission_of_any_moves_stays_sound_to_its_end(mission):
    random, scenario = Random(mission), shipped()[mission]
    team, components = scenario.box.team, scenario.box.components
    skills = components.sheet.open_skills([])
    weapons = [card for card in components.deck["equipment"].cards if components.card[card].melee]
    others = [name for name in scenario.box.playable if name not in team] * bool(components.role)
    sheets = {
        name: Sheet(
            cxp=10,
            skills=tuple(random.sample(skills, 2)),
            bonus=1,
            kept=(random.choice(weapons),),
            marks=("Contaminated",) * number,
            posse=tuple(others[number::8][:2]),
        )
        for number, name in enumerate(team)
    }
    game = play.start(scenario, [team[seat::3] for seat in range(3)], mission, Sheets(sheets)).game
    play_and_check(game, mission, wildness=0.8)


EVERYTHING = {
    "start": "C3",
    "openings": ["A1-A2", "B2-C2", "D1-D2"],
    "doors": ["D2-D3"],
    "zones": {"A1": {"dark": True}, "D1": {"dark": True}},
    "cars": {"C3": "police car", "B3": {"kind": "pimpmobile", "crate": True}},
    "companions": {"Lili": "A2", "Odin": None},
    "spawns": ["C1", "F3"],
    "rules": ["ultrared", "dark-zones", "abomination-fest"],
    "win": {"round": 6},
}


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_skills_cars_companions_and_modes_stays_sound(seed):
    random, scenario = Random(seed), assemble(box("a a . b b -\nd d . e e -\n. . . . . .", **EVERYTHING))
    team = random.sample(scenario.box.playable, random.choice([3, 7, 10]))
    game = play.start(scenario, [team[::2], team[1::2]], str(seed)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(game.components.skill), 20))
    play_and_check(game, str(seed), wildness=0.8)


PENNY = {"companion": "Penny"}
VOTE = {
    "ask": "Well?",
    "options": [{"label": "Burn", "do": {"blaze": "A2"}}, {"label": "Bleed", "do": {"wound": 2, "to": "everyone"}}],
}
FORT_HENDRIX = EVERYTHING | {
    "companions": "Penny",
    "cards": {
        "Log": {"zone": "C3", "text": "Hm.", "do": [{"cxp": 3, "to": "zone"}, {"vote": VOTE}, {"mark": "Ill"}]},
        "Sign": {"door": "D2-D3", "text": "Hm.", "do": [{"draw": "Military"}, {"zombie_card": "E3"}]},
    },
    "rules": {
        **dict.fromkeys(
            ["all-out", "advanced-decks", "military", "shooters", "ko", "campaign-sheets", "relentless"], ""
        ),
        "clock": {"hour": 4},
        "contagion": {"mark": "Ill"},
        "burning-zone": {"zone": "A3"},
        "forced-doors": {"building": "D2"},
        "companion-cover": PENNY,
        "backpack-attack": PENNY,
    },
}


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_fort_hendrix_with_any_skills_stays_sound(seed):
    random, scenario = Random(seed), assemble(box("a a . b b -\nd d . e e -\n. . . . . .", **FORT_HENDRIX))
    team = random.sample(scenario.box.playable, 5)
    kept = {name: Sheet(kept=("flashlight", "sawed-off")) for name in team[:2]}
    game = play.start(scenario, [team[::2], team[1::2]], str(seed), Sheets(kept)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(game.components.skill), 15))
    play_and_check(game, str(seed), wildness=0.9)


FRONTIER = {
    "edition": "undead-or-alive",
    "start": "C3",
    "openings": ["A1-A2", "A2-A3", "A1-B1", "A2-B2", "D1-D2", "D2-D3", "F2-F3"],
    "spawns": {"F3": "starting", "C1": "mobile", "A3": "abomination"},
    "corpse_piles": ["A1", "F1"],
    "balconies": {"B2": "B3"},
    "machines": {"E1": {"switch": "D1", "nozzle": "D3"}},
    "objectives": ["B3", "D3"],
    "wagon": "C3",
    "gatling": "C3",
    "recruits": [{"zone": "C2", "count": 2}, {"zone": "D2", "class": "Engineer"}],
    "triggers": [{"when": {"round": 3}, "do": {"train": "normal"}}],
    "win": {"round": 6},
}
RAILS = [{"track": ["A4", "F4"], "engine": engine, "cars": cars} for engine, cars in ((0, 2), (1, 0), (2, 1))]
FRONTIER_RULES = [
    {"blowing-steam": "", "armed-companions": "", "barricade": {"opening": "D2-D3"}, "zombie-deck": {"cards": "easy"}},
    {"escorts": {"crew": True, "extras": True}, "steam-start": {"gauge": 14}, "racket": {"zone": "D3"}},
    {"convoy": {"to": "F1", "fewest": 2}, "saved-companions": ""},
    {"escorts": "", "ultrared": ""},
]


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_the_western_rules_with_any_skills_and_cards_stays_sound(seed):
    scenario = frontier_town(seed)
    random, components = Random(seed), scenario.box.components
    people = random.sample(scenario.box.playable, 10)
    team, dealt = people[:5], [card for deck in components.decks if deck.id != "starting" for card in deck.cards]
    sheets = {
        name: Sheet(kept=(*random.sample(dealt, 2), "steam-bottle"), posse=(friend,))
        for name, friend in zip(team, people[5:], strict=True)
    }
    game = play.start(scenario, [team[::2], team[1::2]], str(seed), Sheets(sheets)).game
    for figure in game.team:
        figure.learned += tuple(Grant(skill, "test") for skill in random.sample(list(components.skill), 12))
    play_and_check(game, str(seed), wildness=0.9)


def frontier_town(seed):
    always = dict.fromkeys(["ko", "campaign-sheets", "travel-companions"], "") | {"steam-gauge": {"start": 8}}
    keys = FRONTIER | {"train": RAILS[seed % 3], "rules": always | FRONTIER_RULES[seed % 4]}
    return assemble(box("a b . c - d\ne f . g g d\n. . . . . .\n. . . . . .", **keys))
