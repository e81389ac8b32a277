"""Shuffling, drawing and discarding, for any deck."""

from collections.abc import Iterable

from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.state import Deck, Item

STARTING = "starting"
# Where the starting cards of Survivors beyond the sixth come from: no real deck.
STARTING_COPY = "starting-copy"

_EMPTY = Deck(())

STACKED: Value[str, tuple[str, ...]] = Value("the cards that a mission has put on top of a deck")


def is_starting(item: Item) -> bool:
    return item.deck in (STARTING, STARTING_COPY)


def shuffle(game: Game, deck: str, cards: Iterable[str]) -> None:
    """Make these cards the deck's draw pile."""
    discards = game.state.decks.get(deck, _EMPTY).discards
    game.state.decks[deck] = Deck(game.state.chance.shuffled(cards), discards)


def shuffle_afresh(game: Game) -> None:
    """Shuffle every draw pile, under whatever is left of the cards that the mission put on top."""
    for deck, (pile, discards) in game.state.decks.items():
        stacked = game.value(STACKED, deck, ())
        tails = (stacked[first:] for first in range(len(stacked) + 1))
        top = next(tail for tail in tails if pile[: len(tail)] == tail)
        game.state.decks[deck] = Deck((*top, *game.state.chance.shuffled(pile[len(top) :])), discards)


def draw(game: Game, deck: str, *, reshuffle: bool = False) -> str | None:
    pile, discards = game.state.decks[deck]
    if not pile and reshuffle:
        pile, discards = game.state.chance.shuffled(discards), ()
    if not pile:
        return None
    game.state.decks[deck] = Deck(pile[1:], discards)
    return pile[0]


def pull(game: Game, deck: str, card: str) -> bool:
    """Take a given card out of the draw pile and shuffle the rest. Return whether it was there."""
    pile = list(game.state.decks[deck].pile)
    if card not in pile:
        return False
    pile.remove(card)
    shuffle(game, deck, pile)
    return True


def discard(game: Game, deck: str, card: str) -> None:
    pile, discards = game.state.decks.get(deck, _EMPTY)
    game.state.decks[deck] = Deck(pile, (*discards, card))
