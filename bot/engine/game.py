"""A state together with its scenario: what rules read, and what steps write to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeVar

from bot.engine.board import Board
from bot.engine.events import Event, GameEnded
from bot.engine.hooks import Hooks, Procedure, Value
from bot.engine.questions import Question, UnansweredError
from bot.engine.scenario import SKILLS, Scenario
from bot.engine.state import Figure, Grant, Item, RuleState, State
from bot.engine.step import Step
from bot.engine.terrain import Terrain

C = TypeVar("C")
T = TypeVar("T")
R = TypeVar("R", bound=RuleState)


class Viewer(NamedTuple):
    """Who is looking, and from where. `kind` is `SURVIVOR` or a kind of zombie. See `KEEN` for `keen`."""

    kind: str
    zone: str
    keen: bool = False


KEEN: Value[None, bool] = Value("whether a Survivor sees through whatever dims the sight of others")
SIGHT: Value[Viewer, Mapping[str, int]] = Value("the Range of each Zone in sight")


@Procedure
def lay_board(game: Game) -> Board:
    """Return the board as it lies. A rule that moves Zones about replaces this, and calls `Game.reshape`."""
    return game.scenario.board


@dataclass(slots=True)
class _OwnHooks:
    """The Skills and hooks that a Survivor has learned or carries, before any rule lends or takes some."""

    learned: tuple[Grant, ...]
    hands: tuple[Item, ...]
    stowed: tuple[Item, ...]
    grants: tuple[Grant, ...]
    hooks: Hooks


@cache
def _untouched(kind: Callable[[], RuleState]) -> RuleState:
    return kind()


class Game:
    """A game at one moment. Outside a running step it is never changed: `bot.engine.play` returns a new one."""

    def __init__(self, scenario: Scenario, state: State, terrain: Terrain | None = None) -> None:
        self.scenario = scenario
        self.state = state
        self.mission = scenario.box.mission
        self.components = scenario.box.components
        self._terrain = terrain
        self._own_hooks: dict[str, _OwnHooks] = {}
        # What the running step has produced, and the answers it can draw on. The agenda collects them.
        self.events: list[Event] = []
        self.scheduled: list[Step] = []
        self.answers: list[tuple[Question, str]] = []
        self.moments: dict[int, State] = {}
        self.waiting = False

    def fork(self) -> Game:
        fork = Game(self.scenario, self.state.copy(), self._terrain)
        fork._own_hooks = self._own_hooks
        return fork

    def public(self) -> Game:
        """Return the game as a player may know it."""
        return Game(self.scenario, self.state.public(), self._terrain)

    # The table

    @property
    def terrain(self) -> Terrain:
        if self._terrain is None:
            self._terrain = self.scenario.terrain(lay_board(self), tuple(self.state.barriers.items()))
        return self._terrain

    @property
    def board(self) -> Board:
        return self.terrain.board

    def reshape(self) -> None:
        """Forget paths and sight, after the board has changed."""
        self._terrain = None

    def set_barrier(self, edge: str, barrier: str | None) -> None:
        if barrier:
            self.state.barriers[edge] = barrier
        else:
            del self.state.barriers[edge]
        self.reshape()

    def sight(self, viewer: Viewer, figure: Figure | None = None, also: tuple[str, ...] = ()) -> Mapping[str, int]:
        hooks = self.hooks(figure, also) if figure else self.scenario.hooks
        if SIGHT not in hooks.changes:
            return self.terrain.sight(viewer.zone)
        if hooks.value(self, KEEN, None, False):
            viewer = viewer._replace(keen=True)
        return hooks.value(self, SIGHT, viewer, self.terrain.sight(viewer.zone))

    @property
    def survivors(self) -> list[Figure]:
        """The Survivors on the board, Companions included."""
        return [figure for figure in self.state.figures.values() if not figure.fate]

    @property
    def team(self) -> list[Figure]:
        """The Survivors on the board who take turns."""
        return [figure for figure in self.state.figures.values() if not (figure.fate or figure.companion)]

    def survivors_in(self, zone: str) -> list[Figure]:
        return [figure for figure in self.state.figures.values() if figure.zone == zone and not figure.fate]

    def name(self, survivor: str) -> str:
        return self.components.survivor[survivor].name

    # The rules

    def skills(self, figure: Figure) -> tuple[Grant, ...]:
        return self.value(SKILLS, figure, self.scenario.grants(figure.learned, figure.inventory))

    def hooks(self, figure: Figure, also: tuple[str, ...] = ()) -> Hooks:
        """Return the rules as they apply to one Survivor, with their Skills and `also` those of a weapon in use."""
        # Asked some thirty times a move. Comparing with last time is far cheaper than hashing for the scenario's cache.
        own = self._own_hooks.get(figure.id)
        if not (own and own.learned is figure.learned and own.hands is figure.hands and own.stowed is figure.backpack):
            grants = self.scenario.grants(figure.learned, figure.inventory)
            hooks = self.scenario.hooks_with(grants, ())
            own = self._own_hooks[figure.id] = _OwnHooks(figure.learned, figure.hands, figure.backpack, grants, hooks)
        grants = own.grants
        for change in self.scenario.skill_changes:
            grants = change(self, figure, grants)
        return own.hooks if grants is own.grants and not also else self.scenario.hooks_with(grants, also)

    def value(self, value: Value[C, T], about: C, base: T) -> T:
        """Work out a value that no Skill has a say in."""
        for change in self.scenario.hooks.changes.get(value, ()):
            base = change(self, about, base)
        return base

    def value_for(self, figure: Figure, value: Value[Figure, T], base: T) -> T:
        """Work out a value about a Survivor, with their Skills."""
        for change in self.hooks(figure).changes.get(value, ()):
            base = change(self, figure, base)
        return base

    def get(self, kind: type[R]) -> R:
        """Return a rule module's state, which starts as its defaults."""
        return self.state.rules.get(kind.__name__) or _untouched(kind)  # type: ignore[return-value, arg-type]

    def put(self, piece: RuleState) -> None:
        self.state.rules[type(piece).__name__] = piece

    # For running steps

    def emit(self, event: Event) -> None:
        self.events.append(event)
        kind = type(event)
        for react in self.scenario.hooks.reactions.get(kind, ()):
            react(self, event)
        if kind in self.scenario.watched_own:
            figure = self.state.figures[event.survivor]  # type: ignore[attr-defined]
            for watch in self.hooks(figure).own_watchers.get(kind, ()):
                watch(self, figure, event)
        if kind in self.scenario.watched:
            for figure in self.survivors:
                for watch in self.hooks(figure).watchers.get(kind, ()):
                    watch(self, figure, event)

    def then(self, *steps: Step) -> None:
        """Schedule steps to run in this order once the running step is done, ahead of the rest of the agenda."""
        self.scheduled.extend(steps)

    def afterwards(self, step: Step) -> None:
        """Schedule a step for when the running one is done, with all that it schedules."""
        self.state.agenda.append(step)

    def wait(self, step: Step) -> None:
        """Stop until a player acts, then run `step` after that action."""
        self.then(step)
        self.waiting = True

    def keep_moment(self) -> None:
        """Keep the public state as it is now, so that it can be shown between the events before and after."""
        self.moments[len(self.events)] = self.state.public()

    def ask(self, question: Question) -> str:
        """Return the value that the player chose. A question with one choice is never put to anyone."""
        figure = self.state.figures.get(question.survivor)
        if figure and figure.leader:  # a Companion has no player of their own
            question = replace(question, survivor=figure.leader)
        if (answer := self.answer_to(question)) is None:
            raise UnansweredError(question)
        return answer

    def answer_to(self, question: Question) -> str | None:
        """Return the answer if there is one already, for a step that may be able to do without."""
        if len(question.choices) == 1:
            return question.default
        for index, (asked, _) in enumerate(self.answers):
            if asked.same_as(question):
                return self.answers.pop(index)[1]
        return None

    def together(self, decisions: Iterable[Callable[[], T]]) -> list[T]:
        """Make independent decisions, with their questions open at the same time. They must not change the game."""
        results: list[T] = []
        questions: list[Question] = []
        for decide in decisions:
            try:
                results.append(decide())
            except UnansweredError as stop:
                questions.extend(stop.questions)
        if questions:
            raise UnansweredError(*questions)
        return results

    def end(self, *, won: bool, reason: str) -> None:
        if not self.state.ending:
            self.state.ending = GameEnded(won, reason)
            self.emit(self.state.ending)
