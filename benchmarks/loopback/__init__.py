"""The bot's real process, with the real discord.py, and players who reach it through a stand-in for Discord."""
