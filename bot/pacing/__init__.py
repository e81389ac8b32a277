"""How long a table waits for whom. Times are Unix times that callers pass in, so nothing here reads a clock."""
