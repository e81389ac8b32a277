"""Pictures and words for what is happening in a game. Nothing here knows Discord, beyond writing Markdown."""
