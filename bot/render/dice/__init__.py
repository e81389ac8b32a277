"""Rolls and their odds in words. Everything returned is Discord's Markdown."""
