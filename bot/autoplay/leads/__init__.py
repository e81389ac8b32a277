"""Reads the goals and the board as places that are worth going to."""
