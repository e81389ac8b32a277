"""Armor: a die for each zombie attack that its wearer is dealt, but for an Abomination's."""

from dataclasses import replace

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, Horde
from bot.engine.step import Step
from bot.rules import abominations
from bot.rules.activation import wounds_from
from bot.rules.wounds import Cause, Wound

rule = Rule()


@record
class ArmorRolled(Event):
    """Each die of `needed` or more stopped an attack."""

    survivor: str
    dice: tuple[int, ...]
    needed: int

    @property
    def saved(self) -> int:
        return sum(die >= self.needed for die in self.dice)


@record
class RollArmor(Step):
    """Rolls against some of the Wounds that are about to be taken."""

    wound: Wound
    dice: int
    needed: int

    def run(self, game: Game) -> None:
        roll = ArmorRolled(self.wound.survivor, game.state.chance.roll(self.dice), self.needed)
        game.emit(roll)
        if left := self.wound.wounds - roll.saved:
            game.then(replace(self.wound, wounds=left))


def armor_of(game: Game, figure: Figure) -> int | None:
    """Return the roll that a Survivor's best Armor needs."""
    return min(filter(None, (game.components.card[item.card].armor for item in figure.inventory)), default=None)


@rule.replaces(wounds_from)
def _with_saves(game: Game, attackers: Horde, victims: list[Figure], cause: Cause) -> list[Step]:
    """An Abomination's attacks count against those without Armor first, and against Tough before any roll."""
    kinds, steps = game.components.zombie, wounds_from.default(game, attackers, victims, cause)
    piercing = sum(kinds[kind].wounds * n for kind, n in attackers.items() if abominations.is_one(game, kind))
    armor = {figure.id: armor_of(game, figure) for figure in victims}
    wounds = sorted((step for step in steps if isinstance(step, Wound)), key=lambda step: bool(armor[step.survivor]))
    for wound in wounds:
        taken = min(piercing, wound.wounds + wound.ignored)
        piercing, dice = piercing - taken, wound.wounds - max(0, taken - wound.ignored)
        if dice and (needed := armor[wound.survivor]):
            steps[steps.index(wound)] = RollArmor(wound, dice, needed)
    return steps
