"""What the bot needs in a channel. Being able to answer a command proves nothing about posting later."""

import discord

# By discord.py's name, with the name that Discord's settings show.
_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
}

ALL = discord.Permissions(**dict.fromkeys(_NAMES, True))


def missing_to_post(interaction: discord.Interaction) -> list[str]:
    send = "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    return _missing(interaction, "view_channel", send, "embed_links", "attach_files")


def missing_to_open_thread(interaction: discord.Interaction) -> list[str]:
    return _missing(interaction, "create_public_threads", "send_messages_in_threads")


def _missing(interaction: discord.Interaction, *needs: str) -> list[str]:
    granted = interaction.app_permissions
    return [_NAMES[need] for need in needs if not (granted.administrator or getattr(granted, need))]
