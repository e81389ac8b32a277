"""What `/mission` answers."""

from collections.abc import Sequence

from bot.campaign.shelf import Content
from bot.campaign.story import Story
from bot.content.files import File
from bot.content.loading import Loaded
from bot.content.names import listed
from bot.render.contents import contents, heading, sort_of
from bot.render.markdown import clipped, pages, plain, quoted
from bot.render.preview import preview
from bot.render.wording import goal_list
from bot.services.library import MOST_FILES, Uploaded
from bot.store.library import Listing
from bot.ui import pictures
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Download, Message, Picture, message, paged
from bot.ui.lobby import packs_in_use

_SIGNS = {"mission": "🗺️", "campaign": "📚", "pack": "📦"}
_ROOM = TEXT_LIMIT - 300


def catalogue(listings: Sequence[Listing], page: int = 0) -> Message:
    own = [each for each in listings if each.own]
    lines = [f"### This server's library ({len(own)} of {MOST_FILES} files)"]
    lines += map(_line, own) if own else ["Nothing yet. A moderator can add a file with `/mission upload`."]
    lines += ["### With the bot", *(_line(each) for each in listings if not each.own)]
    return message(*paged(pages(lines, _ROOM), Control(Kind.LIBRARY, number=page), numbered=True))


async def shown(listing: Listing, content: Content) -> Message:
    return message(*await _described(listing, content))


async def uploaded(added: Uploaded) -> Message:
    listing = added.listing
    news = "✅ This replaces the earlier version, which is attached." if added.replaced else "✅ Added to the library."
    news += " Games and campaigns that have begun go on as they were." * bool(added.replaced or listing.always)
    broken = f"⚠️ {plain(clipped(listed(added.broken), 300))} cannot be played with it. `/mission show` says why."
    return message(
        news, broken * bool(added.broken), *await _described(listing, added.content), _file(listing, added.replaced)
    )


def downloaded(listing: Listing, file: File) -> Message:
    spoilers = " It holds the whole story, unread cards included." * (listing.kind != "pack")
    advice = "Edit it in any text editor; `/mission upload` reads it."
    return message(f"Here is **{plain(listing.title)}**.{spoilers} {advice}", _file(listing, file))


def removed(listing: Listing, file: File) -> Message:
    return message(
        f"🗑️ **{plain(listing.title)}** is out of the library. Games that have begun go on. Upload this to put it back.",
        _file(listing, file),
    )


def _line(listing: Listing) -> str:
    about = "always in use · " * listing.always + plain(listing.about)
    return f"{_SIGNS[listing.kind]} **{plain(listing.title)}** · {about}"


async def _described(listing: Listing, content: Content) -> list[Picture | str]:
    head = heading(content)
    sort = sort_of(content)
    lines = [f"## {plain(listing.title)}", f"-# {sort[0].upper()}{sort[1:]} · {contents(content)} · id `{listing.id}`"]
    lines += [plain(head.summary)] * bool(head.summary)
    if isinstance(content, Loaded):
        use = "Every new game of its edition uses it." if listing.always else ""
        return ["\n".join([*lines, *_pieces(content)]), use or f"A mission uses it with `packs: {listing.id}`."]
    if isinstance(content, Story):
        lines += (f"{content.number(each)}\\. {plain(content.title(each))}" for each in content.missions)
        start = f"`/campaign new story: {listing.id}` starts it. This is the first map."
        return ["\n".join(lines), start, await pictures.briefing_map(content.missions[content.box.id])]
    briefing = content.box.mission.briefing
    lines += [quoted(briefing)] * bool(briefing)
    lines += [goal_list(preview(content)), *packs_in_use(content.box)]
    return ["\n".join(lines), await pictures.briefing_map(content), "`/game new` offers it by its title."]


def _pieces(loaded: Loaded) -> list[str]:
    pack = loaded.pack
    names = {"Tiles": [name.upper() for name in pack.tiles], "Equipment": pack.equipment, "Survivors": pack.survivors}
    return [f"**{what}:** {plain(clipped(', '.join(each), 900))}" for what, each in names.items() if each]


def _file(listing: Listing, file: File | None) -> Download | None:
    """Discord drops other characters from a file's name, and the message could then not show it."""
    name = listing.id if listing.id.isascii() else listing.kind
    return Download(name + file.path.suffix, file.raw) if file and file.raw else None
