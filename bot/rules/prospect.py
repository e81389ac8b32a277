"""An attack reduced to numbers, and when its dice are worth rolling again."""

from typing import NamedTuple

from bot.rules.attacks import Profile
from bot.rules.hits import Quarry


class Advice(NamedTuple):
    """Whether to roll again. Where that is `obvious`, nobody is asked."""

    again: bool
    obvious: bool


class Prospect(NamedTuple):
    """`quarries` holds what can be killed at the attack's own Damage, and then with each point more.

    `friends` are hit by its misses. The first `screen` of its hits strike Survivors.
    """

    figures: Profile
    quarries: tuple[Quarry, ...]
    friends: bool
    screen: int = 0

    def kills(self, hits: int, sixes: int) -> int:
        quarry = self.quarries[min(sixes * self.figures.six_damage, len(self.quarries) - 1)]
        return quarry.kills(max(0, hits - self.screen))

    def reroll(self, hits: int, sixes: int, risk_hits: int = 0, risk_sixes: int = 0) -> Advice:
        """It is a real choice only if a new roll could turn out either better or worse. The risk dice stay."""
        if self.figures.blast:
            return Advice(not hits + risk_hits, obvious=True)
        if self.screen:  # whether hits are wanted depends on who stands there
            return Advice(again=False, obvious=False)
        dice, extra = self.figures.dice, 0 if self.friends else self.figures.six_dice
        most = self.quarries[-1].most if extra else self.kills(dice + risk_hits, dice + risk_sixes)
        # Every miss counts against a friend. Otherwise only kills do.
        worst, got, best = 0, hits, dice
        if not self.friends:
            worst, got, best = self.kills(risk_hits, risk_sixes), self.kills(hits + risk_hits, sixes + risk_sixes), most
        if got in (worst, best):
            return Advice(got < best, obvious=True)
        return Advice((hits + sixes * extra) * 6 < dice * (7 - self.figures.accuracy), obvious=False)
