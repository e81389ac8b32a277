"""The results of a request, in as much detail as fits."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from bot.content.names import counted
from bot.dice.action_dice import tally
from bot.dice.rolling import Handful, Result
from bot.dice.steps import COMPARISONS
from bot.dice.syntax import Dice, Group, Line, Node, Operation, Request, Tagged, dice_in
from bot.render.dice.spelling import meaning, notation
from bot.render.dice.working import working
from bot.render.markdown import clipped, plain

# Leaves room in a message for a label and the typed text, at their longest and with every character escaped.
LIMIT = 2600
_NOTES = 400
# The most dice of a handful to list: all of them, then fewer, then only totals.
_DETAIL = (None, 20, 6, 0)
_MORE_DICE = re.compile(r"(?<!\w)[0-9]*d[0-9]+(?!\w)", re.IGNORECASE)


def tell(request: Request, results: Sequence[Result]) -> str:
    notes = small_print(request)
    for most in _DETAIL:
        told = "\n".join(filter(None, [*_told(request, results, most), notes]))
        if len(told) <= LIMIT:
            break
    return clipped(told, LIMIT)


def small_print(request: Request) -> str:
    """Return how the dice were read, and a warning where that may not be what was meant."""
    every = [dice for line in request.lines for dice in dice_in(line.tree)]
    readings = [f"{notation(dice)}: {meaning(dice)}" for dice in every if meaning(dice)]
    warnings = [*filter(None, map(_cannot_succeed, every))]
    if not every:
        warnings.append("No dice were rolled. Dice are written like d20 or 2d6.")
    if any(_MORE_DICE.search(line.label) for line in request.lines):
        warnings.append("The dice in the label were not rolled. Add them with a + before the label, or after a ;.")
    notes = [*dict.fromkeys(warnings), clipped(" · ".join(dict.fromkeys(readings)), _NOTES // 2)]
    return "\n".join(f"-# {plain(note)}" for note in notes[-3:] if note)


def is_yes_or_no(tree: Node) -> bool:
    tree = _bare(tree)
    return isinstance(tree, Operation) and tree.sign in COMPARISONS


def counts_successes(tree: Node) -> bool:
    tree = _bare(tree)
    if isinstance(tree, Operation) and tree.sign in "+-":
        return counts_successes(tree.left)
    return isinstance(tree, Dice) and bool(tree.extras and tree.extras.scoring)


def _bare(tree: Node) -> Node:
    while isinstance(tree, Tagged) or (isinstance(tree, Group) and len(tree.members) == 1):
        tree = tree.operand if isinstance(tree, Tagged) else tree.members[0]
    return tree


def _cannot_succeed(dice: Dice) -> str:
    success = dice.extras.scoring.success if dice.extras and dice.extras.scoring else None
    if not success or success.kind == "!=" or dice.faces[0] <= success.number <= dice.faces[-1]:
        return ""
    whole = f"({dice.count}d{dice.sides}){success.kind}{success.number}"
    return f"Each die is compared alone, and none can show {success.number}. To compare their total, write {whole}."


def _told(request: Request, results: Sequence[Result], most: int | None) -> Iterator[str]:
    if len(results) == 1 and not request.prose:
        [result] = results
        yield f"## 🎲 {_outcome(result)}" + f" · {plain(result.line.label)}" * bool(result.line.label)
        yield _working(result, most)
        return
    by_line = [list(same) for _, same in groupby(results, lambda result: id(result.line))]
    if request.prose:
        totals = (", ".join(f"**{_total(result)}**" for result in same) for same in by_line)
        yield "".join(f"{_spaced(words)}{total}" for words, total in zip_longest(request.prose, totals, fillvalue=""))
    for same in by_line:
        small = "-# " * bool(request.prose)
        yield from (f"{small}{row}" for row in _rows(same[0].line, same, most) if not (small and most == 0))


def _rows(line: Line, results: Sequence[Result], most: int | None) -> Iterator[str]:
    label = f" · {plain(line.label)}" * bool(line.label)
    rows = [" · ".join(filter(None, [f"**{_outcome(result)}**", _working(result, most)])) for result in results]
    if len(results) == 1:
        yield f"🎲 {rows[0]}{label}"
        return
    total = sum(result.total for result in results)
    together = tally(total) if is_yes_or_no(line.tree) else f"{total:,} in all"
    yield f"🎲 {len(results)} rolls{f', **{together}**' * ('nr' not in line.flags)}{label}"
    yield from rows if most != 0 else [", ".join(map(_total, results))]


def _working(result: Result, most: int | None) -> str:
    if most == 0:
        return ""
    return working(result.line.tree, None if "s" in result.line.flags else result.records, most)


def _total(result: Result) -> str:
    return "…" if "nr" in result.line.flags else str(result.total)


def _outcome(result: Result) -> str:
    tree = result.line.tree
    if "nr" in result.line.flags:
        return "Rolled"
    if is_yes_or_no(tree):
        outcome = "Success" if result.total else "Failure"
    else:
        outcome = tally(result.total) if counts_successes(tree) else str(result.total)
    return ", ".join([outcome, *_remarks(result)])


def _remarks(result: Result) -> Iterator[str]:
    """Point out botches, and the natural 1 or 20 of a roll that rests on one d20."""
    every = dice_in(result.line.tree)
    kept = [(dice, Handful(record) if isinstance(record, list) else record) for dice, record in result.handfuls]
    shown = [(dice, hand.values[index]) for dice, hand in kept for index in hand.kept]
    if botches := sum(value <= (dice.extras.botch or 0) for dice, value in shown if dice.extras and dice.extras.botch):
        yield counted(botches, "botch", "botches")
    twenties = [value for dice, value in shown if dice.sides == "20"]
    if twenties in ([1], [20]) and every[0].sides == "20" and twenties != [result.total]:
        yield f"natural {twenties[0]}"


def _spaced(words: str) -> str:
    return re.sub(r"\S(?:.*\S)?", lambda found: plain(found[0]), words)
