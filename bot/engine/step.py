"""The unit in which a game is resolved."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.engine.game import Game


class Step(ABC):
    """One small piece of resolution, such as an attack or a zombie card, kept on the agenda until its time comes.

    A step may change the state, emit events, ask questions and schedule more steps, in any order.
    """

    __slots__ = ()

    @abstractmethod
    def run(self, game: Game) -> None: ...

    @property
    def subject(self) -> str | None:
        """The Survivor whose Skills may intercept this step."""
        return None
