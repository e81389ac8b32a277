"""Rolls a request, and keeps every die for the telling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor

from bot.dice import limits
from bot.dice.limits import DiceError
from bot.dice.steps import Number, Step
from bot.dice.syntax import OPERATORS, Constant, Dice, Extras, Group, Line, Negated, Node, Operation, Request, recorded

# Returns a number from 0 up to but not including 1, like `random.random`.
Random = Callable[[], float]


class Handful:
    """Dice that have more to them than their sum. Everything but `values` names dice by their index in it."""

    __slots__ = ("earlier", "exploded", "kept", "penalties", "values")

    def __init__(self, values: list[int]) -> None:
        self.values = values
        self.kept: Sequence[int] = range(len(values))
        self.earlier: dict[int, list[int]] = {}
        self.exploded: list[int] = []
        self.penalties: list[int] = []

    def change(self, index: int, value: int) -> None:
        self.earlier.setdefault(index, []).append(self.values[index])
        self.values[index] = value


# For plain dice their values, and for a set the indexes of the members kept.
Record = list[int] | Handful


@dataclass(slots=True)
class Result:
    """One roll of one line. `records` has an entry for all dice and every set, in the order that they are finished."""

    line: Line
    exact: Number
    records: list[Record]

    @property
    def total(self) -> int:
        """The result without any fraction, which is dropped only here, at the end."""
        return int(self.exact)

    @property
    def handfuls(self) -> list[tuple[Dice, Record]]:
        pairs = zip(recorded(self.line.tree), self.records, strict=True)
        return [(node, record) for node, record in pairs if isinstance(node, Dice)]


def roll(request: Request, random: Random) -> list[Result]:
    """Roll every line as often as it asks, or raise `DiceError`."""
    tray, results = _Tray(random), []
    for line in request.lines:
        for _ in range(line.times):
            tray.records = []
            exact = tray.value(line.tree)
            if not -limits.RESULT < exact < limits.RESULT:
                raise DiceError(limits.TOO_LARGE)
            results.append(Result(line, exact, tray.records))
    return results


class _Tray:
    __slots__ = ("extra_dice", "random", "records")

    records: list[Record]

    def __init__(self, random: Random) -> None:
        self.random = random
        self.extra_dice = 0

    def value(self, node: Node) -> Number:
        # Not a match statement, which costs several times as much on this hot path.
        if type(node) is Dice:
            faces, random, extras, values = node.faces, self.random, node.extras, []
            sides = len(faces)
            for _ in range(node.count + abs(extras.advantage) if extras else node.count):
                values.append(faces[floor(random() * sides)])  # noqa: PERF401 (slower as a comprehension in 3.11)
            if extras:
                return self._modified(Handful(values), faces, extras)
            self.records.append(values)
            return sum(values)
        if type(node) is Constant:
            return node.value
        if type(node) is Operation:
            try:
                return OPERATORS[node.sign](self.value(node.left), self.value(node.right))
            except ZeroDivisionError:
                raise DiceError("That divides by zero. Make sure that the divisor cannot be 0.") from None
        if type(node) is Group:
            return self._set(node)
        assert not isinstance(node, Dice | Constant | Operation | Group)
        return -self.value(node.operand) if type(node) is Negated else self.value(node.operand)

    def _set(self, group: Group) -> Number:
        values = [self.value(member) for member in group.members]
        kept: Sequence[int] = range(len(values))
        for step in group.steps:
            kept = _left_by(step, values, kept)
        self.records.append(list(kept))
        return sum(values[index] for index in kept)

    def _modified(self, hand: Handful, faces: Sequence[int], extras: Extras) -> int:
        values = hand.values
        if extras.advantage:
            hand.kept = extras.every_step[0].survivors(values)
        if extras.implode is not None:
            hand.penalties = [self._extra(faces) for index in hand.kept if values[index] <= extras.implode]
        for step in extras.steps:
            if step.op in ("keep", "drop"):
                hand.kept = _left_by(step, values, hand.kept)
            else:
                self._change(step, hand, faces)
        self.records.append(hand)
        kept = map(values.__getitem__, hand.kept)
        return sum(map(extras.scoring.score, kept)) if extras.scoring else sum(kept) - sum(hand.penalties)

    def _change(self, step: Step, hand: Handful, faces: Sequence[int]) -> None:
        op, values, kept = step.op, hand.values, hand.kept
        if op in ("minimum", "maximum"):
            for index in kept:
                if step.clamped(values[index]) != values[index]:
                    hand.change(index, step.clamped(values[index]))
        elif op in ("reroll", "reroll once"):
            picked = _picked(step, hand, kept)
            while picked:
                for index in picked:
                    hand.change(index, self._extra(faces))
                picked = _picked(step, hand, picked) if op == "reroll" else []
        else:
            self._explode(step, hand, faces)

    def _explode(self, step: Step, hand: Handful, faces: Sequence[int]) -> None:
        picked, done = _picked(step, hand, hand.kept)[: 1 if step.op == "add one" else None], set[int]()
        while picked:
            done.update(picked)
            new = range(len(hand.values), len(hand.values) + len(picked))
            hand.values += [self._extra(faces) for _ in picked]
            hand.kept = [*hand.kept, *new]
            among = () if step.op != "explode" else hand.kept if step.by_rank else new
            picked = [index for index in _picked(step, hand, among) if index not in done]
        hand.exploded += done

    def _extra(self, faces: Sequence[int]) -> int:
        self.extra_dice += 1
        if self.extra_dice > limits.EXTRA_DICE:
            raise DiceError(f"Explosions and re-rolls went past {limits.EXTRA_DICE:,} dice. Make them less likely.")
        return faces[floor(self.random() * len(faces))]


def _left_by(step: Step, values: Sequence[Number], kept: Sequence[int]) -> list[int]:
    if type(kept) is range:  # none has been dropped or added yet
        return step.survivors(values)
    return [kept[index] for index in step.survivors([values[index] for index in kept])]


def _picked(step: Step, hand: Handful, among: Sequence[int]) -> list[int]:
    return [among[index] for index in step.pick([hand.values[index] for index in among])]
