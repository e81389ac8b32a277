"""Chooses a move by comparing simple plans for the rest of a turn: where to end it, and what to do there or here."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.autoplay.chores import worth
from bot.autoplay.danger import peril
from bot.autoplay.errands import route
from bot.autoplay.gear import card_worth
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.play import Answer, Move
from bot.engine.questions import Question
from bot.engine.seating import up
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action

_STEP = 3.0
_STRAY = 1.0


class _Chore(NamedTuple):
    value: float
    price: int
    action: Action


class Suggestion(NamedTuple):
    """A move, and why."""

    move: Move
    reason: str


def choose(game: Game) -> Move:
    """Return the next move of an unfinished game."""
    return suggest(game).move


def suggest(game: Game, among: Collection[str] | None = None) -> Suggestion:
    game, among = game.public(), among or game.state.figures
    if pause := game.state.pause:
        number, question = next(each for each in pause.open.items() if each[1].survivor in among)
        return Suggestion(Answer(number, _answer(game, question)), "It gives up the least.")
    figure = min((each for each in up(game) if each.id in among), key=lambda figure: _can_wait(game, figure))
    return Suggestion(_act(game, figure, route(game)), "It weighs best between the goals and the danger.")


def _answer(game: Game, question: Question) -> str:
    if question.topic == "room":
        return min((choice.value for choice in question.choices), key=lambda key: card_worth(game, key))
    return question.default


def _can_wait(game: Game, figure: Figure) -> bool:
    """Whoever opens doors goes first, so that the others can deal with what is behind them."""
    return not any(game.components.card[item.card].door for item in figure.hands)


def _act(game: Game, figure: Figure, steps: Mapping[str, int]) -> Action:
    actions = budget(game, figure).ordinary
    here = _chores(game, figure, steps)
    if free := [chore for chore in here if not chore.price]:
        return free[0].action
    best = _standing(game, figure, steps) + _best_use(here, actions)
    choice = here[0].action if here else Action(figure.id, "end")
    for move, price in legal_actions(game, figure.id, "move").items():
        there = game.fork()
        moved = there.state.figures[figure.id]
        moved.zone = move.args[0]
        # What is done first helps less than it seems to, since the danger here is being left behind anyway.
        before = 0 if peril(game, figure.zone) else _best_use(here, actions - price)
        after = _best_use(_chores(there, moved, steps), actions - price)
        value = _standing(there, moved, steps) + max(before, after)
        if value > best + 0.01:
            best, choice = value, here[0].action if before > after else move
    return choice


def _chores(game: Game, figure: Figure, steps: Mapping[str, int]) -> list[_Chore]:
    """Return what is worth doing on the spot, best first. Of several ways to do one thing, only the best counts."""
    best: dict[tuple[str, ...], list[_Chore]] = {}
    for action, price in legal_actions(game, figure.id).items():
        chores = [_Chore(value, price, action) for value in worth(game, action, steps)]
        aim = (action.verb, action.args[0]) if action.verb == "shoot" else (action.verb,)
        if chores and (aim not in best or chores[0].value > best[aim][0].value):
            best[aim] = chores
    return sorted((chore for chores in best.values() for chore in chores), key=lambda chore: -chore.value)


def _best_use(chores: list[_Chore], actions: int) -> float:
    free = {chore.action: chore.value for chore in reversed(chores) if not chore.price}
    return sum(free.values()) + sum([chore.value for chore in chores if chore.price][:actions])


def _standing(game: Game, figure: Figure, steps: Mapping[str, int]) -> float:
    """Weigh ending the turn here: near the errand, near the others and out of harm's way."""
    distance = game.terrain.distances(SURVIVOR, figure.zone)
    gaps = [max(0, distance.get(other.zone, 0) - 2) for other in game.survivors if other.acted]
    stray = sum(gaps) / len(gaps) if gaps else 0
    return -_STEP * steps.get(figure.zone, 0) - _STRAY * stray - peril(game, figure.zone)
