"""Discord layouts, and the two ways out: `replies` for private answers and `courier` for the channel."""
