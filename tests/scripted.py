"""Dice that fall as a test says."""

from bot.dice.syntax import Request, dice_in
from bot.services.rolls.reading import read
from bot.services.rolls.throwing import throw

D6 = range(1, 7)


def falling(*values, faces=D6):
    """Return a source of randomness for dice of one kind."""
    return iter([(faces.index(value) + 0.5) / len(faces) for value in values]).__next__


def thrown(text, *values):
    """Roll with exactly these dice. Any beyond those written are of the last kind."""
    roll = read(text)
    written = [dice for line in roll.lines for dice in dice_in(line.tree) * line.times] if type(roll) is Request else []
    kinds = [dice.faces for dice in written for _ in range(dice.count)] or [D6]
    left = [falling(value, faces=kinds[min(at, len(kinds) - 1)]) for at, value in enumerate(values)]
    result = throw(roll, lambda: left.pop(0)())
    assert not left, "some dice were not rolled"
    return result
