"""Turns a source of suggestions into an autocomplete callback. Each value is something that a person could type."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

import discord
from discord import app_commands
from rapidfuzz import fuzz, process

from bot.chronicles.naming import RuleError
from bot.cogs.base import DeskCog
from bot.cogs.desk import Desk
from bot.content.names import slug
from bot.render.markdown import clipped
from bot.services.caller import RefusedError
from bot.ui.layout import OPTION_LIMIT

Suggestions = list[app_commands.Choice[str]]
# Values, each with what is shown for it.
Labelled = Iterable[tuple[str, str]]
Callback = Callable[[Any, discord.Interaction, str], Coroutine[Any, Any, Suggestions]]


def best_matches(typed: str, labelled: Labelled) -> Suggestions:
    """Return what contains the typed text, or else what is near it. The first label for a value wins."""
    labels: dict[str, str] = {}
    for value, label in labelled:
        labels.setdefault(value, label)
    found = [value for value, label in labels.items() if all(word in slug(label) for word in slug(typed).split("-"))]
    found.sort(key=lambda value: not slug(value).startswith(slug(typed)))
    if not found:
        near = process.extract(typed, list(labels), scorer=fuzz.WRatio, processor=slug, score_cutoff=65, limit=None)
        found = [value for value, _, _ in near]
    return [app_commands.Choice(name=clipped(labels[value], 100), value=value[:100]) for value in found[:OPTION_LIMIT]]


def suggesting(source: Callable[[Desk, discord.Interaction], Awaitable[Labelled]]) -> Callback:
    """It suggests nothing where the command would be refused."""

    async def suggest(cog: DeskCog, interaction: discord.Interaction, typed: str) -> Suggestions:
        try:
            return best_matches(typed, await source(cog.desk, interaction))
        except (RefusedError, RuleError):
            return []

    suggest.__qualname__ = f"{DeskCog.__name__}.suggest"  # discord.py passes the cog only to what looks like a method
    return suggest
