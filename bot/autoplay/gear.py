"""What cards are worth to a Survivor, in about the kills that an Action with them brings."""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.arms import arms
from bot.autoplay.bearer import Bearer, bearer
from bot.autoplay.cards import Cards, cards_of, fires, with_cards
from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.state import Figure

_STOCKPILE = 0.85  # each further Molotov is worth a little less
_GADGET = 0.12
_SPARE = 0.04
_ARMOR = 1.0  # times the share of blows that it stops
_HEIRLOOM = 0.05  # a card that is still there in the next mission
_NO_BREAK = 5 / 6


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
