"""What cards are worth, in about the kills that an Action with them brings."""

from collections.abc import Iterable

from bot.content.components import AttackLine, Card
from bot.engine.game import Game
from bot.rules.inventory import card_of

_BLAZE = 1.5
_DOOR = 1.5


def card_worth(game: Game, key: str) -> float:
    card = game.components.card[card_of(key)]
    if card.is_weapon:
        return _punch(card) + _DOOR * bool(card.door)
    return 0.7 if card.skills else 0.1


def hands_worth(game: Game, keys: Iterable[str], *, doors_ahead: bool) -> float:
    cards = [game.components.card[card_of(key)] for key in keys]
    best, second = [*sorted(map(_punch, cards), reverse=True), 0, 0][:2]
    paired = len(cards) == 2 and cards[0] is cards[1] and cards[0].dual
    shoots = any(card.ranged for card in cards)
    opens = doors_ahead and any(card.door for card in cards)
    return best + second * (1 if paired else 0.3) + 0.4 * shoots + _DOOR * opens


def _punch(card: Card) -> float:
    return _BLAZE if card.blaze else max((_line(line) for line in (card.melee, card.ranged) if line), default=0)


def _line(line: AttackLine) -> float:
    hits = line.dice * (7 - line.accuracy) / 6
    return hits * (1.4 if line.damage > 1 else 1) * (1 + 0.2 * line.range[1]) * (0.65 if line.reload else 1)
