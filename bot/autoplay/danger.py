"""What Survivors stand to suffer in a Zone: in the coming Zombie Phase, and from the zombies that it leaves there."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.gear import Arms
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.engine.terrain import SURVIVOR
from bot.rules.adrenaline import danger
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.spawning import DECK, active_spawns

IMMUNE = 3  # the toughness at which ordinary weapons fail
_PINNING = 3  # the zombies in a Zone that leave no Action to walk out with
_SHARED_SHOT = 0.5  # what is left of shooting into a Zone with friends in it
_NEIGHBOUR = 0.5  # what is left of the help of a teammate in the next Zone
_LUCK = 1.0  # the variance in a turn's kills, for each zombie to be killed


class Fighter(NamedTuple):
    """A Survivor who can take `spare` Wounds and live. If `settled`, they stay in `zone` this round."""

    zone: str
    spare: int
    actions: int
    arms: Arms
    settled: bool


class _Threat(NamedTuple):
    """What is coming to a Zone: Wounds, the `pack` that ends up there, new zombies, and those a round further off."""

    wounds: int
    pack: Horde
    newcomers: float
    looming: int


def harm(spare_health: int, wounds: float) -> float:
    """Weigh Wounds that are shared among Survivors who can take `spare_health` of them and live."""
    fatal = max(0.0, wounds - spare_health)
    dread = weights.WOUND * (1 + weights.FRAILTY / (1 + spare_health))
    return wounds * dread + weights.DEATH * min(fatal, 1 + fatal / 10)


class Danger:
    """Weighs peril, going by the zombie cards that have not been drawn yet."""

    def __init__(self, game: Game) -> None:
        self.kinds, self.terrain, self.spawns = game.components.zombie, game.terrain, _likely_spawns(game)
        # Noise that no team could match holds zombies where it is, for as long as they see nobody.
        self._lures = {zone for zone, noise in din(game).items() if noise > len(game.survivors)}
        self._reach = 2 * max(zombie.actions for zombie in self.kinds.values())
        self._perils: dict[Hashable, float] = {}
        deck, level = game.state.decks[DECK], danger(game)
        cards = [game.components.zombie_card[name] for name in deck.pile or deck.discards]
        # The chance that a kind gets an extra Activation, and that a Spawn Zone has a Rush of each size.
        self.extra, self.rushes = defaultdict[str, float](float), defaultdict[float, float](float)
        # The zombies that a card places on average, and those of them that rush.
        self.newcomers = self.rushers = 0.0
        for card in cards:
            amount, chance = card.amounts[level], 1 / len(cards)
            if card.effect == "activation" or card.zombie not in self.kinds:
                self.extra[card.zombie] += chance * len(self.spawns) * bool(amount)
            else:
                self.newcomers += chance * amount
                if card.effect == "rush":
                    self.rushes[amount] += chance
                    self.rushers += chance * amount

    def of_team(self, team: Sequence[Fighter], zombies: Mapping[str, Horde], board: Hashable) -> float:
        """Weigh the peril of every Zone with Survivors. `board` stands for these zombies, to remember answers by."""
        held, total = {fighter.zone for fighter in team if fighter.settled}, 0.0
        busy = frozenset(held.intersection(zombies))
        for zone in dict.fromkeys(fighter.zone for fighter in team):
            walk = self.terrain.distances(SURVIVOR, zone)
            near = tuple(fighter for fighter in team if walk.get(fighter.zone, 2) <= 1)
            peril = self._perils.get(key := (zone, near, busy, board))
            if peril is None:
                peril = self._perils[key] = self._peril(zone, near, self._threat(zone, zombies, busy), zone in held)
            # Those who have yet to act can still get themselves out of trouble.
            total += peril if zone in held else peril * weights.UNSETTLED
        return total

    def _peril(self, zone: str, near: Sequence[Fighter], threat: _Threat, held: bool) -> float:
        size = sum(threat.pack.values())
        peril = weights.LOOMING * _shortfall(threat.looming + size, _kills(near)) if threat.looming else 0
        if not (size or threat.newcomers):
            return peril
        party = [fighter for fighter in near if fighter.zone == zone]
        spare = sum(fighter.spare for fighter in party)
        # The share of the pack that should outlive the turns of the teammates who have yet to act.
        left = 1.0
        if size and held and all(self.kinds[kind].toughness < IMMUNE for kind in threat.pack):
            left /= 1 + weights.COVER * _kills(other for other in near if not other.settled) / size
        standing = self._outlasting(zone, near, threat, left)
        # One or two can be walked away from, at the price of the Actions that it takes.
        wounds = left * threat.wounds + weights.SIEGE * standing * min(1, standing / _PINNING)
        peril += weights.TOLL * min(_PINNING, standing) * len(party) + weights.BOTHER * (left * size + threat.newcomers)
        return peril + harm(spare, wounds) + self._bad_cards(zone, spare, threat, left)

    def _threat(self, target: str, zombies: Mapping[str, Horde], busy: frozenset[str]) -> _Threat:
        """Take it that all zombies come that nothing holds where they are."""
        walk, wounds, looming, pack = self.terrain.distances(SURVIVOR, target), 0, 0, Horde()
        for zone, horde in zombies.items():
            steps = walk.get(zone)
            if steps is None or steps > self._reach or (steps and zone in busy):
                continue
            if zone not in self._lures or target in self.terrain.sight(zone):
                for kind, count in horde.items():
                    zombie = self.kinds[kind]
                    if zombie.actions >= steps:
                        wounds += count * (zombie.actions - steps) * zombie.wounds
                        pack[kind] = pack.get(kind, 0) + count
                    elif zombie.actions * 2 >= steps:
                        looming += count * zombie.toughness
        newcomers = 0.0
        for spawn in self.spawns:
            if (steps := walk.get(spawn, 2)) <= 1:
                newcomers += self.rushers if steps else self.newcomers
        return _Threat(wounds, pack, newcomers, looming)

    def _bad_cards(self, zone: str, spare: int, threat: _Threat, left: float) -> float:
        """Weigh the Wounds that an extra Activation or a Rush would add."""
        blows = list(self.rushes.items()) if zone in self.spawns else []
        for kind, count in threat.pack.items():
            zombie = self.kinds[kind]
            blows.append((left * count * zombie.actions * zombie.wounds, min(1, self.extra[zombie.family or kind])))
        wounds = left * threat.wounds
        before = harm(spare, wounds)
        return sum(chance * (harm(spare, wounds + more) - before) for more, chance in blows)

    def _outlasting(self, zone: str, near: Sequence[Fighter], threat: _Threat, left: float) -> float:
        """Return how many zombies should still be in the Zone after the next Player Phase."""
        by_toughness = [threat.newcomers, 0.0, 0.0]
        for kind, count in threat.pack.items():
            by_toughness[min(self.kinds[kind].toughness, IMMUNE) - 1] += left * count * self.kinds[kind].actions
        light, heavy, immune = by_toughness
        if any(self.kinds[kind].trait == "stench" for kind in threat.pack):
            return light + heavy + immune
        kills = heavy_kills = 0.0
        for other in near:
            inside = other.zone == zone
            shielded = immune or (heavy and not other.arms.heavy)
            shots = 0 if shielded else _SHARED_SHOT * (other.arms.point_blank if inside else other.arms.ranged)
            actions, rate = other.actions * (1 if inside else _NEIGHBOUR), max(other.arms.melee, shots)
            kills += actions * rate
            heavy_kills += actions * min(rate, other.arms.heavy)
        return immune + max(_shortfall(light + heavy, kills), _shortfall(heavy, heavy_kills))


def _kills(fighters: Iterable[Fighter]) -> float:
    return sum(max(fighter.arms.melee, fighter.arms.ranged) * fighter.actions for fighter in fighters)


def _likely_spawns(game: Game) -> list[str]:
    """Return the active Spawn Zones, and those of the colour of an Objective that is about to be taken."""
    walks = [game.terrain.distances(SURVIVOR, figure.zone) for figure in game.team]
    near = {
        colour for zone, colour in game.get(Objectives).left.items() if any(walk.get(zone, 3) < 3 for walk in walks)
    }
    active = active_spawns(game)
    return [zone for zone, colour in game.mission.spawns.items() if zone in active or colour in near]


def _shortfall(needed: float, mean_kills: float) -> float:
    """Approximate by how many a turn's kills fall short, on average."""
    gap = needed - mean_kills
    return min(needed, (gap + sqrt(gap * gap + _LUCK * min(needed, mean_kills))) / 2)
