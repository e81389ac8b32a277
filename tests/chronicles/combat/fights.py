"""Fights in which every die is scripted."""

import re

from bot.chronicles.character import Orders
from bot.chronicles.combat import assault, hordes
from bot.chronicles.combat.hordes import Staging
from bot.chronicles.world import Opening, Shelter
from tests.chronicles.scenes import Scene

foes = hordes.pack_of
QUIET = (2,)  # a roll for noise that draws nothing


def rolled(dice, successes=0, heads=0):
    """Return faces of which none can be forced."""
    return (1,) * heads + (6,) * successes + (2,) * (dice - successes - heads)


class Brawl(Scene):
    """Unless a test says otherwise, nobody Evades, no split is asked about, and a fight opens in contact."""

    def __init__(self):
        super().__init__()
        self.game.settings.ask_split = "never"

    def add(self, name, *gear, skills=(), evade="never", targets="auto", **scores):
        return super().add(name, *gear, skills=skills, orders=Orders(evade=evade, targets=targets), **scores)

    def do(self, deed, *given, dice=(), **named):
        drawn = self.game.chance.counter
        told = super().do(deed, *given, dice=dice, **named)
        assert self.game.chance.counter == drawn, f"more dice were rolled than were given:\n{told}"
        return told

    def meet(self, packs, dice=(), distance=0, **staging):
        return self.do(hordes.meet, packs, Staging(distance=distance, **staging), dice=dice)

    def besiege(self, packs, *openings, assets=(), dice=(), **staging):
        """Start an assault on a shelter with these openings, each a "door" or a "window"."""
        hp = {"door": 15, "window": 5}
        made = [Opening(f"{kind.title()} {at}", kind, hp[kind], hp[kind]) for at, kind in enumerate(openings, 1)]
        self.game.district = "uptown"
        self.game.shelter = Shelter("Home", "House", len(made), "uptown", made, [*assets])
        return self.do(assault.begin, packs, Staging(**staging), dice=dice)

    def option(self, owner, label):
        """Return the first option whose label starts this way, if there is one."""
        return next((option for _, option in self._options(owner) if option.label.startswith(label)), None)

    def dice(self, owner, label):
        assert self.option(owner, label), f"{label!r} is not among {self.labels(owner)}"
        return int(re.search(r"\((\d+) di", self.option(owner, label).label)[1])

    def roll(self, owner, label, successes=0, heads=0, then=()):
        """Choose an option that names its dice, and have them fall this way."""
        return self.choose(owner, label, (*rolled(self.dice(owner, label), successes, heads), *then))

    def end(self, *owners, dice=()):
        """End these turns, and return what the last one brings."""
        for owner in owners[:-1]:
            self.choose(owner, "End turn")
        return self.choose(owners[-1], "End turn", dice)

    def asked(self, owner):
        return [prompt.text(self.game) for prompt in self.game.prompts.values() if prompt.owner == owner]

    @property
    def enemies(self):
        return hordes.roster(self.game.fight.packs) if self.game.fight else ""

    @property
    def round(self):
        return self.game.fight.round

    def place(self, owner):
        return self.game.fight.fighters[owner].distance


def alone(packs, *gear, **sheet):
    """Return a fight that Ann is in by herself, and Ann."""
    fight = Brawl()
    ann = fight.add("Ann", *gear, **sheet)
    fight.meet(packs)
    return fight, ann


def together(packs, *gear, **sheet):
    """Return a fight with Ann, as described, and Bob, who has nothing. Then the two of them."""
    fight = Brawl()
    ann, bob = fight.add("Ann", *gear, **sheet), fight.add("Bob")
    fight.meet(packs)
    return fight, ann, bob
