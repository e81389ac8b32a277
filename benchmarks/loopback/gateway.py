"""Discord's gateway, for one shard."""

import asyncio
from contextlib import suppress
from itertools import count

from aiohttp import web

from benchmarks.loopback.records import BOT, Json, server

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARD = 0, 1, 2, 6, 10, 11
_UNKNOWN_ERROR = 4000


class Gateway:
    """The bot is in the servers `guilds`. An event that comes while the bot is away is lost."""

    def __init__(self) -> None:
        self.guilds: set[int] = set()
        self.connected = asyncio.Event()
        self._socket: web.WebSocketResponse | None = None
        self._sequence = count(1)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):  # the bot was killed
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                await self._hear(socket, frame.json()["op"], f"ws://{request.host}/")
        if self._socket is socket:
            self._socket = None
            self.connected.clear()
        return socket

    async def dispatch(self, name: str, event: Json) -> None:
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json({"op": _DISPATCH, "t": name, "s": next(self._sequence), "d": event})

    async def hang_up(self) -> None:
        """Close the connection in a way that lets the bot resume."""
        self.connected.clear()
        if self._socket is not None:
            await self._socket.close(code=_UNKNOWN_ERROR)

    async def _hear(self, socket: web.WebSocketResponse, op: int, address: str) -> None:
        if op == _HEARTBEAT:
            await socket.send_json({"op": _HEARD})
        elif op in (_IDENTIFY, _RESUME):
            self._socket = socket
            await (self._greet(address) if op == _IDENTIFY else self.dispatch("RESUMED", {}))
            self.connected.set()

    async def _greet(self, address: str) -> None:
        session = {"shard": [0, 1], "session_id": "1", "resume_gateway_url": address}
        to_come = [{"id": guild, "unavailable": True} for guild in self.guilds]
        await self.dispatch("READY", {"user": BOT, "guilds": to_come, **session})
        for guild in self.guilds:
            await self.dispatch("GUILD_CREATE", server(guild))
