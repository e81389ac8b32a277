"""Companions who are found on the way, come along from a Posse, or fend for themselves."""
