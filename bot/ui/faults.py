"""What is wrong with a file that someone has sent."""

from bot.content.document import ContentError, Problem
from bot.render.markdown import clipped, pages, plain
from bot.ui.layout import TEXT_LIMIT, Download, Message, message

_ROOM = TEXT_LIMIT - 300


def faults(error: ContentError, outcome: str = "That file cannot be imported, so nothing was changed.") -> Message:
    """List what fits, with the whole list as a file if that is not all."""
    several = len({each.file for each in error.problems}) > 1
    first, *rest = pages([f"⚠️ {outcome}", *(_fault(each, with_file=several) for each in error.problems)], _ROOM)
    more = f"…and more. The file lists all {len(error.problems)}."
    return message(first, more, Download("faults.txt", str(error).encode())) if rest else message(first)


def _fault(problem: Problem, *, with_file: bool) -> str:
    place = ", ".join(filter(None, [problem.file * with_file, f"line {problem.line}" * bool(problem.line)]))
    place = place if with_file else place.capitalize()
    return f"- {f'{plain(place)}: ' * bool(place)}{plain(clipped(problem.cause, 300))}"
