"""Autocomplete for rolls. Enter picks the first suggestion, so none may stand in the way of what was typed."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.cogs.autocomplete import Labelled, Suggestions, best_matches
from bot.content.names import slug
from bot.dice.limits import DiceError
from bot.services.rolls.action_phrases import POOL_WORD, WORDS
from bot.services.rolls.phrases import card_names
from bot.services.rolls.reading import read
from bot.services.rolls.roller import BESIDE
from bot.store.saved_rolls import SavedRoll

_EXAMPLES = (
    "1d20",
    "2d6",
    "4d6k3",
    "6d6>=4",
    "3 dice 4+",
    "dual pistols all-out",
    "fan remington full steam",
    "keep chainsaw, machete",
)
_POOLS = (
    ("pool 7", "pool 7 · a Chronicles roll"),
    ("pool 8 dl1 hindered", "pool 8 dl1 hindered · Chronicles, with Difficulty and a Condition"),
    ("pool 9 3+ # Shoot", "pool 9 3+ # Shoot · Chronicles, with Accuracy and a label"),
)
_LEAD = re.compile(r"(?:(?:attack|dual|western|keep|fan)\s+)*", re.IGNORECASE)


def roll_suggestions(typed: str, saved: Iterable[SavedRoll]) -> Suggestions:
    saved = list(saved)
    if not typed.strip():
        return best_matches("", [*_labelled(saved), *((example, example) for example in _EXAMPLES), _POOLS[0]])
    if all(roll.key != slug(typed) for roll in saved) and _is_whole(typed):
        return []
    if not typed.lstrip()[0].isalpha():
        return best_matches("", _labelled(roll for roll in saved if roll.name.startswith(typed)))
    if POOL_WORD.match(typed.lstrip()) and re.search("[0-9]", typed):
        own = (roll for roll in saved if roll.key.startswith(slug(typed)))
        return best_matches("", [*_labelled(own), *_pool_endings(typed)])
    if "," in typed:
        return list_suggestions(typed, card_names())
    lead = found[0] if (found := _LEAD.match(typed)) else ""
    names = card_names(weapons="keep" not in lead.lower())
    cards = ((f"{lead}{name}", f"{lead}{name}") for name in names)
    pools = _POOLS if any(word.startswith(typed.strip().lower()) for word in ("pool", "chronicles")) else ()
    return best_matches(typed, [*_labelled(saved), *cards, *pools])


def saved_suggestions(typed: str, saved: Iterable[SavedRoll]) -> Suggestions:
    return best_matches(typed, _labelled(saved))


def list_suggestions(typed: str, names: Iterable[str]) -> Suggestions:
    """Complete the last name of a list."""
    lead = found[0] if (found := re.match(r"(?:.*,)?\s*(?:[0-9]+\s*)?", typed)) else ""
    if lead == typed and lead.strip()[-1:].isdigit():
        return []
    last = best_matches(typed[len(lead) :], ((name, name) for name in names))
    whole = [f"{lead}{choice.value}" for choice in last]
    return best_matches("", ((each, each) for each in whole if len(each) <= 100))


def _pool_endings(typed: str) -> Labelled:
    """Complete the last word of a pool."""
    lead, _, last = typed.rpartition(" ")
    endings = (f"{lead} {word}" for word in WORDS if last and word.startswith(last.lower()))
    return ((each, each) for each in endings if len(each) <= 100 and _is_whole(each))


def _labelled(saved: Iterable[SavedRoll]) -> Labelled:
    return ((roll.name, f"{roll.name}{BESIDE}{roll.dice}") for roll in saved)


def _is_whole(typed: str) -> bool:
    with suppress(DiceError):
        return bool(read(typed))
    return False
