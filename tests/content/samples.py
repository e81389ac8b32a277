"""A small mission that uses most of the format, for tests to spoil in one way each."""

import pytest

from bot.content.document import ContentError
from bot.rules.editions import load_box

CLEAN = """\
format: 1
title: Corner Café
edition: second
briefing: |
  Get in.
  Get out.
map: |
  a a b .
  . . . .
zones:
  A1: {name: Shop, dark: true}
  C1: Store
openings:
  - B1-C1
doors:
  A1-A2: closed
  C1-D1: blue
start: A2
exit: D1
spawns:
  - D2
objectives: {C1: blue}
zombies:
  B2: {Walkers: 2}
rules:
  beacon:
    zone: B2
    noise: 2
    after: alarm
triggers:
  - when: {taken: blue}
    do:
      - unlock: blue
      - flag: alarm
      - give: Fire Axe
win:
  - taken: all
  - escaped: all
"""


def changed(old, new):
    assert CLEAN.count(old) == 1
    return CLEAN.replace(old, new)


def load(folder, content):
    path = folder / "corner.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_box(path)


def problems(folder, content):
    with pytest.raises(ContentError) as refused:
        load(folder, content)
    return refused.value.problems
