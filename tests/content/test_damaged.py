"""Damaged files give a clear error or something that can be played, and never a crash."""

import os
from pathlib import Path
from random import Random

import pytest
import yaml

from bot.autoplay.simulation import random_policy
from bot.campaign import file as sheets
from bot.campaign.shelf import Shelf
from bot.campaign.story import Story
from bot.chronicles.file import bring_in
from bot.content.document import ContentError
from bot.content.files import File
from bot.content.loading import Loaded
from bot.engine import play
from tests.chronicles.scenes import Scene
from tests.content.groups import STREET, text
from tests.examples import BLOCKS, FILES

ROUNDS = int(os.environ.get("DAMAGE_ROUNDS", "25"))
SAMPLES = {Path(name).stem: sample for name, sample in FILES.items()} | {
    Path(page).stem: blocks[0] for page, blocks in BLOCKS.items() if page.startswith("missions")
}
JUNK = [
    "",
    "-",
    "0",
    "-1",
    "99",
    "1e9",
    "no",
    "all",
    "A1",
    "Z99",
    "A1-A1",
    "north",
    "é",
    "@90",
    [],
    {},
    [[]],
    {"": ""},
    ["x"],
]
MARKS = [
    b":",
    b"- ",
    b"[",
    b"}",
    b"\n",
    b"\t",
    b"  ",
    b"&a ",
    b"*a",
    b"? ",
    b'"',
    b"#",
    b"|",
    b"\xff",
    b"\0",
    b"!!set ",
]


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


def reshaped(sample, random):
    """Swap a key or a value for junk or for another of the file's, or take one out."""
    data = yaml.load(sample, yaml.BaseLoader)
    for _ in range(random.randint(1, 3)):
        every = list(slots(data))
        (holder, key), (other, its) = random.choice(every), random.choice(every)
        new = yaml.safe_load(text([random.choice([random.choice(JUNK), other[its], its])]))[0]
        if random.random() < 0.6:
            holder[key] = new
        elif (value := holder.pop(key)) and isinstance(holder, dict) and isinstance(new, str):
            holder[new] = value
    return text(data).encode()


def scratched(sample, random):
    raw = sample.encode()
    at = random.randrange(len(raw))
    return raw[:at] + random.choice([b"", *MARKS]) + raw[at + random.choice([0, 1, 5, 40, len(raw)]) :]


def damaged(sample, seed):
    for number in range(ROUNDS):
        random = Random(f"{seed}/{number}")
        yield (reshaped if number % 3 else scratched)(sample, random)


def play_a_little(scenario):
    game, policy = play.start(scenario, [scenario.box.team], "seed").game, random_policy("seed")
    for _ in range(30):
        if not game.state.ending:
            game = play.apply(game, policy(game)).game


def assert_clear(error):
    assert error.problems
    for problem in error.problems:
        assert problem.cause.endswith((".", "?", "!")), problem


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_mission_pack_or_campaign(name):
    clean = {each: File(Path(f"{each}.yaml"), sample.encode()) for each, sample in SAMPLES.items()}
    for raw in damaged(SAMPLES[name], name):
        files = clean | {name: File(Path(f"{name}.yaml"), raw)}
        try:
            content = Shelf(files).load(name)
            if isinstance(content, Loaded):
                user = STREET | {"edition": content.pack.edition or "second", "packs": name}
                files["user"] = File(Path("user.yaml"), text(user).encode())
                content = Shelf(files).load("stocktake" if name in SAMPLES["stocktake"] else "user")
        except ContentError as error:
            assert_clear(error)
        else:
            play_a_little(content.missions[content.box.id] if isinstance(content, Story) else content)


@pytest.mark.parametrize(
    ("page", "read"),
    [("campaigns.md", sheets.read), ("chronicles.md", lambda *file: bring_in(Scene().game, *file))],
    ids=["sheets", "character"],
)
def test_damaged_sheets_or_a_damaged_character(page, read):
    refused = 0
    for raw in damaged(BLOCKS[page][0], page):
        try:
            read("damaged.yaml", raw)
        except ContentError as error:
            assert_clear(error)
            refused += 1
    assert refused
