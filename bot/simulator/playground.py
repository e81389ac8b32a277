"""The real bot on the simulator's browser page, for trying it without a Discord token."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cogs.ticking import TICK
from bot.services.hosting.directory import Directory
from bot.simulator.server import Server, simulated
from bot.ui.layout import message

WELCOME = (
    "## Welcome to the playground\n"
    "This is the real bot on a simulated Discord. Switch between {names} at the top of the page, or play all six "
    "Survivors as one of them. Type `/` for commands, and `/help` for the rules. Your game is kept between runs."
)

# Until a picture has a fixed height, selects below it do not open and the page stops following new messages.
_FIXED_HEIGHT = ".gallery-item{height:480px}.gallery-image{height:480px;object-fit:contain}"


@asynccontextmanager
async def playground(file: Path, port: int | None) -> AsyncIterator[str]:
    """Serve the page on loopback, and yield its address."""
    with _fixed_stylesheet():
        async with simulated(file) as server:
            await set_the_table(server)
            async with server.env.preview(server.channel, viewers=server.players, layout="channel", port=port) as page:
                clock = asyncio.create_task(_keep_time(server))
                try:
                    yield page.url
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])


async def set_the_table(server: Server) -> None:
    """Post a welcome and a game. The simulator forgets its messages between runs, so a kept game is posted afresh."""
    host, channel = server.players[0], server.channel
    playing = await Directory(server.bot.desk.tables).in_channel(channel.id)
    welcome = message(WELCOME.format(names=", ".join(player.name for player in server.players)))
    await server.bot.get_partial_messageable(channel.id).send(view=welcome.view)
    await server.bot.desk.mover.repost(server.caller(host), "The playground has started again.")
    await (server.env.advance_time(TICK) if playing else host.slash(channel, "game new"))


async def _keep_time(server: Server) -> None:
    """Move the simulated clock, in steps too small to cost a click its three-second deadline.

    Timers that fall due run with the next interaction. `Env.advance_time` would run them at once, but a click that
    arrives meanwhile locks the page.
    """
    while True:
        await asyncio.sleep(1)
        server.env.backend.advance_clock(1)


@contextmanager
def _fixed_stylesheet() -> Iterator[None]:
    """Serve the page's stylesheet with a fix added. The hook is private to simcord, so a browser test guards it."""
    from simcord.preview._server import PreviewServer  # needs the `preview` extra

    original = PreviewServer._STATIC_FILES["/preview.css"]
    with TemporaryDirectory() as folder:
        fixed = Path(folder, "preview.css")
        fixed.write_bytes(files("simcord.preview").joinpath("static", original).read_bytes() + _FIXED_HEIGHT.encode())
        PreviewServer._STATIC_FILES["/preview.css"] = str(fixed)
        PreviewServer._STATIC_CONTENT_TYPES[str(fixed)] = "text/css"
        try:
            yield
        finally:
            PreviewServer._STATIC_FILES["/preview.css"] = original
