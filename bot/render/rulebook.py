"""Finds and explains any rule, Skill, card, zombie or Survivor."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from bot.content.components import Card, Components, Skill, Zombie
from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.mission import Box
from bot.content.model import Id, Model, Named, Several
from bot.content.names import listed, nearest, slug
from bot.render import sheets
from bot.rules.editions import EDITIONS, every_piece

_RELATED = 5


class Topic(Named):
    """One rule, in Discord's Markdown. It also answers to the words in `also`."""

    also: Several[str] = ()
    lesson: str = ""
    text: str


class _Topics(Model):
    """An edition's own topics, and those that it has in common with the first."""

    shared: tuple[Id, ...] = ()
    topics: tuple[Topic, ...]


class Entry(NamedTuple):
    """Anything that can be looked up. A `foreign` one belongs to another edition."""

    name: str
    kind: str
    also: tuple[str, ...]
    explain: Callable[[], str]
    foreign: bool = False


@cache
def topics(edition: str) -> dict[str, Topic]:
    written = Document(ASSETS / "rules" / f"{edition}.yaml").parse(_Topics)
    shared = (topics(next(iter(EDITIONS)))[topic] for topic in written.shared)
    return {topic.id: topic for topic in (*written.topics, *shared)}


def cards(box: Box) -> dict[str, Entry]:
    """Return a game's own cards, zombies and Skills by id, then those of the other boxes."""
    return _by_id(box, _pieces)


def survivors(box: Box) -> dict[str, Entry]:
    return _by_id(box, _survivors)


def entries(box: Box) -> list[Entry]:
    """Where two have one name, the first is meant."""
    return list(_by_id(box, _everything).values())


def _by_id(box: Box, listing: Callable[[str, Components], Iterable[Entry]]) -> dict[str, Entry]:
    own = box.mission.edition
    found = [*listing(own, box.components), *listing(own, every_piece(own))]
    ours = {slug(name) for entry in found for name in entry.also}  # "friendly fire" must find this edition's rule
    for other in (other for other in EDITIONS if other != own):
        theirs = listing(other, every_piece(other))
        found += (_foreign(entry, other) for entry in theirs if slug(entry.name) not in ours)
    by_id: dict[str, Entry] = {}
    for entry in found:
        by_id.setdefault(slug(entry.name), entry)
    return by_id


def _foreign(entry: Entry, edition: str) -> Entry:
    return entry._replace(
        explain=lambda: f"{entry.explain()}\n-# This belongs to another edition: {EDITIONS[edition].name}.",
        foreign=True,
    )


def _pieces(edition: str, components: Components) -> Iterator[Entry]:
    pieces: list[Card | Zombie | Skill] = [*components.cards, *components.zombies, *components.skills]
    for piece in pieces:
        yield Entry(piece.name, type(piece).__name__.lower(), (), partial(sheets.card_sheet, components, piece))


def _survivors(edition: str, components: Components) -> Iterator[Entry]:
    for each in components.survivors:
        yield Entry(each.name, "Survivor", (), partial(sheets.survivor_sheet, components, each))


def _everything(edition: str, components: Components) -> Iterator[Entry]:
    for topic in topics(edition).values():
        yield Entry(topic.name, "rule", topic.also, partial(_topic_sheet, topic))
    for role in components.classes:
        yield Entry(sheets.class_name(components, role), "class", (), partial(sheets.class_sheet, components, role))
    yield from _pieces(edition, components)
    yield from _survivors(edition, components)


def look_up(every: Sequence[Entry], typed: str) -> str | None:
    """Explain what has this name, or else what is named in the words, or else what is spelt most like them."""
    wanted = slug(typed)
    by_name = {slug(name): entry for entry in reversed(every) for name in entry.also}
    by_name |= {slug(entry.name): entry for entry in reversed(every)}
    if wanted in by_name:
        return by_name[wanted].explain()
    within = sorted(
        (name for name in by_name if f"-{name}-" in f"-{wanted}-" or f"-{name}s-" in f"-{wanted}-"), key=len
    )
    around = [name for name in reversed(by_name) if f"-{wanted}" in f"-{name}"] if wanted else []
    named = sorted((*within[::-1], *around), key=lambda name: by_name[name].foreign)
    guesses = [by_name[name] for name in (*named, nearest(wanted, list(by_name))) if name]
    if not guesses:
        return None
    first, *others = {entry.name: entry for entry in guesses}.values()
    related = f"\n-# See also {listed(entry.name for entry in others[:_RELATED])}." * bool(others)
    return first.explain() + related


def _topic_sheet(topic: Topic) -> str:
    return f"{sheets.title(topic)}\n{topic.text}"
