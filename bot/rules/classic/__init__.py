"""The rules of the first edition and its expansions."""
