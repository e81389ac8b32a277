import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import api
from bot.campaign import file
from bot.chronicles.file import bring_in
from bot.cli.main import app
from bot.cli.settings import Settings
from bot.content import pack, tiles
from tests.chronicles.scenes import Scene
from tests.content.samples import load
from tests.examples import BLOCKS, FILES, write_all

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def test_the_engine_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", Path("docs/interfaces.md").read_text(encoding="utf-8"), re.DOTALL)

    assert "assert" in example
    exec(example, {})


def test_the_public_names_are_those_on_their_page():
    section = Path("docs/interfaces.md").read_text(encoding="utf-8").partition("| Name | What it is |")[2]

    assert set(re.findall(r"`(\w+)\(", section)) | {"IllegalMoveError"} == set(api.__all__)


def test_the_page_on_hosting_names_every_setting():
    named = set(re.findall(r"`(\w+)`", Path("docs/hosting.md").read_text(encoding="utf-8")))

    assert {name.upper() for name in Settings.model_fields} - named == set()


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_to_files_and_headings_that_exist(page):
    def anchors(file):
        headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8"))
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    def is_there(name, anchor):
        file = page.parent / name if name else page
        return file.exists() and (not anchor or anchor in anchors(file))

    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))

    assert [link for link in links if not is_there(*link)] == []


def test_the_example_of_campaign_sheets_can_be_imported():
    example = BLOCKS["campaigns.md"][0]

    assert file.read("example", example.encode()).team.survivors == ["karl"]


def test_the_example_of_a_survivor_can_be_imported():
    [example] = BLOCKS["chronicles.md"]

    who = bring_in(Scene().game, "example", example.encode())

    assert (who.dice("heal"), [item.name for item in who.items]) == (7, ["Pistol", "Scalpel"])


def test_every_example_file_passes_the_check(tmp_path):
    write_all(tmp_path)

    result = CliRunner().invoke(app, ["check", *(str(tmp_path / name) for name in FILES)])

    assert (result.exit_code, result.stdout.count(": OK. ")) == (0, len(FILES))


def test_the_example_of_cards_fits_the_example_mission(tmp_path):
    mission, cards = BLOCKS["missions.md"]

    assert list(load(tmp_path, mission + cards).mission.story) == ["gate-log", "steel-door", "behind-the-door"]


def test_no_example_goes_untested():
    unnamed = {page: sum(block not in FILES.values() for block in blocks) for page, blocks in BLOCKS.items()}
    tested = {
        "campaigns.md": 1,
        "chronicles.md": 1,
        "missions.md": 2,
        "missions-classic.md": 1,
        "missions-western.md": 1,
    }

    assert {page: count for page, count in unnamed.items() if count} == tested


def test_the_page_on_packs_names_every_key():
    models = pack.Pack, pack.Equipment, pack.Ranged, pack.IdCard, pack.ZombieFigures, pack.SpawnCard, tiles.Tile
    named = set(re.findall(r"`(\w+)", Path("docs/packs.md").read_text(encoding="utf-8")))

    assert {key for model in models for key in model.spellings()} - named == set()


def test_the_examples_of_adding_things_are_the_real_code():
    def lines(text):
        return "\n".join(map(str.strip, text.splitlines()))

    page = Path("docs/architecture.md").read_text(encoding="utf-8")
    examples = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    files = (*Path("bot").rglob("*.py"), *Path("assets").glob("*/skills.yaml"))
    source = lines("\n".join(file.read_text(encoding="utf-8") for file in files))

    assert (len(examples), [each for each in examples if lines(each) not in source]) == (5, [])
