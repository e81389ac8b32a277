import pytest

from bot.campaign import file
from bot.content.document import ContentError
from bot.rules.sheets import Sheet

CLEAN = """\
format: 1
campaign: star-spangled-banner
won: [Gathering the Braves]
dead: [Amy]
sheets:
- survivor: Karl
  cxp: 5
  skills: [Hoard]
  kept: [Katana, Katana]
  achievements: [Contaminated ×2]
- survivor: Ned
"""


def read(text, encoding="utf-8"):
    return file.read("sheets.yaml", text.encode(encoding))


def test_a_file_needs_only_what_is_not_blank():
    team = read(CLEAN).team

    assert [page.sheet for page in team.pages] == [
        Sheet(cxp=5, skills=("hoard",), kept=("katana", "katana"), marks=("Contaminated", "Contaminated")),
        Sheet(),
    ]
    assert (team.won, team.dead) == (("gathering-the-braves",), ("amy",))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("format", "\ufeffFormat"),
        ("star-spangled-banner", "Star-Spangled Banner"),
        ("[Gathering the Braves]", "gathering-the-braves"),
        ("[Katana, Katana]", "2 katanas"),
        ("[Katana, Katana]", "katana, KATANA"),
        ("[Contaminated ×2]", "[Contaminated, contaminated]"),
        ("Ned\n", "Ned\n  cxp:\n  kept: none\n  skills: ~\n"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(old, new):
    assert read(CLEAN.replace(old, new)) == read(CLEAN) == read(CLEAN, "utf-16")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "reads format 1"),
        ("star-spangled-banner", "stars", 2, "no campaign called"),
        ("[Gathering the Braves]", "[Digital Clues]", 3, "Gathering the Braves comes here"),
        ("[Gathering the Braves]", "[Gathering the Brave]", 3, "Did you mean Gathering the Braves?"),
        ("[Amy]", "[Penny]", 4, "no Survivor to play"),
        ("cxp: 5", "cxp: 5.5", 7, "whole number from 0 to 20"),
        ("cxp: 5", "xp: 5", 7, "not known here"),
        ("[Hoard]", "[Sniper]", 8, "no Campaign Skill"),
        ("[Katana, Katana]", "[Water]", 9, "no Keep value"),
        ("Ned", "karl", 11, "has a sheet already"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(ContentError) as refused:
        read(CLEAN.replace(old, new))

    [problem] = refused.value.problems
    assert (problem.line, cause in problem.cause) == (line, True)


def test_aliases_that_stand_for_billions_of_values_are_refused():
    layers = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 13))

    with pytest.raises(ContentError, match="use fewer aliases"):
        read(f"{CLEAN}k0: &k0 x\n{layers}")
