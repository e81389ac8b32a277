"""The board as an image that reads on a phone, without colour vision."""
