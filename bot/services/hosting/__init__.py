"""Running the bot for many servers: limits, moderation, privacy, moving games and check-ups."""
