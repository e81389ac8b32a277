"""An action is a verb with a value for each of its slots."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from bot.engine.game import Game
    from bot.engine.state import Figure

Args = tuple[str, ...]


class Action(NamedTuple):
    """Something that a Survivor does."""

    survivor: str
    verb: str
    args: Args = ()


class Cost(NamedTuple):
    """Free Actions of the verb's kinds can pay for `actions`; only ordinary ones can pay for `extra`.

    `kinds` are further free Actions that fit this one way of doing it.
    """

    actions: int = 1
    extra: int = 0
    kinds: tuple[str, ...] = ()


FREE = Cost(0)
ONE_ACTION = Cost(1)
Option = tuple[Args, Cost]


class IllegalMoveError(ValueError):
    """The rules refuse an action or an answer. The message says why, and what would work."""


class Verb(ABC):
    """One kind of action. `options` is the only definition of what is legal; `explain` just puts a refusal in words."""

    name: ClassVar[str]
    slots: ClassVar[tuple[str, ...]] = ()
    # The free Actions that can pay for it, narrowest first.
    kinds: ClassVar[tuple[str, ...]] = ()
    # Set where the action may be cut short, so that it calls `pay` itself for as much as really happens.
    pays_as_it_goes: ClassVar[bool] = False
    # Set where it can be done in a lent turn whatever kinds of Action were lent.
    fits_lent_turn: ClassVar[bool] = False

    @abstractmethod
    def options(self, game: Game, figure: Figure) -> Iterable[Option]:
        """Yield every way to do this now. The kernel drops those that are forbidden or cost too much."""

    @abstractmethod
    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        """Name the action in a few plain words."""

    @abstractmethod
    def perform(self, game: Game, figure: Figure, args: Args) -> None: ...

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        """Say why these values are not among the options. `args` is empty when there are no options at all."""
        return f"{game.name(figure.id)} cannot {self.name} now."

    def explain_price(self, game: Game, figure: Figure, args: Args) -> str:
        """Say what makes an option too dear and what would be cheaper, if the price alone does not."""
        return ""

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        """Return the cost, or None if this is not an option. A verb with too many options to list overrides it."""
        for option, cost in self.options(game, figure):
            if option == args:
                return cost
        return None

    def destination(self, game: Game, figure: Figure, args: Args) -> str | None:
        """Return the Zone that this takes the Survivor to, if it moves them."""
        return None

    def aim(self, figure: Figure, args: Args) -> str:
        """Return the Zone that this is aimed at: the one that it names, or else the Survivor's own."""
        return dict(zip(self.slots, args, strict=False)).get("zone", figure.zone)

    def at_any_time(self, game: Game, figure: Figure) -> bool:
        """Whether it can be done outside the Survivor's turn, and without starting it."""
        return False

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        """Whether a turn with no Actions left should wait for this, while it is possible. Most free verbs say yes."""
        return False
