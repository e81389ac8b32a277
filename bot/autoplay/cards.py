"""An inventory as the computer player thinks of it: card ids in order."""

from collections.abc import Iterable, Sequence

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.state import Figure, Item
from bot.rules.inventory import DEPLETED

Cards = tuple[str, ...]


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
