"""What Survivors stand to suffer in a Zone: in the coming Zombie Phase, and from the zombies that it leaves there."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.arms import Arms
from bot.autoplay.breeds import approach, come_alike
from bot.autoplay.sides import friends_first
from bot.content.components import Zombie
from bot.dice.pools import binomial
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.engine.terrain import SURVIVOR
from bot.rules.adrenaline import danger
from bot.rules.classic.breeds.toxic import TOXIC
from bot.rules.clock import is_night
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.shooters import SHOOTER
from bot.rules.spawning import DECK, active_spawns
from bot.rules.western.vade_retro import Halted

Zones = frozenset[str]

IMMUNE = 3  # the toughness at which ordinary weapons fail
_PINNING = 3  # the zombies in a Zone that leave no Action to walk out with
_SHARED_SHOT = 0.5  # what is left of shooting into a Zone with friends in it
_NEIGHBOUR = 0.5  # what is left of the help of a teammate in the next Zone
_LUCK = 1.0  # the variance in a turn's kills, for each zombie to be killed


class Fighter(NamedTuple):
    """A Survivor who can take `spare` Wounds and stand. If `settled`, they stay in `zone` this round.

    They have `to_spend` Actions more this round. `stake` is what their fall would cost. If they have a `ward`, it
    would also leave a Companion defenceless. Their Armor `saves` this share of the blows. A Wound costs them a
    `forfeit` in cards, and toxic blood does nothing if they are `proof` against it.
    """

    zone: str
    spare: int
    actions: int
    arms: Arms
    settled: bool
    to_spend: int = 0
    stake: float = weights.DEATH
    ward: bool = False
    saves: float = 0
    forfeit: float = 0
    proof: bool = False

    @property
    def rate(self) -> float:
        return max(self.arms.melee, self.arms.ranged)


class _Threat(NamedTuple):
    """What is coming to a Zone: Wounds, the `pack` that ends up there, new zombies, and those a round further off.

    `guns` are the Shooters that will see it from outside.
    """

    wounds: float
    pack: Horde
    newcomers: float
    looming: int
    guns: int


def heft(zombie: Zombie) -> int:
    """Return a zombie's toughness, as far as it makes a difference."""
    return min(zombie.toughness, IMMUNE)


def harm(spare_health: int, wounds: float, stake: float = weights.DEATH) -> float:
    """Weigh Wounds that are shared among Survivors who can take `spare_health` of them and live."""
    fatal = max(0.0, wounds - spare_health)
    dread = weights.WOUND * (1 + weights.FRAILTY / (1 + spare_health))
    return wounds * dread + stake * min(fatal, 1 + fatal / 10)


class Danger:
    """Weighs peril, going by the zombie cards that have not been drawn yet."""

    def __init__(self, game: Game) -> None:
        self.kinds, self.terrain, self.spawns = game.components.zombie, game.terrain, _likely_spawns(game)
        # Noise that no team could match holds zombies where it is, for as long as they see nobody.
        loud = (zone for zone, noise in din(game).items() if noise > len(game.survivors))
        self._lures = {zone: {zone} if is_night(game) else set(game.terrain.sight(zone)) for zone in loud}
        self._reach = 2 * max(zombie.actions for zombie in self.kinds.values())
        self._halted, self._walker = game.get(Halted).group, next(iter(self.kinds))
        self._scenario, self._alike = game.scenario, come_alike(game)
        self._friends_first = friends_first(game)
        self._perils: dict[Hashable, float] = {}
        deck, level = game.state.decks[DECK], danger(game)
        cards = [game.components.zombie_card[name] for name in deck.pile or deck.discards]
        # The chance that a kind gets an extra Activation, and that a Spawn Zone has a Rush of each size.
        self.extra, self.rushes = defaultdict[str, float](float), defaultdict[float, float](float)
        # The zombies that a card places on average, and those of them that rush.
        self.newcomers = self.rushers = 0.0
        # The chance of each number of times that the Shooters fire.
        self.volleys = binomial(len(self.spawns), sum(card.shooter for card in cards) / max(1, len(cards)))
        for card in cards:
            kind, amount, chance = card.zombie_at(level), card.amounts[level], 1 / len(cards)
            places = card.effect != "activation" and kind in self.kinds
            if not places or self.kinds[kind].trait == "seeks":
                self.extra[kind] += chance * len(self.spawns) * bool(amount)
            if places and card.effect in ("spawn", "rush"):
                self.newcomers += chance * amount
                if card.effect == "rush":
                    self.rushes[amount] += chance
                    self.rushers += chance * amount

    def of_team(self, team: Sequence[Fighter], zombies: Mapping[str, Horde], board: Hashable, lit: Zones) -> float:
        """Weigh the peril of every Zone with Survivors. `board` stands for these zombies, to remember answers by."""
        held, total = {fighter.zone for fighter in team if fighter.settled}, 0.0
        busy = frozenset(held.intersection(zombies))
        for zone in dict.fromkeys(fighter.zone for fighter in team):
            walk = self.terrain.distances(SURVIVOR, zone)
            near = tuple(fighter for fighter in team if walk.get(fighter.zone, 2) <= 1)
            peril = self._perils.get(key := (zone, near, busy, board, lit))
            if peril is None:
                threat = self._threat(zone, zombies, busy, lit)
                peril = self._perils[key] = self._peril(zone, near, threat, zombies.get(zone, {}), zone in held)
            # Those who have yet to act can still get themselves out of trouble.
            total += peril if zone in held else peril * weights.UNSETTLED
        return total

    def _peril(self, zone: str, near: Sequence[Fighter], threat: _Threat, inside: Horde, held: bool) -> float:
        size = sum(threat.pack.values())
        peril = weights.LOOMING * _shortfall(threat.looming + size, _kills(near)) if threat.looming else 0
        if not (size or threat.newcomers or threat.guns):
            return peril
        party = [fighter for fighter in near if fighter.zone == zone]
        spare = sum(fighter.spare for fighter in party)
        # The share of the pack that should outlive the turns of the teammates who have yet to act.
        left = 1.0
        if size and held and all(self.kinds[kind].toughness < IMMUNE for kind in threat.pack):
            left /= 1 + weights.COVER * sum(other.rate * other.to_spend for other in near) / size
        if self._friends_first and held and inside:
            threat, left = self._after_a_brawl(party, threat, inside, left)
        standing = self._outlasting(zone, near, threat, left)
        # One or two can be walked away from, at the price of the Actions that it takes.
        wounds = left * threat.wounds + weights.SIEGE * standing * min(1, standing / _PINNING)
        peril += weights.TOLL * min(_PINNING, standing) * len(party) + weights.BOTHER * (left * size + threat.newcomers)
        stake = _stake(party)
        wounds *= 1 - weights.ARMOR * sum(fighter.saves for fighter in party) / len(party)
        if party[0].forfeit:
            peril += self._aftermath(party, threat, wounds, left)
        return peril + harm(spare, wounds, stake) + self._bad_cards(zone, spare, stake, threat, left)

    def _after_a_brawl(
        self, party: Sequence[Fighter], threat: _Threat, inside: Horde, left: float
    ) -> tuple[_Threat, float]:
        """Nobody can shoot into a Zone with friends in it, so those there who have yet to act will fight."""
        hardest = 2 if any(fighter.arms.heavy and fighter.to_spend for fighter in party) else 1
        foes = [(self.kinds[kind], count) for kind, count in inside.items()]
        foes = [(zombie, count) for zombie, count in foes if zombie.toughness <= hardest and zombie.breed != TOXIC]
        if not (needed := sum(zombie.toughness * count for zombie, count in foes)):
            return threat, left
        kills = weights.BRAWL * sum(fighter.arms.melee * fighter.to_spend for fighter in party)
        outlive = min(left, _shortfall(needed, kills) / needed)
        bites = sum(zombie.actions * zombie.wounds * count for zombie, count in foes)
        wounds = left * threat.wounds - (left - outlive) * bites
        left -= (left - outlive) * sum(count for _, count in foes) / sum(threat.pack.values())
        return threat._replace(wounds=wounds / left), left

    def _aftermath(self, party: Sequence[Fighter], threat: _Threat, wounds: float, left: float) -> float:
        """Weigh the cards that Wounds cost, the deaths after the first, and the spray of Toxics killed up close."""
        forfeit = sum(fighter.forfeit for fighter in party) / len(party)
        further = min(len(party), wounds - sum(fighter.spare for fighter in party)) - 1
        toxic = sum(count for kind, count in threat.pack.items() if self.kinds[kind].breed == TOXIC)
        spray = 0 if any(fighter.proof for fighter in party) else weights.SPRAY * left * toxic
        deaths = max(0, further) * max(fighter.stake for fighter in party) / 2
        return forfeit * (wounds + spray) + weights.WOUND * spray + deaths

    def _threat(self, target: str, zombies: Mapping[str, Horde], busy: Zones, lit: Zones) -> _Threat:
        """Take it that all zombies come that nothing holds where they are."""
        walk, wounds, looming, pack = self.terrain.distances(self._walker, target), 0, 0, Horde()
        guns = 0
        for zone, horde, steps in self._coming(target, zombies):
            lured = zone in self._lures and target not in self._lures[zone] and target not in lit
            stays = lured or (steps > 0 and zone in busy)
            if SHOOTER in horde and (stays or steps > 1):
                guns += horde[SHOOTER] * self._will_see(zone, target, stays)
            if stays or steps > self._reach:
                continue
            activations = 2 if lit and not lit.isdisjoint(self.terrain.sight(zone)) else 1
            for kind, number in horde.items():
                zombie, still = self.kinds[kind], min(number, self._halted.get(zone, {}).get(kind, 0))
                count = number - still
                if still and not steps:
                    pack[kind] = still
                looming += still * heft(zombie) * (0 < steps <= zombie.actions)
                if not count:
                    continue
                if (actions := zombie.actions * activations) >= steps:
                    wounds += count * (actions - steps) * zombie.wounds
                    pack[kind] = pack.get(kind, 0) + count
                elif actions + zombie.actions >= steps:
                    looming += count * heft(zombie)
        near = [steps for spawn in self.spawns if (steps := walk.get(spawn, 2)) <= 1]
        return _Threat(wounds, pack, sum(self.rushers if steps else self.newcomers for steps in near), looming, guns)

    def _coming(self, target: str, zombies: Mapping[str, Horde]) -> list[tuple[str, Horde, int]]:
        """Return each group that has a way to the target, with its Zone and the Actions that the way takes."""
        if self._alike:
            walk = self.terrain.distances(self._walker, target)
            return [(zone, horde, walk[zone]) for zone, horde in zombies.items() if zone in walk]
        return [
            (zone, {kind: count}, steps)
            for zone, horde in zombies.items()
            for kind, count in horde.items()
            if (steps := approach(self._scenario, self.terrain, kind, target).get(zone)) is not None
        ]

    def _will_see(self, zone: str, target: str, stays: bool) -> bool:
        """Whether a zombie sees the target once it has had its step towards it."""
        sight, walk = self.terrain.sight(target), self.terrain.distances(SURVIVOR, target)
        if stays:
            return zone in sight
        return any(step in sight and walk[step] < walk[zone] for step in self.terrain.neighbours(SURVIVOR)[zone])

    def _bad_cards(self, zone: str, spare: int, stake: float, threat: _Threat, left: float) -> float:
        """Weigh the Wounds that an extra Activation, a Rush or the Shooters would add."""
        blows = list(self.rushes.items()) if zone in self.spawns else []
        if guns := threat.guns + left * threat.pack.get(SHOOTER, 0):
            blows += [(guns * volleys, chance) for volleys, chance in self.volleys.items()]
        for kind, count in threat.pack.items():
            zombie = self.kinds[kind]
            blows.append((left * count * zombie.actions * zombie.wounds, min(1, self.extra[zombie.family or kind])))
        wounds = left * threat.wounds
        before = harm(spare, wounds, stake)
        return sum(chance * (harm(spare, wounds + more, stake) - before) for more, chance in blows)

    def _outlasting(self, zone: str, near: Sequence[Fighter], threat: _Threat, left: float) -> float:
        """Return how many zombies should still be in the Zone after the next Player Phase."""
        by_toughness = [threat.newcomers, 0.0, 0.0]
        for kind, count in threat.pack.items():
            by_toughness[heft(self.kinds[kind]) - 1] += left * count * self.kinds[kind].actions
        light, heavy, immune = by_toughness
        if any(self.kinds[kind].trait == "stench" for kind in threat.pack):
            return light + heavy + immune
        kills = heavy_kills = 0.0
        armoured = any(self.kinds[kind].breed == "berserker" for kind in threat.pack)
        friends = sum(other.zone == zone for other in near) * self._friends_first
        for other in near:
            inside = other.zone == zone
            shielded = immune or (heavy and not other.arms.heavy) or armoured or friends > inside
            shots = 0 if shielded else _SHARED_SHOT * (other.arms.point_blank if inside else other.arms.ranged)
            actions, rate = other.actions * (1 if inside else _NEIGHBOUR), max(other.arms.melee, shots)
            kills += actions * rate
            heavy_kills += actions * min(rate, other.arms.heavy)
        return immune + max(_shortfall(light + heavy, kills), _shortfall(heavy, heavy_kills))


def _stake(party: Sequence[Fighter]) -> float:
    """The least missed goes down first, and a Companion is the safer the more others stand with her."""
    exposed = weights.DEATH / len(party) ** 2 if any(fighter.ward for fighter in party) else 0
    return min(fighter.stake for fighter in party) + exposed


def _kills(fighters: Iterable[Fighter]) -> float:
    return sum(fighter.rate * fighter.actions for fighter in fighters)


def _likely_spawns(game: Game) -> list[str]:
    """Return the active Spawn Zones, and those of the colour of an Objective that is about to be taken."""
    walks = [game.terrain.distances(SURVIVOR, figure.zone) for figure in game.team]
    near = {
        colour for zone, colour in game.get(Objectives).left.items() if any(walk.get(zone, 3) < 3 for walk in walks)
    }
    active = active_spawns(game)
    drawn = [zone for zone, colour in game.mission.spawns.items() if zone in active or colour in near]
    return [*drawn, *(Counter(active) - Counter(drawn)).elements()]


def _shortfall(needed: float, mean_kills: float) -> float:
    """Approximate by how many a turn's kills fall short, on average."""
    gap = needed - mean_kills
    return min(needed, (gap + sqrt(gap * gap + _LUCK * min(needed, mean_kills))) / 2)
