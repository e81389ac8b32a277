"""How many Actions a Survivor has, and which of them pay for what."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.events import Spent
from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.state import Figure, Turn
from bot.engine.verbs import Cost, Verb

ACTIONS_A_TURN = 3
# Lent as a kind of free Action, this is an ordinary one.
ANY = "any"

ACTIONS: Value[Figure, int] = Value("ordinary Actions a turn")
FREE_ACTIONS: Value[Figure, tuple[str, ...]] = Value("the kind of each free Action a turn")

_fresh_turn = lru_cache(256)(Turn)


class Budget(NamedTuple):
    """What a Survivor has left to spend this turn."""

    ordinary: int
    free: tuple[str, ...]

    def free_for(self, verb: Verb, cost: Cost) -> tuple[str, ...]:
        return _fitting(self.free, verb, cost)

    def price(self, verb: Verb, cost: Cost) -> int:
        """Return the ordinary Actions that this cost comes to."""
        helped = self.free and (verb.kinds or cost.kinds)
        return cost.actions + cost.extra - (len(_fitting(self.free, verb, cost)) if helped else 0)


def _fitting(free: tuple[str, ...], verb: Verb, cost: Cost) -> tuple[str, ...]:
    """Return the free Actions that would go towards a cost, narrowest first."""
    usable: tuple[str, ...] = ()
    for kind in cost.kinds + verb.kinds:
        if kind in free:
            usable += (kind,) * free.count(kind)
    return usable[: cost.actions]


def turn_of(game: Game, figure: Figure) -> Turn:
    """Return the Survivor's turn in progress, or else the one that they would take up or start."""
    turns = game.state.turns
    if turns and turns[-1].survivor == figure.id:
        return turns[-1]
    for turn in (*reversed(turns), *game.state.set_aside):
        if turn.survivor == figure.id:
            return turn
    return _fresh_turn(figure.id)


def budget(game: Game, figure: Figure) -> Budget:
    turn = turn_of(game, figure)
    return Budget(ordinary_left(game, figure, turn), free_left(game, figure, turn))


def ordinary_left(game: Game, figure: Figure, turn: Turn) -> int:
    given = game.value_for(figure, ACTIONS, ACTIONS_A_TURN) if turn.lent is None else turn.lent.count(ANY)
    return given - turn.spent if given > turn.spent else 0


def free_left(game: Game, figure: Figure, turn: Turn) -> tuple[str, ...]:
    if turn.lent is None:
        free = game.value_for(figure, FREE_ACTIONS, ()) + turn.earned
    else:
        free = (*(kind for kind in turn.lent if kind != ANY), *turn.earned)
    for kind in turn.free_spent:
        if kind in free:
            index = free.index(kind)
            free = free[:index] + free[index + 1 :]
    return free


def pay(game: Game, figure: Figure, verb: Verb, cost: Cost) -> None:
    if cost.actions or cost.extra:
        turn = game.state.turns[-1]
        free = _fitting(free_left(game, figure, turn_of(game, figure)), verb, cost) if verb.kinds or cost.kinds else ()
        game.state.turns[-1] = turn.having_spent(cost.actions + cost.extra - len(free), free)
        game.emit(Spent(figure.id, verb.name))


def use_up(game: Game, ability: str) -> None:
    """Note that the Survivor in play has used something that works once a turn."""
    turn = game.state.turns[-1]
    game.state.turns[-1] = turn._replace(used=(*turn.used, ability))


def is_used(game: Game, figure: Figure, ability: str) -> bool:
    return ability in turn_of(game, figure).used


def is_fresh(game: Game, figure: Figure, ability: str) -> bool:
    """Whether something that works once in each of the Survivor's own turns would work now."""
    turn = turn_of(game, figure)
    return turn.lent is None and ability not in turn.used


def is_playing(game: Game, figure: Figure) -> bool:
    return bool(game.state.turns) and game.state.turns[-1].survivor == figure.id


def forget(game: Game, ability: str) -> None:
    turn = game.state.turns[-1]
    game.state.turns[-1] = turn._replace(used=tuple(other for other in turn.used if other != ability))


def earn(game: Game, kind: str) -> None:
    """Give the Survivor in play one more free Action this turn."""
    turn = game.state.turns[-1]
    game.state.turns[-1] = turn._replace(earned=(*turn.earned, kind))
