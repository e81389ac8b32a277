"""Types of command options."""

from discord import app_commands

Text = app_commands.Range[str, 1, 100]
