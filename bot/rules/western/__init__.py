"""The core rules of Undead or Alive."""
