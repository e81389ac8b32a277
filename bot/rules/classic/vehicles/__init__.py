"""Cars and the helicopter, on the seats that every edition shares."""
