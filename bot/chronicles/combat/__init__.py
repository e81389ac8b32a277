"""Fights with the dead and the living."""
