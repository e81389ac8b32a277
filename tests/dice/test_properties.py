from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dice.limits import DiceError
from bot.dice.notation import parse
from bot.dice.odds import odds
from bot.dice.rolling import roll
from bot.render.dice.outlook import outlook
from bot.render.dice.results import LIMIT
from bot.render.dice.working import working
from bot.render.markdown import plain, unmarked
from bot.services.rolls.reading import read
from bot.services.rolls.throwing import throw

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)

STEPS = ["k2", "kl1", "km1", "k=3", "p1", "ph1", "d1", "ro<3", "r2", "rr1", "rol1", "ra2", "mi2", "ma3", "e", "eo=2"]
DICE = st.builds(
    "{}d{}{}{}".format,
    st.integers(2, 4),
    st.sampled_from([3, 4, 6, "F"]),
    st.lists(st.sampled_from(STEPS), max_size=2, unique=True).map("".join),
    st.sampled_from(["", "", "t3", "tl2f1", "adv1"]),
)
EXPRESSIONS = st.recursive(
    DICE | st.integers(1, 9).map(str),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({} / 2)".format, inner)
        | st.builds("(-{}) [tag]".format, inner)
        | st.builds("({}, {})kh1".format, inner, inner)
    ),
    max_leaves=3,
)
PIECES = [
    *"0123456789dDfF%kplhm!e+-*/()[],;#<>=.x @`\\",
    "[[",
    "]]",
    "2d6",
    "d20",
    "rr",
    "adv",
    " t4",
    "999999999",
    "٣",
]
WORDS = ["attack", "keep", "armor", "dual", "steam", "all-out", "melee", "4+", "0", "2", "3 dice", "+1 die", "#", ","]
WORDS += ["pistol", "sabers", "b52", "molotov", "water", "colt", "9+", "999999999", "+9 to roll", "western", "3d6"]
WORDS += ["pool", "pool 7", "dl1", "dl9", "hindered", "ımpaired", "-3"]
NOISE = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join),
    st.builds("{}{}".format, EXPRESSIONS, st.lists(st.sampled_from(PIECES), max_size=3).map("".join)),
    st.text(max_size=30),
)


@settings(SEEDED, max_examples=800)
@given(NOISE)
def test_any_text_gives_a_result_that_fits_or_a_clear_refusal(text):
    try:
        asked = read(text)
        told = throw(asked, Random(1).random).tell()
    except DiceError as error:
        told, asked = str(error), None
        assert told.endswith((".", "?"))
        assert 0 <= (error.place or 0) <= len(error.text)  # noqa: PT017
    assert 0 < len(told) <= LIMIT
    with suppress(DiceError):
        assert asked is None or "📊" in outlook(asked)


@SEEDED
@given(EXPRESSIONS)
def test_a_roll_as_it_is_shown_reads_back_as_the_same_roll(text):
    [line] = parse(text).lines

    assert parse(unmarked(working(line.tree))).lines == (line,)


@SEEDED
@given(EXPRESSIONS)
def test_rolls_and_odds_agree(text):
    request, random, rolls = parse(text), Random(text).random, 100
    chances = odds(request.lines[0].tree)
    totals = [roll(request, random)[0].total for _ in range(rolls)]
    spread = sum(chance * (total - chances.mean) ** 2 for total, chance in chances.items()) ** 0.5

    assert set(totals) <= set(chances)
    assert abs(sum(chances.values()) - 1) < 1e-9
    assert abs(sum(totals) / rolls - chances.mean) <= 5 * spread / rolls**0.5 + 1e-9


@SEEDED
@given(st.text("a *_\\@#-[`\u200b"))
def test_escaped_text_can_be_read_back(text):
    assert unmarked(f"**{plain(text)}**") == " ".join(text.split())
