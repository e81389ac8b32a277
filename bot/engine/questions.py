"""Choices that the rules leave to the players."""

from dataclasses import dataclass
from typing import NamedTuple


class Choice(NamedTuple):
    """One answer: a short value that says what it means, a label for people and, if needed, what it would do."""

    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """A choice for whoever plays `survivor`. The first of the choices is the default.

    Where it is about cards changing hands, `gains` and `losses` name them from that Survivor's side.
    """

    topic: str
    survivor: str
    prompt: str
    choices: tuple[Choice, ...]
    gains: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()

    @property
    def default(self) -> str:
        return self.choices[0].value

    def same_as(self, other: "Question") -> bool:
        """Whether an answer to one answers the other. Labels and order may differ after an upgrade."""
        if (self.topic, self.survivor, self.prompt) != (other.topic, other.survivor, other.prompt):
            return False
        return {choice.value for choice in self.choices} == {choice.value for choice in other.choices}


@dataclass(frozen=True, slots=True)
class Pause:
    """Why the step on top of the agenda cannot finish, and what it has been told so far.

    Open questions are keyed by a number that no other question of the game shares. `shown` counts the step's events
    that players have seen, which are held back when it runs again. It has `peeked` if it rolled or drew before
    it asked, which the state does not show, being from before the step.
    """

    open: dict[int, Question]
    answers: tuple[tuple[Question, str], ...] = ()
    shown: int = 0
    peeked: bool = False


class UnansweredError(Exception):
    """Stops a step at a question that has no answer yet. Only the kernel catches it."""

    def __init__(self, *questions: Question) -> None:
        self.questions = questions
