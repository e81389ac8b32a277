"""The unit in which a game is resolved."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from bot.engine.game import Game


class Step(ABC):
    """One small piece of resolution, such as an attack or a zombie card, kept on the agenda until its time comes.

    A step may change the state, emit events, ask questions and schedule more steps, in any order.
    """

    __slots__ = ()
    # Set where the step must be played even if the mission has been won since it was scheduled.
    before_victory: ClassVar[bool] = False
    # Set where the step comes late in a long move and often asks. It changes no result, and only saves time.
    often_asks: ClassVar[bool] = False

    @abstractmethod
    def run(self, game: Game) -> None: ...

    @property
    def subject(self) -> str | None:
        """The Survivor whose Skills may intercept this step."""
        return None
