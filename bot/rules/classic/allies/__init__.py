"""Companions, dogs, and what a team does together."""
