"""Zones and barriers with rules of their own. Each is in force where a mission puts one on its map."""
