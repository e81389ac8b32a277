"""Reads missions and packs, and reports all of a file's faults together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from bot.content.causes import Fault
from bot.content.changes import Changes, changed
from bot.content.components import Components
from bot.content.consistency import faults
from bot.content.document import ContentError, Document, Problem
from bot.content.draft import draft, known_part
from bot.content.files import File, Folder, Kind, kind_of
from bot.content.layout import Layout, LayoutError
from bot.content.mission import Box, Format, Mission, Preamble
from bot.content.model import Model
from bot.content.names import hint, nearest, unknown
from bot.content.pack import PIECE_KEYS, Pack, PackHeading
from bot.content.packing import Packing
from bot.content.references import Known, UnreadError
from bot.content.rulesets import Ruleset

Editions = Mapping[str, Ruleset]


class Loaded(NamedTuple):
    """A pack, with what it changes if it has more than tiles."""

    id: str
    pack: Pack
    changes: Changes | None


class _Version(Model, extra="ignore"):
    format: Format = 1


def load_pack(file: File, editions: Editions) -> Loaded:
    """Read and check a pack file, or raise `ContentError`."""
    document = opened(file)
    name, found = known_part(draft(PackHeading, document.data), "edition", ""), list[Fault]()
    edition = editions.get(name)
    if name and not edition:
        found.append(_unknown_edition(name, editions))
    elif not edition and document.keys & {"always", *PIECE_KEYS}:
        found.append(((), f"'edition' is missing, which a pack needs for more than tiles. {hint('?', editions)}"))
    known = edition and Known(None, edition.every_piece, {})
    pack, unread = document.attempt(Pack, known)
    changes = None
    if edition:
        packing = Packing(pack or _sound_parts(document, known, unread), edition.components(), edition.every_piece)
        found += (fault for fault in packing.faults if pack or fault[0])  # the whole cannot be judged by a part
        changes = packing.changes if document.keys.intersection(PIECE_KEYS) else None
    document.require([*found, *unread])
    assert pack is not None
    return Loaded(file.id, pack, changes)


class Loader:
    """Reads missions with the packs of a `folder`, each once. A mission's own go over any `always` in use."""

    def __init__(self, editions: Editions, folder: Folder, always: Iterable[str] = ()) -> None:
        self.editions, self.folder = editions, folder
        self._always = list(always)
        self.kind: Callable[[str], Kind] = cache(lambda name: kind_of(folder[name].open()))
        self.pack: Callable[[str], Loaded] = cache(lambda name: load_pack(folder[name], editions))

    def always(self, edition: str) -> list[Loaded]:
        return [each for each in map(self.pack, self._always) if each.pack.edition == edition]

    def mission(self, file: File) -> Box:
        """Read and check a mission file, or raise `ContentError`."""
        reading = _Reading(opened(file), self)
        packs = reading.packs()
        layout = reading.layout(packs or ())
        changes = tuple(each.changes for each in packs or () if each.changes)
        components = None if packs is None else reading.components(changes)
        mission = reading.mission(components, layout)
        reading.document.require(reading.faults, reading.elsewhere)
        assert mission is not None
        assert components is not None
        return Box(id=file.id, mission=mission, components=components, packs=changes, own=file.raw is not None)


def opened(file: File) -> Document:
    """Open a file, unless it is of a later format, of which nothing else can be judged."""
    document = file.open()
    if later := [fault for fault in document.attempt(_Version)[1] if "Upgrade" in fault[1]]:
        raise document.error(later)
    return document


class _Reading:
    """Each stage notes its faults, and gives None where the later ones cannot rely on it."""

    def __init__(self, document: Document, loader: Loader) -> None:
        self.document = document
        self.faults: list[Fault] = []
        self.elsewhere: list[Problem] = []
        self._loader, editions = loader, loader.editions
        self._heading = draft(Preamble, document.data)
        name = known_part(self._heading, "edition")
        self._edition = editions.get(name)
        if name and not self._edition:
            self.faults.append(_unknown_edition(name, editions))

    def packs(self) -> list[Loaded] | None:
        names = known_part(self._heading, "packs")
        named = [pack for at, name in enumerate(names or ()) if (pack := self._pack(at, name))]
        if names is None or len(named) < len(names):
            return None
        always = self._loader.always(self._edition.edition) if self._edition else []
        return [*(each for each in always if each.id not in names), *named]

    def _pack(self, at: int, name: str) -> Loaded | None:
        if name not in self._loader.folder:
            near = nearest(name, list(self._loader.folder))
            guess = f"Did you mean {near}?" if near else "Upload it first, or for a check put it beside this file."
            self.faults.append((("packs", at), f"There is no pack called '{name}'. {guess}"))
            return None
        try:
            if (kind := self._loader.kind(name)) != "pack":
                self.faults.append((("packs", at), f"'{name}' is a {kind}, not a pack. Take it off this list."))
                return None
            pack = self._loader.pack(name)
        except ContentError as error:
            self.elsewhere += error.problems
            return None
        if pack.changes and self._edition and pack.pack.edition != self._edition.edition:
            cause = f"The cards of '{name}' are for the edition '{pack.pack.edition}'. Put its tiles in a pack apart."
            self.faults.append((("packs", at), cause))
            return None
        return pack

    def layout(self, packs: Iterable[Loaded]) -> Layout | None:
        """Put the map that the tiles make in the document, as if it had been written there."""
        if not (layout := known_part(self._heading, "layout")):
            return None
        if known_part(self._heading, "map"):
            self.faults.append((("layout",), "A mission has a 'map' or a 'layout' of tiles. Keep one of them."))
            return None
        try:
            laid = Layout(layout, {name: tile for each in packs for name, tile in each.pack.tiles.items()})
        except LayoutError as error:
            packs_failed = self.elsewhere or any(where[:1] == ("packs",) for where, _ in self.faults)
            self.faults += ((("layout",), cause) for cause in error.args if not packs_failed)
            return None
        self.document.data["map"] = laid.drawing
        self._heading = draft(Preamble, self.document.data)
        return laid

    def components(self, changes: Sequence[Changes]) -> Components | None:
        rules = known_part(self._heading, "rules")
        if not self._edition or rules is None:
            return None
        self.faults += ((("rules", rule), cause) for rule, cause in self._edition.misfits(rules))
        try:
            return changed(self._edition.components(rules), changes)
        except ValueError as error:
            self.faults.append((("packs",), str(error)))
            return None

    def mission(self, components: Components | None, layout: Layout | None) -> Mission | None:
        edition, heading, known = self._edition, self._heading, None
        grid = known_part(heading, "grid")
        if edition and components:
            known = Known(grid, components, edition.rules, has_train=bool(heading.train), bringer=edition.bringer)
        mission, unread = self.document.attempt(Mission, known)
        self.faults += (fault for fault in unread if not (fault[0] == ("map",) and known_part(heading, "layout")))
        if edition and components and grid:
            read = mission or draft(Mission, self.document.data, known)
            foreign = [key for key in edition.lacks if known_part(read, key)]
            self.faults += (((key,), f"This edition has no '{key}'. Remove the key.") for key in foreign)
            with suppress(UnreadError):
                read = layout.under(read, edition.lacks) if layout else read
                self.faults += (fault for fault in faults(read, components) if fault[0][0] not in foreign)
            return mission and read
        return None


def _sound_parts(document: Document, known: object, unread: Iterable[Fault]) -> Pack:
    """Leave out each piece that has faults. A card stays as a blank, since a deck may name it."""
    data = {key.strip().casefold(): value for key, value in document.data.items()}
    for key, name in {tuple(where[:2]) for where, _ in unread if where[1:]}:
        if isinstance(pieces := data.get(str(key)), dict):
            data[str(key)] = {other: piece for other, piece in pieces.items() if other != name}
            data[str(key)] |= {name: {}} if key == "equipment" and name in pieces else {}
    partial = draft(Pack, data, known)
    return Pack.model_construct(**{"title": "", **vars(partial)})


def _unknown_edition(name: str, editions: Editions) -> Fault:
    return ("edition",), unknown("edition", name, editions)
