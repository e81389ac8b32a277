import re
from random import Random

import pytest

from bot.render.dice.results import LIMIT
from bot.services.rolls.reading import read
from bot.services.rolls.throwing import throw
from tests.scripted import thrown


@pytest.mark.parametrize(
    ("text", "dice", "lines"),
    [
        ("2d6+3", (2, 4), ["## 🎲 9", "2d6 (2, 4) + 3"]),
        (
            "4d6k3 Wits",
            (1, 4, 5, 6),
            ["## 🎲 15 · Wits", "4d6kh3 (~~1~~, 4, 5, **6**)", "-# 4d6kh3: keep the highest 3"],
        ),
        ("1d20+5", (20,), ["## 🎲 25, natural 20", "1d20 (**20**) + 5"]),
        ("1d20+5>=15", (9,), ["## 🎲 Failure", "1d20 (9) + 5 ≥ 15"]),
        ("1d6!*2", (6, 2), ["## 🎲 16", "1d6e6 (**6**💥, 2) × 2", "-# 1d6e6: explode on 6"]),
        ("1d6ro1", (1, 3), ["## 🎲 3", "1d6ro1 (~~1~~→3)", "-# 1d6ro1: re-roll 1 once"]),
        ("3d6>=4", (4, 3, 1), ["## 🎲 1 success", "3d6t4 (**4**, 3, 1)", "-# 3d6t4: count each 4 or more"]),
        ("2d6b1", (1, 3), ["## 🎲 4, 1 botch", "2d6b1 (**1**, 3)", "-# 2d6b1: 1 or less is a botch"]),
        ("2dF", (-1, 1), ["## 🎲 0", "2dF (−, +)", "-# 2dF: Fudge dice of −1, 0 or +1"]),
        ("(d6,d8)k1", (5, 3), ["## 🎲 5", "(1d6 (5), ~~1d8 (3)~~)kh1"]),
        ("d6[*fire*]", (3,), ["## 🎲 3", r"1d6 (3) \[\*fire\*\]"]),
        ("2 1d6 stats", (2, 3), ["🎲 2 rolls, **5 in all** · stats", "**2** · 1d6 (2)", "**3** · 1d6 (3)"]),
        ("d6 hit; d6", (2, 3), ["🎲 **2** · 1d6 (2) · hit", "🎲 **3** · 1d6 (3)"]),
        ("I _hit_ for [[d6+1]]!", (2,), [r"I \_hit\_ for **3**!", "-# 🎲 **3** · 1d6 (2) + 1"]),
        ("s 2d6", (2, 3), ["## 🎲 5", "2d6"]),
        ("nr 2d6", (2, 3), ["## 🎲 Rolled", "2d6 (2, 3)"]),
    ],
)
def test_a_result_shows_its_reading_and_every_die(text, dice, lines):
    assert thrown(text, *dice).tell().splitlines() == lines


def told(text):
    return throw(read(text), Random(1).random).tell()


@pytest.mark.parametrize(
    ("text", "warning"),
    [("2d6>=7", r"write (2d6)\>=7"), ("1d20 to hit 2d6", "were not rolled"), ("20", "No dice were rolled")],
)
def test_a_likely_misreading_is_pointed_out(text, warning):
    assert warning in told(text)


def test_a_hundred_dice_are_all_shown():
    assert told("100d6").count(",") == 99


def test_a_thousand_dice_are_tallied_and_the_tally_adds_up():
    headline, dice = told("1000d6").splitlines()
    tally = [(int(face), int(count)) for face, count in re.findall(r"(\d)\**\s×(\d+)", dice)]

    assert sum(count for _, count in tally) == 1000
    assert headline == f"## 🎲 {sum(face * count for face, count in tally)}"


def test_dice_too_varied_to_tally_are_cut_short():
    assert told("2000d1000000").endswith(", … 1,980 more)")


@pytest.mark.parametrize("text", ["50 40d1000000", "50 " + "+".join(["d1000000*999999999"] * 25), "[[50 40d100]] ouch"])
def test_every_total_is_kept_however_long_the_working(text):
    result = throw(read(text), Random(1).random)

    assert len(result.tell()) <= LIMIT
    assert all(str(total) in result.tell() for total in result.totals)
