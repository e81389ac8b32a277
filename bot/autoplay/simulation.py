"""Whole games in the engine alone, to measure a mission."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bot.engine import play
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.play import Answer, Move
from bot.engine.scenario import Scenario
from bot.engine.seating import up

Policy = Callable[[Game], Move]

# A team that hides behind closed doors neither wins nor dies. Past this round that counts as a loss.
LAST_ROUND = 60


class Result(NamedTuple):
    """How one game went."""

    won: bool
    rounds: int
    actions: int


def random_policy(seed: str) -> Policy:
    """Return a player that picks evenly among the legal moves."""
    chance = Random(seed)  # noqa: S311

    def pick(game: Game) -> Move:
        moves: list[Move]
        if pause := game.state.pause:
            moves = [Answer(number, choice.value) for number, asked in pause.open.items() for choice in asked.choices]
        else:
            moves = list(legal_actions(game, chance.choice(up(game)).id))
        return chance.choice(moves)

    return pick


def play_out(scenario: Scenario, seed: str, policy: Policy) -> Result:
    """Play a game with one player running every Survivor."""
    game = play.start(scenario, [scenario.box.team], seed).game
    actions = 0
    while not game.state.ending and game.state.round <= LAST_ROUND:
        game = play.apply(game, policy(game)).game
        actions += 1
    return Result(bool(game.state.ending and game.state.ending.won), game.state.round, actions)
