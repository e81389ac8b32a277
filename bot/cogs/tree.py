"""The command tree, which lets commands in by the door and tells Discord of them only when they have changed."""

from typing import Any

import discord
from discord import app_commands

from bot.cogs.door import Door
from bot.render.markdown import plain
from bot.ui import mishaps
from bot.ui.layout import text
from bot.ui.replies import Reply

# Discord adds ids, versions and defaults to what it was sent, so only these are compared.
_DECLARED = (
    "name", "description", "type", "options", "required", "autocomplete", "choices", "value", "channel_types",
    "min_value", "max_value", "min_length", "max_length", "contexts", "integration_types", "default_member_permissions",
)  # fmt: skip


class Tree(app_commands.CommandTree[Any]):
    """Its `door` is set when the bot is wired."""

    door: Door

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        return await self.door.admits(interaction)

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error, app_commands.TransformerError):  # Discord lets anyone be named, even by a pasted id
            words = f"⚠️ The bot cannot find {plain(str(error.value))} on this server. Pick from the list as you type."
            await (await Reply.at_once(interaction)).show(text(words))
            return
        command = interaction.command.qualified_name if interaction.command else "an unknown command"
        mishaps.log_unhandled(error, f"/{command} in channel {interaction.channel_id}")

    def payload(self) -> list[dict[str, Any]]:
        return [command.to_dict(self) for command in self.get_commands()]

    async def sync_if_changed(self) -> None:
        known = await self.client.http.get_global_commands(self.client.application_id)
        if declared(known) != declared(self.payload()):
            await self.sync()


def declared(commands: list[Any]) -> dict[str, Any]:
    """Return what the bot has said of each command, by name."""
    return {command["name"]: _declared(command) for command in commands}


def _declared(part: object) -> object:
    if isinstance(part, dict):
        given = ((key, part.get(key)) for key in _DECLARED)
        return {key: _declared(value) for key, value in given if value is not False and value not in (None, [])}
    return [*map(_declared, part)] if isinstance(part, list) else part
