import re
from pathlib import Path

import pytest

from bot.campaign import file
from bot.chronicles.file import bring_in
from tests.chronicles.scenes import Scene

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def test_the_engine_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", Path("docs/architecture.md").read_text(encoding="utf-8"), re.DOTALL)

    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_of_campaign_sheets_can_be_imported():
    [example] = re.findall(r"```yaml\n(.*?)```", Path("docs/campaigns.md").read_text(encoding="utf-8"), re.DOTALL)

    assert file.read("example", example.encode()).team.survivors == ["karl"]


def test_the_example_of_a_survivor_can_be_imported():
    [example] = re.findall(r"```yaml\n(.*?)```", Path("docs/chronicles.md").read_text(encoding="utf-8"), re.DOTALL)

    who = bring_in(Scene().game, "example", example.encode())

    assert (who.dice("heal"), [item.name for item in who.items]) == (7, ["Pistol", "Scalpel"])
