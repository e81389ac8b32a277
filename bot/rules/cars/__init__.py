"""Cars: their seats, driving them, and what is in them. Each module here adds its hooks to `fleet.rule`."""
