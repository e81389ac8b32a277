"""Building blocks for messages, kept within Discord's limits, which discord.py does not check."""

import asyncio
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, SelectOption, ui
from PIL import Image

from bot.render.markdown import clipped, plain
from bot.render.picture.board import png
from bot.ui import mishaps
from bot.ui.controls import Control

TEXT_LIMIT = 4000
OPTION_LIMIT = 25
ROW_LIMIT = 5
ID_LIMIT = 100
PART_LIMIT = 40
_ALT_LIMIT = 1024
_SHORTEST_LINE = 80
DANGER = 0xED4245
IN_TIME = ("Earlier", "Later")

Part = ui.Item[Any]

# More threads draw no faster, keep the event loop from acknowledging, and each hold on to a picture's memory.
_painter = ThreadPoolExecutor(1, "painter")
# A replay takes seconds, for which no panel should wait.
_animator = ThreadPoolExecutor(1, "animator")


class Picture(NamedTuple):
    """An image file with its alt text."""

    name: str
    data: bytes
    alt: str

    @property
    def gallery(self) -> Part:
        return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{self.name}", description=self.alt))


class Download(NamedTuple):
    """A file to save."""

    name: str
    data: bytes


class Message(NamedTuple):
    """Something ready to send."""

    view: ui.LayoutView
    picture: Picture | None = None
    download: Download | None = None

    def files(self) -> list[discord.File]:
        """Return fresh files, because one that has been sent is used up."""
        picture, download = self.picture, self.download
        files = [discord.File(BytesIO(picture.data), picture.name, description=picture.alt)] if picture else []
        return [*files, discord.File(BytesIO(download.data), download.name)] if download else files


async def drawn(name: str, draw: Callable[[], Image.Image], alt: str) -> Picture | str:
    return await _made(_painter, name, lambda: png(draw()), alt)


async def animated(name: str, film: Callable[[], bytes], alt: str) -> Picture | str:
    return await _made(_animator, name, film, alt)


async def _made(artist: ThreadPoolExecutor, name: str, paint: Callable[[], bytes], alt: str) -> Picture | str:
    """Return a picture or, after a bug in drawing it, its alt text, so that the rest of its message still works."""
    alt = clipped(alt, _ALT_LIMIT)
    try:
        return Picture(name, await asyncio.get_running_loop().run_in_executor(artist, paint), alt)
    except Exception as error:  # noqa: BLE001
        error_id = mishaps.report(error, f"{name} cannot be drawn.")
        return f"⚠️ This picture could not be drawn (error id {error_id}).\n-# {plain(alt)}"


def message(*parts: Part | Picture | Download | str | None, accent: int | None = None) -> Message:
    """Stack parts in one card, leaving out empty ones."""
    items = [_item(part) for part in parts if part]
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=accent))
    _fit([item for item in view.walk_children() if isinstance(item, ui.TextDisplay)])
    view.stop()  # keeps it out of discord.py's view store: clicks are routed by custom_id
    picture = next((part for part in parts if isinstance(part, Picture)), None)
    return Message(view, picture, next((part for part in parts if isinstance(part, Download)), None))


def text(words: str) -> Message:
    return message(clipped(words, TEXT_LIMIT))


def _fit(texts: Sequence[ui.TextDisplay[Any]]) -> None:
    """Shorten the longest lines until all fit. Discord refuses a longer message, which would hold its game up."""
    if sum(len(text.content) for text in texts) <= TEXT_LIMIT:
        return
    lines = [text.content.split("\n") for text in texts]

    def cut(width: int) -> list[str]:
        return ["\n".join(clipped(line, width) for line in each) for each in lines]

    width = _SHORTEST_LINE + bisect(
        range(_SHORTEST_LINE + 1, TEXT_LIMIT), TEXT_LIMIT, key=lambda width: sum(map(len, cut(width)))
    )
    room = TEXT_LIMIT
    for left, (text, content) in enumerate(sorted(zip(texts, cut(width), strict=True), key=lambda each: len(each[1]))):
        text.content = clipped(content, room // (len(texts) - left))  # only if there are too many lines
        room -= len(text.content)


def _item(part: Part | Picture | Download | str) -> Part:
    if isinstance(part, Download):
        return ui.File(f"attachment://{part.name}")
    return ui.TextDisplay(part) if isinstance(part, str) else part.gallery if isinstance(part, Picture) else part


def size(parts: Iterable[Part | Picture | str | None]) -> int:
    """Count the components of a message with these parts, nested ones included."""
    return message(*parts).view.total_children_count


def button(
    label: str, control: Control, style: ButtonStyle = ButtonStyle.secondary, *, disabled: bool = False
) -> ui.Button[Any]:
    return ui.Button(label=clipped(label, 80), custom_id=control.id, style=style, disabled=disabled)


def rows(buttons: Sequence[Part], width: int = ROW_LIMIT) -> list[Part]:
    return [ui.ActionRow(*buttons[first : first + width]) for first in range(0, len(buttons), width)]


def paged(
    every: Sequence[str], here: Control, labels: tuple[str, str] = ("Back", "Next"), *, numbered: bool = False
) -> list[Part | str]:
    """Return the page that `here` names or else the last, with its number and buttons for its neighbours.

    A lone page has no number, unless it is to be `numbered`.
    """
    count, at = len(every), min(here.number, len(every) - 1)
    turners = [
        button(label, here._replace(number=max(0, to), value=f"{here.value}/{label}"), disabled=not 0 <= to < count)
        for label, to in zip(labels, (at - 1, at + 1), strict=True)
    ]
    return [every[at], f"-# Page {at + 1} of {count}" * (numbered or count > 1), *rows(turners * (count > 1))]


def option(label: str, value: str, detail: str = "", *, chosen: bool = False) -> SelectOption:
    return SelectOption(
        label=clipped(label, 100), value=value, description=clipped(detail, 100) or None, default=chosen
    )


def select(
    prompt: str, control: Control, options: Iterable[SelectOption], many: int = 1, rest: str = "/act"
) -> Part | None:
    """Exactly so `many` must be chosen."""
    shown = list(options)
    if len(shown) > OPTION_LIMIT:
        prompt += f" ({rest} has the rest)"
    menu: Part = ui.Select(
        custom_id=control.id,
        placeholder=clipped(prompt, 150),
        options=shown[:OPTION_LIMIT],
        min_values=many,
        max_values=many,
    )
    return ui.ActionRow(menu) if shown else None
