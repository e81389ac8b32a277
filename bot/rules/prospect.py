"""An attack reduced to numbers, and when its dice are worth rolling again."""

from typing import NamedTuple

from bot.rules.attacks import Profile
from bot.rules.hits import Quarry


class Advice(NamedTuple):
    """Whether to roll again. Where that is `obvious`, nobody is asked."""

    again: bool
    obvious: bool


class Prospect(NamedTuple):
    """`quarries` holds what can be killed at the attack's own Damage, and then with each point more."""

    figures: Profile
    quarries: tuple[Quarry, ...]
    friends: bool

    def kills(self, hits: int, sixes: int) -> int:
        return self.quarries[min(sixes * self.figures.six_damage, len(self.quarries) - 1)].kills(hits)

    def reroll(self, hits: int, sixes: int) -> Advice:
        """It is a real choice only if a new roll could turn out either better or worse."""
        dice, extra = self.figures.dice, 0 if self.friends else self.figures.six_dice
        most = self.quarries[-1].most if extra else self.kills(dice, dice)
        # Every miss counts against a friend. Otherwise only kills do.
        got, best = (hits, dice) if self.friends else (self.kills(hits, sixes), most)
        if got in (0, best):
            return Advice(got < best, obvious=True)
        return Advice((hits + sixes * extra) * 6 < dice * (7 - self.figures.accuracy), obvious=False)
