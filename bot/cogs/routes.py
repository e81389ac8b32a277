"""Which function answers each kind of control."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.cogs.visit import Visit
from bot.ui.controls import Control, Kind
from bot.ui.replies import Reply, is_on_a_copy

Handler = Callable[[Visit, Control], Awaitable[None]]
Acknowledge = Callable[[discord.Interaction], Awaitable[Reply]]


class Route(NamedTuple):
    """Someone who is `playing` gets a fresh panel with any refusal. A control `of_a_game` may be a tutorial's."""

    handle: Handler
    acknowledge: Acknowledge
    playing: bool
    of_a_game: bool


ROUTES: dict[Kind, Route] = {}


def on(kind: Kind, acknowledge: Acknowledge = Reply.in_place, *, playing: bool = False) -> Callable[[Handler], Handler]:
    return lambda handle: ROUTES.setdefault(kind, Route(handle, acknowledge, playing, of_a_game=True)).handle


def on_campaign(kind: Kind, acknowledge: Acknowledge = Reply.in_place) -> Callable[[Handler], Handler]:
    """Route a control whose `game` is a campaign, of the board game or of Chronicles."""
    return lambda handle: ROUTES.setdefault(kind, Route(handle, acknowledge, playing=False, of_a_game=False)).handle


async def quietly(interaction: discord.Interaction) -> Reply:
    """A click on a public message needs no answer. One on a private copy of it brings that up to date."""
    return await (Reply.in_place if is_on_a_copy(interaction) else Reply.if_needed)(interaction)
