"""Tells what kind of roll a text asks for."""

import re
from collections.abc import Iterable

from bot.content.names import nearest
from bot.dice.action_dice import ActionRoll
from bot.dice.limits import DiceError
from bot.dice.notation import parse, tidy
from bot.dice.pools import TableRoll
from bot.dice.syntax import Request
from bot.services.rolls.action_phrases import action_roll
from bot.services.rolls.phrases import card_names, table_roll

Roll = Request | TableRoll | ActionRoll

_STARTS_WITH_A_WORD = re.compile(r"(?!d\s*(?:[0-9%f]|$))[^\W\d]", re.IGNORECASE)


def read(text: str, saved: Iterable[str] = ()) -> Roll:
    """Read a pool, a Zombicide phrase or dice notation, or raise `DiceError`. `saved` names are only suggested."""
    text, saved = tidy(text), list(saved)
    if "[[" not in text and (phrase := action_roll(text, saved) or table_roll(text)):
        return phrase
    try:
        return parse(text)
    except DiceError as error:
        if error.place or not _STARTS_WITH_A_WORD.match(text):
            raise
    names = [*saved, *card_names(weapons=True)]
    guess = nearest(text, names) or nearest(text.split()[0], names)
    way_out = f"Did you mean {guess}?" if guess else "Put dice first, as in 2d6+3 fire, or inside [[ ]]."
    raise DiceError(f"This is not dice, a weapon or a saved roll. {way_out}", text, 0)
