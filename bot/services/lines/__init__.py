"""A whole turn in one typed line: reading it, checking it, and playing it now or when the turn comes."""
