"""Finds and explains any rule, Skill, card, zombie or Survivor."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.content.armoury import armoury
from bot.content.components import Card, Components, Skill, Zombie
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model, Named, Several
from bot.content.names import listed, nearest, slug
from bot.render import sheets
from bot.rules.editions import every_piece

_RELATED = 5


class Topic(Named):
    """One rule, in Discord's Markdown. It also answers to the words in `also`."""

    also: Several[str] = ()
    lesson: str = ""
    text: str


class _Topics(Model):
    topics: tuple[Topic, ...]


class Entry(NamedTuple):
    """Anything that can be looked up."""

    name: str
    kind: str
    also: tuple[str, ...]
    explain: Callable[[], str]


TOPICS = Document(ASSETS / "rules.yaml").parse(_Topics).topics


def cards(components: Components) -> dict[str, Card | Zombie | Skill]:
    """Return a game's own pieces by id, then those of the other boxes."""
    pieces: dict[str, Card | Zombie | Skill] = {}
    for each in (components, every_piece()):
        own: list[Card | Zombie | Skill] = [*each.cards, *each.zombies, *each.skills]
        pieces |= {piece.id: piece for piece in own if piece.id not in pieces}
    return pieces | {card.id: card for box in armoury() for card in box if card.id not in pieces}


def card_sheet(components: Components, piece: Card | Zombie | Skill) -> str:
    """A card that the game does not have is told with the Skills and decks of its own box."""
    return sheets.card_sheet(components if piece.id in components.card else every_piece(), piece)


def entries(components: Components) -> list[Entry]:
    return [
        *(Entry(topic.name, "rule", topic.also, partial(_topic_sheet, topic)) for topic in TOPICS),
        *(
            Entry(piece.name, type(piece).__name__.lower(), (), partial(card_sheet, components, piece))
            for piece in cards(components).values()
        ),
        *(
            Entry(each.name, "Survivor", (), partial(sheets.survivor_sheet, every_piece(), each))
            for each in every_piece().survivors
        ),
    ]


def look_up(every: Sequence[Entry], typed: str) -> str | None:
    """Explain what has this name, or else what is named in the words, or else what is spelt most like them."""
    wanted = slug(typed)
    by_name = {slug(name): entry for entry in reversed(every) for name in (*entry.also, entry.name)}
    if wanted in by_name:
        return by_name[wanted].explain()
    within = sorted(
        (name for name in by_name if f"-{name}-" in f"-{wanted}-" or f"-{name}s-" in f"-{wanted}-"), key=len
    )
    around = [name for name in reversed(by_name) if f"-{wanted}" in f"-{name}"] if wanted else []
    guesses = [by_name[name] for name in (*within[::-1], *around, nearest(wanted, list(by_name))) if name]
    if not guesses:
        return None
    first, *others = {entry.name: entry for entry in guesses}.values()
    related = f"\n-# See also {listed(entry.name for entry in others[:_RELATED])}." * bool(others)
    return first.explain() + related


def _topic_sheet(topic: Topic) -> str:
    return f"{sheets.title(topic)}\n{topic.text}"
