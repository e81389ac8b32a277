"""Which function answers each kind of control."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.cogs.desk import Visit
from bot.ui.controls import Control, Kind
from bot.ui.replies import Reply

Handler = Callable[[Visit, Control], Awaitable[None]]
Acknowledge = Callable[[discord.Interaction], Awaitable[Reply]]


class Route(NamedTuple):
    """Someone who is `playing` gets a fresh panel with any refusal."""

    handle: Handler
    acknowledge: Acknowledge
    playing: bool


ROUTES: dict[Kind, Route] = {}


def on(kind: Kind, acknowledge: Acknowledge = Reply.in_place, *, playing: bool = False) -> Callable[[Handler], Handler]:
    return lambda handle: ROUTES.setdefault(kind, Route(handle, acknowledge, playing)).handle
