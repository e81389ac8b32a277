import re

import pytest

from bot.dice.action_dice import ActionPool
from bot.dice.limits import DiceError
from bot.dice.notation import parse
from bot.services.rolls.reading import read


@pytest.mark.parametrize(
    ("text", "pool", "label"),
    [
        ("pool 7", (7, 4, 0), ""),
        ("Chronicles 7", (7, 4, 0), ""),
        ("7 pool", (7, 4, 0), ""),
        ("chronicles pool ７ dice", (7, 4, 0), ""),
        ("pool 8 dl1 hindered", (7, 4, 1), ""),
        ("pool 9 3+ hard impaired # Shoot", (7, 3, 2), "Shoot"),
        ("9 pool, DL 2 and accuracy 5: hard luck", (7, 5, 0), "hard luck"),
        ("pool challenging at 3+ 5d6 dl1", (4, 3, 0), ""),
        ("pool 5 impaired hindered dl0", (5, 4, 2), ""),
        ("pool 3+4 - 1 5+", (6, 5, 0), ""),
        ("pool 14 dl1", (12, 4, 0), ""),
        ("pool 13 dl2", (11, 4, 0), ""),
        ("pool 2 hard", (1, 4, 0), ""),
    ],
)
def test_a_phrase_gives_its_pool(text, pool, label):
    assert (read(text).pool, read(text).label) == (ActionPool(*pool), label)


@pytest.mark.parametrize(
    "text",
    ["2d6 pool party", "2d6 pool", "7 pool party", "7 pools", "3+4 pool", "7 pool # a; 2d6", "pool 7 for [[1d6]]"],
)
def test_notation_keeps_its_meaning(text):
    assert read(text) == parse(text)


@pytest.mark.parametrize("text", ["shotgun pool 7", "3 dice 4+ pool 7", "keep 4 # pool 7"])
def test_other_phrases_keep_their_labels(text):
    assert read(text).label == "pool 7"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pool", "needs its number of dice"),
        ("pool 3+ hard", "needs its number of dice"),
        ("pool 7 hinderd", "Did you mean hindered?"),
        ("pool 7 ımpaired", "Did you mean impaired?"),
        ("pool 7 Shoot", "'Shoot' is not part of a pool"),
        ("pool 2d8", "'2d8' is not part of a pool"),
        ("pool 7 3", "what 3 stands for"),
        ("pool 7 dl3", "no DL3"),
        ("pool 7 dl1 hard", "one Difficulty"),
        ("pool 7 3+ 4+", "one Accuracy"),
        ("pool 7 1+", "from 2+ to 6+"),
        ("pool 7 7+", "from 2+ to 6+"),
    ],
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(DiceError, match=re.escape(words)):
        read(text)


@pytest.mark.parametrize("text", ["pool", "pool part"])
def test_a_saved_name_is_suggested_where_no_dice_are_given(text):
    with pytest.raises(DiceError, match="Did you mean Pool Party"):
        read(text, ["Pool Party"])
