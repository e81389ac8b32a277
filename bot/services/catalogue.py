"""Finds a mission, a campaign or a pack by name: a server's own first, and then those that come with the bot."""

import asyncio
from collections.abc import Iterable, Mapping

from bot.campaign.shelf import Content, Shelf
from bot.campaign.story import Story, stories
from bot.content.files import File, Kind
from bot.content.names import listed, slug, unknown
from bot.engine.scenario import Scenario
from bot.render.contents import about, edition_of, heading
from bot.rules.editions import shipped
from bot.services.caller import RefusedError
from bot.store.library import Listing, Uploads

EVERY_KIND: tuple[Kind, ...] = ("mission", "campaign", "pack")


class Catalogue:
    """What is loaded from here is a copy, which no later upload changes. Loading may raise `ContentError`."""

    def __init__(self, uploads: Uploads) -> None:
        self.uploads = uploads

    async def listings(self, guild: int, *kinds: Kind) -> list[Listing]:
        """A shipped one that the server has its own version of is told apart by its title."""
        own = await self.uploads.listings(guild)
        taken = {slug(each.title) for each in own}
        rest = (
            each._replace(title=each.title + " (shipped)" * (slug(each.title) in taken)) for each in shipped_listings()
        )
        return [each for each in (*own, *rest) if each.kind in (kinds or EVERY_KIND)]

    async def named(self, guild: int, typed: str | None, *kinds: Kind) -> Listing:
        """With no name, the first that is shipped: it is the one to learn on."""
        listings = await self.listings(guild, *kinds)
        if typed is None:
            return next(each for each in listings if not each.own)
        by_title = (each for each in listings if slug(each.title) == slug(typed))
        by_id = (each for each in listings if slug(typed) in (each.id, slug(each.id + each.suffix)))
        if found := next(by_title, None) or next(by_id, None):
            return found
        raise RefusedError(unknown(listed(kinds or EVERY_KIND, "or"), typed, (each.title for each in listings)))

    async def load(self, guild: int, listing: Listing) -> Content:
        shelf = shelf_of(await self.uploads.listings(guild), await self.uploads.files(guild))
        return await asyncio.to_thread(loaded, shelf, listing)

    async def mission(self, guild: int, typed: str | None) -> Scenario:
        found = await self.load(guild, await self.named(guild, typed, "mission"))
        assert isinstance(found, Scenario)
        return found

    async def story(self, guild: int, typed: str | None) -> Story:
        found = await self.load(guild, await self.named(guild, typed, "campaign"))
        assert isinstance(found, Story)
        return found


def shelf_of(listings: Iterable[Listing], files: Mapping[str, File]) -> Shelf:
    return Shelf(files, (each.id for each in listings if each.always))


def loaded(shelf: Shelf, listing: Listing) -> Content:
    return shelf.load(listing.id) if listing.own else shelf.shipped(listing.kind, listing.id)


def shipped_listings() -> list[Listing]:
    kinds: dict[Kind, Mapping[str, Content]] = {"mission": shipped(), "campaign": stories()}
    return [
        Listing(name, kind, heading(content).title, edition_of(content), about(content), own=False)
        for kind, contents in kinds.items()
        for name, content in contents.items()
    ]
