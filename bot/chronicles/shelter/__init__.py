"""The shelter, and the time spent in it."""
