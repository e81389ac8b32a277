"""Dice that need no game: reading what was asked for, and each user's saved rolls."""
