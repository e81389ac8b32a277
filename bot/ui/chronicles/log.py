"""The log of a Chronicles campaign, in pages and as a file."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.render.chronicles.lines import markdown
from bot.render.markdown import pages, plain
from bot.store.chronicles.log import Step
from bot.store.chronicles.table import GmTable
from bot.ui.controls import Control, Kind
from bot.ui.export import markdown_file
from bot.ui.layout import TEXT_LIMIT, Message, message, paged

# By part of the log: its heading, and what to say if it is empty.
PARTS = {
    "all": ("The log", "Nothing has happened yet."),
    "recap": ("Since you last acted", "Nothing new. `/chronicle log` has the whole story."),
    "secrets": ("For your eyes only", "There is no secret that you may read."),
}


def log_page(table: GmTable, steps: Sequence[Step], part: str, page: int | None = None) -> Message:
    """A recap opens on its first page, and the others on their last."""
    heading, empty = PARTS[part]
    every = pages((markdown(line) for step in steps for line in step.lines), TEXT_LIMIT - 200) or [empty]
    opening = 0 if part == "recap" else len(every)
    here = Control(Kind.TALE, table.id, opening if page is None else page, part)
    return message(f"## {heading}", *paged(every, here))


def exported(table: GmTable, steps: Sequence[Step], *, with_secrets: bool) -> Message:
    cast = (
        f"- {plain(who.name)}, played by {plain(table.party.owner(who.id).name)}"
        for who in table.game.characters.values()
    )
    warning = "🔒 This holds every secret. Do not pass it to players." if with_secrets else "The log, with no secrets."
    return message(warning, markdown_file(table.game.title, ["\n".join(cast), *_story(steps)]))


def _story(steps: Sequence[Step]) -> Iterator[str]:
    for day, group in groupby(steps, lambda step: step.at.date()):
        yield f"## {day}"
        for line in (line for step in group for line in step.lines):
            yield re.sub(r"^-# ", "", markdown(line)).replace("\n", "  \n")
