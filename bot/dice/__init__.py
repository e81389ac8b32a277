"""Dice notation, rolling and odds. Randomness is handed in, and nothing here knows of a game."""
