"""A Discord bot that referees Zombicide."""
