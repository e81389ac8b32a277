"""What a Survivor can attack with, and in which manners."""

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.state import Figure, Item
from bot.rules.attacks import PAIR, Attack, Manner, Style, key_of, weapon_name, without_manner
from bot.rules.inventory import DEPLETED, card_of, in_backpack, in_hand, item_name, names, not_carried

WAYS: Value[Attack, list[str]] = Value("each manner in which the weapon can make this attack")
STOWED_TOO: Value[Figure, bool] = Value("whether a Survivor can attack from the Backpack now")
DUAL: Value[Card, bool] = Value("whether two of a weapon attack together")


def wielded(game: Game, figure: Figure) -> list[tuple[str, Card]]:
    """Return each way to use what is in Hand, a Dual pair first."""
    return _paired(game, figure, in_hand(game, figure))


def usable(game: Game, figure: Figure) -> list[tuple[str, Card]]:
    """Return what a Survivor can attack with: what is in Hand and, where a rule allows it, what is stowed."""
    if not figure.backpack or not game.value_for(figure, STOWED_TOO, False):
        return wielded(game, figure)
    stowed = ((weapon + Manner.STOWED, card) for weapon, card in _paired(game, figure, figure.backpack))
    return [*wielded(game, figure), *stowed]


def at_hand(game: Game, attack: Attack) -> tuple[Item, ...]:
    """Return the cards among which an attack's weapon is."""
    figure = game.state.figures[attack.survivor]
    return figure.backpack if attack.made(Manner.STOWED) else in_hand(game, figure)


def ways(game: Game, figure: Figure, style: Style, weapon: str, zone: str) -> list[str]:
    hooks = game.hooks(figure)
    if WAYS not in hooks.changes:
        return [weapon]
    return hooks.value(game, WAYS, Attack(figure.id, style, weapon, zone), [weapon])


def is_dual(game: Game, figure: Figure, card: Card) -> bool:
    return bool(card.melee or card.ranged) and game.hooks(figure).value(game, DUAL, card, card.dual)


def _paired(game: Game, figure: Figure, held: tuple[Item, ...]) -> list[tuple[str, Card]]:
    if len(held) < 2:
        return [(held[0].key, game.components.card[held[0].card])] if held and held[0].mark != DEPLETED else []
    found: dict[str, Card] = {}
    for item in held:
        key, card = item.key, game.components.card[item.card]
        if item.mark == DEPLETED:
            continue
        if key not in found:
            found[key] = card
        elif is_dual(game, figure, card):
            found = {key + PAIR: card, **found}
    return list(found.items())


def why_not_wielded(game: Game, figure: Figure, weapon: str, what: str) -> str:
    """Say why a weapon is not one to attack with. `what` is the kind of weapon that it would take."""
    name, key = game.name(figure.id), key_of(weapon)
    held = [item.key for item in in_hand(game, figure)]
    if f"{card_of(key)}~{DEPLETED}" in held and (key not in held or DEPLETED in key or PAIR in weapon):
        return f"{name}'s {item_name(game, card_of(key))} is Depleted. Refill it at a Nozzle or from a Steam Bottle."
    if key and key not in held:
        if any(item.key == key for item in figure.backpack):
            return in_backpack(game, figure, key)
        return not_carried(game, figure, key)
    if weapon != without_manner(weapon):
        return f"{name} cannot use the {weapon_name(game, weapon)} now. Try the plain {item_name(game, key)}."
    return f"That takes {'a Dual pair' if key != weapon else what} in Hand. {name} holds {names(game, held)}."
