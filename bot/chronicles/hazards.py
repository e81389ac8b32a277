"""Harm from anything but an enemy."""

from typing import NamedTuple

from bot.chronicles import checks, city, harm
from bot.chronicles.character import IMPAIRING, Character, Condition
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
    "poison": Hazard("poison", "doses", "endure", "Poisoned"),
}


def blast_at(level: str, distance: int) -> int:
    return max(0, BLASTS[level] - _BLAST_FADES * distance)


def expose(game: Chronicle, who: Character, source: str, amount: int | None = None, save: bool | None = None) -> None:
    """Without an `amount` it is the least: one unit, or inside a blast. `save` overrules whether a roll is allowed."""
    hazard = HAZARDS[source]
    checks.require_able(who)
    game.require_attention()
    city.set_out(game)
    during = FIGHT if game.fighter(who) else ""
    may_save = bool(hazard.action) and (not hazard.unprotected if save is None else save)
    if source == "critical-radiation":
        harm.doom(game, who, hazard.name)
    elif source == "poison" and may_save:
        checks.roll_through(game, Check(who.id, hazard.action, Resisting(during), "against poison"))
    elif source == "poison":
        Resisting(during).settle(game, who, Ruling(0))
    elif may_save and any(losses := _losses(who, source, amount)):
        for loss in losses:
            why = f"against {hazard.name}, to save {loss} HP"
            checks.roll_through(game, Check(who.id, hazard.action, Save(source, loss, during), why))
    else:
        Save(source, sum(_losses(who, source, amount)), during).settle(game, who, Ruling(0))


def _losses(who: Character, source: str, amount: int | None) -> list[int]:
    """Return the Hit Points at stake in each spell of exposure."""
    if source in BLASTS:
        return [blast_at(source, amount or 0)]
    amount = 1 if amount is None else amount
    once = {"blow": amount, "fall": amount // 2, "soft-fall": amount // 4, "drowning": amount - who.score("muscle")}
    if source in once:
        return [max(0, once[source])]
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

    gradual = True

    def needs(self, game: Chronicle, who: Character) -> int:
        return self.loss

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        hazard = HAZARDS[self.source]
        if result.successes >= self.loss:
            game.tell("heal", f"comes through {hazard.name} unharmed.", who)
        harm.hurt(game, who, self.loss - result.successes, hazard.name, physical=hazard.physical, leaves=hazard.leaves)


@record
class Resisting(Purpose):
    """Ordinary poison costs no Hit Points."""

    during: str

    @property
    def matter(self) -> str:
        return self.during

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes:
            game.tell("heal", "shakes the poison off.", who)
        else:
            harm.suffer(game, who, Condition(HAZARDS["poison"].leaves, IMPAIRING))
