"""One expression written out, with the dice as they fell."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.dice.rolling import Handful, Record
from bot.dice.syntax import Constant, Dice, Extras, Group, Negated, Node, Operation, Tagged
from bot.render.dice.spelling import SIGNS, notation
from bot.render.markdown import plain

_FUDGE = {-1: "−", 0: "0", 1: "+"}


def working(tree: Node, records: Iterable[Record] | None = None, most: int | None = None) -> str:
    """Without `records`, write the expression alone. A handful of more than `most` dice is summarised."""
    return _Writer(None if records is None else iter(records), most).write(tree)


class _Writer:
    def __init__(self, records: Iterator[Record] | None, most: int | None) -> None:
        self._records, self._most = records, most

    def write(self, node: Node) -> str:
        match node:
            case Constant():
                return node.text
            case Dice():
                fallen = f" ({self._handful(node, next(self._records))})" if self._records else ""
                return f"{plain(notation(node))}{fallen}"
            case Negated():
                return f"−{self.write(node.operand)}"
            case Tagged():
                return f"{self.write(node.operand)} \\[{plain(node.tag)}\\]"
            case Operation():
                return f"{self.write(node.left)} {SIGNS.get(node.sign, node.sign)} {self.write(node.right)}"
            case Group():
                return self._set(node)

    def _set(self, group: Group) -> str:
        members = [self.write(member) for member in group.members]
        kept = next(self._records) if self._records else list(range(len(members)))
        assert isinstance(kept, list)
        shown = (text if at in kept else f"~~{text.replace('~~', '')}~~" for at, text in enumerate(members))
        return f"({', '.join(shown)}){plain(''.join(map(str, group.steps)))}"

    def _handful(self, dice: Dice, record: Record) -> str:
        hand = record if isinstance(record, Handful) else Handful(record)
        shown = list(_each_die(dice, hand))
        if self._most is None or len(shown) <= self._most:
            return ", ".join(shown)
        tally = Counter(hand.values[index] for index in hand.kept)
        if len(tally) > self._most or hand.penalties:
            return ", ".join([*shown[: self._most], f"… {len(shown) - self._most:,} more"])
        counts = [f"{_marked(dice, value)}\u00a0×{count}" for value, count in sorted(tally.items())]
        dropped = len(hand.values) - len(hand.kept)
        return ", ".join(counts + [f"{dropped} dropped"] * bool(dropped))


def _each_die(dice: Dice, hand: Handful) -> Iterator[str]:
    kept, exploded = set(hand.kept), set(hand.exploded)
    for index, value in enumerate(hand.values):
        die = _marked(dice, value) if index in kept else f"~~{_face(dice, value)}~~"
        earlier = "".join(f"~~{_face(dice, each)}~~→" for each in hand.earlier.get(index, ()))
        yield f"{earlier}{die}{'💥' * (index in exploded)}"
    yield from (f"−{penalty}" for penalty in hand.penalties)


def _marked(dice: Dice, value: int) -> str:
    """Bold is a success or, where nothing is counted, the highest or lowest face. A failure is underlined."""
    face, scoring = _face(dice, value), (dice.extras or Extras()).scoring
    if scoring:
        score = scoring.score(value)
        return f"**{face}**" if score > 0 else f"__{face}__" if score < 0 else face
    return f"**{face}**" if value in (dice.faces[0], dice.faces[-1]) and len(dice.faces) > 3 else face


def _face(dice: Dice, value: int) -> str:
    return _FUDGE.get(value, str(value)) if dice.sides == "F" else str(value)
