"""The commands and controls of Chronicles."""
