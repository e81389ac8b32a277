"""The slash commands as Discord is told of them. What a release had must go on working in every later one."""

import json
import re
from pathlib import Path

import pytest

from bot.cli.reference import as_markdown, slash_commands
from tests.release.keep import KEPT, signatures

RELEASES = sorted(KEPT.glob("*/commands.json"))


@pytest.fixture
async def payload(club):
    return club.server.bot.tree.payload()


def breaks(old, new):
    """Yield whatever would refuse a command as it could be typed before."""
    for name, before in old.items():
        if name not in new:
            yield f"/{name} is gone"
            continue
        if not {*before["where"]} <= {*new[name]["where"]}:
            yield f"/{name} works in fewer places"
        had, has = before["options"], new[name]["options"]
        yield from (
            f"/{name} needs {key}" for key in has if has[key].get("required") and not had.get(key, {}).get("required")
        )
        yield from (
            f"/{name} has lost or narrowed {key}" for key in had if key not in has or _is_narrower(had[key], has[key])
        )


def _is_narrower(old, new):
    lists = ("choices", "channel_types")
    return (
        old["type"] != new["type"]
        or any(key in new and not {*old.get(key, [None])} <= {*new[key]} for key in lists)
        or any(new[key] > old.get(key, -1e99) for key in ("min_value", "min_length") if key in new)
        or any(new[key] < old.get(key, 1e99) for key in ("max_value", "max_length") if key in new)
    )


async def test_the_commands_are_those_of_the_newest_snapshot(payload):
    assert signatures(payload) == json.loads(RELEASES[-1].read_text()), "If this is meant, run `make release-files`."


async def test_no_released_command_is_broken(payload):
    assert {each.parent.name: [*breaks(json.loads(each.read_text()), signatures(payload))] for each in RELEASES} == {
        each.parent.name: [] for each in RELEASES
    }


@pytest.mark.parametrize(
    ("change", "is_a_break"),
    [
        ({"pace": {"type": 3, "choices": ["live", "daily", "slow"]}}, False),
        ({"pace": {"type": 3}, "more": {"type": 4}}, False),
        ({"pace": {"type": 3, "choices": ["live"]}}, True),
        ({"pace": {"type": 3, "required": True}}, True),
        ({"pace": {"type": 3, "max_length": 4}}, True),
        ({"pace": {"type": 4}}, True),
        ({}, True),
    ],
)
def test_what_counts_as_a_break(change, is_a_break):
    old = {"go": {"where": [], "options": {"pace": {"type": 3, "choices": ["live", "daily"]}}}}

    assert any(breaks(old, {"go": {"where": [], "options": change}})) == is_a_break


def parts(command):
    yield command
    for option in command.get("options", ()):
        yield from parts(option)


async def test_they_are_within_discords_limits(payload):
    assert len({each["name"] for each in payload}) == len(payload) <= 100
    for command in payload:
        every = [*parts(command)]
        choices = [choice for part in every for choice in part.get("choices", ())]
        texts = [part[key] for part in every for key in ("name", "description")]
        texts += [str(choice[key]) for choice in choices for key in ("name", "value")]
        assert sum(map(len, texts)) <= 8000, command["name"]
        assert all(1 <= len(text) <= 100 for text in texts), command["name"]
        for part in every:
            options = part.get("options", [])
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", part["name"])
            assert len({each["name"] for each in options}) == len(options) <= 25 >= len(part.get("choices", ()))
            assert (needed := [bool(each.get("required")) for each in options]) == sorted(needed, reverse=True)
            assert not (part.get("choices") and part.get("autocomplete"))
            assert part.get("max_length", 1) <= 6000


def test_the_reference_page_is_current():
    assert Path("docs/commands.md").read_text(encoding="utf-8") == as_markdown(slash_commands()), "Run `make docs`."
