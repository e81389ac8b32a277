"""YAML's traps, JSON, and the limits."""

import json
import tracemalloc

import pytest
import yaml

from bot.rules.editions import load_box
from tests.content.samples import CLEAN, changed, load, problems

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 12)
)


@pytest.mark.parametrize(
    "style", [{}, {"indent": "\t"}, {"separators": (",", ":")}, {"indent": 2, "ensure_ascii": False}]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_means_the_same(tmp_path, style, encoding):
    clean = changed("Corner Café", "Café 🧟 a/b")
    (file := tmp_path / "corner.json").write_text(json.dumps(yaml.safe_load(clean), **style), encoding=encoding)

    assert load_box(file) == load(tmp_path, clean)


def test_accents_are_kept_the_same_however_they_were_stored(tmp_path):
    assert load(tmp_path, changed("é", "e\u0301")) == load(tmp_path, CLEAN)


def test_an_alias_stands_for_its_value(tmp_path):
    aliased = changed("start: A2", "start: &here A2").replace("zone: B2", "zone: *here")

    assert load(tmp_path, aliased).rules["beacon"]["zone"] == "A2"


@pytest.mark.parametrize(
    ("title", "cause"),
    [
        ("Room #3", "takes '#3' for a comment"),
        ("!Run for it", "gives '!Run' a meaning"),
        ("&Co and sons", "gives '&Co' a meaning"),
        ("*sigh again", "gives '*sigh' a meaning"),
        ("&me [*me]", "gives '*me' a meaning"),
        ("{<<: {a: b}}", "'<<' does not merge"),
    ],
)
def test_text_that_yaml_would_cut_or_change_is_named(tmp_path, title, cause):
    [problem] = problems(tmp_path, changed("Corner Café", title))

    assert (problem.line, cause in problem.cause) == (2, True)


TOO_MUCH = {
    "size": (CLEAN + "#" * 200_000, "at most 128 KB"),
    "nesting": (CLEAN + "summary: " + "[" * 100_000, "nested more than 30 deep"),
    "aliases": (CLEAN + BOMB, "counting what each alias stands for"),
    "aliases of a long text": (f"{CLEAN}a: &a {'x' * 4000}\nb: [{'*a, ' * 400}]", "200,000 characters"),
    "a list": (f"{CLEAN}crates: [{'A1, ' * 501}]", "at most 500 items"),
    "a text": (f"{CLEAN}summary: {'x' * 4001}", "at most 4,000 characters"),
    "triggers": (
        changed("triggers:\n", "triggers:\n" + "  - {when: {round: 1}, do: {say: Hi}}\n" * 200),
        "at most 200",
    ),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_too_much_is_refused_in_little_memory(tmp_path, limit):
    content, cause = TOO_MUCH[limit]
    load(tmp_path, CLEAN)  # the edition's own files are read once
    tracemalloc.start()
    try:
        [problem] = problems(tmp_path, content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert cause in problem.cause
    assert peak < 10 << 20
