"""What cards are worth to a Survivor, in about the kills that an Action with them brings."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple
from weakref import ref

from bot.autoplay import weights
from bot.autoplay.goals import wanted_blessings, wanted_bursts, wanted_fires
from bot.autoplay.lead import doors_left
from bot.autoplay.sides import allies
from bot.content.components import Card, Components
from bot.content.model import LEVELS
from bot.engine.budget import FREE_ACTIONS
from bot.engine.chance import Chance
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.engine.state import Figure, Grant, Item, State
from bot.rules.attacks import BACKPACK_ACTION, Attack, Manner, Style, profile, ways, wielded
from bot.rules.clock import DUSK, Clock, is_dark_at
from bot.rules.conditions import in_force, party
from bot.rules.inventory import CAPACITY, DEPLETED, free_slots
from bot.rules.odds import odds
from bot.rules.reload import WITH_RELOAD
from bot.rules.western.holy_water import BLESSES

Cards = tuple[str, ...]

_TARGETS = 3  # the zombies in a usual Zone, beyond which hits are wasted
_STOCKPILE = 0.85  # each further Molotov is worth a little less
_RELOADING = 0.6
_FURTHER = 0.15
_LIFETIME = 2  # the attacks that a weapon must outlast for All-Out dice to count
_GADGET = 0.12
_SPARE = 0.04
_ARMOR = 1.0  # times the share of blows that it stops
_HEIRLOOM = 0.05  # a card that is still there in the next mission
_NO_BREAK = 5 / 6
_DAZZLE = 0.6  # what is left of a shot by Flashlight, which rouses the zombies


class Arms(NamedTuple):
    """The kills an Action brings: in Melee, by shots at Range 0, by shots further off, and of Fatties."""

    melee: float = 0
    point_blank: float = 0
    ranged: float = 0
    heavy: float = 0

    @property
    def worth(self) -> float:
        return 0.45 * max(self.melee, self.ranged) + 0.3 * self.melee + 0.3 * self.ranged + 0.35 * self.heavy


class Bearer(NamedTuple):
    """Everything but the cards themselves that their worth depends on.

    `tool` is the worth of opening doors, and `fire` that of starting one. `stowed` weapons can attack too.
    `bottle`, `holy` and `water` are the worth of a Steam Bottle, of Holy Water and of Water to sprinkle.
    `supplies` are the cards that a goal wants and no teammate carries. Ultrared weapons work for one who is `red`.
    """

    scenario_ref: ref[Scenario]
    survivor: str
    learned: tuple[Grant, ...]
    night: bool
    tool: float = 0
    fire: float = 0
    stowed: bool = False
    bottle: float = 0
    holy: float = 0
    water: float = 0
    supplies: Cards = ()
    red: bool = False

    @property
    def scenario(self) -> Scenario:
        """It is held weakly, or the caches that a bearer is a key of would keep finished missions in memory."""
        scenario = self.scenario_ref()
        assert scenario is not None
        return scenario

    @property
    def components(self) -> Components:
        return self.scenario.box.components


def bearer(game: Game, figure: Figure) -> Bearer:
    others = [other for other in allies(game, figure) if other.id != figure.id]
    holders = sum(any(game.components.card[item.card].door for item in other.inventory) for other in others)
    tool = 0 if not doors_left(game) or holders > 1 else weights.TOOL if holders else weights.ONLY_TOOL
    hour, fire = game.get(Clock).hour, weights.ONLY_MOLOTOV * bool(wanted_fires(game))
    if fire and game.components.made:  # few are made, so one is held back for the goal and no more
        fire *= not any(can_burn(game, other) for other in others)
    night = hour is not None and is_dark_at((hour + 1) % 24)
    stowed = BACKPACK_ACTION in game.value_for(figure, FREE_ACTIONS, ())
    working = game.skills(figure)  # without those that a contagion takes away
    learned = tuple(grant for grant in figure.learned if grant in working)
    bottle = weights.BOTTLE + weights.SOUGHT * bool(wanted_bursts(game))
    holy = weights.HOLY_WATER + weights.SOUGHT * bool(wanted_blessings(game))
    water = holy * game.value_for(figure, BLESSES, False)
    supplies, red = _supplies(game, figure), is_red(figure)
    return Bearer(ref(game.scenario), figure.id, learned, night, tool, fire, stowed, bottle, holy, water, supplies, red)


def _supplies(game: Game, figure: Figure) -> Cards:
    if not (wanted := [card for goal in in_force(game) for card in goal.carried or ()]):
        return ()
    others = (each for each in party(game) if each.id != figure.id and not each.companion)
    return with_cards(tuple(wanted), lost=(item.card for each in others for item in each.inventory))


def is_red(figure: Figure) -> bool:
    return figure.level == LEVELS.index("red")


def costs_a_card(game: Game, figure: Figure) -> bool:
    """Whether a Wound takes up a slot of the inventory."""
    if CAPACITY not in game.scenario.hooks.changes:
        return False
    hurt = figure.copy()
    hurt.health -= 1
    return free_slots(game, hurt) < free_slots(game, figure)


def can_burn(game: Game, figure: Figure) -> bool:
    return bool(fires([game.components.card[item.card] for item in figure.inventory]))


def fires(cards: Sequence[Card]) -> int:
    """Return how often these cards can set a Zone on fire, as they are."""
    fuels = {card.fuel for card in cards if card.blaze}
    return sum(bool(card.blaze and not card.fuel) or card.id in fuels for card in cards)


def cards_of(items: Iterable[Item]) -> Cards:
    """A Depleted weapon counts for nothing."""
    return tuple(sorted(item.card for item in items if item.mark != DEPLETED))


def with_cards(cards: Cards, gained: Iterable[str] = (), lost: Iterable[str] = ()) -> Cards:
    result = [*cards, *gained]
    for card in lost:
        if card in result:
            result.remove(card)
    return tuple(sorted(result))


@lru_cache(4096)
def arms(who: Bearer, hands: Cards, carried: Cards) -> Arms:
    """Return what these Hands can do, with the Survivor's Skills and the ammunition that they carry."""
    card, who = who.components.card, Bearer(*who[:4], red=who.red)
    gadgets = tuple({name: None for name in carried if card[name].skills and not card[name].is_weapon})
    weapons = [_try_out(who, (name,) * hands.count(name), gadgets if card[name].ammo else ()) for name in set(hands)]
    return _best_of(weapons)


@lru_cache(2048)
def _try_out(who: Bearer, hands: Cards, backpack: Cards) -> Arms:
    """Ask the rules for the odds in a game with nothing but targets in it, so that every Skill has its say."""
    lit = next((zone.id for zone in who.scenario.board.zones.values() if not zone.place.dark), None)
    figure = Figure(who.survivor, 0, lit or who.scenario.box.mission.start[0], 1, learned=who.learned)
    figure.level = LEVELS.index("red") * who.red
    figure.hands, figure.backpack = (tuple(Item(name, "") for name in names) for names in (hands, backpack))
    game = Game(who.scenario, State(Chance(""), {figure.id: figure}))
    game.put(Clock(DUSK if who.night else None))
    attacks = [
        Attack(figure.id, style, way, figure.zone)
        for weapon, card in wielded(game, figure)
        for style in _styles(card)
        for way in ways(game, figure, style, weapon, figure.zone)
    ]
    return _best_of([_one_attack(game, attack) for attack in attacks])


def _styles(card: Card) -> list[Style]:
    lines: dict[Style, object] = {"melee": card.melee, "ranged": card.ranged}
    return [style for style, line in lines.items() if line]


def _one_attack(game: Game, attack: Attack) -> Arms:
    weakest, line = min(game.components.zombies, key=lambda zombie: zombie.toughness), attack.line(game)
    game.state.zombies[attack.zone] = {weakest.id: _TARGETS}
    chances = odds(game, attack)
    empties = (line.reload or attack.made(Manner.FANNED)) and not game.value(WITH_RELOAD, attack, False)
    kills = chances.mean_kills * (_RELOADING if empties else 1) * (_DAZZLE if attack.made(Manner.LIT) else 1)
    kills *= (1 - chances.mishap) ** _LIFETIME
    heavy = kills * (profile(game, attack).damage > weakest.toughness)
    if attack.style == "melee":
        return Arms(melee=kills, heavy=heavy)
    least, most = line.range
    return Arms(point_blank=kills * (not least), ranged=kills * (1 + _FURTHER * (most - 1)), heavy=heavy)


def _best_of(several: list[Arms]) -> Arms:
    return Arms(*map(max, zip(Arms(), *several, strict=True)))


@lru_cache(2048)
def best_hands(who: Bearer, carried: Cards, holding: str | None = None) -> Cards:
    """Return the best weapons to hold, of those that include `holding`."""
    card = who.components.card
    weapons = [name for name in carried if card[name].is_weapon]
    pairs = [pair for pair in combinations(weapons, min(2, len(weapons))) if holding in (None, *pair)]
    return max(pairs, key=lambda pair: hands_worth(who, pair, carried), default=())


def hands_worth(who: Bearer, hands: Cards, carried: Cards) -> float:
    """A Hand that adds nothing in a fight is best filled with a Molotov or a tool."""
    card = who.components.card
    ready = sum(2 * bool(card[name].blaze or card[name].holy) + bool(card[name].door and who.tool) for name in hands)
    return arms(who, hands, carried).worth + _SPARE * ready


@lru_cache(4096)
def kit_worth(who: Bearer, carried: Cards) -> float:
    """Return what a whole inventory is worth, with the best of it in Hand."""
    for made in who.components.made:
        if set(made.parts).issubset(carried):
            return kit_worth(who, with_cards(carried, [made.id], made.parts))
    cards = [who.components.card[name] for name in carried]
    molotovs, hands = fires(cards), best_hands(who, carried)
    campaign = "campaign-sheets" in who.scenario.box.rules
    stowed = best_hands(who, with_cards(carried, lost=hands)) if who.stowed else ()
    return (
        arms(who, hands, carried).worth
        + weights.STOWED * arms(who, stowed, carried).worth
        + who.fire * bool(molotovs)
        + _HEIRLOOM * sum(_NO_BREAK**card.keep for card in cards if card.keep and campaign)
        + weights.MOLOTOV * math.pow(molotovs, _STOCKPILE)
        + who.tool * any(card.door for card in cards)
        + _GADGET * len({card.id for card in cards if card.skills and not card.is_weapon})
        + _SPARE * sum(card.is_weapon or bool(card.food) or 3 * card.repairs for card in cards)
        + _western_worth(who, cards)
        + _classic_worth(who, cards)
    )


def _classic_worth(who: Bearer, cards: list[Card]) -> float:
    if not (made := who.components.made):
        return 0
    names = Counter(card.id for card in cards)
    halves = sum(any(part in names for part in card.parts) for card in made if card.blaze)
    return (
        weights.SUPPLY * (names & Counter(who.supplies)).total()
        + weights.PART * (weights.MOLOTOV + who.fire) * halves
        + weights.HOMEMADE * fires(cards)
        + weights.GUARD * sum(card.guards for card in cards)
        + weights.FODDER * len(cards)
    )


def _western_worth(who: Bearer, cards: list[Card]) -> float:
    holy = sum(who.holy if card.holy else who.water * card.water for card in cards) / (who.holy or 1)
    saves = max((7 - card.armor for card in cards if card.armor), default=0) / 6
    bottles = sum(card.bottle for card in cards)
    return who.holy * math.pow(holy, _STOCKPILE) + who.bottle * math.pow(bottles, _STOCKPILE) + _ARMOR * saves


def least_loss(game: Game, figure: Figure, count: int) -> float:
    """Return what a kit loses by giving up so many cards."""
    who, cards = bearer(game, figure), cards_of(figure.inventory)
    kept = combinations(cards, max(0, len(cards) - count))
    return kit_worth(who, cards) - max(kit_worth(who, rest) for rest in kept)


def break_loss(who: Bearer, carried: Cards, weapon: str) -> float:
    """Return what a kit loses to a Break: the weapon, or a Repair Kit in its place."""
    card = who.components.card
    lost = next((name for name in carried if card[name].repairs), weapon)
    return kit_worth(who, carried) - kit_worth(who, with_cards(carried, lost=[lost]))


class Find(NamedTuple):
    """What a card from a deck should add to a kit, and the chance that it is an ambush instead."""

    gain: float
    ambush: float


def find(game: Game, who: Bearer, carried: Cards, deck: str, *, weapons_only: bool = False) -> Find:
    """Go by the cards that have not been seen yet."""
    left, card = game.state.decks[deck], game.components.card
    pile = left.pile or (left.discards if game.components.deck[deck].reshuffles else ())
    return _find(who, carried, tuple(n for n in pile if card[n].is_weapon or card[n].ambush) if weapons_only else pile)


@lru_cache(256)
def _find(who: Bearer, carried: Cards, pile: Cards) -> Find:
    if not pile:
        return Find(0, 0)
    card, copies = who.components.card, sorted(Counter(pile).items())
    worth = sum(count * kit_worth(who, with_cards(carried, [name])) for name, count in copies) / len(pile)
    return Find(worth - kit_worth(who, carried), sum(bool(card[name].ambush) for name in pile) / len(pile))
