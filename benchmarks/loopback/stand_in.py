"""As much of Discord's API as it takes to play, on 127.0.0.1 and with no delay of its own."""

import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from time import monotonic
from typing import Self

from aiohttp import web
from aiohttp.test_utils import TestServer
from aiohttp.typedefs import Handler
from cachetools import TTLCache
from discord import InteractionResponseType

from benchmarks.loopback.faults import Fault, error, reply, too_many
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.records import BOT, PRIVATE, Interaction, Json, Message, member

DEADLINE = 3
REQUESTS_A_SECOND = 50
# Discord says "a few minutes".
_NONCE_SECONDS = 120
_APPLICATION = {"id": BOT["id"], "name": "Zombicide", "description": "", "icon": None, "verify_key": "", "owner": BOT}
_BODY = web.RequestKey("body", dict)


class StandIn:
    """It keeps to the deadline, the one acknowledgement, nonces and the overall rate limit, but none for a route.

    `trouble` may name a fault for each request. `met` counts those, and `limited` the requests under the limit.
    """

    def __init__(self) -> None:
        self.address = ""
        self.gateway = Gateway()
        self.channels: dict[int, dict[int, Message]] = defaultdict(dict)
        self.interactions: dict[str, Interaction] = {}
        self.trouble: Callable[[web.Request], Fault | None] = lambda request: None
        self.met: Counter[str] = Counter()
        self.limited = 0
        self._nonces: TTLCache[tuple[int, str], Message] = TTLCache(100_000, _NONCE_SECONDS)
        self._seconds: Counter[int] = Counter()

    @classmethod
    @asynccontextmanager
    async def open(cls) -> AsyncIterator[Self]:
        self = cls()
        application = web.Application(middlewares=[self._admit], client_max_size=25 << 20)
        application.add_routes(self._routes())
        async with TestServer(application, host="127.0.0.1") as server:
            self.address = f"{server.host}:{server.port}"
            yield self

    async def deliver(self, interaction: Interaction) -> None:
        self.interactions[interaction.token] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.payload())

    def _routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.gateway.serve),
            web.get("/users/@me", _always(BOT)),
            web.get(
                "/oauth2/applications/@me",
                _always(_APPLICATION | {"bot_public": True, "bot_require_code_grant": False}),
            ),
            web.route("*", "/applications/{application}/commands", _always([])),
            web.get("/gateway/bot", self._where_to_connect),
            web.get("/guilds/{guild}/members/{user}", self._member),
            web.post("/channels/{channel}/messages", self._post),
            web.patch("/channels/{channel}/messages/{message}", self._edit),
            web.post("/interactions/{id}/{token}/callback", self._acknowledge),
            web.patch("/webhooks/{application}/{token}/messages/@original", self._edit_original),
            web.post("/webhooks/{application}/{token}", self._follow_up),
        ]

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            request[_BODY] = await _body(request)
        except (ConnectionError, ValueError):  # the bot was killed in the middle of it
            return web.Response(status=400)
        if request.path.startswith(("/channels/", "/guilds/")):
            second, part = divmod(monotonic(), 1)
            self._seconds[int(second)] += 1
            if self._seconds[int(second)] > REQUESTS_A_SECOND:
                self.met["overall_limit"] += 1
                return too_many(1 - part, everywhere=True)
            self.limited += 1
        if fault := self.trouble(request):
            self.met[fault.__name__] += 1
            return await fault(request, handler)
        return await handler(request)

    async def _where_to_connect(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": f"ws://{self.address}/", "shards": 1, "session_start_limit": limit})

    async def _member(self, request: web.Request) -> web.Response:
        return reply(member(int(request.match_info["user"])))

    async def _post(self, request: web.Request) -> web.Response:
        channel, body = int(request.match_info["channel"]), request[_BODY]
        message = Message(channel, body["components"])
        if body.get("enforce_nonce"):
            message = self._nonces.setdefault((channel, body["nonce"]), message)
        self.channels[channel][message.id] = message
        return reply(message.payload())

    async def _edit(self, request: web.Request) -> web.Response:
        message = self.channels[int(request.match_info["channel"])].get(int(request.match_info["message"]))
        if message is None:
            return error(404, 10008, "Unknown Message")
        message.components = request[_BODY]["components"]
        return reply(message.payload())

    async def _acknowledge(self, request: web.Request) -> web.Response:
        interaction, body = self.interactions[request.match_info["token"]], request[_BODY]
        if interaction.acknowledged:
            return error(400, 40060, "Interaction has already been acknowledged.")
        if monotonic() - interaction.sent > DEADLINE:
            return error(404, 10062, "Unknown interaction")
        interaction.acknowledged, data = monotonic(), body.get("data") or {}
        if body["type"] == InteractionResponseType.deferred_message_update.value:
            interaction.original = interaction.message
        else:
            interaction.original = Message(interaction.seat.channel, [], bool(data.get("flags", 0) & PRIVATE))
        if "components" in data:
            interaction.show(data["components"])
        return reply({"interaction": {"id": interaction.id, "type": 2}})

    async def _edit_original(self, request: web.Request) -> web.Response:
        interaction = self.interactions[request.match_info["token"]]
        if interaction.original is None:
            return error(404, 10015, "Unknown Webhook")
        interaction.show(request[_BODY]["components"])
        if not interaction.original.private:  # only a channel's messages are kept up to date
            interaction.original.components = request[_BODY]["components"]
        return reply(replace(interaction.original, components=request[_BODY]["components"]).payload())

    async def _follow_up(self, request: web.Request) -> web.Response:
        interaction = self.interactions[request.match_info["token"]]
        if interaction.original is None:
            return error(404, 10015, "Unknown Webhook")
        interaction.show(request[_BODY]["components"])
        return reply(Message(interaction.seat.channel, request[_BODY]["components"], private=True).payload())


def _always(body: object) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        return reply(body)

    return handle


async def _body(request: web.Request) -> Json:
    """Files are read and dropped. An empty one is what discord.py sends of a file that it has sent before."""
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}
    parts = {part.name: await part.read() async for part in await request.multipart()}
    if not all(parts.values()):
        raise web.HTTPBadRequest(text="A file is empty.")
    return json.loads(parts["payload_json"])
