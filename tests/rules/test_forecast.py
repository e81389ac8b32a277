from random import Random

import pytest

from bot.engine.chance import Chance
from bot.rules.forecast import forecast
from tests.positions import Position

BLOCK = ". . .\n. - .\n. . ."


@pytest.mark.parametrize("seed", range(20))
def test_the_forecast_is_what_then_happens_whatever_is_hidden(seed):
    random, zones = Random(seed), ["A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"]
    position = Position(BLOCK, [["ned", "amy", "doug"]]).place(amy=random.choice(zones), doug=random.choice(zones))
    for zone in random.sample(zones, 3):
        position.put(zone, **{random.choice(["walker", "runner", "fatty"]): random.randint(1, 3)})
    for figure in position.game.team:
        figure.health = 30
    before, foreseen = position.state.to_json(), forecast(position.game)
    assert position.state.to_json() == before

    position.state.chance = Chance("another")
    position.end_round()
    while position.questions:
        position.answer(position.choices[0])
    assert foreseen.game.state.zombies == position.zombies
    assert foreseen.wounds == {figure.id: 30 - figure.health for figure in position.game.team if figure.health < 30}


def test_it_draws_no_card_and_goes_on_past_a_death():
    position = Position(seats=[["ned", "amy"]], spawns="C1").place(amy="F1").put("A1", walker=3).put("E1", runner=1)
    foreseen = forecast(position.do("ned", "noise").game)
    assert ([death.survivor for death in foreseen.falls], foreseen.wounds) == (["ned"], {"ned": 3, "amy": 1})
    assert sorted(foreseen.game.state.zombies) == ["A1", "F1"]
