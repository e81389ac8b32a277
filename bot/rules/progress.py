"""How far along a condition is."""

from typing import NamedTuple


class Progress(NamedTuple):
    """A condition in words, with so much `done` of what is `needed`."""

    text: str
    done: int
    needed: int = 1

    @property
    def met(self) -> bool:
        return self.done >= self.needed
