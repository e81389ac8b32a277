import pytest

from bot.dice.action_dice import Die, Fall
from bot.render.dice.action import fall_row
from bot.render.dice.outlook import outlook
from bot.services.rolls.reading import read
from tests.scripted import thrown

FALL = Fall((Die(6), Die(4), Die(3), Die(1), Die(1, 5), Die(4)), (Die(5, 1), Die(1, 1)), 4)


@pytest.mark.parametrize(
    ("forced", "row"),
    [
        (0, "🔥 **4** ~~3~~ 💀 ~~5~~→💀 **4** · Mastery ~~1~~→**5** ~~1~~→💀"),
        (2, "🔥 💪**4** ~~3~~ 💀 ~~5~~→💀 **4** · Mastery ~~1~~→💪**5** ~~1~~→💀"),
        (9, "🔥 💪**4** ~~3~~ 💀 ~~5~~→💀 💪**4** · Mastery ~~1~~→💪**5** ~~1~~→💀"),
    ],
)
def test_a_row_tells_every_kind_of_die_apart_and_forces_the_highest(forced, row):
    assert fall_row(FALL, forced) == row


@pytest.mark.parametrize(
    ("text", "dice", "lines"),
    [
        ("pool 2", (2, 3), ["## No successes", "**A failure**", "🎲 ~~2~~ ~~3~~", "No die can be forced."]),
        ("pool 2", (6, 1), ["## 🔥 1 success", "**A success**"]),
        ("pool 2 3+", (2, 3), ["💪 Force 1 for 1 Stress: a success"]),
        ("pool 3", (1, 1, 4), ["Trouble stays: it would take 2 forced dice to avoid."]),
        ("pool 6", (6, 6, 6, 4, 4, 5), ["**An outstanding success**", "💪 Force 3 for 3 Stress: 6 successes"]),
        ("pool 10", (1, 1, 1, 1, 4, 4, 4, 4, 4, 2), ["💪 Force 4 for 4 Stress: **no Trouble**"]),
        ("pool 13", (2,) * 12, ["-# The pool of 13 is capped at 12 dice."]),
        ("pool 1 dl1", (2,), ["-# No dice were left, so the pool is raised to 1."]),
    ],
)
def test_a_roll_says_what_it_came_to_and_what_forcing_buys(text, dice, lines):
    assert set(lines) <= set(thrown(text, *dice).tell().splitlines())


def test_the_odds_of_two_dice():
    assert outlook(read("pool 3 dl1 # Sneak")).splitlines()[:-1] == [
        "### 📊 Chronicles roll · Sneak",
        "Pool 3 at DL1: 2 dice, forcing on 4+",
        "🔥 **30.56%** to succeed",
        "💪 **75.00%** to succeed if you force when you must, for 0.44 Stress on average",
        "💀 **25.00%** of Trouble",
        "💪 **13.89%** of Trouble if you force to avoid it, for 0.11 Stress on average",
        "```",
        "            Unforced  Force all",
        "Failure       69.44%     25.00%",
        "Ordinary      27.78%     50.00%",
        "Superior       2.78%     25.00%",
        "Outstanding       0%         0%",
        "Mean total      0.33       1.00",
        "Mean Stress     0.00       0.67",
        "```",
    ]


def test_the_odds_mention_the_cap_and_forcing_that_cannot_help():
    shown = outlook(read("pool 20 6+"))

    assert "capped at 12" in shown
    assert shown.count("Forcing cannot change that") == 2
