"""The odds are checked against icepool, and by playing every possible roll through the engine."""

from collections import Counter
from itertools import product

import pytest
from icepool import Again, Die, d6, lowest

from bot.engine import play
from bot.engine.verbs import Action
from bot.rules.combat import attack_of
from bot.rules.odds import odds
from bot.rules.wounds import Wounded
from tests.positions import Position

BULLETS = "plenty-of-bullets"


def facing(hands, skills, horde, friend="B1"):
    position = Position(seats=[["ned", "amy"]]).give("ned", *hands).teach("ned", *skills).put("A1", **horde)
    position["amy"].health = 30
    return position.place(amy=friend)


def odds_of(position, move):
    return odds(position.game, attack_of(position.game, Action("ned", move[0], move[1:])))


def every_outcome(position, action, dice):
    """Yield the kills and Amy's Wounds for each roll."""
    for faces in product(range(1, 7), repeat=dice):
        game, events, _ = play.apply(position.dice(*faces).game, action)
        while game.state.pause:
            number, question = next(iter(game.state.pause.open.items()))
            game, more, _ = play.apply(game, play.Answer(number, question.default))
            events += more
        left = sum(sum(horde.values()) for horde in game.state.zombies.values())
        yield sum(position.zombies["A1"].values()) - left, sum(each.wounds for each in events if type(each) is Wounded)


@pytest.mark.parametrize("friend", ["A1", "B1"])
@pytest.mark.parametrize(
    ("hands", "skills", "horde", "move", "dice"),
    [
        (["pistol", "pistol"], [], {"walker": 3}, ("shoot", "A1", "pistol*2"), 2),
        (["sub-mg"], [], {"walker": 1, "runner": 1}, ("shoot", "A1", "sub-mg"), 3),
        (["pistol"], [], {"fatty": 1, "walker": 1}, ("shoot", "A1", "pistol"), 1),
        (["evil-twins"], ["sniper"], {"fatty": 1, "walker": 1}, ("shoot", "A1", "evil-twins"), 2),
        (["shotgun"], [], {"patient_0": 1, "fatty": 1, "walker": 2}, ("shoot", "A1", "shotgun"), 2),
        (["kukri"], ["1-die-melee", "1-to-dice-roll-combat"], {"fatty": 1, "runner": 1}, ("melee", "kukri"), 3),
        (["pistol"], ["lucky", BULLETS], {"walker": 1}, ("shoot", "A1", "pistol"), 3),
        (["evil-twins"], [BULLETS], {"walker": 2}, ("shoot", "A1", "evil-twins"), 4),
        (["evil-twins"], ["reaper-ranged"], {"walker": 1, "runner": 2}, ("shoot", "A1", "evil-twins"), 2),
        (["evil-twins"], ["roll-6-1-damage-ranged"], {"patient_0": 1, "fatty": 1}, ("shoot", "A1", "evil-twins"), 2),
        (["crowbar"], ["roll-6-1-damage-melee", "lucky"], {"fatty": 1}, ("melee", "crowbar"), 2),
        (["pistol"], ["roll-6-1-die-combat"], {"walker": 3}, ("shoot", "A1", "pistol"), 3),
    ],
)
def test_the_odds_match_every_roll_played_out(hands, skills, horde, move, dice, friend):
    position = facing(hands, skills, horde, friend)
    outcomes = zip(*every_outcome(position, Action("ned", move[0], move[1:]), dice), strict=True)

    for chances, seen in zip(odds_of(position, move)[:2], map(Counter, outcomes), strict=True):
        assert {each: chance for each, chance in chances.items() if chance} == pytest.approx(
            {each: count / 6**dice for each, count in seen.items()}
        )


def hits(dice, accuracy):
    return dice @ (d6 >= accuracy).if_else(1, 0)


def same(chances, die):
    return all(chances.get(each, 0) == pytest.approx(float(die.probability(each))) for each in {*chances, *die})


def test_re_rolls_and_priority_agree_with_icepool():
    position = facing(["sub-mg", "sub-mg"], [BULLETS, "lucky"], {"walker": 3, "runner": 1})
    shielded = facing(["golden-ak-47"], [], {"fatty": 2, "patient_0": 1, "walker": 5})

    # Six dice at 5+ average two hits, so fewer are rolled again, twice at most.
    assert same(odds_of(position, ("shoot", "A1", "sub-mg*2")).kills, lowest(hits(6, 5).reroll([0, 1], depth=2), 4))
    assert same(odds_of(shielded, ("shoot", "A1", "golden-ak-47")).kills, lowest(hits(3, 4), 2))


def test_friendly_fire_agrees_with_icepool():
    position = facing(["automatic-shotgun"], ["plenty-of-shells"], {"walker": 1}, friend="A1")
    standing = hits(3, 4).reroll([0, 1], depth=1)
    found = odds_of(position, ("shoot", "A1", "automatic-shotgun"))

    assert same(found.wounds, (3 - standing) * 2)
    assert (found.kill, found.friendly_fire) == pytest.approx(
        (float((standing > 0).mean()), float((standing < 3).mean()))
    )


def test_chained_sixes_agree_with_icepool():
    position = facing(["zantetsuken"], ["roll-6-1-die-melee"], {"walker": 9})
    die = Die([0, 0, 0, 1, 1, 1 + Again], again_depth=9)

    assert same(odds_of(position, ("melee", "zantetsuken")).kills, lowest(5 @ die, 9))
