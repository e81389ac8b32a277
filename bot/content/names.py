"""Names as people type them, and lists and counts as people read them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

# Vowel signs and the like, which `\w` leaves out.
_MARKS = "".join(each for each in map(chr, range(0x300, 0x2000)) if unicodedata.category(each).startswith("M"))
_WORD = re.compile(rf"(?:[^\W_][{_MARKS}]*)+")
# People may type pages where a name is wanted, which no cache should hold on to.
_LONGEST_KEPT = 64


def folded(text: str) -> str:
    """Return text in small letters of the usual width, without apostrophes."""
    return re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())


def slug(name: str) -> str:
    """Return the id for a name, so that "Ma's Shotgun" and "mas shotgun" are the same card."""
    return _kept_slug(name) if len(name) <= _LONGEST_KEPT else _slug(name)


def _slug(name: str) -> str:
    return "-".join(_WORD.findall(folded(name)))


# A file with many faults compares each with the same few thousand names.
_kept_slug = lru_cache(4096)(_slug)


def ends(pair: str) -> list[str]:
    """Split "B2-C2" at its dash, of whichever kind a phone or a word processor has made it."""
    return re.split("[-–—]", pair)


def listed(names: Iterable[str], last: str = "and") -> str:
    """Join names as prose: "Amy, Doug and Ned"."""
    *rest, final = list(names) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def nearest(typed: str, names: Sequence[str]) -> str | None:
    found = process.extractOne(typed, names, scorer=fuzz.WRatio, processor=slug, score_cutoff=70)
    return found[0] if found else None


def hint(typed: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known name or, failing that, lists a few."""
    names = list(known)
    if guess := nearest(typed, names):
        return f"Did you mean {guess}?"
    if not names:
        return "There are none."
    return f"Choose from {listed(names, 'or')}." if len(names) <= 12 else f"Examples are {listed(names[:4])}."


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


def unknown(what: str, typed: str, known: Iterable[str]) -> str:
    """Return the refusal of a name that nothing has, with a hint."""
    return f"There is no {what} called '{typed}'. {hint(typed, known)}"
