"""Adding to a server's library, and taking out of it. No game or campaign is touched: each has its own copy."""

import asyncio
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.campaign.shelf import Content, Shelf
from bot.campaign.story import Story
from bot.content.document import ContentError
from bot.content.draft import draft, known_part
from bot.content.files import CAMPAIGN_FILE, SUFFIXES, File, kind_of, shipped_missions, shipped_outlines
from bot.content.loading import Loaded
from bot.content.model import Model
from bot.content.names import listed, slug
from bot.render.contents import about, edition_of, heading
from bot.render.preview import preview
from bot.services.caller import Caller, RefusedError
from bot.services.catalogue import Catalogue, loaded, shelf_of, shipped_listings
from bot.store.library import Listing

MOST_FILES = 200
MOST_BYTES = 4 << 20
LONGEST_ID = 40


class Uploaded(NamedTuple):
    """What was added, the file that it `replaced`, and the titles of what it has `broken`."""

    listing: Listing
    content: Content
    replaced: File | None
    broken: list[str]


class _Titled(Model, extra="ignore"):
    title: str = ""


class Library:
    """One change at a time for each server."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._uploads = catalogue.uploads
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def upload(self, caller: Caller, name: str, raw: bytes) -> Uploaded:
        """Add a file, or replace the one of its title. Raise `ContentError` if it has faults."""
        require_librarian(caller, "upload to this server's library")
        async with self._locks.setdefault(caller.guild, asyncio.Lock()):
            listings, files = await self._uploads.listings(caller.guild), await self._uploads.files(caller.guild)
            added = await asyncio.to_thread(_added, File(Path(name), raw), listings, files)
            await self._uploads.put(caller.guild, added.listing, raw)
            return added

    async def remove(self, caller: Caller, typed: str) -> tuple[Listing, File]:
        """Return what was taken out, so that it can be put back."""
        require_librarian(caller, "remove from this server's library")
        async with self._locks.setdefault(caller.guild, asyncio.Lock()):
            gone = await self._catalogue.named(caller.guild, typed)
            if not gone.own:
                raise RefusedError(f"{gone.title} comes with the bot, and stays. /mission list shows what can go.")
            listings, files = await self._uploads.listings(caller.guild), await self._uploads.files(caller.guild)
            others = [each for each in listings if each.id != gone.id]
            after = shelf_of(others, {each.id: files[each.id] for each in others})
            if needy := await asyncio.to_thread(_broken, gone, others, shelf_of(listings, files), after):
                raise RefusedError(f"{listed(needy)} cannot do without {gone.title}. Remove or change that first.")
            await self._uploads.remove(caller.guild, gone.id)
            return gone, files[gone.id]

    async def download(self, caller: Caller, typed: str) -> tuple[Listing, File]:
        listing = await self._catalogue.named(caller.guild, typed)
        if listing.own:
            if listing.kind != "pack":
                require_librarian(caller, "download a file that holds this server's unread cards and endings")
            return listing, (await self._uploads.files(caller.guild))[listing.id]
        path = (shipped_missions() if listing.kind == "mission" else shipped_outlines())[listing.id]
        return listing, File(path, await asyncio.to_thread(path.read_bytes))


def require_librarian(caller: Caller, deed: str) -> None:
    if not caller.server_moderator:
        raise RefusedError(
            f"It takes the Manage Server or Manage Messages permission, in a role, to {deed}. Ask a moderator."
        )


def _added(upload: File, listings: list[Listing], files: Mapping[str, File]) -> Uploaded:
    name = _place_for(upload, listings)
    others = [each for each in listings if each.id != name]
    if len(others) >= MOST_FILES or sum(len(files[each.id].raw or b"") for each in others) > MOST_BYTES:
        raise RefusedError(
            f"A server's library holds {MOST_FILES} files or {MOST_BYTES >> 20} MB. Make room with /mission remove."
        )
    suffix = upload.path.suffix.lower() if upload.path.suffix.lower() in SUFFIXES else SUFFIXES[0]
    stocked = {**files, name: File(Path(name + suffix), upload.raw)}
    content = shelf_of(others, stocked).load(name)
    if not isinstance(content, Loaded):
        preview(content.missions[content.box.id] if isinstance(content, Story) else content)  # it must set up
    always = isinstance(content, Loaded) and content.pack.always
    kind, title = kind_of(upload.open()), heading(content).title
    listing = Listing(name, kind, title, edition_of(content), about(content), always, suffix)
    broken = _broken(listing, others, shelf_of(listings, files), shelf_of([*others, listing], stocked))
    return Uploaded(listing, content, files.get(name), broken)


def _place_for(upload: File, listings: Iterable[Listing]) -> str:
    """Return the id for a file. A phone numbers a second copy, so the title and not the name marks a new version."""
    document = upload.open()
    title, kind = known_part(draft(_Titled, document.data), "title", ""), kind_of(document)
    if same := next((each for each in listings if _same_title(each.title, title)), None):
        if same.kind != kind:
            raise RefusedError(f"The library has a {same.kind} called {same.title}. Give this {kind} another title.")
        return same.id
    nameless = upload.id == File(Path(CAMPAIGN_FILE)).id
    name = slug(title)[:LONGEST_ID].strip("-") or upload.id if nameless else upload.id
    if len(name) > LONGEST_ID:
        raise RefusedError(f"A file's name has at most {LONGEST_ID} characters. Rename it.")
    if title and (other := next((each for each in listings if each.id == name), None)):
        raise RefusedError(
            f"The file name '{name}' belongs to {other.title}. Rename this file, or /mission remove that first."
        )
    return name


def _same_title(first: str, second: str) -> bool:
    return (slug(first) or first) == (slug(second) or second)


def _broken(change: Listing, others: Iterable[Listing], before: Shelf, after: Shelf) -> list[str]:
    """Return the titles of what loaded before a change, and no longer does."""
    users = {"pack": ("mission",), "mission": ("campaign",), "campaign": ()}[change.kind]
    exposed = (each for each in (*others, *shipped_listings() * change.always) if each.kind in users)
    return [each.title for each in exposed if not _loads(after, each) and _loads(before, each)]


def _loads(shelf: Shelf, listing: Listing) -> bool:
    try:
        loaded(shelf, listing)
    except ContentError:
        return False
    return True
