"""Chronicles in words and pictures."""
