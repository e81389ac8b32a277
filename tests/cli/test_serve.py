"""The bot's own process, logging in to a stand-in for Discord's API and gateway on loopback."""

import asyncio
import os
import re
import signal
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.pacing.paces import DAY
from bot.ui.logins import pause

TOKEN = "good.bot.token"
USER = {"id": "42", "username": "Zombicide", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "Zombicide", "description": "", "icon": None, "verify_key": "", "owner": USER}
LAUNCH = """
import sys, discord, yarl, bot.cli.main as cli
discord.http.Route.BASE = base = sys.argv.pop()
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(base).with_scheme("ws")
cli.app()
"""


class StandIn:
    def __init__(self):
        self.commands, self.identified = [], asyncio.get_running_loop().create_future()
        self.syncs, self.logins_left, self.hang_up = 0, 1000, None

    async def handle(self, request):
        if request.path == "/":
            return await self.gateway(request)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return web.Response(status=401)
        if request.method == "PUT":
            self.commands, self.syncs = await request.json(), self.syncs + 1
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 80_000_000, "max_concurrency": 1}
        answers = {
            "/users/@me": USER,
            "/oauth2/applications/@me": APPLICATION | {"bot_public": True, "bot_require_code_grant": False},
            "/applications/42/commands": [each | {"id": "1", "version": "1"} for each in self.commands]
            * (request.method == "GET"),
            "/gateway/bot": {"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit},
        }
        response = web.json_response(answers[request.path])
        response.headers["Content-Type"] = "application/json"  # discord.py takes no charset after it
        return response

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in socket:
            if frame.json()["op"] == 2:
                self.identified.set_result(frame.json()["d"])
                if self.hang_up:
                    await socket.send_json({"op": 0, "s": 1, "t": "NEWS", "d": {"text": "a player's words"}})
                    await socket.close(code=self.hang_up)
        return socket


@pytest.fixture
async def launch(tmp_path):
    stand_in, application, processes = StandIn(), web.Application(), []
    application.router.add_route("*", "/{path:.*}", stand_in.handle)

    async def start(**settings):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        base, environment = str(server.make_url("")), os.environ | {"DATA_DIR": "data"} | settings
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", LAUNCH, base, cwd=tmp_path, env=environment, **pipes
        )
        processes.append(process)
        return process, stand_in

    start.stand_in = stand_in

    async with TestServer(application, host="127.0.0.1") as server:
        yield start
        for process in processes:
            if process.returncode is None:
                process.kill()
                await process.wait()


async def test_with_a_token_it_syncs_prints_its_invite_connects_and_stops_on_sigterm(launch, tmp_path):
    process, discord = await launch(DISCORD_TOKEN=TOKEN)

    identified = await asyncio.wait_for(discord.identified, 60)
    process.send_signal(signal.SIGTERM)
    out, err = await asyncio.wait_for(process.communicate(), 60)

    assert identified["intents"] == 1  # guilds alone
    assert {"game", "move", "act", "help"} <= {command["name"] for command in discord.commands}
    assert "oauth2/authorize?client_id=42&scope=bot+applications.commands&permissions=" in out.decode()
    assert (process.returncode, b"Traceback" in err) == (0, False)
    assert [path.name for path in (tmp_path / "data").glob("*.sqlite3*")] == ["zombicide.sqlite3"]


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({"DISCORD_TOKEN": "old.bot.token"}, "Discord refused DISCORD_TOKEN."),
        ({"DISCORD_TOKEN": TOKEN, "DATA_DIR": os.devnull}, "set DATA_DIR to a writable folder."),
    ],
)
async def test_a_start_that_cannot_work_ends_with_one_line(launch, settings, line):
    process, _ = await launch(**settings)

    _, err = await asyncio.wait_for(process.communicate(), 60)

    assert process.returncode == 1
    [only] = err.decode().splitlines()
    assert line in only


async def test_a_second_process_is_refused_and_a_killed_one_leaves_no_lock(launch):
    first, discord = await launch(DISCORD_TOKEN=TOKEN)
    await asyncio.wait_for(discord.identified, 60)

    second, _ = await launch(DISCORD_TOKEN=TOKEN)
    _, err = await asyncio.wait_for(second.communicate(), 60)
    assert (second.returncode, err.decode().startswith("Another bot is running on data")) == (1, True)

    first.kill()
    await first.wait()
    discord.identified = asyncio.get_running_loop().create_future()
    await launch(DISCORD_TOKEN=TOKEN, SHARD_COUNT="8", SHARD_IDS="3")
    assert (await asyncio.wait_for(discord.identified, 60))["shard"] == [3, 8]
    assert discord.syncs == 1  # the commands had not changed


async def test_a_token_that_is_reset_under_it_ends_it_with_the_cause_and_is_in_no_log(launch):
    launch.stand_in.hang_up = 4004
    process, _ = await launch(DISCORD_TOKEN=TOKEN, LOG_LEVEL="DEBUG")

    _, err = await asyncio.wait_for(process.communicate(), 60)

    assert (process.returncode, err.decode().splitlines()[-1].startswith("Discord refused DISCORD_TOKEN.")) == (1, True)
    assert (TOKEN in err.decode(), "a player's words" in err.decode()) == (False, False)


async def test_with_few_logins_left_it_waits_and_says_so(launch):
    launch.stand_in.logins_left = 420
    process, discord = await launch(DISCORD_TOKEN=TOKEN)

    while b"daily logins" not in (line := await asyncio.wait_for(process.stderr.readline(), 60)):
        assert line
    process.send_signal(signal.SIGTERM)

    assert re.search(rb"Only 420 of Discord's daily logins are left, so the next waits (199|200) s", line)
    assert (await asyncio.wait_for(process.wait(), 60), discord.identified.done()) == (0, False)


@pytest.mark.parametrize("processes", [1, 4])
def test_a_day_of_crashing_at_once_never_spends_the_last_login(processes):
    left, now = 1000, 0.0
    while (now := now + 1 + pause(1000, left, DAY - now)) < DAY:
        left -= processes

    assert 10 <= left <= 30
