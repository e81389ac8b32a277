"""The subcommands for whoever hosts the bot. None needs a token."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from discord.utils import utcnow

from bot.cli import doctor as examination
from bot.cli.failure import Failure, storage_failures
from bot.cli.settings import load_settings
from bot.services.hosting.moving import repost_all
from bot.store import dumps, schema
from bot.store.timers import SILENCE, last_beat

app = typer.Typer()

_PANEL = "Hosting"
_LARGEST_ID = 2**63 - 1


@app.command(rich_help_panel=_PANEL)
def backup(out: Annotated[Path | None, typer.Option(help="A new file, instead of one in BACKUP_DIR.")] = None) -> None:
    """Copy the database now. The bot may be running."""
    with storage_failures():
        vault = load_settings().vault_in_use()
        if out:
            _require_new(out)
            vault.copy_to(out, "--out")
        typer.echo(f"Backed up to {out or vault.back_up(utcnow(), 'manual')}.")


@app.command(rich_help_panel=_PANEL)
def restore(file: Annotated[Path | None, typer.Argument(help="Leave it out for the latest backup.")] = None) -> None:
    """Put a backup in the database's place, and keep the file that was there. Stop the bot first."""
    with storage_failures():
        vault = load_settings().vault_in_use()
        if not (file := file or ((latest := vault.latest()) and latest.file) or None):
            raise Failure(f"There is no backup in {vault.folder}. Name a file, or set BACKUP_DIR.")
        with vault.claimed():
            kept = vault.restore(file, utcnow())
            news = "The bot was restored from a backup, so the latest moves may have to be made again."
            failed = asyncio.run(repost_all(vault.database, utcnow(), news))
    typer.echo(f"Restored {file}." + f" The file that it replaced is now {kept}." * bool(kept))
    typer.echo("Start the bot, and it posts each game as it now stands.")
    if failed:
        raise Failure("Some games could not be posted again. `zombicide-bot doctor` names them.")


@app.command(rich_help_panel=_PANEL)
def doctor() -> None:
    """Check the settings, the disk, the database, its backups and every live game. Exit 1 with what is wrong."""
    with storage_failures():
        settings = load_settings()
        if findings := examination.examine(vault := settings.vault_in_use()):
            raise Failure("\n".join(map(str, findings)))
        typer.echo(f"Nothing is wrong. {examination.summary(vault, utcnow())}")


@app.command(rich_help_panel=_PANEL)
def health() -> None:
    """Exit 0 if the bot is running, connected to Discord and able to write, as of the last three minutes."""
    with storage_failures():
        (vault := load_settings().vault_in_use()).require_database()
        with schema.opened(vault.database) as connection:
            if utcnow().timestamp() - last_beat(connection) > SILENCE:
                raise Failure(
                    "The bot is stopped, cut off from Discord or unable to write. Run `zombicide-bot doctor`."
                )
    typer.echo("Healthy.")


@app.command(rich_help_panel=_PANEL)
def dump(
    channel: Annotated[int, typer.Argument(min=1, max=_LARGEST_ID, help="The id of its channel or thread.")],
    out: Annotated[Path, typer.Option(help="The new file.")],
) -> None:
    """Write a channel's game, campaign or chronicle to a file. The bot may be running."""
    with storage_failures():
        (vault := load_settings().vault_in_use()).require_database()
        _require_new(out)
        dumps.dump(vault.database, channel, out)
    typer.echo(f"Wrote {out}. It holds the players' names and text, and every secret of the game.")


@app.command(rich_help_panel=_PANEL)
def load(
    file: Annotated[Path, typer.Argument(help="A file from `dump`.")],
    server: Annotated[int | None, typer.Option(min=1, max=_LARGEST_ID, help="The id of its new server.")] = None,
    channel: Annotated[int | None, typer.Option(min=1, max=_LARGEST_ID, help="The id of its new channel.")] = None,
) -> None:
    """Add a dump to a channel that is free or, with no ids, to the playground. Stop the bot first."""
    from bot.simulator.server import playground_place

    if bool(server) != bool(channel):
        raise Failure("Give both --server and --channel, or neither for the playground.")
    vault = load_settings().vault(playground=not channel)
    place = (server, channel) if server and channel else playground_place()
    with storage_failures(), vault.claimed(), TemporaryDirectory() as folder:
        if not schema.version_of(file):
            raise Failure(f"{file} is missing or empty. Name a file from `zombicide-bot dump`.")
        schema.verify(file)
        schema.migrate(upgraded := Path(shutil.copyfile(file, Path(folder, "dump"))))
        vault.prepare(utcnow())
        dumps.load(upgraded, vault.database, *place)
        asyncio.run(repost_all(vault.database, utcnow(), "The game has been brought here.", only=place[1]))
    typer.echo(f"Loaded into {vault.database}. Start the bot{'' if channel else ' with no token'} to play on.")


def _require_new(out: Path) -> None:
    if out.exists():
        raise Failure(f"{out} exists already. Choose another --out.")
