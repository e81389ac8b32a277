import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from bot.cli.main import app
from bot.content.files import File, kind_of, shipped_missions, shipped_outlines
from tests.content.groups import STREET
from tests.examples import BLOCKS, FILES

SHIPPED = [*shipped_missions().values(), *shipped_outlines().values()]
SAMPLES = FILES | {page: blocks[0] for page, blocks in BLOCKS.items() if page.startswith("missions")}
SAMPLES |= {f"{path.parent.name}/{path.name}": path.read_text(encoding="utf-8") for path in SHIPPED}


@cache
def editor(kind):
    schema = json.loads(CliRunner().invoke(app, ["schema", kind]).stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("name", SAMPLES)
def test_an_editor_marks_nothing_in_a_sound_file(name):
    kind = kind_of(File(name, SAMPLES[name].encode()).open())
    data = json.loads(json.dumps(yaml.safe_load(SAMPLES[name])))

    assert [f"{error.json_path}: {error.message}" for error in editor(kind).iter_errors(data)] == []


@pytest.mark.parametrize(
    "mistake",
    [
        {"titel": "x"},
        {"edition": "third"},
        {"layout": "1R"},
        {"win": {"tooken": "all"}},
        {"doors": {"A1-A2": "ajar"}},
        {"rules": ["bacon"]},
        {"rules": {"beacon": {"zone": "A1"}}},
        {"triggers": [{"when": {"round": 1}}]},
    ],
    ids=str,
)
def test_an_editor_marks_a_mistake(mistake):
    assert editor("mission").is_valid(STREET)
    assert not editor("mission").is_valid(STREET | mistake)
