"""Open prompts as controls, as many as a message has room for."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.render.chronicles.lines import words
from bot.render.markdown import clipped, plain
from bot.services.calls import mentions
from bot.store.chronicles.table import Owing
from bot.ui.controls import Control, Kind
from bot.ui.layout import OPTION_LIMIT, ROW_LIMIT, Part, button, option, rows, select

_TEXT = 220
_MOST_QUICK = 3
_MOST_SELECTS = 2


def controls(chronicle: int, asks: Sequence[Owing], parts: int, characters: int) -> tuple[list[Part | str], int]:
    """Return the controls and how many prompts they hold. Buttons give way to selects before any is left out."""
    for quick in range(_MOST_QUICK, -1, -1):
        blocks = [_block(chronicle, ask, quick) for ask in asks]
        shown = 0
        while shown < len(blocks) and _fits(blocks[: shown + 1], parts, characters):
            shown += 1
        if shown == len(blocks):
            break
    return [part for block in blocks[:shown] for part in block], shown


def ask_line(ask: Owing) -> str:
    return f"👉 **{plain(ask.who)}** ({mentions(ask.users)}): {words(clipped(ask.text, _TEXT))}"


def _fits(blocks: Sequence[list[Part | str]], parts: int, characters: int) -> bool:
    every = [part for block in blocks for part in block]
    nested = sum(len(getattr(part, "children", ())) for part in every)
    return len(every) + nested <= parts and sum(len(part) for part in every if isinstance(part, str)) <= characters


def _block(chronicle: int, ask: Owing, quick: int) -> list[Part | str]:
    """The likeliest options are buttons, and a select has the rest."""
    is_short = len(ask.options) == 1 or (quick > 1 and len(ask.options) <= ROW_LIMIT)
    tapped = ask.options if is_short else ask.options[: quick * (not ask.lasting)]
    buttons = [
        button(
            each.label,
            Control(Kind.OWED, chronicle, ask.number, each.value),
            ButtonStyle.secondary if at or ask.lasting else ButtonStyle.primary,
        )
        for at, each in enumerate(tapped)
    ]
    rest = [option(each.label, each.value, each.detail) for each in ask.options[len(tapped) :]]
    selects = (
        select(
            clipped(f"{ask.who}: {'something else' if tapped or page else 'choose'}", 100),
            Control(Kind.OWED, chronicle, ask.number, f"#{page}"),
            rest[page * OPTION_LIMIT : (page + 1) * OPTION_LIMIT],
        )
        for page in range(_MOST_SELECTS)
    )
    return [ask_line(ask), *rows(buttons), *filter(None, selects)]
