import re

import pytest

from bot.dice.limits import DiceError
from bot.render.dice.outlook import outlook
from bot.services.rolls.reading import read


def told(text):
    return outlook(read(text))


def rows(text):
    return told(text).split("```")[1].splitlines()[2:]


def test_a_chart_has_each_total_with_its_chance_and_that_of_at_least_as_much():
    chart = rows("2d6")

    assert "Average **7**" in told("2d6")
    assert [chart[0].split(), chart[5].split()] == [["2", "█▌", "2.78%", "100%"], ["7", "█" * 9, "16.67%", "58.33%"]]


@pytest.mark.parametrize(
    "text", ["d1", "d20", "d%", "d66", "3d6!", "8d6", "1000d6", "d100-d100", "d6*1000", "99 dice 4+"]
)
def test_a_chart_fits_a_phone_and_leaves_nothing_out(text):
    chart = rows(text)

    assert len(chart) <= 25
    assert max(map(len, chart)) <= 31
    assert sum(float(re.findall(r"([\d.]+)%", row)[0]) for row in chart) == pytest.approx(100, abs=0.15)


def test_exploding_dice_have_no_last_total():
    assert rows("3d6!")[-1].split()[0].endswith("+")


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("1d20+5>=15", "**55.00%** to succeed"),
        ("1d20>20", "**0%** to succeed"),
        ("(30d6)>30", "**>99.99%** to succeed"),
        ("dual pistols all-out", "**98.77%** to hit, **2.67** hits on average"),
        ("dual pistols all-out", "**30.56%** that one or both are broken, **2.78%** both"),
        ("saber steam", "**16.67%** that it is Depleted"),
        ("keep chainsaw, water", "**40.19%** to keep · Chainsaw (Keep 5)\n**0%** to keep · Water"),
        ("armor 5+ 2 attacks", "**11.11%** to stop them all"),
    ],
)
def test_the_headline_figure(text, figure):
    assert figure in told(text)


def test_up_to_three_rolls_are_compared():
    assert re.findall("📊 (.*)", told("2d6; 1d12; 3d4")) == ["2d6", "1d12", "3d4"]
    with pytest.raises(DiceError, match="up to 3 rolls"):
        told("2d6; 1d12; 3d4; 6d2")
