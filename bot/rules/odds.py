"""The exact chances of an attack, for a player who takes the suggested answer to every question about it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.dice.chances import NEGLIGIBLE, Chances
from bot.dice.pools import Pool, binomial
from bot.engine.game import Game
from bot.rules.attacks import Attack, profile
from bot.rules.prospect import Prospect
from bot.rules.resolution import prospect

# The hits and the sixes of a roll.
_Roll = tuple[int, int]


class Odds(NamedTuple):
    """The chance of each number of kills and of Wounds to friends, of a 1 on a risk die, and of any hit at all."""

    kills: Chances
    wounds: Chances
    mishap: float = 0
    hit: float = 0

    @property
    def kill(self) -> float:
        return self.kills.between(1)

    @property
    def mean_kills(self) -> float:
        return self.kills.mean

    @property
    def friendly_fire(self) -> float:
        return self.wounds.between(1)


def odds(game: Game, attack: Attack) -> Odds:
    return _odds(prospect(game, attack, profile(game, attack)))


@lru_cache(4096)
def _odds(target: Prospect) -> Odds:
    figures, kills, wounds = target.figures, defaultdict[int, float](float), defaultdict[int, float](float)
    standing = _standing_roll(target)
    for (hits, sixes), chance in standing.items():
        damage = figures.damage + sixes * figures.six_damage
        stray = (figures.pool - hits) * (target.friends and not (figures.blast and hits))
        wounds[(stray + min(hits, target.screen)) * damage] += chance
    for roll, chance in _with_extra_dice(target, standing):
        kills[target.kills(*roll)] += chance
    mishap = Pool(0, figures.accuracy, figures.risk).mishaps.between(1) ** (1 + figures.risk_rerolls)
    hit = sum(chance for (hits, _), chance in standing.items() if hits)
    return Odds(Chances(sorted(kills.items())), Chances(sorted(wounds.items())), mishap, hit)


def _fall(target: Prospect, dice: int, faces: int = 6) -> dict[_Roll, float]:
    """Five `faces` leave out the 1."""
    figures = target.figures
    hits = binomial(dice, max(0, 7 - figures.accuracy) / faces)
    if not (figures.six_dice or figures.six_damage):
        return {(count, 0): chance for count, chance in hits.items()}
    return {
        (count, sixes): chance * share
        for count, chance in hits.items()
        for sixes, share in binomial(count, min(1, (7 - figures.six) / (7 - figures.accuracy))).items()
        if share
    }


def _standing_roll(target: Prospect) -> Mapping[_Roll, float]:
    """Return the chances of the whole roll that stands after any re-rolls."""
    whole = defaultdict[_Roll, float](float)
    for risky, chance in _risk_dice(target).items():
        for (hits, sixes), share in _standard_dice(target, risky).items():
            whole[hits + risky[0], sixes + risky[1]] += chance * share
    return whole


def _risk_dice(target: Prospect) -> Mapping[_Roll, float]:
    """They are rolled again, as often as they may be, while one shows a 1."""
    dice = target.figures.risk
    standing, sound = _fall(target, dice), (5 / 6) ** dice
    for _ in range(target.figures.risk_rerolls):
        kept = _fall(target, dice, faces=5)
        standing = {roll: sound * kept.get(roll, 0) + (1 - sound) * chance for roll, chance in standing.items()}
    return standing


def _standard_dice(target: Prospect, risky: _Roll) -> Mapping[_Roll, float]:
    fresh = standing = _fall(target, target.figures.dice)
    kept = {roll: chance for roll, chance in fresh.items() if not target.reroll(*roll, *risky).again}
    again = sum(chance for roll, chance in fresh.items() if roll not in kept)
    for _ in target.figures.rerolls:
        standing = {roll: kept.get(roll, 0) + again * chance for roll, chance in standing.items()}
    return standing


def _with_extra_dice(target: Prospect, standing: Mapping[_Roll, float]) -> Iterator[tuple[_Roll, float]]:
    """Follow the dice that 6s add, one at a time, for as long as they could kill more."""
    each = 0 if target.friends or target.screen else target.figures.six_dice
    most, one_die = target.quarries[-1].most, _fall(target, 1)
    under_way = {(hits, sixes, sixes * each): chance for (hits, sixes), chance in standing.items()}
    while under_way:
        following: dict[tuple[int, int, int], float] = defaultdict(float)
        for (hits, sixes, left), chance in under_way.items():
            if not left or chance < NEGLIGIBLE or target.kills(hits, sixes) == most:
                yield (hits, sixes), chance
                continue
            for (hit, six), share in one_die.items():
                following[hits + hit, sixes + six, left - 1 + six * each] += chance * share
        under_way = following
