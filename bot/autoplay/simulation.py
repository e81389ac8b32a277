"""Whole games and campaigns in the engine alone, to measure a mission."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from bot.autoplay.player import choose
from bot.autoplay.posses import regrouped
from bot.autoplay.veterans import Veterans
from bot.campaign.carry import can_go_on, carried_over
from bot.campaign.story import Story
from bot.engine import play
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.play import Answer, Move
from bot.engine.scenario import Scenario
from bot.engine.seating import up
from bot.engine.state import State

Policy = Callable[[Game], Move]

# A team that hides behind closed doors neither wins nor dies. Past this round that counts as a loss.
LAST_ROUND = 60
_ATTEMPTS = 30


class Result(NamedTuple):
    """How one game went."""

    won: bool
    rounds: int
    actions: int
    end: State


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


def begin(scenario: Scenario, seed: str, veterans: Veterans | None = None) -> Game:
    """Set up a game with one player running every Survivor, who are new to it unless `veterans` are given."""
    if veterans:
        return play.start(scenario, [veterans.team], seed, veterans.sheets).game
    return play.start(scenario, [scenario.box.team], seed).game


def play_out(scenario: Scenario, seed: str, policy: Policy, veterans: Veterans | None = None) -> Result:
    game, actions = begin(scenario, seed, veterans), 0
    while not game.state.ending and game.state.round <= LAST_ROUND:
        game = play.apply(game, policy(game)).game
        actions += 1
    return Result(bool(game.state.ending and game.state.ending.won), game.state.round, actions, game.state)


def play_campaign(story: Story, number: int) -> Iterator[Veterans]:
    """Yield the team that begins each mission after the first. `number` sets the dice, and any choice of order."""
    won: list[str] = []
    last: Game | None = None
    while choices := story.outline.open_after(won):
        mission, veterans = choices[number % len(choices)], None
        scenario, seed = story.missions[mission], f"campaign {number}/{mission}"
        if last:
            team, sheets = carried_over(last, scenario.box, seed, regrouped)
            yield (veterans := Veterans(mission=mission, team=tuple(team), sheets=sheets))
        won.append(mission)
        if story.outline.open_after(won):
            last = _replayed_until_won(scenario, seed, veterans)


def _replayed_until_won(scenario: Scenario, seed: str, veterans: Veterans | None) -> Game:
    for attempt in range(_ATTEMPTS):
        result = play_out(scenario, f"{seed}/{attempt}", choose, veterans)
        if result.won and can_go_on(game := Game(scenario, result.end)):
            return game
    raise RuntimeError(f"The computer player lost {scenario.box.mission.title} {_ATTEMPTS} times in a row.")
