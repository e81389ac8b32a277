"""The ways in which a request to Discord goes wrong. Each is given the request, and what would carry it out."""

import asyncio
import json
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.typedefs import Handler

Fault = Callable[[web.Request, Handler], Awaitable[web.StreamResponse]]


def reply(body: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py takes no charset after the type, which `json_response` would add.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json")


def error(status: int, code: int, message: str) -> web.Response:
    return reply({"code": code, "message": message}, status)


def too_many(seconds: float, *, everywhere: bool) -> web.Response:
    # Without `Via`, discord.py takes it for a ban.
    headers = {"Via": "1.1 google", "Retry-After": "1", "X-RateLimit-Scope": "global" if everywhere else "user"}
    bucket = {"X-RateLimit-Limit": "5", "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": str(seconds)}
    headers |= {"X-RateLimit-Global": "true"} if everywhere else bucket
    return reply({"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}, 429, headers)


async def rate_limited(request: web.Request, handle: Handler) -> web.Response:
    return too_many(0.5, everywhere=False)


async def bad_gateway(request: web.Request, handle: Handler) -> web.Response:
    """discord.py tries this one again by itself."""
    return web.Response(status=502)


async def unavailable(request: web.Request, handle: Handler) -> web.Response:
    return web.Response(status=503)


async def dropped(request: web.Request, handle: Handler) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()


async def done_but_dropped(request: web.Request, handle: Handler) -> web.Response:
    await handle(request)
    return await dropped(request, handle)


async def done_but_bad_gateway(request: web.Request, handle: Handler) -> web.Response:
    await handle(request)
    return await bad_gateway(request, handle)


async def forbidden(request: web.Request, handle: Handler) -> web.Response:
    return error(403, 50013, "Missing Permissions")


def hanging(until: asyncio.Event) -> Fault:
    async def hang(request: web.Request, handle: Handler) -> web.Response:
        await until.wait()
        return await dropped(request, handle)

    return hang


PASSING: tuple[Fault, ...] = (rate_limited, bad_gateway, unavailable, dropped, done_but_dropped, done_but_bad_gateway)
