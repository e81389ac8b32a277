"""The pages of `/help`."""

from bot.content.document import Document
from bot.content.locator import ASSETS
from bot.content.model import Model


class Page(Model):
    """One topic, in Discord's Markdown."""

    title: str
    summary: str
    text: str


class _Guide(Model):
    pages: dict[str, Page]


GUIDE = Document(ASSETS / "guide.yaml").parse(_Guide).pages
FIRST_PAGE = next(iter(GUIDE))
