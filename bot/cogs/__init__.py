"""Slash commands and clicks. Each reads its input, calls one service and shows the result."""
