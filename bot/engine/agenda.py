"""Runs steps until the game needs a player."""

from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.questions import Pause, Question, UnansweredError
from bot.engine.state import State
from bot.engine.step import Step

MAX_STEPS = 20_000


class Outcome(NamedTuple):
    """The game after a move, and what happened. `moments` holds the public state before some events, by index."""

    game: Game
    events: list[Event]
    moments: dict[int, State]


def resolve(before: Game, *steps: Step, pause: Pause | None = None) -> Outcome:
    """Run the steps, then the agenda, on a copy of the game. `pause` resumes the step that is on top."""
    trial = _prepare(before, steps, pause)
    done, going, seen = 0, True, pause.shown if pause else 0
    checkpoint: tuple[Game, int] | None = None
    try:
        while going:
            if done and trial.state.agenda[-1].often_asks:
                checkpoint = _copy_with_events(trial), done
            going = _advance(trial)
            # Only the resumed step's own events were shown, and after an upgrade it may have fewer.
            seen = min(seen, len(trial.events))
            done += 1
            if done > MAX_STEPS:
                raise RuntimeError(f"The agenda does not end; it has reached {trial.state.agenda[-1:]}.")
        game = trial
    except UnansweredError as stop:
        # The step that asked must leave no trace. Steps are deterministic, so running the earlier ones again gives
        # the state just before it, and spares most steps the cost of a checkpoint.
        game, kept = checkpoint or (_prepare(before, steps, pause), 0)
        for _ in range(done - kept):
            _advance(game)
        _hold(game, trial, stop.questions, None if done else pause)
    moments = {index - seen: state for index, state in trial.moments.items() if index >= seen}
    return Outcome(game, trial.events[seen:], moments)


def _prepare(before: Game, steps: tuple[Step, ...], pause: Pause | None) -> Game:
    game = before.fork()
    game.state.pause = None
    game.state.agenda.extend(reversed(steps))
    if pause:
        game.answers = list(pause.answers)
    return game


def _copy_with_events(game: Game) -> Game:
    copy = game.fork()
    copy.events = game.events.copy()
    return copy


def _advance(game: Game) -> bool:
    """Run the next step, and return whether to go on."""
    state = game.state
    planned = state.agenda.pop()
    step = _intercepted(game, planned) if type(planned) in game.scenario.intercepted else planned
    if step is not None:
        step.run(game)
    if game.scheduled:
        state.agenda.extend(reversed(game.scheduled))
        game.scheduled.clear()
    game.answers.clear()
    return not (game.waiting or state.ending)


def _intercepted(game: Game, step: Step) -> Step | None:
    subject = step.subject
    hooks = game.hooks(game.state.figures[subject]) if subject else game.scenario.hooks
    kind = type(step)
    for intercept in hooks.intercepts.get(kind, ()):
        replacement = intercept(game, step)
        if type(replacement) is not kind:
            return replacement and _intercepted(game, replacement)
        step = replacement
    return step


def _hold(game: Game, trial: Game, questions: tuple[Question, ...], earlier: Pause | None) -> None:
    """Leave the game waiting on these questions. One that was open already keeps its number, and so its buttons."""
    still_open = dict(earlier.open) if earlier else {}
    numbered = {}
    for question in questions:
        number = next((number for number, asked in still_open.items() if asked.same_as(question)), None)
        if number is None:
            number = game.state.questions_asked = game.state.questions_asked + 1
        still_open.pop(number, None)
        numbered[number] = question
    answers, shown_before = (earlier.answers, earlier.shown) if earlier else ((), 0)
    shown = max(len(trial.events) - len(game.events), shown_before)
    game.state.pause = Pause(numbered, answers, shown, trial.state.luck != game.state.luck)
