"""Rolls, odds and saved rolls as messages."""

import re
from collections.abc import Iterable

import discord
from discord import ui

from bot.dice.limits import DiceError
from bot.render.markdown import clipped, pages, plain, unmarked
from bot.services.rolls.roller import Wish
from bot.services.rolls.throwing import Thrown
from bot.store.saved_rolls import SavedRoll
from bot.ui.controls import Control, Kind
from bot.ui.layout import DANGER, TEXT_LIMIT, Message, button, message, paged, rows

# A roll can be too long for a `custom_id`, so its buttons read it from the parts with these ids. They never change.
_LABEL, _TYPED = 901, 902
_ROLLED_BY = re.compile(r"-# \*\*(?:\\.|[^*\\])*\*\* (?:rolled|asked for the odds of) ")
_CAUSE = 500
_HELP = Control(Kind.HELP, value="dice")


def roll(wish: Wish, thrown: Thrown, name: str) -> Message:
    buttons = [button("Roll again", Control(Kind.ROLL)), button("Odds", Control(Kind.ODDS))]
    footer = _footer(wish, name, "rolled")
    return message(_label(wish), thrown.tell(), footer, *rows(buttons), accent=DANGER if thrown.mishap else None)


def odds(wish: Wish, outlook: str, name: str) -> Message:
    footer = _footer(wish, name, "asked for the odds of")
    room = TEXT_LIMIT - len(footer.content) - len(plain(wish.label)) - 4
    return message(_label(wish), clipped(outlook, room), footer, *rows([button("Roll it", Control(Kind.ROLL))]))


def mistake(error: DiceError) -> Message:
    # Nothing can be escaped in a code block, so what could end it or pass for a mention gives way to a look-alike.
    pointer = error.pointer.translate(str.maketrans("`@", "ˋ＠"))
    cause = f"⚠️ {plain(clipped(str(error), _CAUSE))}"
    return message(cause, f"```\n{pointer}\n```" * bool(pointer), *rows([button("Notation", _HELP)]))


def asked_in(shown: discord.Message) -> tuple[str, str]:
    """Return the text and the label of the roll that a message shows."""
    parts = ui.LayoutView.from_message(shown).walk_children()
    texts = {part.id: part.content for part in parts if isinstance(part, ui.TextDisplay)}
    return unmarked(_ROLLED_BY.sub("", texts[_TYPED], count=1)), unmarked(texts.get(_LABEL, ""))


def saved_list(saved: Iterable[SavedRoll], page: int = 0) -> Message:
    every = pages((f"**{plain(roll.name)}**: {plain(roll.dice)}" for roll in saved), TEXT_LIMIT // 2)
    if not every:
        return message("You have no saved rolls. `/saved add` makes one, and `/roll` then takes its name.")
    return message("### Your saved rolls", *paged(every, Control(Kind.SAVED, number=page), numbered=True))


def _label(wish: Wish) -> ui.TextDisplay[ui.LayoutView] | None:
    return ui.TextDisplay(f"**{plain(wish.label)}**", id=_LABEL) if wish.label.strip() else None


def _footer(wish: Wish, name: str, did: str) -> ui.TextDisplay[ui.LayoutView]:
    return ui.TextDisplay(f"-# **{plain(name)}** {did} {plain(wish.text)}", id=_TYPED)
