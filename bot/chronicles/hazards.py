"""Harm from anything but an enemy."""

from typing import NamedTuple

from bot.chronicles import checks, city, harm
from bot.chronicles.character import Character
from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Purpose
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Ruling
from bot.engine.records import record

BLASTS = {"contained": 3, "powerful": 6, "devastating": 9}
_BLAST_FADES = 3
_MOST_SPELLS = 10


class Hazard(NamedTuple):
    """Its amount is in `unit`. It is saved against with `action`, unless `unprotected`, and `leaves` a Condition."""

    name: str
    unit: str
    action: str = ""
    leaves: str = ""
    loss: int = 1
    physical: bool = True
    unprotected: bool = False


HAZARDS = {
    "blow": Hazard("a blow", "HP"),
    "fall": Hazard("a fall", "yards", "stunt", "Bruised"),
    "soft-fall": Hazard("a fall on soft ground", "yards", "stunt", "Bruised"),
    "drowning": Hazard("lack of air", "rounds", "endure", "Winded", physical=False),
    **{name: Hazard(f"a {name} explosion", "Range", "stunt", "Stunned", loss) for name, loss in BLASTS.items()},
    "limited-fire": Hazard("limited fire", "rounds", "endure", "Burned", 1),
    "medium-fire": Hazard("medium fire", "rounds", "endure", "Burned", 2),
    "high-fire": Hazard("high fire", "rounds", "endure", "Burned", 3),
    **{
        f"{level}-{source}": Hazard(f"{level} {source}", unit, "endure", "Sick", loss, False, source == "radiation")
        for source in ("radiation", "poison")
        for level, unit, loss in (("low", "hours", 1), ("moderate", "half hours", 2), ("severe", "quarter hours", 3))
    },
    "critical-radiation": Hazard("critical radiation", "minutes"),
}


def blast_at(level: str, distance: int) -> int:
    return max(0, BLASTS[level] - _BLAST_FADES * distance)


def expose(game: Chronicle, who: Character, source: str, amount: int | None = None, save: bool | None = None) -> None:
    """Without an `amount` it is the least: one unit, or inside a blast. `save` overrules whether a roll is allowed."""
    hazard = HAZARDS[source]
    checks.require_able(who)
    city.set_out(game)
    if source == "critical-radiation":
        harm.doom(game, who, hazard.name)
        return
    losses = _losses(who, source, int(source not in BLASTS) if amount is None else amount)
    if not any(losses):
        game.tell("heal", f"comes through {hazard.name} unharmed.", who)
    for loss in filter(None, losses):
        purpose = Save(source, loss, FIGHT * bool(game.fighter(who)))
        if hazard.action and (not hazard.unprotected if save is None else save):
            checks.roll(game, Check(who.id, hazard.action, purpose, f"against {hazard.name}, to save {loss} HP"))
        else:
            purpose.settle(game, who, Ruling(0))


def _losses(who: Character, source: str, amount: int) -> list[int]:
    """Return the Hit Points at stake in each spell of exposure."""
    once = {"blow": amount, "fall": amount // 2, "soft-fall": amount // 4, "drowning": amount - who.score("muscle")}
    if source in once or source in BLASTS:
        return [max(0, once[source]) if source in once else blast_at(source, amount)]
    if amount > _MOST_SPELLS:
        raise RuleError(f"That counts in {HAZARDS[source].unit}. Give at most {_MOST_SPELLS} at a time.")
    return [HAZARDS[source].loss] * amount


@record
class Save(Purpose):
    """Each success saves a Hit Point."""

    source: str
    loss: int
    during: str

    @property
    def matter(self) -> str:
        return self.during

    @property
    def gradual(self) -> bool:
        return True

    def needs(self, game: Chronicle, who: Character) -> int:
        return self.loss

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        hazard = HAZARDS[self.source]
        harm.hurt(game, who, self.loss - result.successes, hazard.name, physical=hazard.physical, leaves=hazard.leaves)
