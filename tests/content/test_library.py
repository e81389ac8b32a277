import re
from pathlib import Path

import pytest

from bot.content.classic import Gate, Switch
from bot.content.files import shipped_missions
from bot.content.mission import Box, Mission, Place
from bot.content.story import Cue, Effect, Goal, ObjectiveCard, Vote, VoteOption
from bot.content.western import Machine, Recruit, Train
from bot.engine import play
from bot.engine.seating import needed
from bot.rules.editions import EDITIONS, assemble, load_box, shipped
from tests.content.samples import CLEAN, load

GUIDES = sorted((Path(__file__).parents[2] / "docs").glob("missions*.md"))


def begin(box):
    return play.start(assemble(box), [box.team], "seed")


@pytest.mark.parametrize("mission", shipped_missions())
def test_every_shipped_mission_loads_and_starts(mission):
    box = load_box(shipped_missions()[mission])
    assert box == shipped()[mission].box
    assert needed(begin(box).game)


@pytest.mark.parametrize("mission", [*shipped_missions(), "sample"])
def test_a_box_round_trips_through_json_and_plays_the_same(tmp_path, mission):
    box = load(tmp_path, CLEAN) if mission == "sample" else shipped()[mission].box
    stored = Box.model_validate_json(box.model_dump_json())
    assert (stored, stored.model_dump_json()) == (box, box.model_dump_json())
    assert begin(stored).game.state == begin(box).game.state


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_the_example_in_the_guide_loads_and_starts(tmp_path, guide):
    example = re.search(r"```yaml\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert needed(begin(load(tmp_path, example)).game)


def test_the_guide_names_every_key_word_and_optional_rule():
    optional = {name: rule for edition in EDITIONS.values() for name, rule in edition.optional.items()}
    models = [
        Mission,
        Place,
        Goal,
        ObjectiveCard,
        Vote,
        VoteOption,
        Cue,
        Effect,
        Machine,
        Recruit,
        Train,
        Gate,
        Switch,
        *(rule.parameters for rule in optional.values()),
    ]
    words = {*optional, *(name for model in models for name in model.spellings())}
    guides = "".join(guide.read_text(encoding="utf-8") for guide in GUIDES)
    assert words - set(re.findall(r"`([\w-]+)", guides)) == set()
