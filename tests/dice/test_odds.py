from collections import Counter
from random import Random

import pytest
from icepool import Die, d, d6, d8, d10, d20, highest, map_function

from bot.dice.limits import DiceError
from bot.dice.notation import parse
from bot.dice.odds import odds
from bot.dice.pools import Boost, KeepRoll, Pool
from bot.dice.rolling import roll


@map_function
def best_three_of_exploded(*dice):
    extra = [d6] * dice.count(6)
    return highest(*dice, *extra, keep=3)


# Each against the same roll built in icepool, which shares no code with the bot.
ROLLS = {
    "2d6+3": lambda: 2 @ d6 + 3,
    "40d6": lambda: 40 @ d6,
    "d%": lambda: d(100),
    "d66": lambda: 10 * d6 + d6,
    "4dF": lambda: 4 @ Die([-1, 0, 1]),
    "4d6k3": lambda: d6.highest(4, 3),
    "12d20kl6": lambda: d20.lowest(12, 6),
    "5d8km3": lambda: d8.middle(5, 3),
    "6d6 dh1 dl2": lambda: d6.pool(6)[2:5].sum(),
    "1d20+5 dis": lambda: d20.lowest(2) + 5,
    "4d6k>3": lambda: 4 @ d6.map(lambda face: face * (face > 3)),
    "4d6p1": lambda: 4 @ d6.map({1: 0}),
    "2d6ro<3": lambda: 2 @ d6.reroll([1, 2], depth=1),
    "4d6rr1kh3": lambda: d6.reroll([1], depth="inf").highest(4, 3),
    "3d6rol1": lambda: d6.highest(3, 2) + d6,
    "3d6kh2ro1": lambda: (
        d6.pool(3)[1:].expand().map(lambda hand: sum(d6 if face == 1 else face for face in hand), star=False)
    ),
    "2d6ra6": lambda: map_function(lambda a, b: a + b + (d6 if 6 in (a, b) else 0))(d6, d6),
    "8d6mi2ma5": lambda: 8 @ d6.clip(2, 5),
    "3d6!": lambda: 3 @ d6.explode(depth=20),
    "2d6e": lambda: 2 @ d6.explode(depth=1),
    "2d10ie9": lambda: 2 @ d10.explode([9, 10], depth=20),
    "4d6e k3": lambda: best_three_of_exploded(d6, d6, d6, d6),
    "2d6i1": lambda: 2 @ d6.map({1: 1 - d6}),
    "6d6>=4": lambda: 6 @ (d6 >= 4).if_else(1, 0),
    "6d10 t7 ds10 f1": lambda: 6 @ d10.map(lambda face: (face >= 7) + (face == 10) - (face == 1)),
    "5d6 k3 t5": lambda: d6.pool(5).highest(3).keep_outcomes([5, 6]).size(),
    "(1d6, 1d8)kh1": lambda: highest(d6, d8),
    "1d6 * 1d6 - 1d8": lambda: d6 * d6 - d8,
    "-3d6 / 2": lambda: -((3 @ d6) // 2),
    "1d20+1d6 >= 15": lambda: (d20 + d6 >= 15).if_else(1, 0),
}


def worked_out(text):
    return odds(parse(text).lines[0].tree)


def assert_same(chances, die):
    for result in {*chances, *die.outcomes()}:
        assert chances.get(result, 0) == pytest.approx(float(die.probability(result)), abs=1e-9)


@pytest.mark.parametrize("text", ROLLS)
def test_the_odds_are_icepools(text):
    assert_same(worked_out(text), ROLLS[text]())


@pytest.mark.parametrize("text", ROLLS)
def test_the_dice_fall_as_icepool_says(text):
    request, random, die, rolls, seen = parse(text), Random(text).random, ROLLS[text](), 4000, 0
    totals = Counter(roll(request, random)[0].total for _ in range(rolls))

    assert set(totals) <= set(die.outcomes())
    for result in die.outcomes():
        seen += totals[result]
        assert abs(seen / rolls - die.probability("<=", result)) < 0.03  # Kolmogorov and Smirnov's bound for p = 0.001


def test_a_long_sum_keeps_its_ends_and_its_mean():
    chances = worked_out("1000d6")

    assert (min(chances), max(chances)) == (1000, 6000)
    assert chances.mean == pytest.approx(3500)
    assert 0 < chances.between(6000) < 1e-9
    assert chances.between(1001) < 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2000d1000000", "too many outcomes"),
        ("d1000*d1000*d1000", "too many outcomes"),
        ("1d6/(1d6-1)", "can divide by zero"),
        ("3d6eh1", "explode by rank"),
        ("3d6i1k2", "implode"),
    ],
)
def test_what_cannot_be_worked_out_is_refused(text, cause):
    with pytest.raises(DiceError, match=cause):
        worked_out(text)


def test_zombicides_dice_have_icepools_odds():
    pool, kept = Pool(6, 5, risk=6, weapons=2), lambda keep: (keep @ (d6 == 1) == 0).if_else(1, 0)

    assert_same(pool.hits, 12 @ (d6 >= 5).if_else(1, 0))
    assert_same(pool.mishaps, 6 @ (d6 == 1).if_else(1, 0))
    assert_same(KeepRoll((("a", 5), ("b", 2), ("c", 0)), Boost.ALL_OUT).kept, kept(5) + kept(2))
