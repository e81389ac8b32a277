from random import Random

import pytest

from bot.autoplay.player import choose
from bot.autoplay.simulation import LAST_ROUND, play_out, random_policy
from bot.engine import play
from bot.engine.chance import Chance
from bot.engine.legal import legal_actions
from bot.engine.verbs import Action
from bot.rules.editions import assemble, shipped
from tests.positions import HOUSE, Position, box

WINNING_SEED = "1"
OUT = {"escaped": "all"}


def moves(game):
    """Yield each position of a game that the computer plays to its end, with its move there."""
    while not game.state.ending:
        move = choose(game)
        yield game, move
        game = play.apply(game, move).game


def begin(mission, seed):
    scenario = shipped()[mission]
    return play.start(scenario, [scenario.box.team], seed).game


def wins_by(position, last_round):
    while not position.state.ending and position.state.round <= last_round:
        position.play(choose(position.game))
    return bool(position.state.ending and position.state.ending.won)


def test_it_wins_the_short_mission_by_listed_moves_only():
    for game, move in moves(begin("closing-time", WINNING_SEED)):
        if isinstance(move, Action):
            assert move in legal_actions(game, move.survivor)
    assert play.apply(game, move).game.state.ending.won


@pytest.mark.parametrize("mission", shipped())
def test_its_choice_does_not_depend_on_the_seed_or_the_order_of_the_decks(mission):
    random = Random(0)
    for game, move in moves(begin(mission, WINNING_SEED)):
        other = game.fork()
        other.state.chance = Chance(str(random.random()))
        for name, deck in game.state.decks.items():
            other.state.decks[name] = deck._replace(pile=tuple(random.sample(deck.pile, len(deck.pile))))
        assert choose(other) == move


def test_it_fetches_the_key_to_a_locked_door():
    key = {"when": {"taken": "blue"}, "do": {"unlock": "blue"}}
    mission = {"doors": {"A1-A2": "blue"}, "objectives": {"D2": "blue", "A1": "red"}, "win": {"taken": "red"}}
    assert wins_by(Position(HOUSE, start="A2", triggers=key, **mission).give("ned", "crowbar"), 4)


def test_it_goes_round_a_door_that_nobody_can_open():
    position = Position("a .\nb .\nc .", doors="A1-B1", openings=["A1-A2", "A2-A3", "A3-B3"], exit="B1", win=OUT)
    assert wins_by(position.stack("equipment"), 4)


def test_it_slips_past_a_horde_that_a_beacon_holds():
    street = ". . . .\n. - - -\n. . - -\n. - - -\n. - - -"
    position = Position(street, start="A5", exit="D1", win=OUT, rules={"beacon": {"zone": "B3", "noise": 8}})
    assert wins_by(position.put("B3", runner=16), 3)


def test_it_does_not_throw_a_molotov_at_a_friend():
    position = Position(seats=[["ned"], ["amy"]]).give("ned", "molotov").put("B1", fatty=6)
    assert choose(position.game) == Action("ned", "throw", ("B1", "molotov"))
    assert choose(position.place(amy="B1").game).verb != "throw"


def test_a_simulation_gives_the_same_result_for_the_same_seed():
    scenario = shipped()["closing-time"]
    assert play_out(scenario, WINNING_SEED, choose).won
    assert play_out(scenario, "a", random_policy("a")) == play_out(scenario, "a", random_policy("a"))


def test_a_game_that_cannot_end_counts_as_lost_at_the_round_limit():
    result = play_out(assemble(box()), "a", choose)
    assert (result.won, result.rounds) == (False, LAST_ROUND + 1)
