"""Cars: their seats, driving them, and what is in them."""
