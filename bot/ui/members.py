"""Finds out who has left a server. Being told would take a privileged intent, so the bot asks when it matters."""

import asyncio
from collections.abc import Sequence

import aiohttp
import discord

_UNKNOWN_MEMBER_OR_USER = (10007, 10013)
_SECONDS_TO_ASK = 5


async def gone_from(client: discord.Client, guild: int, users: Sequence[int]) -> list[int]:
    """Return those who surely are no members. If Discord does not answer, they are taken to be there."""

    async def is_gone(user: int) -> bool:
        try:
            async with asyncio.timeout(_SECONDS_TO_ASK):
                await client.http.get_member(guild, user)  # needs no cache, which is empty just after a start
        except discord.HTTPException as error:
            return error.code in _UNKNOWN_MEMBER_OR_USER
        except (OSError, aiohttp.ClientError):
            pass
        return False

    return [user for user, gone in zip(users, await asyncio.gather(*map(is_gone, users)), strict=True) if gone]
