"""Files as people really type and save them mean the same as clean ones, or are refused with the cause."""

import unicodedata

import pytest
import yaml

from bot.content.names import slug
from tests.content.samples import CLEAN, changed, load, problems

SAME = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "no last line end": CLEAN.rstrip(),
    "document marker": "---\n" + CLEAN,
    "comments": changed("start: A2", "# where\nstart: A2  # the corner"),
    "capital keys": changed("title:", "Title:").replace("doors:", "DOORS:").replace("- unlock", "- Unlock"),
    "capital values": CLEAN.replace("blue", "Blue").replace("second", "SECOND").replace("all", "All"),
    "capital rule": changed("beacon:\n    zone", "Beacon:\n    Zone"),
    "small Zone names": CLEAN.replace("A2", "a2").replace("C1", "c1"),
    "another cell of a Zone": changed("A1: {name", "B1: {name"),
    "a wall backwards, with a dash": changed("B1-C1", "C1 – B1"),
    "a card in small letters": changed("Fire Axe", "fire axe"),
    "a zombie in the singular": changed("Walkers", "walker"),
    "full-width letters": changed("second", "ｓｅｃｏｎｄ"),
    "yes for true": changed("dark: true", "dark: yes"),
    "on for true": changed("dark: true", "dark: on"),
    "quoted numbers": changed("noise: 2", 'noise: "2"'),
    "keys with no value": CLEAN + "summary:\ncrates:\n",
    "null for no value": CLEAN + "summary: null\nvictory: ~\ncrates: null\n",
    "a Spawn Zone with no colour": changed("  - D2", "  D2:"),
    "a single item with no list": changed("openings:\n  - B1-C1", "openings: B1-C1"),
}


@pytest.mark.parametrize("variant", SAME)
def test_it_means_the_same_as_the_clean_file(tmp_path, variant):
    assert load(tmp_path, SAME[variant]) == load(tmp_path, CLEAN)


@pytest.mark.parametrize(
    "content",
    [CLEAN.replace("\n", "  \n"), changed("a a b .", "a\ta\tb\t."), changed("a a b .", "AAB.")],
    ids=["trailing spaces", "tabs in the map", "a tight map in capitals"],
)
def test_spacing_changes_only_the_text_that_is_kept_as_typed(tmp_path, content):
    typed, clean = load(tmp_path, content).mission, load(tmp_path, CLEAN).mission
    assert (typed.grid.cells, typed.grid.rooms) == (clean.grid.cells, clean.grid.rooms)
    assert typed.briefing.split() == clean.briefing.split()
    assert typed.model_dump(exclude={"map", "briefing"}) == clean.model_dump(exclude={"map", "briefing"})


@pytest.mark.parametrize("title", ["no", "on", "10:30", "007", "1e3", "2026-01-02", "Null", "Сога 纺 👩"])
def test_text_that_yaml_could_take_for_something_else_stays_text(tmp_path, title):
    assert load(tmp_path, changed("Corner Café", title)).mission.title == title


def test_a_name_is_the_same_however_its_accents_are_stored():
    assert slug(unicodedata.normalize("NFD", "Crème Café")) == slug("CRÈME CAFÉ") == "crème-café"


def test_a_mission_written_out_by_a_program_reads_back(tmp_path):
    clean = load(tmp_path, CLEAN)
    assert load(tmp_path, yaml.safe_dump(clean.mission.model_dump(mode="json"))) == clean


REFUSED = {
    "Windows-1252": (CLEAN.encode("cp1252"), 2, "Save it as UTF-8"),
    "UTF-16 with no mark": (CLEAN.replace("é", "e").encode("utf-16-le"), 0, "Save it as UTF-8"),
    "a tab for indentation": (changed("  C1: Store", "\tC1: Store"), 12, "Use spaces, not tabs"),
    "a repeated key": (CLEAN + "start: B2\n", 39, "'start' is already on line 18"),
    "a repeated key in capitals": (changed("C1: Store", "a1: Store"), 12, "'a1' is already on line 11"),
    "a code fence": (f"```yaml\n{CLEAN}```\n", 1, "Remove any ``` lines"),
    "a no-break space after the first key": (changed("format: ", "format:\xa0"), 1, "no-break space"),
    "a no-break space after a later key": (changed("start: ", "start:\xa0"), 18, "no-break space"),
    "no-break spaces for indentation": (changed("  C1: Store", "\xa0\xa0C1: Store"), 12, "no-break space"),
    "no-break spaces before the map": (changed("  a a b .", "\xa0\xa0a a b ."), 8, "no-break space"),
}


@pytest.mark.parametrize("variant", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, variant):
    content, line, cause = REFUSED[variant]
    [problem] = problems(tmp_path, content)
    assert problem.line == line
    assert cause in problem.cause
