"""A roll as it was read. Trees are cached and shared, so they are never changed; freezing them would be slower."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.dice.steps import COMPARISONS, Number, Scoring, Selector, Step

FUDGE = (-1, 0, 1)
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))

OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    **COMPARISONS,
}


@dataclass(slots=True)
class Constant:
    """A number, as it was typed."""

    value: Number
    text: str


@dataclass(slots=True)
class Extras:
    """Whatever follows dice. `advantage` is extra dice of which the worst are dropped first, or the best if negative.

    A die that first shows `implode` or less subtracts another. Those of `botch` or less are only pointed out.
    """

    steps: tuple[Step, ...] = ()
    advantage: int = 0
    implode: int | None = None
    scoring: Scoring | None = None
    botch: int | None = None

    @property
    def every_step(self) -> tuple[Step, ...]:
        """The steps, after the drop that advantage makes."""
        if not self.advantage:
            return self.steps
        return (Step("drop", (Selector("l" if self.advantage > 0 else "h", abs(self.advantage)),)), *self.steps)


@dataclass(slots=True)
class Dice:
    """Some dice of one kind. `sides` is what follows the "d", and `faces` is in rising order."""

    count: int
    sides: str
    faces: Sequence[int]
    extras: Extras | None = None


@dataclass(slots=True)
class Group:
    """Brackets around a set of values, of which `steps` keep some. With no comma and no steps they only group."""

    members: tuple["Node", ...]
    steps: tuple[Step, ...] = ()


@dataclass(slots=True)
class Negated:
    """A minus sign."""

    operand: "Node"


@dataclass(slots=True)
class Operation:
    """Arithmetic, or a comparison that comes to 1 or 0."""

    left: "Node"
    sign: str
    right: "Node"


@dataclass(slots=True)
class Tagged:
    """A value with a note in square brackets."""

    operand: "Node"
    tag: str


Node = Constant | Dice | Group | Negated | Operation | Tagged


@dataclass(slots=True)
class Line:
    """One expression, rolled `times` times. `flags` are Dice Maiden's: "p", "s", "nr" and "ul"."""

    tree: Node
    times: int = 1
    label: str = ""
    flags: frozenset[str] = frozenset()


@dataclass(slots=True)
class Request:
    """Everything that one text asks for. If its rolls stood in a sentence, `prose` is the words around them."""

    lines: tuple[Line, ...]
    prose: tuple[str, ...] = ()

    @property
    def private(self) -> bool:
        return any("p" in line.flags for line in self.lines)


def recorded(node: Node) -> list[Dice | Group]:
    """Return a tree's dice and sets, in the order that rolling finishes them."""
    match node:
        case Dice():
            return [node]
        case Operation():
            return [*recorded(node.left), *recorded(node.right)]
        case Group():
            return [*(each for member in node.members for each in recorded(member)), node]
        case Negated() | Tagged():
            return recorded(node.operand)
    return []


def dice_in(node: Node) -> list[Dice]:
    """Return a tree's dice, from left to right."""
    return [each for each in recorded(node) if isinstance(each, Dice)]
