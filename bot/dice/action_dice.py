"""The dice of the Chronicles role-playing game: a 6 is a success, and a 1 a Zombie Head."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

ORDINARY = 6
MOST_DICE = 12
HEAD, MOLOTOV = 1, 6
USUAL_ACCURACY = 4


class Die(NamedTuple):
    """`was` is what it showed before a Mastery re-roll or, on an ordinary die, before a Condition turned it."""

    face: int
    was: int = 0


class Fall(NamedTuple):
    """A pool as it fell, and the lowest face that can be forced."""

    ordinary: tuple[Die, ...]
    mastery: tuple[Die, ...]
    accuracy: int

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.ordinary + self.mastery]

    @property
    def molotovs(self) -> int:
        return self.faces.count(MOLOTOV)

    @property
    def heads(self) -> int:
        return self.faces.count(HEAD)

    @property
    def forcible(self) -> int:
        return sum(self.accuracy <= face < MOLOTOV for face in self.faces)

    def is_trouble(self, forced: int = 0) -> bool:
        return self.heads > self.molotovs + forced


class ActionPool(NamedTuple):
    """From 1 to 12 dice. A Condition turns so many into Heads: 1 if it hinders, 2 if it impairs."""

    dice: int
    accuracy: int = USUAL_ACCURACY
    turned: int = 0

    @classmethod
    def of(cls, dice: int, accuracy: int = USUAL_ACCURACY, turned: int = 0) -> "ActionPool":
        """Return the pool for any sum of dice and Difficulty."""
        return cls(max(1, min(MOST_DICE, dice)), max(HEAD + 1, accuracy), turned)

    def throw(self, roll: Callable[[int], Sequence[int]]) -> Fall:
        """`roll` gives so many dice. It is asked for the pool, and then for each Mastery re-roll."""
        faces = roll(self.dice)
        mastery = (Die(roll(1)[0], HEAD) if face == HEAD else Die(face) for face in faces[ORDINARY:])
        numbers = [at for at, face in enumerate(faces[:ORDINARY]) if HEAD < face < MOLOTOV]
        turned = sorted(numbers, key=lambda at: -faces[at])[: self.turned]
        ordinary = (Die(HEAD, face) if at in turned else Die(face) for at, face in enumerate(faces[:ORDINARY]))
        return Fall(tuple(ordinary), tuple(mastery), self.accuracy)


class ActionRoll(NamedTuple):
    """A pool that belongs to no campaign, as it was asked for: `dice` come before the Difficulty and the cap."""

    dice: int
    difficulty: int = 0
    accuracy: int = USUAL_ACCURACY
    turned: int = 0
    label: str = ""

    @property
    def pool(self) -> ActionPool:
        return ActionPool.of(self.dice - self.difficulty, self.accuracy, self.turned)


def quality(successes: int) -> str:
    return ("a failure", "a success", "a superior success", "an outstanding success")[max(0, min(3, successes))]


def tally(successes: int) -> str:
    return "1 success" if successes == 1 else f"{successes} successes"
