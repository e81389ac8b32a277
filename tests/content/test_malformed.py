import pytest

from bot.content.document import ContentError
from bot.rules.editions import load_box
from tests.content.samples import CLEAN, changed, problems

# The text to replace, its replacement, and the line and cause of the one problem that this makes.
FAULTS = [
    ("format: 1", "format: 2\nnovelty: 1", 1, "reads format 1, not 2"),
    ("title: Corner Café\n", "", 1, "'title' is missing"),
    ("Corner Café", "' '", 2, "must not be empty"),
    ("Corner Café", "x" * 61, 2, "at most 60 characters"),
    ("Corner Café", "[a, b]", 2, "must be text"),
    ("Corner Café", "Part 2: Café", 2, "put quotes around text that holds a colon"),
    ("Corner Café", "[Why not?]", 2, "put quotes around text that holds a colon or a '?'"),
    ("edition: second", "edition: secnd", 3, "Did you mean second?"),
    ("briefing:", "breifing:", 4, "Did you mean briefing?"),
    ("map: |", "map: >", 7, "Write 'map: |'"),
    ("a a b .", "a a b", 7, "Row 2 has 4 cells and row 1 has 3"),
    ("a a b .", "a a # .", 7, "Row 1 holds '#'"),
    ("  . . . .\n", "  . . . .\n" * 24, 7, "at most 24 cells"),
    ("dark: true", "drak: true", 11, "not known here"),
    ("dark: true", "dark: very", 11, "valid boolean"),
    ("dark: true", "landmark: anchr", 11, "Did you mean anchor?"),
    ("name: Shop", "name: Bar, grill", 11, "quotes around text that holds a comma"),
    ("C1: Store", "C2: {dark: true}", 12, "Only a room can be dark"),
    ("C1: Store", "B1: Store", 10, "A Zone answers to any of its cells"),
    ("- B1-C1", "- B1-C1\n  - B1", 15, "must name two cells"),
    ("- B1-C1", "- B1-C1\n  - A1-D2", 15, "touch along a side"),
    ("- B1-C1", "- B1-C1\n  - A2-B2", 15, "joins two streets"),
    ("C1-D1: blue", "C1-D1: blue\n  B1-C1: closed", 18, "joins the same Zones as B1-C1"),
    ("A1-A2: closed", "A1-A2: ajar", 16, "'sealed', 'red', 'blue' or 'green', not 'ajar'"),
    ("A1-A2: closed", "A1-A2: green", 16, "Nothing unlocks this door"),
    ("start: A2", "start: E9", 18, "runs from A1 to D2"),
    ("start: A2", "start: []", 18, "must not be empty"),
    ("exit: D1\n", "", 37, "no Exit to escape through"),
    ("  - escaped: all\n", "", 19, "No goal uses this Exit"),
    ("- D2", "- D2\n  - Z9", 22, "'Z9' is not a Zone"),
    ("- D2", "- D2\n  - D2", 20, "listed twice"),
    ("Walkers: 2", "Wlakers: 2", 24, "Did you mean walkers?"),
    ("Walkers: 2", "Walkers: two", 24, "valid integer"),
    ("Walkers: 2", "Walkers: 0", 24, "greater than or equal to 1"),
    ("Walkers: 2}", "Walkers: 2}\n  C2: {Walker: 39}", 25, "at most 40 Walkers"),
    ("Walkers: 2", "Abomination: 1, Abominacop: 1", 24, "at most 1 Abomination"),
    ("{Walkers: 2}", "Walkers", 24, "'key: value' pairs"),
    ("beacon:", "bacon:", 26, "Did you mean beacon?"),
    ("    noise: 2\n", "", 26, "'noise' is missing"),
    ("zone: B2", "zone: Z9", 27, "'Z9' is not a Zone"),
    ("after: alarm", "after: alram", 29, "No trigger sets the flag 'alram'"),
    ("{taken: blue}", "{taken: green}", 31, "No Objective matches 'green'"),
    ("{taken: blue}", "{tooken: blue}", 31, "Did you mean taken?"),
    ("{taken: blue}", "{taken: blue, round: 2}", 31, "a list item each"),
    ("{taken: blue}", "{}", 31, "Use one of taken, opened"),
    ("{taken: blue}", "{opened: B1-C1}", 31, "no door at B1-C1"),
    ("{taken: blue}", "{danger: blue}", 31, "Everyone starts at Blue"),
    ("give: Fire Axe", "give: Fire Ax", 35, "Did you mean fire-axe?"),
    ("give: Fire Axe", "give: Aaahh!!", 35, "cannot be carried"),
    ("give: Fire Axe", "unlock: red", 35, "no red door"),
    ("give: Fire Axe", "activate: green", 35, "no green Spawn Zone"),
    ("- taken: all", "- flag: power", 37, "No trigger sets the flag 'power'"),
    ("- taken: all", "- cleared: []", 37, "must not be empty"),
    ("- taken: all", "- gathered: A1", 37, "Nobody can reach the Exit"),
    ("- escaped: all", "- escaped: all\n---\nformat: 1", 39, "several documents"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_reported_with_its_file_line_and_cause(tmp_path, old, new, line, cause):
    [problem] = problems(tmp_path, changed(old, new))
    assert str(problem).startswith(f"{tmp_path / 'corner.yaml'}:{line}: ")
    assert cause in problem.cause


def test_something_needed_that_no_way_leads_to_is_a_fault(tmp_path):
    walled_up = changed("  A1-A2: closed\n", "").replace("  - B1-C1\n", "").replace("exit: D1", "exit: A1")
    walled_up = walled_up.replace("{C1: blue}", "{C2: blue}")
    [problem] = problems(tmp_path, walled_up)
    assert (problem.line, problem.cause) == (17, "exit: No way leads from the start to A1. Add a door or an opening.")


def test_several_faults_are_reported_together_in_the_order_of_the_file(tmp_path):
    spoiled = changed("give: Fire Axe", "give: Tank").replace("start: A2", "start: Z9")
    assert [problem.line for problem in problems(tmp_path, spoiled)] == [18, 35]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must hold 'key: value' lines"),
        ("- a list", "must hold 'key: value' lines"),
        (b"\x89PNG\r\n\x1a\n\0", "not plain UTF-8 text"),
        (CLEAN + "summary: " + "[" * 600, "nested more than 30 deep"),
        (CLEAN + r'summary: "\Uffffffff"', "not valid YAML"),
    ],
    ids=["empty", "list", "picture", "nested", "escape"],
)
def test_a_file_that_is_no_mission_at_all_is_refused(tmp_path, content, cause):
    assert cause in problems(tmp_path, content)[0].cause


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.yaml: The file cannot be read: No such file"):
        load_box(tmp_path / "gone.yaml")
