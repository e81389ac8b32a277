import re
from pathlib import Path
from random import Random

import d20
import pytest

from bot.dice import limits
from bot.dice.limits import DiceError
from bot.dice.notation import parse
from bot.dice.rolling import roll
from bot.services.rolls.roller import MOST_SAVED
from tests.scripted import falling, thrown

PAGE = Path("docs/dice.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| `([^`]+)` \| [^|]+ \| ([-\d ]+) \| ([-\d, ]+) \|$", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("text", "dice", "totals"), EXAMPLES)
def test_the_documented_examples(text, dice, totals):
    assert thrown(text, *map(int, dice.split())).totals == [int(total) for total in totals.split(",")]


def test_no_documented_example_is_missed():
    assert len(EXAMPLES) == len([row for row in PAGE.splitlines() if row.startswith("| `") and row.count("|") == 5])


def test_the_documented_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+) \|$", PAGE.partition("## Limits")[2], re.MULTILINE)
    real = [limits.LENGTH, limits.DICE, limits.EXTRA_DICE, limits.SIDES, limits.DIGITS, limits.NESTING, limits.ROLLS]
    assert stated == [f"{limit:,}" for limit in [*real, limits.POOL, MOST_SAVED]]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1D20", "d20"),
        ("4DF", "4df"),
        (" 2 d 6\t+\n3 ", "2d6+3"),
        ("２ｄ６＋３", "2d6+3"),
        ("2d6\u00a0−\u00a01", "2d6-1"),
        ("2d6 × 2", "2d6*2"),
        ("2d6x2", "2d6*2"),
        ("4d6 K 3", "4d6kh3"),
        ("2d20kh", "2d20kh1"),
        ("4d6dl1", "4d6pl1"),
        ("(4d6)kh3", "4d6kh3"),
        ("3d6 !", "3d6e6"),
        ("3d6!>4", "3d6e>4"),
        ("6d6 >= 4", "6d6t4"),
        ("10d6 k8 d1", "10d6 pl1 kh8"),
        ("3#2d6", "3 2d6"),
        ("(Stealth) 1d20", "1d20 Stealth"),
        ("2d6;", "2d6"),
    ],
)
def test_spellings_that_mean_the_same(typed, clean):
    assert parse(typed) == parse(clean)


@pytest.mark.parametrize(
    "label",
    ["khopesh", "extra", "e-mail", "I attack", "be quick", "fire", "to hit", "dex save", "kill", "ro sham", "x-ray"],
)
@pytest.mark.parametrize("dice", ["1d20", "2d6", "4d6k3", "(2d6)", "2d6+1"])
@pytest.mark.parametrize("mark", ["", "# ", "! ", "- "])
def test_a_label_that_starts_like_an_operator_is_kept_whole(dice, mark, label):
    [line] = parse(f"{dice} {mark}{label}").lines

    assert (line.tree, line.label) == (parse(dice).lines[0].tree, label)


@pytest.mark.parametrize(
    ("text", "before", "cause"),
    [
        ("", "", "should come here"),
        ("2d6 +", "2d6 +", "should come here"),
        ("2d6 + * 3", "2d6 + ", "should come here"),
        ("(2d6 + 1", "(2d6 + 1", "closing bracket"),
        ("2d6)", "2d6", "never opened"),
        ("2d6q", "2d6", "put a space before it"),
        ("2d6 3d6", "2d6 ", "Put a sign"),
        ("2d0", "2d", "from 1 to 1,000,000 sides"),
        ("1d1000001", "1d", "from 1 to 1,000,000 sides"),
        ("999999999d6", "", "The most is 2,000"),
        ("1500d6 + 501d6", "1500d6 + ", "The most is 2,000"),
        ("1d6adv5000", "", "The most is 2,000"),
        ("1 + 1234567890", "1 + ", "at most 9 digits"),
        ("51 1d6", "", "from 1 to 50 times"),
        ("6x4d6", "6", "to repeat"),
        ("1d1!", "1d1", "never end"),
        ("1d6 ie1", "1d6 ", "never end"),
        ("1d6rr<7", "1d6", "never end"),
        ("1d2rr1rr2", "1d2", "never end"),
        ("1d1000000ir1000000", "1d1000000", "never end"),
        ("3d6rrl1", "3d6", "never end"),
        ("1d20 d6", "1d20 ", "put a \\+ before them"),
        ("6d10ds10", "6d10", "need a target"),
        ("(1d6, 2)e6", "(1d6, 2)", "only keep or drop"),
        ("(" * 21 + "1" + ")" * 21, "(" * 20, "at most 20 deep"),
        ("-" * 400 + "1", "-" * 20, "at most 20 deep"),
        ("I hit for [[2d6 +]] damage", "I hit for [[2d6 +", "should come here"),
        ("I hit for [[2d6", "I hit for ", "no closing"),
    ],
)
def test_a_mistake_is_named_at_its_place_before_any_die_is_rolled(text, before, cause):
    with pytest.raises(DiceError, match=cause) as caught:
        parse(text)

    assert caught.value.text[: caught.value.place] == before


def test_the_pointer_stays_narrow_and_under_the_fault():
    with pytest.raises(DiceError) as caught:
        parse("1+" * 40 + "?" + "+1" * 40)

    text, caret = caught.value.pointer.splitlines()
    assert text[caret.index("^")] == "?"
    assert len(text) <= 32


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1+" * 250 + "1", "501 characters"),
        ("50 41d6", "2,050 dice"),
        ("30 1d6; 21 1d6", "too many rolls"),
        ("1d6/0", "divides by zero"),
        ("1d6 % (1d1 - 1)", "divides by zero"),
        ("999999999*999999999*999999999", "more than 18 digits"),
        ("1000d1000 ie2", "past 2,000 dice"),
    ],
)
def test_too_much_is_refused(text, cause):
    with pytest.raises(DiceError, match=cause):
        roll(parse(text), Random(1).random)


@pytest.mark.parametrize(
    ("text", "total"),
    [("1d1", 1), ("2000d1", 2000), ("0d6", 0), ("(" * 20 + "1" + ")" * 20, 1), ("1+" * 249 + "1", 250)],
)
def test_the_limits_themselves_roll(text, total):
    assert roll(parse(text), Random(1).random)[0].total == total


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("2d6kh1kl1", (3, 3), 6),
        ("1d6+1d6>=7", (3, 4), 1),
        ("2d6>=5 + 2d6>=3", (5, 1, 3, 4), 3),
        ("2d6>1d6", (2, 2, 3), 1),
        ("1d6/2*2", (5,), 5),
        ("-1d6/2", (5,), -2),
    ],
)
def test_readings_that_could_go_either_way(text, dice, total):
    assert thrown(text, *dice).totals == [total]


@pytest.mark.parametrize(
    "text",
    [
        "4d6kh3",
        "4d6pl1+2d6ph1",
        "5d6k>2",
        "5d6p3",
        "5d6kl2 * 2 - 1",
        "4d6ro<3",
        "4d6rol1",
        "4d6rr1rr2",
        "4d6ra6",
        "4d6e6kh3",
        "4d6e>4",
        "6d6mi2ma5",
        "(1d6, 2d6, 7)kh2",
        "(2d6 + 1) // 3 + 1d6 % 2",
        "3d6 / 2 [half] + 0.5",
        "1d6 + 2 == 5",
    ],
)
def test_avraes_notation_gives_avraes_totals_from_the_same_dice(text, monkeypatch):
    for seed in range(50):
        dice = Random(seed).choices(range(1, 7), k=80)
        theirs = iter(dice)
        monkeypatch.setattr("d20.expression.random.randrange", lambda sides, theirs=theirs: next(theirs) - 1)

        assert roll(parse(text), falling(*dice))[0].total == d20.roll(text).total
