"""The points at which rule modules, Skills and cards plug into the kernel."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from bot.engine.events import Event, Phase
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.terrain import Barrier
from bot.engine.verbs import Action, Verb

if TYPE_CHECKING:
    from bot.engine.game import Game

C = TypeVar("C")
T = TypeVar("T")
E = TypeVar("E", bound=Event)
S = TypeVar("S", bound=Step)
V = TypeVar("V", bound=Verb)
P = ParamSpec("P")

Same = Callable[[T], T]
Change = Callable[["Game", C, T], T]
Ban = Callable[["Game", Action], str | None]


# Forbidding this kind forbids any action.
EVERY_VERB = "*"


class Stage(IntEnum):
    """When a change to a value is made. The base value comes before them all."""

    SET = 1
    ADD = 2
    CLAMP = 3


class Rank(IntEnum):
    """Who has the last word within a stage, and on a procedure."""

    GENERAL = 1
    SKILL = 2
    MISSION = 3


class Value(Generic[C, T]):
    """A figure of type T that rules may change, worked out for some C: a Survivor, an attack, a Zone."""

    def __init__(self, name: str) -> None:
        self.name = name


class Procedure(Generic[P, T]):
    """Decorates a function that a rule module may replace outright."""

    def __init__(self, default: Callable[Concatenate[Game, P], T]) -> None:
        self.default = default

    def __call__(self, game: Game, /, *args: P.args, **kwargs: P.kwargs) -> T:
        chosen: Callable[Concatenate[Game, P], T] = game.scenario.hooks.procedures.get(self, self.default)
        return chosen(game, *args, **kwargs)


class Rule:
    """A rule module or a Skill: a set of hooks, each added by one of the decorators here."""

    def __init__(self, *parts: Rule) -> None:
        self.entries: list[tuple[str, object, int, Any]] = [entry for part in parts for entry in part.entries]

    def offers(self, verb: type[V]) -> type[V]:
        """Add an action."""
        self.entries.append(("verb", verb.name, 0, verb()))
        return verb

    def forbids(self, kind: str) -> Same[Ban]:
        """Refuse actions with this verb or of this kind, by returning the reason."""
        return self._hook("ban", kind)

    def changes(self, value: Value[C, T], stage: Stage) -> Same[Change[C, T]]:
        """Change a value. As a Skill, only for its holder."""
        return self._hook("change", value, stage)

    def sets(self, value: Value[C, T], to: T) -> None:
        """Set a value to a constant, which later stages may still change."""
        self.changes(value, Stage.SET)(lambda game, about, base: to)

    def intercepts(self, step: type[S]) -> Same[Callable[[Game, S], Step | None]]:
        """Return the step to run in this one's place, or None for nothing. As a Skill, only for its holder's steps."""
        return self._hook("intercept", step)

    def reacts(self, event: type[E]) -> Same[Callable[[Game, E], None]]:
        """React to an event. This is for modules; a Skill `watches`."""
        return self._hook("reaction", event)

    def watches(self, event: type[E]) -> Same[Callable[[Game, Figure, E], None]]:
        """React to an event once for each Survivor on the board who has this Skill."""
        return self._hook("watcher", event)

    def watches_own(self, event: type[E]) -> Same[Callable[[Game, Figure, E], None]]:
        """React to an event whose `survivor` has this Skill."""
        return self._hook("own watcher", event)

    def during(self, phase: Phase) -> Same[Callable[[Game], None]]:
        """Do something as a phase begins."""
        return self._hook("phase", phase)

    def replaces(self, procedure: Procedure[P, T]) -> Same[Callable[Concatenate[Game, P], T]]:
        """Replace a procedure."""
        return self._hook("procedure", procedure)

    def defines(self, barrier: Barrier) -> Barrier:
        """Add a kind of barrier."""
        self.entries.append(("barrier", barrier.name, 0, barrier))
        return barrier

    def _hook(self, point: str, key: object, stage: int = 0) -> Same[T]:
        def add(hook: T) -> T:
            self.entries.append((point, key, stage, hook))
            return hook

        return add


@lru_cache(4096)
def _shared(hooks: tuple[Any, ...]) -> Sequence[Any]:
    """Return one copy of equal rows: thousands of sets of Skills differ in few, and copies stall garbage collection."""
    return hooks


class Hooks:
    """Several rules merged for quick look-up, with each point's hooks in order of stage, then rank."""

    def __init__(self, rules: Iterable[tuple[Rank, Rule]]) -> None:
        points: dict[str, dict[Any, list[Any]]] = defaultdict(dict)
        ranked = [(stage, rank, point, key, hook) for rank, rule in rules for point, key, stage, hook in rule.entries]
        for _, _, point, key, hook in sorted(ranked, key=lambda entry: entry[:2]):
            points[point].setdefault(key, []).append(hook)

        def rows(point: str) -> dict[Any, Sequence[Any]]:
            return {key: _shared(tuple(found)) for key, found in points[point].items()}

        self.changes: dict[Value[Any, Any], Sequence[Change[Any, Any]]] = rows("change")
        self.intercepts: dict[type, Sequence[Callable[[Game, Step], Step | None]]] = rows("intercept")
        self.reactions: dict[type, Sequence[Callable[[Game, Event], None]]] = rows("reaction")
        self.watchers: dict[type, Sequence[Callable[[Game, Figure, Event], None]]] = rows("watcher")
        self.own_watchers: dict[type, Sequence[Callable[[Game, Figure, Event], None]]] = rows("own watcher")
        self.phases: dict[Phase, Sequence[Callable[[Game], None]]] = rows("phase")
        self.procedures: dict[object, Any] = {key: found[-1] for key, found in points["procedure"].items()}
        self.barriers: dict[str, Barrier] = {key: found[-1] for key, found in points["barrier"].items()}
        self.verbs: dict[str, Verb] = {key: found[-1] for key, found in points["verb"].items()}
        self.lingering = [
            verb for verb in self.verbs.values() if type(verb).keeps_turn_open is not Verb.keeps_turn_open
        ]
        bans = points["ban"]
        self.bans: dict[str, Sequence[Ban]] = {
            name: _shared(
                tuple(ban for kind in dict.fromkeys((EVERY_VERB, name, *verb.kinds)) for ban in bans.get(kind, ()))
            )
            for name, verb in self.verbs.items()
        }

    def value(self, game: Game, value: Value[C, T], about: C, base: T) -> T:
        for change in self.changes.get(value, ()):
            base = change(game, about, base)
        return base
