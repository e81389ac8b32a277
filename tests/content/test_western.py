"""Western missions that could not be played, and the figures of the box."""

import pytest

from bot.content.rulesets import load_components
from tests.content.samples import load, problems

CLEAN = """\
format: 1
title: Water Stop
edition: undead-or-alive
map: |
  a b . c - d
  e f . g g d
  . . . . . .
  . . . . . .
openings: [A1-A2, A2-A3, A1-B1, D1-D2, D2-D3, F2-F3, B2-B3]
start: C1
spawns: {F3: starting, A3: mobile, C2: abomination}
corpse_piles: [A1]
balconies: {B1: C1}
machines:
  E1: {switch: D1, nozzle: D3}
train: {track: [A4, F4], engine: 1, cars: 0}
wagon: C3
recruits: {zone: F1, class: Engineer}
rules: [steam-gauge]
triggers:
  - when: {entered: Cab}
    do: {train: normal}
win: {departed: all}
"""
FAULTS = [
    ("A3: mobile", "A3: blue", 11, "starting, mobile or abomination"),
    ("A3: mobile", "A3: starting", 11, "only 1 of the starting kind"),
    ("F3: starting, ", "", 11, "to the starting one. Add that"),
    ("corpse_piles: [A1]", "corpse_piles: [C3]", 12, "lies in a room"),
    ("{B1: C1}", "{A2: A3}", 13, "a room with one opening"),
    ("{B1: C1}", "{B1: C3}", 13, "C3 is not one"),
    ("  E1: {", "  C1: {", 15, "Draw C1 as '-'"),
    ("[A4, F4]", "[A4, E4]", 16, "a multiple of 3 cells"),
    ("[A4, F4]", "[A2, F2]", 16, "Draw each cell of the track as '.'"),
    ("engine: 1", "engine: 3", 16, "has 2 slots"),
    ("wagon: C3", "wagon: A2", 17, "keeps to the street"),
    ("wagon: C3", "wagon: B4", 17, "B4 is under the Train"),
    ("class: Engineer", "class: Enginer", 18, "Did you mean engineer?"),
    ("class: Engineer", "card: Plea", 18, "no card called"),
    ("wagon: C3", "gatling: Coach", 17, "Coach is not on the board"),
    ("wagon: C3", "doors: [B2-C2]", 17, "doors"),
    ("[steam-gauge]", "[all-out]", 19, "all-out"),
    ("{departed: all}", "{hauled: A1}", 23, "A1"),
    ("{departed: all}", "{shut: A1}", 23, "Switch"),
    ("{departed: all}", "{blessed: D1}", 23, "Corpse Pile"),
    ("{departed: all}", "{destroyed: all}", 23, "blowing-steam"),
    ("{departed: all}", "{loaded: all}", 23, "Objective"),
    ("{departed: all}", "{gauge: 21}", 23, "20"),
    ("{train: normal}", "[{train: normal}, {rupture: C3}]", 22, "Nozzle"),
    ("{train: normal}", "{say: Hello}", 23, "Train"),
    ("[steam-gauge]", "[steam-start]", 19, "steam-gauge"),
    ("[steam-gauge]", "{barricade: {opening: B2-C2}}", 19, "Add B2-C2 to 'openings'"),
]


def test_the_clean_file_loads(tmp_path):
    assert load(tmp_path, CLEAN).mission.train.zones == ("Cab", "Tender")


def test_a_track_can_be_written_as_an_opening_is(tmp_path):
    assert load(tmp_path, CLEAN.replace("[A4, F4]", "a4 - f4")).mission.train.track == ("A4", "F4")


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_is_reported_with_its_line_and_cause(tmp_path, old, new, line, cause):
    assert CLEAN.count(old) == 1
    [problem] = problems(tmp_path, CLEAN.replace(old, new))
    assert (problem.line, cause in problem.cause) == (line, True), problem


def test_the_box_holds_what_is_printed_on_it():
    box = load_components("undead-or-alive")
    assert {deck.id: sum(deck.cards.values()) for deck in box.decks} == {"equipment": 57, "inventions": 24, "bounty": 6}
    engineers = {survivor.id for survivor in box.survivors if survivor.role == "engineer"}
    assert (len(box.survivors), engineers) == (24, {"nikolas", "leonard", "marilyn", "jean"})
    assert [box.card[card].keep for card in ("chainsaw", "knife", "sawed-off", "plenty-of-shells")] == [6, 4, 5, 0]
