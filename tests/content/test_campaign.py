import json
import shutil

import pytest
from typer.testing import CliRunner

from bot.campaign.story import stories
from bot.cli.main import app
from bot.content.campaign import load_outline
from bot.content.document import ContentError
from bot.content.files import File, shipped_outlines
from tests.campaigns import TITLES

FILE = shipped_outlines()["star-spangled-banner"]
SMALL = """\
format: 1
title: Small
vital: Penny
missions:
  - id: gathering-the-braves
  - - id: area-romero
    - id: the-headquarters
achievements:
  Lunchbox: She has it.
epilogue:
  - {text: The end., unless: Lunchbox}
"""


def load(tmp_path, text):
    (tmp_path / "campaign.yaml").write_text(text, encoding="utf-8")
    boxes = {name: scenario.box for name, scenario in stories()["star-spangled-banner"].missions.items()}
    return load_outline(File(tmp_path / "campaign.yaml"), boxes, boxes.__getitem__)[0]


def test_missions_in_a_nested_list_are_open_together(tmp_path):
    outline, first = load(tmp_path, SMALL), ["gathering-the-braves"]

    assert outline.open_after([]) == first
    assert outline.open_after(first) == ["area-romero", "the-headquarters"]
    assert outline.open_after([*first, "the-headquarters"]) == ["area-romero"]
    assert outline.open_after(outline.episodes) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Penny", "Peny", 3, "Did you mean penny?"),
        ("area-romero", "area-51", 6, "no mission called 'area-51'"),
        ("the-headquarters", "area-romero", 7, "listed twice"),
        ("Lunchbox:", "Lunchboxes:", 9, "No mission gives the achievement 'lunchboxes'"),
        ("unless: Lunchbox", "if: Luck", 11, "No mission gives the achievement 'luck'"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(ContentError) as refused:
        load(tmp_path, SMALL.replace(old, new))

    [problem] = refused.value.problems
    assert (problem.line, cause in problem.cause) == (line, True)


def test_check_reads_a_campaign_with_the_missions_of_its_folder(tmp_path):
    copy = shutil.copytree(FILE.parent, tmp_path / "copy") / FILE.name
    assert "10 missions" in CliRunner().invoke(app, ["check", str(copy)]).stdout

    (copy.parent / "secret-lab.yaml").write_text("format: 1\nwin: {round: 3}\n", encoding="utf-8")
    copy.write_text(copy.read_text(encoding="utf-8").replace("id: area-romero", "id: area-romeo"), encoding="utf-8")

    result = CliRunner().invoke(app, ["check", str(copy)])
    assert result.exit_code == 1
    assert "no mission called 'area-romeo'. Did you mean area-romero?" in result.output
    assert "secret-lab.yaml:1: 'title' is missing" in result.output


def test_missions_lists_a_campaigns_missions_in_order():
    listing = json.loads(CliRunner().invoke(app, ["missions", "--json"]).stdout)

    assert [each["title"] for each in listing if each["campaign"] == "star-spangled-banner"] == TITLES
    assert listing[0]["campaign"] is None
