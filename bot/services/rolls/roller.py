"""Looks up what a user means by a roll, and keeps the rolls that they save."""

from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple

from bot.content.names import hint, slug
from bot.dice.limits import DiceError
from bot.dice.notation import parse, tidy
from bot.dice.rolling import Random
from bot.services.caller import RefusedError
from bot.services.rolls.reading import Roll, read
from bot.store.saved_rolls import FullError, SavedRoll, SavedRolls

MOST_SAVED = 100
NAME_LENGTH = 32
# A suggestion shows a saved roll's dice after this, and Discord sends it all back if the suggestion is edited.
BESIDE = " · "


class Wish(NamedTuple):
    """A roll with the text that anyone could type to make it, and its label."""

    roll: Roll
    text: str
    label: str = ""


class Roller:
    """`random` is the operating system's, so that no roll can be foreseen from earlier ones."""

    def __init__(self, saved: SavedRolls) -> None:
        self.saved = saved
        self.random: Random = SystemRandom().random

    async def wish(self, user: int, text: str, label: str = "") -> Wish:
        """A saved roll's name comes before a weapon's, and is its label unless another is given."""
        if not _is_notation(text):
            saved = await self.saved.of(user)
            if found := saved.get(_key(text)):
                return Wish(read(found.dice), found.dice, label or found.name)
            return Wish(read(text, (each.name for each in saved.values())), text, label)
        return Wish(read(text), text, label)

    async def save(self, user: int, name: str, dice: str) -> SavedRoll | None:
        """Return the roll that had this name before, if one did."""
        name = tidy(name)
        if not slug(name) or len(name) > NAME_LENGTH or BESIDE in name:
            raise RefusedError(f"Give a name of up to {NAME_LENGTH} letters, digits and spaces, such as Fireball.")
        if _is_notation(name):
            raise RefusedError(f"'{name}' is a roll already. Give a name that starts with a word, such as Fireball.")
        wish = await self.wish(user, dice)
        try:
            return await self.saved.put(user, SavedRoll(slug(name), name, tidy(wish.text)), MOST_SAVED)
        except FullError:
            raise RefusedError(f"You have {MOST_SAVED} saved rolls, which is the most. Use /saved remove.") from None

    async def remove(self, user: int, name: str) -> SavedRoll:
        if removed := await self.saved.remove(user, _key(name)):
            return removed
        names = (each.name for each in (await self.saved.of(user)).values())
        raise RefusedError(f"You have no saved roll called '{name}'. {hint(name, names)}")


def _key(name: str) -> str:
    return slug(name.partition(BESIDE)[0])


def _is_notation(text: str) -> bool:
    with suppress(DiceError):
        return bool(parse(text.partition(BESIDE)[0]))
    return False
