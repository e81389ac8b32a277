"""A move, and the Survivor who could make it."""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from bot.chronicles import inventory
from bot.chronicles.character import Character, Item
from bot.chronicles.combat import budget
from bot.chronicles.combat.fight import Fight
from bot.chronicles.state import Chronicle, Option

END = "end"


class Rank(IntEnum):
    """How likely a move is to be wanted. Those up to `RETREAT` beat ending the turn, and a `BONUS` is worth asking."""

    ATTACK = auto()
    REARM = auto()
    PUNCH = auto()
    RETREAT = auto()
    BONUS = auto()
    OTHER = auto()
    FUTILE = auto()


class Move(NamedTuple):
    """An option, the Actions that it costs, and what it does."""

    option: Option
    costs: tuple[str, ...]
    make: Callable[[], object]
    rank: Rank = Rank.OTHER


class Actor:
    """A Survivor who is up. The enemy is at `distance`, and the `others` are those still in the fight."""

    def __init__(self, game: Chronicle, fight: Fight, who: Character) -> None:
        self.game, self.fight, self.who, self.fighter = game, fight, who, fight.fighters[who.id]
        self.distance = fight.range or int(self.fighter.distance == "away")
        self.others = [other for other in game.party if other is not who and game.fighter(other)]

    def is_beside(self, other: Character) -> bool:
        return self.fight.fighters[other.id].distance == self.fighter.distance

    def payer(self, kind: str) -> str | None:
        return budget.payer(self.fight, self.who, kind)

    def offer(self, kind: str, option: Option, make: Callable[[], object], rank: Rank = Rank.OTHER) -> Iterator[Move]:
        """Yield a move if an Action is left that pays for its kind."""
        if action := self.payer(kind):
            detail = ". ".join(filter(None, [budget.name_of(action), option.detail]))
            yield Move(option._replace(detail=detail), (action,), make, rank)

    def draw(self, item: Item) -> None:
        self.game.tell("gear", f"{inventory.draw(self.game, self.who, item, in_reach=True)}.", self.who)
