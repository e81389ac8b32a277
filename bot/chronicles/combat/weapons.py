"""A weapon as it is in one Survivor's hands, with their Skills."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chronicles.character import Character, Item
from bot.chronicles.pools import Bonus
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear

_SLUGGER = 2


class Arm(NamedTuple):
    """One weapon, a Dual pair or, with no `items`, bare hands or whatever comes to them."""

    gear: Gear
    items: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.gear.name} ×2" if self.is_pair else self.gear.name

    @property
    def is_pair(self) -> bool:
        return len(self.items) > 1

    @property
    def melee(self) -> bool:
        return self.gear.reach is None

    @property
    def is_bare(self) -> bool:
        """Bare hands are no weapon, and so gain nothing from a Skill with weapons."""
        return self.melee and not self.items

    def reaches(self, who: Character, distance: int) -> bool:
        if self.gear.reach is None:
            return distance == 0
        near, far = self.gear.reach
        return near <= distance <= far + who.has("longshot") or (distance == 0 and who.has("point-blank"))

    def damage(self, who: Character) -> int:
        if not self.melee:
            return self.gear.damage + who.has("bullseye")
        if self.is_bare:
            return self.gear.damage
        return max(self.gear.damage, _SLUGGER * who.has("slugger")) + who.has("super-strength")

    def accuracy(self, who: Character) -> int:
        return self.gear.accuracy - (who.has("precision") and not (self.is_bare or self.gear.blast))

    def is_noisy(self, who: Character) -> bool:
        explodes = self.gear.blast not in (None, "molotov")
        return explodes or ("noisy" in self.gear.traits and not who.has("low-profile"))

    def dice(self, who: Character, enemies: int) -> tuple[Bonus, ...]:
        if self.is_bare:
            return ()
        swarm, expert = ("barbarian", "swordmaster") if self.melee else ("full-auto", "gunslinger")
        weapons = max(1, len(self.items))
        own = Bonus(self.name, self.gear.dice * weapons)
        if who.has(swarm) and enemies > own.dice:
            own = Bonus(book().skills[swarm].name, enemies)
        return own, Bonus(book().skills[expert].name, weapons * who.has(expert))


def arms(who: Character, items: Sequence[Item] | None = None) -> list[Arm]:
    """Return the ways to use these items, or else those that are ready."""
    weapons = [item for item in (who.held("ready") if items is None else items) if item.gear.is_weapon]
    usable = [item for item in weapons if item.works and not item.empty]
    if len(usable) == 2 and usable[0].gear == usable[1].gear:
        gear = usable[0].gear
        is_dual = not gear.blast and ("dual" in gear.traits or who.has("ambidextrous"))
        return [Arm(gear, tuple(item.id for item in (usable if is_dual else usable[:1])))]
    return [Arm(item.gear, (item.id,)) for item in usable]


def stock(name: str) -> Arm:
    return Arm(book().gear[name])
