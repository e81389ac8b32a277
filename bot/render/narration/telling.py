"""How an event gets its words. The modules beside this one register them."""

from functools import singledispatch

from bot.engine.events import Event
from bot.engine.game import Game


class Tail(str):
    """Words that go on the end of the line before, if there is one."""

    __slots__ = ()


class Mishap(str):
    """A line that breaks into an Action, whose own line still gets the tails that follow."""

    __slots__ = ()


@singledispatch
def tell(event: Event, game: Game, before: Event | None) -> str:
    """Put one event in words, given the last one that had any."""
    raise TypeError(f"{type(event).__name__} has no wording.")
