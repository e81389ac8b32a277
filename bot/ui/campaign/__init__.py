"""A campaign in Discord: its public message, its private reports, and the forms of a real game."""
