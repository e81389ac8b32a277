"""What is to be rolled, and the dice that it comes to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.chronicles import trouble
from bot.chronicles.character import GRADES, HINDERING, Character
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Ruling
from bot.content.chronicles.pieces import ACTIONS
from bot.content.names import counted
from bot.dice.action_dice import MOLOTOV, USUAL_ACCURACY, ActionPool
from bot.engine.records import Stored, record


class Purpose:
    """What a roll is for. Subclasses are records. If it is `gradual`, every success helps."""

    __slots__ = ()

    @property
    def matter(self) -> str:
        return ""

    @property
    def gradual(self) -> bool:
        return False

    @property
    def is_unhurried(self) -> bool:
        """Whether its player would sooner roll again than be asked about forcing, unless there is Trouble."""
        return False

    def needs(self, game: Chronicle, who: Character) -> int:
        return 1

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        """Apply the result, after Adrenaline and before Trouble."""

    def troubled(self, game: Chronicle, who: Character) -> None:
        trouble.cause(game, who)


@record
class Narrated(Purpose):
    """A roll whose meaning is the GM's to tell."""

    during: str = ""

    @property
    def matter(self) -> str:
        return self.during


class Bonus(NamedTuple):
    """Dice that are added, or taken away."""

    source: str
    dice: int


@dataclass(frozen=True, slots=True)
class Check:
    """`why` follows the Action's name, and `tools` are the items that Unreliable Gear would ruin.

    A `trivial` roll earns no Adrenaline. A `hidden` one is the GM's alone, and so changes nothing on the sheet.
    `grade` is the GM's word on which Condition bears on it.
    """

    survivor: str
    action: str
    purpose: Stored[Purpose] = Narrated()  # noqa: RUF009 (frozen)
    why: str = ""
    difficulty: int = 0
    bonuses: tuple[Bonus, ...] = ()
    accuracy: int = USUAL_ACCURACY
    tools: tuple[int, ...] = ()
    trivial: bool = False
    hidden: bool = False
    grade: int | None = None

    @property
    def title(self) -> str:
        return f"{self.action.title()} {self.why}".strip()

    def aimed(self, purpose: Purpose, why: str = "") -> "Check":
        """Return the same dice for a purpose that has effects, which no hidden roll can have."""
        return replace(self, purpose=purpose, why=why, hidden=False)


def pool(game: Chronicle, check: Check) -> ActionPool:
    dice = sum(bonus.dice for bonus in _parts(game, check))
    can_force = game.phase == "mission" and not check.hidden
    return ActionPool.of(dice, check.accuracy if can_force else MOLOTOV, _worst(game, check)[0])


def dice_told(game: Chronicle, check: Check) -> str:
    return counted(pool(game, check).dice, "die", "dice")


def working(game: Chronicle, check: Check) -> str:
    """Say where the dice come from: "Brains 3 + Survival 3 + Favored 1 - DL 1"."""
    parts, dice = _parts(game, check), pool(game, check).dice
    words = " ".join(f"{'−' if each.dice < 0 else '+'} {each.source} {abs(each.dice)}" for each in parts)
    words = words.removeprefix("+ ")
    if dice != sum(each.dice for each in parts):
        words += f", which makes {dice}"
    grade, name = _worst(game, check)
    return f"{words}. {name} is {GRADES[grade]}" if grade else words


def best_first(game: Chronicle, checks: Iterable[Check]) -> list[Check]:
    """A die that a Condition turns is reckoned as two dice lost."""
    return sorted(checks, key=lambda check: pool(game, check).turned * 2 - pool(game, check).dice)


def _parts(game: Chronicle, check: Check) -> list[Bonus]:
    who = game[check.survivor]
    extras = (Bonus("Favored", check.action in who.favored), *check.bonuses, Bonus("DL", -check.difficulty))
    scores = [Bonus(name.title(), who.score(name)) for name in ACTIONS[check.action]]
    return scores + [bonus for bonus in extras if bonus.dice]


def _worst(game: Chronicle, check: Check) -> tuple[int, str]:
    """Return the grade and the name of the worst Condition that bears on a roll."""
    if check.grade is not None:
        return check.grade, "The situation"
    who = game[check.survivor]
    bearing = [(each.grade, each.name) for each in who.conditions if not each.on or check.action in each.on]
    if "weakened" in who.shortages:
        bearing.append((HINDERING, "Weakened"))
    if game.fight and game.fighter(who):
        bearing.append((game.fight.dark, "Darkness"))
    return max(bearing, default=(0, ""))
