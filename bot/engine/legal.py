"""What may be done now, and why anything else may not. Buttons, commands and the computer player all ask here."""

from collections.abc import Iterable, Iterator

from bot.content.names import hint, listed
from bot.engine.budget import ANY, Budget, budget, turn_of
from bot.engine.game import Game
from bot.engine.hooks import Hooks
from bot.engine.seating import may_begin, up
from bot.engine.state import Figure
from bot.engine.verbs import Action, Cost, IllegalMoveError, Verb


def legal_actions(game: Game, survivor: str, verb: str | None = None) -> dict[Action, int]:
    """Return every listed action that the Survivor may take now, with its price in ordinary Actions."""
    figure = game.state.figures[survivor]
    if figure.fate or figure.companion or game.state.ending or game.state.pause:
        return {}
    hooks = game.hooks(figure)
    verbs: Iterable[Verb] = hooks.verbs.values()
    if verb:
        verbs = [each for each in verbs if each.name == verb]
    if not _is_up(game, figure):
        verbs = [each for each in verbs if each.at_any_time(game, figure)]
    return dict(affordable(game, figure, verbs))


def affordable(game: Game, figure: Figure, verbs: Iterable[Verb]) -> Iterator[tuple[Action, int]]:
    hooks, left, lent = game.hooks(figure), budget(game, figure), turn_of(game, figure).lent
    if lent is not None:
        verbs = [verb for verb in verbs if _was_lent(game, figure, verb, lent)]
    survivor, ordinary, bans = figure.id, left.ordinary, hooks.bans
    for verb in verbs:
        priced, price = None, 0
        for args, cost in verb.options(game, figure):
            if cost is not priced:  # options come in runs that cost the same
                priced, price = cost, left.price(verb, cost)
            if price <= ordinary:
                action = Action(survivor, verb.name, args)
                if not (bans[verb.name] and _ban(game, hooks, action)):
                    yield action, price


def check(game: Game, action: Action) -> Cost:
    """Return what an action costs, or raise `IllegalMoveError` with the reason against it."""
    figure, verb = _actor_and_verb(game, action)
    if reason := _ban(game, game.hooks(figure), action):
        raise IllegalMoveError(reason)
    if len(action.args) != len(verb.slots):
        _check_possible(game, figure, verb)
        raise IllegalMoveError(f"'{verb.name}' needs {listed(f'the {slot}' for slot in verb.slots) or 'nothing more'}.")
    cost = verb.cost(game, figure, action.args)
    if cost is None:
        raise IllegalMoveError(verb.explain(game, figure, action.args))
    left = budget(game, figure)
    if (price := left.price(verb, cost)) > left.ordinary:
        advice = verb.explain_price(game, figure, action.args) or _spend_the_rest(left)
        raise IllegalMoveError(f"{too_dear(game, figure, left, price)} {advice}")
    return cost


def too_dear(game: Game, figure: Figure, left: Budget, price: int) -> str:
    actions = "1 Action" if price == 1 else f"{price} Actions"
    return f"That takes {actions}, and {game.name(figure.id)} has {left.ordinary or 'none'} left."


def _spend_the_rest(left: Budget) -> str:
    return f"Use the free {_either(left.free)} Action or end the turn." if left.free else "End the turn."


def _check_possible(game: Game, figure: Figure, verb: Verb) -> None:
    """Refuse a verb that no values would make legal, since asking for them would mislead."""
    option = next(iter(verb.options(game, figure)), None)
    if option is None:
        raise IllegalMoveError(verb.explain(game, figure, ()))
    if not any(affordable(game, figure, [verb])):
        check(game, Action(figure.id, verb.name, option[0]))


def _actor_and_verb(game: Game, action: Action) -> tuple[Figure, Verb]:
    state = game.state
    if state.ending:
        raise IllegalMoveError("This mission is over.")
    if action.survivor not in state.figures:
        raise IllegalMoveError(
            f"No such Survivor is in this game. {hint(action.survivor, map(game.name, state.figures))}"
        )
    figure = state.figures[action.survivor]
    if figure.fate:
        raise IllegalMoveError(f"{game.name(figure.id)} is no longer on the board.")
    if figure.companion:
        raise IllegalMoveError(f"{game.name(figure.id)} is a Companion, who takes no Actions and follows a Leader.")
    if state.pause:
        question = next(iter(state.pause.open.values()))
        raise IllegalMoveError(f"{game.name(question.survivor)}'s player must answer first. {question.prompt}")
    verbs = game.hooks(figure).verbs
    if action.verb not in verbs:
        raise IllegalMoveError(f"{game.name(figure.id)} has no such action. {hint(action.verb, verbs)}")
    verb = verbs[action.verb]
    if not (_is_up(game, figure) or verb.at_any_time(game, figure)):
        why = "has already acted this round" if figure.acted else "has to wait"
        others = listed((game.name(other.id) for other in up(game)), "or")
        raise IllegalMoveError(f"{game.name(figure.id)} {why}. It is the turn of {others}.")
    lent = turn_of(game, figure).lent
    if lent is not None and not _was_lent(game, figure, verb, lent):
        raise IllegalMoveError(f"{game.name(figure.id)} may only take a free {_either(lent)} Action now, or end.")
    return figure, verb


def _was_lent(game: Game, figure: Figure, verb: Verb, lent: tuple[str, ...]) -> bool:
    """A lent turn is not the Survivor's own, so what they could do for free in that is not on offer."""
    return verb.fits_lent_turn or verb.at_any_time(game, figure) or any(kind in lent for kind in (ANY, *verb.kinds))


def _either(kinds: tuple[str, ...]) -> str:
    return listed((kind.title() for kind in dict.fromkeys(kinds)), "or")


def _is_up(game: Game, figure: Figure) -> bool:
    if game.state.turns:
        return game.state.turns[-1].survivor == figure.id
    return figure.id in [other.id for other in may_begin(game)]


def _ban(game: Game, hooks: Hooks, action: Action) -> str | None:
    for ban in hooks.bans[action.verb]:
        if reason := ban(game, action):
            return reason
    return None
