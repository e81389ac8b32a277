from collections import Counter
from itertools import product

import icepool
import pytest

from bot.dice.action_dice import ActionPool
from bot.dice.action_odds import action_odds


def figures(molotovs, heads, forcible):
    """Play one fall out, forcing a die at a time."""
    escape = next((forced for forced in range(forcible + 1) if heads <= molotovs + forced), None)
    return {
        ("unforced", molotovs): 1,
        ("all_forced", molotovs + forcible): 1,
        "trouble": heads > molotovs,
        "lasting_trouble": escape is None,
        "stress_to_succeed": molotovs == 0 and forcible > 0,
        "stress_to_avoid_trouble": escape or 0,
        "stress_to_force_all": forcible,
    }


def check(pool, weights):
    expected, total = Counter(), sum(weights.values())
    for fall, weight in weights.items():
        expected.update({name: figure * weight / total for name, figure in figures(*fall).items()})
    found = action_odds(pool)._asdict()
    found |= {(name, count): chance for name in ("unforced", "all_forced") for count, chance in found.pop(name).items()}

    assert found == pytest.approx(dict(expected), abs=1e-12)


@pytest.mark.parametrize(("dice", "accuracy", "turned"), list(product((1, 2, 4), (2, 4, 5, 6), (0, 1, 2))))
def test_small_pools_agree_with_every_way_that_they_can_fall(dice, accuracy, turned):
    pool = ActionPool(dice, accuracy, turned)
    falls = (pool.throw(lambda _, faces=faces: faces) for faces in product(range(1, 7), repeat=dice))

    check(pool, Counter((fall.molotovs, fall.heads, fall.forcible) for fall in falls))


@pytest.mark.parametrize("pool", [ActionPool(7), ActionPool(9, 5, 1), ActionPool(12, 3, 2)])
def test_pools_with_mastery_dice_agree_with_icepool(pool):
    def tally(*faces):
        return icepool.Vector((faces.count(6), faces.count(1), sum(pool.accuracy <= face <= 5 for face in faces)))

    def after_condition(faces):
        faces = list(faces)
        for _ in range(pool.turned):
            if numbers := set(faces) - {1, 6}:
                faces[faces.index(max(numbers))] = 1
        return tally(*faces)

    ordinary = icepool.d6.pool(6).expand().map(after_condition, star=False)
    mastery = (pool.dice - 6) @ icepool.d6.reroll([1], depth=1).map(tally)

    check(pool, dict((ordinary + mastery).items()))


def test_only_what_cannot_happen_has_no_chance():
    assert action_odds(ActionPool(12, 2)).all_forced.between(0, 0) > 0
    assert action_odds(ActionPool(2, 4, 2)).all_forced == pytest.approx({0: 25 / 36, 1: 10 / 36, 2: 1 / 36})
