"""What parses but could not be played, and what only looks so."""

import pytest

from bot.engine import play
from bot.rules.molotov import Burned
from tests.content.groups import STREET, refusals, shelf
from tests.content.samples import changed, problems

VAULT = STREET | {"map": "a b c\n. . .", "start": "A2", "doors": {"A1-A2": "blue", "B1-B2": "closed"}}
UNLOCK = {"unlock": "blue"}
WESTERN = {"edition": "undead-or-alive", "doors": None, "rules": "steam-gauge"}


def load(**keys):
    return shelf(mission=VAULT | keys).load("mission")


def when(cue, *effects, **more):
    return {"when": cue, "do": list(effects), **more}


def card(zone, *effects, **more):
    return {"zone": zone, "text": "Words.", "do": list(effects), **more}


HEN = {"doors": None, "triggers": [when({"round": 2}, {"flag": "hen"}, **{"if": {"flag": "hen"}})]}
FAULTS = {
    "a key behind its own door": ({"cards": {"Key": card("A1", UNLOCK)}}, "cards.Key: This card is behind a door"),
    "two keys behind each other": (
        {
            "doors": {"A1-A2": "blue", "B1-B2": "green"},
            "triggers": [when({"entered": "A1"}, {"unlock": "green"}), when({"entered": "B1"}, UNLOCK)],
            "objectives": "A1",
        },
        "A1 is behind a door that can only be opened from beyond it",
    ),
    "a door barred from the far side": ({"doors": {"A1-A2": "barred"}, "objectives": "A1"}, "from beyond it"),
    "a goal in a walled room": ({"doors": None, "win": {"occupied": "C1"}}, "No way leads from the start to C1"),
    "a key that no card gives": (
        {"doors": None, "cards": {"Safe": card("B2", **{"if": {"flag": "KEY"}})}},
        "sets the flag 'key'",
    ),
    "flags that wait for each other": (
        {
            "doors": None,
            "triggers": [
                when({"round": 2}, {"flag": "hen"}, **{"if": {"flag": "egg"}}),
                when({"round": 3}, {"flag": "egg", "if": {"flag": "hen"}}),
            ],
            "win": {"flag": "hen"},
        },
        "This goal can never be met",
    ),
    "a Note that only it reads": (
        {"doors": None, "notes": {"Loop": {"text": "Words.", "do": {"note": "Loop"}}}, "win": {"read": "Loop"}},
        "This goal can never be met",
    ),
    "an Objective that cannot be touched": (
        {"doors": None, "objectives": "C2", "rules": {"untouchable": {"colour": "red"}}, "win": {"taken": "C2"}},
        "This goal can never be met",
    ),
    "a walled room to burn": ({"doors": None, "win": {"burned": "C1"}}, "can never be met"),
    "a walled room to clear": (
        {"doors": None, "zombies": {"C1": {"Walker": 1}}, "win": {"cleared": "C1"}},
        "never be met",
    ),
    "Spawn Zones that nothing wakes": (
        {"doors": None, "spawns": {"C2": "blue"}, "win": {"spawning": "blue"}},
        "never be met",
    ),
    "a car whose key waits for itself": (
        HEN | {"cars": {"B2": "police car"}, "rules": {"locked-cars": {"until": "hen"}}, "win": {"parked": "C2"}},
        "can never be met",
    ),
    "a goal that is never revealed": (HEN | {"win": [{"round": 5}, {"round": 9, "after": "hen"}]}, "can never be set"),
    "Holy Water that brings more to bless": (
        WESTERN
        | {
            "triggers": [
                when({"killed": "Abomination"}, {"spawn": {"C2": {"Abomination": 1}}}, {"bless": "C2"}, repeat=True)
            ]
        },
        "sets itself off",
    ),
    "a fault beside another edition's key": (WESTERN | {"doors": "A1-A2", "win": {"flag": "x"}}, "sets the flag 'x'"),
    "a fire that lights itself": (
        {"doors": None, "triggers": [when({"burned": "C2"}, {"blaze": "C2"}, repeat=True)]},
        "This trigger sets itself off",
    ),
    "two fires": (
        {
            "doors": None,
            "triggers": [when({"burned": a}, {"blaze": b}, repeat=True) for a, b in (("C1", "C2"), ("C2", "C1"))],
        },
        "Triggers 1 and 2 set each other off",
    ),
    "kills that bring more to kill": (
        {
            "doors": None,
            "triggers": [when({"killed": "Walker"}, {"spawn": {"C2": {"Walker": 1}}}, {"blaze": "C2"}, repeat=True)],
        },
        "sets itself off",
    ),
    "a gauge that swings": (
        WESTERN | {"triggers": [when({"gauge": 5}, {"vent": 2}, {"stoke": 2}, repeat=True)]},
        "sets itself off",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_it_is_refused_with_the_cause(fault):
    keys, cause = FAULTS[fault]
    assert cause in "\n".join(refusals(load, **keys))


SOUND = {
    "a chain of keys": {
        "doors": {"A1-A2": "blue", "B1-B2": "closed", "C1-C2": "sealed"},
        "cards": {"Key": card("B1", {"keyword": "KEY"}), "Box": card("A1", {"open": "C1-C2"})},
        "triggers": [when({"round": 5}, UNLOCK, **{"if": {"flag": "key"}})],
        "objectives": "C1",
    },
    "a key by a vote": {
        "triggers": [
            when({"round": 1}, {"vote": {"ask": "Well?", "options": [{"label": "No"}, {"label": "Yes", "do": UNLOCK}]}})
        ],
        "objectives": "A1",
    },
    "a barred door reached from indoors": {"doors": {"A1-B1": "barred", "B1-B2": "closed"}, "objectives": "A1"},
    "a fire that spreads once": {"doors": None, "triggers": [when({"burned": "C2"}, {"blaze": "C2"})]},
    "a fire at each kill": {"doors": None, "triggers": [when({"killed": "Walker"}, {"blaze": "C2"}, repeat=True)]},
    "a fire that kills other zombies": {
        "doors": None,
        "triggers": [when({"killed": "Fatty"}, {"spawn": {"C2": {"Walker": 1}}}, {"blaze": "C2"}, repeat=True)],
    },
    "a loop that a flag ends": {
        "doors": None,
        "triggers": [when({"burned": "C2"}, {"flag": "f"}, {"blaze": "C2"}, repeat=True, unless={"flag": "f"})],
    },
    "a group that starts apart": {
        "doors": None,
        "objectives": "C1",
        "rules": {"split-start": {"groups": {"C1": "Amy"}}},
    },
    "a marker out of reach": {"doors": None, "objectives": "C1", "rules": {"untouchable": {"colour": "red"}}},
    "a safety valve": WESTERN | {"triggers": [when({"gauge": 10}, {"vent": 5}, repeat=True)]},
}


@pytest.mark.parametrize("mission", SOUND)
def test_it_is_accepted(mission):
    assert load(**SOUND[mission]).box.mission.title == "Street"


def test_faults_of_spelling_shape_and_sense_are_reported_together(tmp_path):
    spoiled = (
        changed("briefing:", "breifing:").replace("C1: Store", "C2: {dark: true}").replace("Walkers: 2", "Wlakers: 2")
    )
    spoiled = spoiled.replace("A1-A2: closed", "A1-A2: green").replace("noise: 2", "noise: loud") + "start: B2\n"

    assert [problem.line for problem in problems(tmp_path, spoiled)] == [4, 12, 16, 24, 28, 39]


def test_a_faulty_map_does_not_hide_a_wrong_card_nor_blame_every_zone(tmp_path):
    spoiled = changed("a a b .", "a a b").replace("Fire Axe", "Tank")

    assert [problem.line for problem in problems(tmp_path, spoiled)] == [7, 35]


def test_a_misspelt_key_is_not_taken_for_an_empty_one(tmp_path):
    [problem] = problems(tmp_path, changed("objectives:", "objectivs:"))

    assert "Did you mean objectives?" in problem.cause


def test_a_loop_that_only_play_can_show_stops_after_a_hundred_turns():
    fire = {"blaze": "C2"}
    triggers = [when({"round": 1}, fire), when({"burned": "C2"}, fire, repeat=True, **{"if": {"round": 1}})]

    scenario = load(doors=None, triggers=triggers)
    outcome = play.start(scenario, [scenario.box.team], "seed")

    assert sum(isinstance(event, Burned) for event in outcome.events) == 101
