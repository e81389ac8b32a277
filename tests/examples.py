"""The files that the docs give as examples, by the name in their first line."""

import re
from pathlib import Path

PAGES = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))
BLOCKS = {page.name: re.findall(r"```yaml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL) for page in PAGES}
FILES = {
    named[1]: block for blocks in BLOCKS.values() for block in blocks if (named := re.match(r"# (\S+\.yaml)\n", block))
}


def edited(name, old, new):
    assert FILES[name].count(old) == 1
    return FILES[name].replace(old, new)


def write_all(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
