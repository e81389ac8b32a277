"""The bot's own process, logging in to a stand-in for Discord's API and gateway on loopback."""

import asyncio
import os
import signal
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "good.bot.token"
USER = {"id": "42", "username": "Zombicide", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "Zombicide", "description": "", "icon": None, "verify_key": "", "owner": USER}
LAUNCH = "import sys, discord, bot.cli.main as cli; discord.http.Route.BASE = sys.argv.pop(); cli.app()"


class StandIn:
    def __init__(self):
        self.commands, self.identified = [], asyncio.get_running_loop().create_future()

    async def handle(self, request):
        if request.path == "/":
            return await self.gateway(request)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return web.Response(status=401)
        if request.method == "PUT":
            self.commands = await request.json()
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "/users/@me": USER,
            "/oauth2/applications/@me": APPLICATION | {"bot_public": True, "bot_require_code_grant": False},
            "/applications/42/commands": [],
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
