"""What only a classic board shows."""
