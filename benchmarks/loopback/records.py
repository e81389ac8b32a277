"""What the stand-in keeps of messages and interactions, and how Discord spells them."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from secrets import token_hex
from time import monotonic
from typing import Any, NamedTuple

import discord
from simcord.components import walk_components

from bot.ui import permissions
from bot.ui.controls import Control, clicked

Json = dict[str, Any]

BOT = {"id": "42", "username": "Zombicide", "discriminator": "0", "avatar": None}
PRIVATE = discord.MessageFlags(ephemeral=True).value
_serial = count()


def snowflake() -> int:
    """The bot reads the time of a request from its id."""
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_serial) % (1 << 22)


def member(user: int) -> Json:
    person = BOT | {"id": str(user), "username": f"Player {user}"}
    return {"user": person, "roles": [], "joined_at": None, "flags": 0, "permissions": "0"}


def server(guild: int) -> Json:
    """Return one with as many channels and roles as a small community has, since discord.py keeps them all."""
    ids = range(guild << 32, (guild << 32) + 30)
    channels = [{"id": each, "type": 0, "name": f"channel-{each}", "position": 0} for each in ids[:20]]
    roles = [{"id": each, "name": f"Role {each}", "permissions": "0", "colors": {}} for each in ids[20:]]
    return {"id": guild, "name": f"Server {guild}", "unavailable": False, "channels": channels, "roles": roles}


class Seat(NamedTuple):
    """A user in a channel."""

    guild: int
    channel: int
    user: int


class Tap(NamedTuple):
    """A button or a select's option: what it means to the bot, and what Discord sends for it."""

    control: Control
    data: Json


@dataclass
class Message:
    """A message as it stands now."""

    channel: int
    components: list[Json]
    private: bool = False
    id: int = field(default_factory=snowflake)

    @property
    def text(self) -> str:
        return "\n".join(part["content"] for part in walk_components(self.components) if "content" in part)

    @property
    def mentioned(self) -> list[int]:
        return [int(user) for user in re.findall(r"<@(\d+)>", self.text)]

    @property
    def taps(self) -> list[Tap]:
        return [Tap(control, data) for data in self._clicks() if (control := clicked(data))]

    def _clicks(self) -> Iterator[Json]:
        for part in walk_components(self.components):
            if "custom_id" in part and not part.get("disabled"):
                data = {"custom_id": part["custom_id"], "component_type": part["type"]}
                yield from [data | {"values": [each["value"]]} for each in part.get("options", ())] or [data]

    def payload(self) -> Json:
        own = {"id": self.id, "channel_id": self.channel, "components": self.components}
        return own | {"type": 0, "content": "", "author": BOT, "flags": PRIVATE * self.private}


@dataclass
class Interaction:
    """A command, or a click on a `message`, with the times at which it was sent, acknowledged and answered.

    `original` is the message that its webhook edits, and `answer` is the last one that its user was shown.
    """

    seat: Seat
    data: Json
    message: Message | None = None
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=token_hex)
    sent: float = field(default_factory=monotonic)
    acknowledged: float | None = None
    answered: float | None = None
    original: Message | None = None
    answer: Message | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_silent(self) -> bool:
        """Whether it was acknowledged as a click whose result shows in the channel, and so may get no answer."""
        return bool(self.original and not self.original.private)

    def show(self, components: list[Json]) -> None:
        self.answered, self.answer = monotonic(), Message(self.seat.channel, components, private=True)
        self.done.set()

    def payload(self) -> Json:
        guild, channel, user = self.seat
        return {
            "id": self.id,
            "application_id": BOT["id"],
            "token": self.token,
            "version": 1,
            "data": self.data,
            "guild_id": guild,
            "channel": {"id": channel, "type": 0, "name": "table", "position": 0},
            "member": member(user),
            "app_permissions": permissions.ALL.value,
            "attachment_size_limit": 10 << 20,
            **({"type": 3, "message": self.message.payload()} if self.message else {"type": 2}),
        }


def command(name: str, **options: str) -> Json:
    """Return the data of a slash command, such as "game new"."""
    data = [{"type": 3, "name": key, "value": value} for key, value in options.items()]
    for word in reversed(name.split()):
        data = [{"type": 1, "name": word, "options": data}]
    return data[0] | {"id": "1"}
