"""Classic missions that could not be played, and the ways that their keys can be written."""

import pytest

from bot.content.classic import CLASSIC_KEYS
from bot.engine import play
from bot.engine.seating import needed
from bot.rules.editions import RULESETS, assemble
from tests.content import samples
from tests.content.samples import load, problems

CLEAN = """\
format: 1
title: Day Release
edition: classic
map: |
  a b c d e . . . -
  f g h i j . . . .
  . . . . . . . . .
  k . . . . 1 . . .
alleys: [A2, B2]
cells: A1
wards: B1
security: C2
towers: A4
gate: {zone: D2, switch: E2, open: [south, east]}
switches: {E1: blue}
openings: [A2-A3, B1-B2, B2-C2, C2-D2, D2-D3, D2-E2, E1-E2, A4-B4]
doors: {A1-A2: blue, C1-D1: closed, D1-E1: closed}
double_doors: A2-A3
barbwire: F1-G1
fences: F2-G2
barricades: {B3-C3: 2}
holes: F4
planks: [[E4, G4]]
rubble: I1
tents: H2
manholes: D3
event_triggers: B2
landing: H4
cars: {H4: helicopter}
start: C3
spawns: [I3, I4]
locators: {I3: [1, 2, 3], I4: [4, 5, 6]}
extra_dice: 1
beds: {B1: blue}
rules: [skinners]
win: {landed: H4}
"""
START, WIN, RULES, CARS = "start: C3", "{landed: H4}", "[skinners]", "{H4: helicopter}"
FIELD = ". . . . . . . . .\n  " * 5
# What to replace, with what, the key that is blamed and a part of the cause.
FAULTS = [
    ("wards: B1", "wards: A1", "wards", "A1 is under 'cells' already"),
    ("wards: B1", "wards: [B1, b1]", "wards", "B1 is listed twice"),
    ("cells: A1", "cells: F1", "cells", "F1 needs walls"),
    ("tents: H2", "tents: C1", "tents", "Draw C1 as a street"),
    ("tents: H2", "tents: [H1, H2]", "tents", "H1 and H2 touch"),
    ("security: C2", "security: [C1, C2]", "security", "C1 and C2 touch"),
    (START, "start: C2", "start", "Nobody can start in C2"),
    (START, "start: H2", "start", "Nobody can start in H2"),
    ("rubble: I1", "rubble: H1", "rubble", "Draw H1 as '-'"),
    ("rubble: I1", "rubble: J1", "rubble", "Draw J1 as '-'"),
    ("rubble: I1", "rubble: I5", "rubble", "Draw I5 as '-'"),
    ("A4-B4]", "A4-B4, A3-A4]", "towers", "one opening"),
    ("{A1-A2: blue,", "{A3-A4: closed, A1-A2: blue,", "towers", "no door"),
    ("{A1-A2: blue,", "{D1-D2: closed, A1-A2: blue,", "gate", "A gate has no doors"),
    ("C2-D2, D2-D3, ", "", "gate", "at least two ways in"),
    ("[south, east]", "[south, north]", "gate", "meet at a corner"),
    ("[south, east]", "south", "gate", "two names, like [north, east]"),
    ("switch: E2", "switch: C2", "gate", "C2, which is a Security Zone"),
    ("A4-B4]", "A4-B4, A2-B2]", "alleys", "Remove A2-B2"),
    ("double_doors: A2-A3", "double_doors: B2-B3", "double_doors", "List B2-B3 under 'doors' too"),
    ("{E1: blue}", "{E1: blue, C1: green}", "switches", "no green door"),
    ("{E1: blue}", "{C2: blue}", "switches", "C2, which is a Security Zone"),
    ("switches: {E1: blue}", "", "doors", "Nothing unlocks this door"),
    ("[[E4, G4]]", "[[B4, G4]]", "planks", "at the edge of one hole"),
    ("[[E4, G4]]", "[[F4, G4]]", "planks", "at the edge of one hole"),
    ("[[E4, G4]]", "[[E4, E4]]", "planks", "at the edge of one hole"),
    ("[[E4, G4]]", "[[E3, E4]]", "planks", "E3 and E4 are joined already"),
    ("[[E4, G4]]", "[E4-G4, G4-E4]", "planks", "have a plank already"),
    ("[[E4, G4]]", "[E4, G4]", "planks", "two names, like B2-B4"),
    ("barbwire: F1-G1", "barbwire: E1-F1", "barbwire", "E1-F1 is a solid wall"),
    ("fences: F2-G2", "fences: F1-G1", "fences", "Something else stands at F1-G1"),
    ("fences: F2-G2", "fences: C1-D1", "fences", "Something else stands at C1-D1"),
    ("fences: F2-G2", "fences: G2-H2", "fences", "Something else stands at G2-H2"),
    ("{B3-C3: 2}", "A1-A2", "barricades", "Something else stands at A1-A2"),
    ("{B3-C3: 2}", "D2-D3", "barricades", "Something else stands at D2-D3"),
    ("{B3-C3: 2}", "{B3-C3: 3}", "barricades", "less than or equal to 2"),
    ("spawns: [I3, I4]", "spawns: I3", "locators", "I4 is no Spawn Zone"),
    ("[4, 5, 6]", "[3, 4, 5]", "locators", "Check 3 and 6"),
    ("locators: {I3: [1, 2, 3], I4: [4, 5, 6]}", "", "extra_dice", "only for 'locators'"),
    *(("[I3, I4]", f"[I3, I4, {at}]", "spawns", f"cannot spawn in {at}") for at in ("C2", "F4", "A4", "H2")),
    (RULES, "[toxic]", "beds", "the rule 'skinners'"),
    ("{B1: blue}", "{H2: blue}", "beds", "H2, which is a tent"),
    ("manholes: D3", "manholes: A4", "manholes", "A4, which is a tower"),
    ("manholes: D3", "manholes: [D3, d03]", "manholes", "D3 is listed twice"),
    ("event_triggers: B2", "event_triggers: [B2, A1]", "event_triggers", "on the same tile as B2"),
    ("event_triggers: B2", "event_triggers: H3", "event_triggers", "nothing would spawn"),
    (START, f"{START}\nobjectives: C2", "objectives", "C2, which is a Security Zone"),
    (START, f"{START}\ncompanions: {{Heeler 1: C2}}", "companions", "C2, which is a Security Zone"),
    (START, f"{START}\nzombies: {{A4: {{Walker: 1}}}}", "zombies", "A4, which is a tower"),
    (START, f"{START}\nzombies: {{B3: {{Dogz: 1}}}}", "zombies", "comes with the rule 'dogz'"),
    (START, f"{START}\ncrates: A1", "crates", "This edition has no 'crates'"),
    (START, f"{START}\nsurvivors: [Amy, Doug]", "win", "None of the 'survivors' can fly"),
    (CARS, "{H4: helicopter, F4: pimpmobile}", "cars", "F4, which is a hole"),
    (CARS, "{H4: helicopter, H3: helicopter}", "cars", "one helicopter"),
    (CARS, "{H4: police car}", "landing", "nothing to land"),
    (CARS, "{H4: {kind: helicopter, drivable: false}}", "win", "cannot fly"),
    *(("landing: H4", f"landing: [H4, {at}]", "landing", f"{at} is not") for at in ("A2", "F4", "H2")),
    (WIN, "{landed: H3}", "win", "cannot land in H3"),
    (WIN, "{barricaded: C3-D3}", "win", "No barricade can be built at C3-D3"),
    (WIN, "{carried: Nails}", "win", "carry Nails"),
    (WIN, "{carried: Aaahh!}", "win", "carry Aaahh!"),
    (WIN, "{escaped: all}\nexit: C2", "exit", "C2, which is a Security Zone"),
    (RULES, "{skinners: , teams: {count: 4}}", "rules", "6 Survivors do not make 4 teams"),
    ("beds: {B1: blue}\nrules: [skinners]", "rules: [rue-morgue]", "rules", "'rue-morgue' needs the rule 'skinners'"),
    (RULES, "[skinners, competitive]", "rules", "'competitive' needs the rule 'teams'"),
    (RULES, "[skinners, rue-morgue, prison-outbreak]", "rules", "cannot go together: each has decks of its own"),
    (RULES, "[skinners, teams, competitive, no-casualties]", "rules", "cannot go together: killing one rival"),
]
ACCEPTED = [
    (START, f"{START}\nsurvivors: [Amy, Parker]"),
    (START, f"{START}\nsurvivors: Amy\ntriggers: {{when: {{round: 2}}, do: {{teach: Helicopter pilot}}}}"),
    (WIN, "{carried: [Molotov, Pan, Water]}"),
    (WIN, "{carried: Nails}\ntriggers: {when: {round: 2}, do: {give: Nails}}"),
    (WIN, "{barricaded: C3-B3}"),
    ("{B3-C3: 2}", "C1-D1"),
    (RULES, "{skinners: , stacked-decks: {zombies: 145}}"),
]
SPELLINGS = [
    ("[[E4, G4]]", "e4-g4"),
    ("[[E4, G4]]", "[E4 – G4]"),
    ("[south, east]", "South-East"),
    ("{E1: blue}", "{e1: {Colour: Blue, once: no}}"),
    ("manholes: D3", "manholes: [d 03]"),
    ("A2-A3\n", "A3-A2\n"),
]


def changed(old, new):
    assert CLEAN.count(old) == 1
    return CLEAN.replace(old, new)


def test_the_clean_file_uses_every_classic_key(tmp_path):
    mission = load(tmp_path, CLEAN).mission
    assert [key for key in CLASSIC_KEYS if not getattr(mission, key)] == []


@pytest.mark.parametrize(("old", "new", "key", "cause"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_is_reported_with_its_line_and_cause(tmp_path, old, new, key, cause):
    text = changed(old, new)
    [problem] = problems(tmp_path, text)
    assert cause in problem.cause
    assert text.splitlines()[problem.line - 1].startswith(f"{key}:")


@pytest.mark.parametrize(("old", "new"), ACCEPTED, ids=[case[1] for case in ACCEPTED])
def test_what_can_be_played_loads_and_starts(tmp_path, old, new):
    box = load(tmp_path, changed(old, new))
    assert needed(play.start(assemble(box), [box.team], "seed").game)


@pytest.mark.parametrize(("old", "new"), SPELLINGS, ids=[case[1] for case in SPELLINGS])
def test_another_spelling_is_the_same_mission(tmp_path, old, new):
    assert load(tmp_path, changed(old, new)).model_dump() == load(tmp_path, CLEAN).model_dump()


def test_a_camp_has_at_most_eleven_tents(tmp_path):
    tents = [f"{column}{row}" for column in "BDFH" for row in (1, 3, 5)]
    camp = f"format: 1\ntitle: Camp\nedition: classic\nmap: |\n  {FIELD}\nstart: A1\nwin: {{round: 9}}\ntents: "
    assert len(load(tmp_path, camp + str(tents[1:])).mission.tents) == 11
    [problem] = problems(tmp_path, camp + str(tents))
    assert "The box has 11 tents" in problem.cause


@pytest.mark.parametrize(
    ("more", "cause"),
    [("cars: {B2: helicopter}", "This edition has no helicopter"), ("manholes: B2", "This edition has no 'manholes'")],
)
def test_another_edition_refuses_a_classic_piece(tmp_path, more, cause):
    [problem] = problems(tmp_path, samples.CLEAN + more)
    assert cause in problem.cause


def test_every_rule_that_needs_or_excludes_another_is_among_the_faults():
    ruleset, causes = RULESETS["classic"], [fault[3] for fault in FAULTS]
    assert len(ruleset.needs) == sum("needs the rule" in cause for cause in causes)
    assert len(ruleset.clashes) == sum("cannot go together" in cause for cause in causes)
