"""Starting a game and moving it on. A move returns a new game, and leaves the old one as it was."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.content.names import listed
from bot.engine.agenda import Outcome, resolve
from bot.engine.chance import Chance
from bot.engine.game import Game
from bot.engine.legal import check
from bot.engine.questions import Pause
from bot.engine.rounds import AwaitActions, BeginPhase, BeginTurn, Perform, PlayRound
from bot.engine.scenario import Scenario
from bot.engine.seating import starting_zones
from bot.engine.state import Figure, RuleState, State
from bot.engine.verbs import Action, IllegalMoveError


class Answer(NamedTuple):
    """A choice's value, for the open question with this number."""

    number: int
    value: str


Move = Action | Answer


def start(scenario: Scenario, seats: Sequence[Sequence[str]], seed: str, *brought: RuleState) -> Outcome:
    """Set up a game. `seats` holds each player's Survivors, with the players in clockwise order.

    `brought` is what rules carry in from outside, such as Campaign Sheets.
    """
    cards = scenario.box.components.survivor
    seated = [(seat, survivor) for seat, survivors in enumerate(seats) for survivor in survivors]
    figures = {survivor: Figure(survivor, seat, "", cards[survivor].health) for seat, survivor in seated}
    game = Game(scenario, State(Chance(seed), figures))
    for piece in brought:
        game.put(piece)
    for survivor, zone in starting_zones(game).items():
        figures[survivor].zone = zone
    return resolve(game, BeginPhase("setup"), PlayRound())


def apply(game: Game, move: Move) -> Outcome:
    """Take an action or give an answer, or raise `IllegalMoveError`."""
    return _act(game, move) if isinstance(move, Action) else _answer(game, *move)


def ask_again(game: Game) -> Outcome:
    """Have the step that is waiting for answers think again, after Survivors have changed seats."""
    return resolve(game, pause=game.state.pause)


def _act(game: Game, action: Action) -> Outcome:
    perform = Perform(action, check(game, action))
    figure = game.state.figures[action.survivor]
    if game.state.turns or game.hooks(figure).verbs[action.verb].at_any_time(game, figure):
        return resolve(game, perform)
    return resolve(game, BeginTurn(figure.id), perform, AwaitActions())


def _answer(game: Game, number: int, value: str) -> Outcome:
    pause = game.state.pause
    if pause is None or number not in pause.open:
        raise IllegalMoveError("That question has already been answered.")
    question = pause.open[number]
    if all(choice.value != value for choice in question.choices):
        raise IllegalMoveError(f"Choose {listed((choice.label for choice in question.choices), 'or')}.")
    others = {other: asked for other, asked in pause.open.items() if other != number}
    return resolve(game, pause=Pause(others, (*pause.answers, (question, value)), pause.shown))
