"""How large a file that someone brings may be. Each is many times what any shipped mission needs."""

BYTES = 128 * 1024
DEPTH = 30
# These two count what an alias stands for, each time that it is used.
VALUES = 10_000
CHARACTERS = 200_000
ITEMS = 500
TEXT = 4000
TRIGGERS = 200
PACKS = 10
STAGES = 25
PASSAGES = 100
