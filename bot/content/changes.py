"""What a pack does to an edition's components. A box keeps these, to do it again when a table adds a rule."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, TypeVar

from pydantic import Field

from bot.content.components import Card, Components, DeckList, Skill, Survivor, ZombieCard
from bot.content.model import Model, Named

M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Named)
Patches = dict[str, dict[str, Any]]


class Spares(Model):
    """Pieces that something refers to. Each is added only where there is none of its name."""

    cards: tuple[Card, ...] = ()
    skills: tuple[Skill, ...] = ()
    survivors: tuple[Survivor, ...] = ()


class Changes(Model):
    """`corrections` has the new figures by kind of piece and id, and `decks` the new copies by deck and card.

    A pack that is `always` in use was not asked for, so its cards for zombies that a mission lacks are left out.
    """

    title: str = ""
    always: bool = False
    cards: tuple[Card, ...] = ()
    survivors: tuple[Survivor, ...] = ()
    zombie_cards: tuple[ZombieCard, ...] = ()
    corrections: dict[str, Patches] = Field(default_factory=dict)
    decks: dict[str, dict[str, int]] = Field(default_factory=dict)
    spares: Spares = Spares()


def changed(components: Components, packs: Iterable[Changes]) -> Components:
    """Raise `ValueError` if that would leave a deck that cannot be played."""
    return reduce(_changed, packs, components)


def patched(piece: M, patch: Mapping[str, Any] | None) -> M:
    """Return a piece with other figures, which then are no stand-ins."""
    if not patch:
        return piece
    printed = {key: value for key, value in piece.model_dump().items() if key != "stand_in"}
    return type(piece).model_validate(_overlaid(printed, patch))


def _overlaid(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    nested = {key: _overlaid(old[key], value) for key, value in new.items() if isinstance(old.get(key), dict)}
    return {**old, **new, **nested}


def _changed(old: Components, pack: Changes) -> Components:
    def pieces(key: str, printed: Iterable[N], new: Iterable[N] = (), spares: Iterable[N] = ()) -> tuple[N, ...]:
        found = {piece.id: piece for piece in (*printed, *new)}
        found |= {piece.id: piece for piece in spares if piece.id not in found}
        return tuple(patched(piece, pack.corrections.get(key, {}).get(name)) for name, piece in found.items())

    fields = {key: getattr(old, key) for key in Components.model_fields} | {
        "cards": pieces("equipment", old.cards, pack.cards, pack.spares.cards),
        "survivors": pieces("survivors", old.survivors, pack.survivors, pack.spares.survivors),
        "skills": pieces("skills", old.skills, spares=pack.spares.skills),
        "zombies": pieces("zombies", old.zombies),
        "decks": tuple(_restocked(deck, pack) for deck in old.decks),
        "zombie_cards": _zombie_deck(old, pack),
    }
    return Components.model_validate(fields)


def _restocked(deck: DeckList, pack: Changes) -> DeckList:
    cards = {card: copies for card, copies in (deck.cards | pack.decks.get(deck.id, {})).items() if copies}
    if not cards:
        raise ValueError(f"{pack.title} leaves the {deck.name} deck empty. Keep a card in it.")
    return deck.model_copy(update={"cards": cards})


def _zombie_deck(old: Components, pack: Changes) -> tuple[ZombieCard, ...]:
    patches, deck = pack.corrections.get("zombie_cards", {}), []
    for card in (patched(each, patches.get(str(each.number))) for each in pack.zombie_cards or old.zombie_cards):
        if all(map(old.kinds, card.zombies)):
            deck.append(card)
        elif not pack.always:
            kind = next(kind for kind in card.zombies if not old.kinds(kind))
            raise ValueError(f"{pack.title} has a card for the zombie '{kind}'. Add the rule that brings it.")
    for grade in ("easy", "hard"):
        if not any(card.grade in (None, grade) for card in deck):
            raise ValueError(f"{pack.title} leaves no zombie card for a game with the {grade} ones. Add one.")
    return tuple(deck)
