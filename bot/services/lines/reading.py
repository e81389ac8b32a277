"""Cuts a line into orders, and finds the Survivor, verb and Zone of each. Cards are matched later."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import dropwhile
from typing import NamedTuple

from bot.content.grid import parse_cell
from bot.content.names import hint, listed, slug
from bot.engine.game import Game
from bot.services.caller import RefusedError
from bot.services.orders import long_names, with_names_whole, zone_named

Words = tuple[str, ...]

MOST_ORDERS = 30
EXAMPLE = "Write it like: move C4, search, end"
# Either a Melee or a Ranged attack, whichever fits.
ATTACK = "attack"

_OTHER_WORDS = {
    "get-in": "enter board",
    "move": "go walk goto mv enter board",
    "melee": "strike",
    "shoot": "fire fan",
    ATTACK: "hit kill fight",
    "take": "grab pick read examine loot",
    "trade": "give swap",
    "reorganize": "hold equip reorganise",
    "discard": "drop",
    "noise": "make shout",
    "escape": "exit",
    "light": "flashlight",
    "eat": "drink",
    "sprinkle": "bless",
    "vade-retro": "halt",
    "plant": "place put",
    "detonate": "burst",
    "switch": "flip",
    "haul": "drag",
    "pull": "flip switch",
    "rotate": "turn",
    "combine": "craft",
    "barricade": "build",
    "smash": "break",
    "heal": "medic",
    "team": "",
    "end": "done pass wait stop skip",
}
# A word for several verbs means the first that the Survivor has.
_MEANINGS = [(word, verb) for verb, words in _OTHER_WORDS.items() for word in words.split()]
# These are reached through another verb, so they make no prefix ambiguous.
_UNSPOKEN = ("search-lit", "rummage", "loot", "read")
_FILLER = frozenset("a an the to at on in into with using my turn again up door room zone zombie zombies".split())  # noqa: SIM905
# All that may follow a verb that has no slots. Anything else was meant for another, and must not be passed over.
_BARE = {
    "end": "nothing now here",
    "noise": "noise some",
    "search": "here car police pimpmobile by flashlight light lit",
}
_AT_A_CAR = {"take": "retrieve", "put": "stash", "leave": "stash"}
_TIMES = {"twice": 2, "thrice": 3}
_SHORTEST_NAME = 3


class Order(NamedTuple):
    """One step of a line, with what is left of its `words` once the Zone is taken out, and how it was `typed`."""

    survivor: str
    verb: str
    zone: str | None
    words: Words
    typed: str


def read_line(game: Game, line: str, by_default: Callable[[], str]) -> list[Order]:
    """Return a line's orders. Each is for the last Survivor named, and before any is named for the default one."""
    orders: list[Order] = []
    survivor = ""
    for words in _pieces(game, line):
        named, words = _survivor_first(game, words)
        survivor = named or survivor or by_default()
        if words == ("again",) and orders:
            orders.append(orders[-1]._replace(survivor=survivor))
        elif words:
            words, times = _repeats(words)
            orders += list(_orders(game, survivor, words)) * times
    if not orders:
        raise RefusedError(f"That line has no action in it. {EXAMPLE}")
    if len(orders) > MOST_ORDERS:
        raise RefusedError(f"A line can hold {MOST_ORDERS} actions. Send the rest in another.")
    return orders


def starting_with(word: str, names: Iterable[str]) -> list[str]:
    """Return the name that is this word or, failing that, all that begin with it."""
    found = [name for name in names if name.startswith(word)]
    return [word] if word in found else found


def begins_a_word(typed: str, slugged: str) -> bool:
    return f"-{typed}" in f"-{slugged}"


def _pieces(game: Game, line: str) -> Iterator[Words]:
    verbs = {*_OTHER_WORDS, *dict(_MEANINGS), "search", "open", "throw", "reload", "refill", "rescue"}
    verbs -= {"flashlight", "fan"}  # these also follow a target
    verbs |= {"send", "bite", "bark", "fly", "land", "stash"}
    cards, names = (_any_of(ids) for ids in (game.components.card, game.state.figures))
    step = rf"(?!{cards})(?:{names}\W+)?{_any_of(verbs)}"  # "fire axe" is no order to fire
    breaks = rf"[,;\n>→]|\.(?:\s|$)|\b(?:and\s+)?then\b|(?:\band|&|(?<=[0-9]))\s+(?={step})"
    # People paste the whole command, too.
    line = re.sub(r"^\s*/?(?:do|queue)\b\s*(?:line:)?(?!\s*nothing)", "", with_names_whole(game, line))
    line = re.sub(r"\bdo nothing\b", "end", line).replace("×", " x").replace("+", " and ")
    one_word = "|".join([*(f"{name}s?(?=-|$)" for name in long_names(game)), "[^-]+"])
    for piece in re.split(breaks, line):
        if words := re.findall(one_word, slug(piece)):
            yield tuple(dropwhile(lambda word: word in ("i", "ill", "will"), words)) or ("i",)


def _any_of(ids: Iterable[str]) -> str:
    return rf"(?:{'|'.join(ids).replace('-', '.')})\b"


def _survivor_first(game: Game, words: Words) -> tuple[str, Words]:
    names = [figure.id for figure in game.state.figures.values() if not figure.companion]
    every_verb = {verb for name in names for verb in _verbs(game, name)}
    if len(words) == 1 and words[0] in every_verb:  # even if a pack has a Survivor called Search
        return "", words
    if words[0] in names:
        return words[0], words[1:]
    found = starting_with(words[0], names)
    if len(found) == 1 and not (_meant(words[0], every_verb) or game.board.find(words[0])):
        return found[0], words[1:]
    return "", words


def _repeats(words: Words) -> tuple[Words, int]:
    found = re.fullmatch(r"(.+?) (?:x ?([1-9])|([1-9]) ?(?:x|times)|(twice|thrice))\b(.*)", " ".join(words))
    return (
        (tuple((found[1] + found[5]).split()), int(found[2] or found[3] or _TIMES[found[4]])) if found else (words, 1)
    )


def _verbs(game: Game, survivor: str) -> list[str]:
    return [*(verb for verb in game.hooks(game.state.figures[survivor]).verbs if verb not in _UNSPOKEN), ATTACK]


def _meant(word: str, verbs: Collection[str]) -> list[str]:
    """Only a verb's own name can be cut short, so that no slip of the thumb passes for another word for "end"."""
    for form in (word, word.removesuffix("s"), word.removesuffix("es")):
        if meant := [verb for said, verb in ((form, form), *_MEANINGS) if said == form and verb in verbs]:
            return meant[:1]
    return starting_with(word, verbs)


def _orders(game: Game, survivor: str, words: Words) -> Iterator[Order]:
    typed, verbs = " ".join(word.upper() if parse_cell(word) else word for word in words), _verbs(game, survivor)
    if "-".join(words[:2]) in verbs:
        words = ("-".join(words[:2]), *words[2:])
    words = _as_the_verb_has_it(words, verbs)
    meant = _meant(words[0], verbs)
    if parse_cell(words[0]) or game.board.find(" ".join(words)):
        meant, words = ["move"], ("move", *words)
    if len(meant) > 1:
        raise RefusedError(f"'{words[0]}' could be {listed(meant, 'or')}. Type a little more of it.")
    if not meant:
        raise RefusedError(f"'{words[0]}' is not something that {game.name(survivor)} can do. {hint(words[0], verbs)}")
    [verb], rest = ["trade"] if words[0] == "pass" and set(words[1:]) - _FILLER else meant, words[1:]
    slots = game.hooks(game.state.figures[survivor]).verbs[verb if verb != ATTACK else "shoot"].slots
    zones, rest = _zones(game, survivor, rest) if "zone" in slots or verb == "melee" else ([], rest)
    rest = tuple(word for word in rest if word not in _FILLER or (verb, word) == ("switch", "on"))
    rest += ("fan",) * (verb == "shoot" and words[0].startswith("fan"))
    _require_no_stray_words(game, verb, rest, typed)
    if verb == "move":
        zones += [zone_named(game, " ".join(rest))] if rest else []
        if not zones:
            raise RefusedError(f"Say where to move. {EXAMPLE}")
        yield from (Order(survivor, verb, zone, (), f"move {zone}") for zone in zones)
    else:
        yield Order(survivor, verb, next(iter(zones), None), (*rest, *map(slug, zones[1:])), typed)


def _as_the_verb_has_it(words: Words, verbs: Collection[str]) -> Words:
    """Turn "make molotov" into a combine, and "take pistol from the car" into a retrieve."""
    if words[0] == "make" and "combine" in verbs and "noise" not in words and words[1:]:
        return "combine", *words[1:]
    if words[0] in _AT_A_CAR and "stash" in verbs and {"car", "pimpmobile"}.intersection(words):
        return _AT_A_CAR[words[0]], *words[1:]
    return words


def _require_no_stray_words(game: Game, verb: str, words: Words, typed: str) -> None:
    named = [word for word in words if word in game.state.figures]
    if named and verb in (*_BARE, "move", "open", "melee", "shoot", ATTACK):
        raise RefusedError(f"'{typed}' is unclear. Name whose turn it is first, as in: {game.name(named[0])} {verb}")
    if verb in _BARE and (stray := [word for word in words if word not in _BARE[verb].split()]):
        raise RefusedError(f"'{typed}' is unclear: {verb} has no use for '{stray[0]}'. {EXAMPLE}")


def _zones(game: Game, survivor: str, words: Words) -> tuple[list[str], Words]:
    """Return the Zones that are named, by a cell, a name or the start of one, and the other words."""
    zones, rest, left = [], [], list(words)
    while left:
        runs = ((length, _zone(game, survivor, left[:length])) for length in range(len(left), 0, -1))
        length, zone = next((run for run in runs if run[1]), (1, None))
        if zone:
            zones.append(zone)
        elif parse_cell(left[0]) and not _names_a_card(game, survivor, left[0]):
            raise RefusedError(f"There is no Zone {left[0].upper()} on this map. Use a name from the board.")
        else:
            rest.append(left[0])
        del left[:length]
    return zones, tuple(rest)


def _zone(game: Game, survivor: str, words: list[str]) -> str | None:
    typed = "-".join(words)
    if zone := game.board.find(typed):
        return zone
    if len(typed) < _SHORTEST_NAME or typed in _FILLER or _names_a_card(game, survivor, words[0]):
        return None
    found = [zone for zone in game.board.zones.values() if begins_a_word(typed, slug(zone.place.name))]
    if len(found) > 1:
        raise RefusedError(f"'{' '.join(words)}' could be {listed((zone.label for zone in found), 'or')}. Say which.")
    return found[0].id if found else None


def _names_a_card(game: Game, survivor: str, word: str) -> bool:
    return any(begins_a_word(word, item.card) for item in game.state.figures[survivor].inventory)
