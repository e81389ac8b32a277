"""The messages of Chronicles."""
