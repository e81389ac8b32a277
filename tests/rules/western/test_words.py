"""The western words of a mission's story and goals."""

import pytest

from bot.rules.companions import followers
from bot.rules.effects import Told
from bot.rules.spawning import active_spawns
from bot.rules.steam.gauge import pressure
from bot.rules.steam.machines import jets
from bot.rules.western.track import speed
from tests.frontier import MACHINE, deplete, noise, plain, settle, town

GAUGE = {"rules": {"steam-gauge": {"start": 6}}}
BROKEN = {"machines": {"D1": MACHINE["D1"] | {"broken": True}}}
TRAIN = {"train": {"track": ["A2", "F2"], "engine": 2, "cars": 0}, "openings": ["A1-A2", "A1-B1", "B1-C1"]}
PILE = {"corpse_piles": {"A1": "active"}}
STRAY = {"spawns": {"F2": "starting", "B2": "mobile"}}


def company(position):
    return [position.game.components.survivor[each.id].role for each in followers(position.game, position["henry"])]


# The effect, the rest of the mission, and what shows without the effect and with it.
EFFECTS = [
    ({"boom": "F2"}, {}, noise, ("Bang", "A2"), ("Boom", "F2")),
    ({"stoke": 3}, GAUGE, lambda p: pressure(p.game), 6, 9),
    ({"vent": 9}, GAUGE, lambda p: pressure(p.game), 6, 0),
    ({"rupture": "C2"}, {"machines": MACHINE}, lambda p: jets(p.game), set(), {"C2"}),
    ({"mend": "C2"}, BROKEN, lambda p: jets(p.game), {"C2"}, set()),
    ({"refill": "all"}, {}, lambda p: p.cards("henry")[0], ["saber~depleted"] * 2, ["saber"] * 2),
    ({"bless": "A1"}, PILE, lambda p: active_spawns(p.game), ["A1"], []),
    ({"spawn_token": "C2"}, STRAY, lambda p: active_spawns(p.game), ["F2", "B2"], ["F2", "B2", "C2"]),
    ({"train": "full"}, TRAIN, lambda p: speed(p.game), "stopped", "full"),
    ({"recruit": "Faithful"}, {}, company, [], ["faithful"]),
    ({"rally": "F2"}, {"companions": {"Jean": "F2"}}, company, [], ["engineer"]),
    ({"dismiss": 1}, {"companions": {"Jean": None, "Meg": None}}, lambda p: len(company(p)), 2, 1),
]


@pytest.mark.parametrize(("effect", "keys", "probe", "before", "after"), EFFECTS, ids=[str(row[0]) for row in EFFECTS])
def test_an_effect_does_what_it_says(effect, keys, probe, before, after):
    position = town(objectives={"A2": "blue"}, triggers={"when": {"taken": "blue"}, "do": effect}, **keys)
    assert probe(deplete(position, "henry", "saber", "saber")) == before
    assert probe(settle(position.do("henry", "take"))) == after


def test_the_gauge_is_a_cue_as_it_reaches_a_reading_or_passes_it():
    position = plain(rules="steam-gauge", triggers={"when": {"gauge": 3}, "do": {"say": "Now."}, "repeat": True})
    assert [bool(position.end_round().saw(Told)) for _ in range(3)] == [False, True, False]


def test_a_blast_is_a_burning():
    position = plain(triggers={"when": {"burned": "B1"}, "do": {"say": "Now."}}).give("henry", "dynamite")
    assert position.put("B1", walker=1).do("henry", "throw", "B1", "dynamite").saw(Told)


def walk(*zones):
    return [("move", zone) for zone in zones]


PAIR = {"companions": {"Jean": "A2", "Meg": "A2"}}
RALLY = [("rally", "meg"), ("rally", "jean")]
WAIT = ("end",)
BOMB = [("plant", "B2"), ("detonate", "B2", "winchester")]
# The goal, the rest of the mission, and actions of which only the last should meet it.
GOALS = [
    ({"gauge": 9}, GAUGE, [WAIT, WAIT]),
    ({"shut": "E1"}, {"machines": MACHINE, "start": "E2"}, [*walk("E1"), ("switch",)]),
    ({"blessed": "A1"}, PILE, [("sprinkle", "A1", "holy-water")]),
    ({"herded": "all"}, STRAY, [("sprinkle", "B2", "holy-water")]),
    ({"destroyed": "all"}, {"spawns": {"B2": "starting"}, "rules": "blowing-steam"}, BOMB),
    ({"aboard": "all"}, TRAIN, walk("C2", "Tender")),
    ({"departed": "all"}, TRAIN | {"train": TRAIN["train"] | {"speed": "normal"}}, walk("C2", "Tender")),
    ({"loaded": "all"}, {"wagon": "A2", "objectives": {"B2": "blue"}}, [("haul", "B2"), ("load",)]),
    ({"hauled": "C2"}, {"wagon": "A2"}, [("haul", "B2"), ("haul", "C2")]),
    ({"saved": 2}, PAIR | {"rules": "saved-companions"}, RALLY),
    ({"leads": 2}, PAIR, RALLY),
    ({"is_a": "Engineer"}, PAIR, RALLY),
]


@pytest.mark.parametrize(("goal", "keys", "actions"), GOALS, ids=[str(row[0]) for row in GOALS])
def test_the_mission_is_won_the_moment_its_goal_is_met(goal, keys, actions):
    position = town(win=goal, team=["henry"], **keys).give(
        "henry", "holy-water", "winchester", backpack=["steam-bottle"]
    )
    assert position.state.ending is None
    endings = [position.dice(6, 6).do("henry", *action).state.ending for action in actions]
    assert [ending and ending.won for ending in endings] == [None] * (len(actions) - 1) + [True]
