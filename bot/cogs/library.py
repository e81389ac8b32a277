"""`/mission`: the server's own missions, campaigns and packs."""

import discord
from discord import app_commands

from bot.cogs import suggestions
from bot.cogs.base import DeskCog
from bot.cogs.options import Text
from bot.cogs.routes import on
from bot.cogs.visit import Visit
from bot.content import limits
from bot.content.document import TOO_LARGE, ContentError
from bot.services.caller import RefusedError
from bot.services.library import require_librarian
from bot.ui import library
from bot.ui.controls import Control, Kind
from bot.ui.faults import faults

_NAME = "A mission, a campaign or a pack"


class LibraryCog(DeskCog):
    """One library a server."""

    mission = app_commands.Group(name="mission", description="This server's own missions and cards", guild_only=True)

    @mission.command(description="Add a mission, a campaign or a pack, or a new version of one (moderator)")
    @app_commands.describe(
        file="A YAML or JSON file. Upload a pack before its missions, and those before their campaign"
    )
    async def upload(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with self.visit(interaction) as visit:
            require_librarian(visit.caller, "upload to this server's library")
            if file.size > limits.BYTES:
                raise RefusedError(TOO_LARGE)
            # Discord takes other scripts out of a file's name, and then keeps the real one as its title.
            name = f"{file.title}.{file.filename.rpartition('.')[2]}" if file.title else file.filename
            try:
                added = await self.desk.library.upload(visit.caller, name, await file.read())
            except ContentError as error:
                await visit.show(faults(error, "That file was not added. Put this right, and upload it again."))
            else:
                await visit.show(await library.uploaded(added))

    @mission.command(name="list", description="List all that can be played here")
    async def catalogue(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await _show_catalogue(visit)

    @mission.command(description="Show a mission's map and briefing, or what a campaign or a pack holds")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=suggestions.from_catalogue())
    async def show(self, interaction: discord.Interaction, name: Text) -> None:
        async with self.visit(interaction) as visit:
            listing = await self.desk.catalogue.named(visit.caller.guild, name)
            await visit.show(await library.shown(listing, await self.desk.catalogue.load(visit.caller.guild, listing)))

    @mission.command(description="Download a file, to change it or to start your own from it")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=suggestions.from_catalogue())
    async def download(self, interaction: discord.Interaction, name: Text) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(library.downloaded(*await self.desk.library.download(visit.caller, name)))

    @mission.command(description="Take a file out of this server's library (moderator)")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=suggestions.from_catalogue(only_own=True))
    async def remove(self, interaction: discord.Interaction, name: Text) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(library.removed(*await self.desk.library.remove(visit.caller, name)))


async def _show_catalogue(visit: Visit, page: int = 0) -> None:
    await visit.show(library.catalogue(await visit.desk.catalogue.listings(visit.caller.guild), page))


@on(Kind.LIBRARY)
async def _library(visit: Visit, control: Control) -> None:
    await _show_catalogue(visit, control.number)
