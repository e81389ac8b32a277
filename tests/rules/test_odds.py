"""The odds are checked by playing every possible roll through the engine."""

from itertools import product
from statistics import mean

import pytest

from bot.engine import play
from bot.engine.verbs import Action
from bot.rules.combat import attack_of
from bot.rules.odds import odds
from tests.positions import Position


def every_outcome(position, action, dice):
    """Yield the kills, and whether Amy was hurt, for each roll."""
    for faces in product(range(1, 7), repeat=dice):
        game = play.apply(position.dice(*faces).game, action).game
        while game.state.pause:
            number, question = next(iter(game.state.pause.open.items()))
            game = play.apply(game, play.Answer(number, question.default)).game
        left = sum(sum(horde.values()) for horde in game.state.zombies.values())
        yield sum(position.zombies["A1"].values()) - left, game.state.figures["amy"].health < 3


@pytest.mark.parametrize(
    ("hands", "skills", "horde", "move", "dice"),
    [
        (["pistol", "pistol"], [], {"walker": 3}, ("shoot", "A1", "pistol*2"), 2),
        (["sub-mg"], [], {"walker": 1, "runner": 1}, ("shoot", "A1", "sub-mg"), 3),
        (["pistol"], [], {"fatty": 1, "walker": 1}, ("shoot", "A1", "pistol"), 1),
        (["evil-twins"], ["sniper"], {"fatty": 1, "walker": 1}, ("shoot", "A1", "evil-twins"), 2),
        (["shotgun"], [], {"patient_0": 1, "fatty": 1, "walker": 2}, ("shoot", "A1", "shotgun"), 2),
        (["kukri"], ["1-die-melee", "1-to-dice-roll-combat"], {"fatty": 1, "runner": 1}, ("melee", "kukri"), 3),
    ],
)
def test_the_odds_match_every_roll_played_out(hands, skills, horde, move, dice):
    position = Position(seats=[["ned", "amy"]]).give("ned", *hands).teach("ned", *skills).put("A1", **horde)
    action = Action("ned", move[0], move[1:])
    kills, hurt = zip(*every_outcome(position, action, dice), strict=True)
    expected = (mean(map(bool, kills)), mean(kills), mean(hurt))
    assert odds(position.game, attack_of(position.game, action)) == pytest.approx(expected)


def test_the_chance_to_kill_counts_every_reroll():
    position = Position(seats=[["ned", "amy"]]).give("ned", "pistol", backpack=["plenty-of-bullets"])
    position.teach("ned", "lucky").put("A1", walker=1)
    action = Action("ned", "shoot", ("A1", "pistol"))
    killed = mean(kills for kills, _ in every_outcome(position, action, 3))
    assert odds(position.game, attack_of(position.game, action)).kill == pytest.approx(killed)
