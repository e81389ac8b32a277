"""Reads actions as people type them. Whatever cannot be matched is passed on, for the rules to explain."""

import re
from collections.abc import Callable, Iterable
from itertools import product

from bot.content.names import folded, hint, listed, slug
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.engine.verbs import Action, Args
from bot.render.offers import Offer, offers
from bot.rules.attacks import PAIR, Manner, key_of, weapon_name, without_manner
from bot.rules.beams import Beams
from bot.rules.flashlights import SearchByLight
from bot.rules.inventory import item_name, join_keys
from bot.rules.western.gatling import GATLING
from bot.rules.wielding import usable
from bot.services.caller import RefusedError
from bot.services.seats import survivor_named
from bot.services.tables import require_player, started
from bot.store.table import Table

Typed = tuple[str | None, ...]

# Autocomplete cuts a value off here.
_LONGEST = 100
# The verbs that "take" stands for, the most pressing first.
_TAKINGS = ("rescue", "read", "take", "load", "loot")
# What parts one step or card from the next, and what may stand between the words of a name.
_PARTING = re.compile(r"\b(?:and|then|for|from)\b|&|\.\s", re.IGNORECASE)
_WITHIN_A_NAME = r"[\s.&!-]+"


def candidates(table: Table, user: int, typed: str | None = None) -> list[str]:
    """Return the Survivors that a user may mean: the one named, else theirs who are up, else all of theirs."""
    game = started(table)
    if typed:
        return [survivor_named(game.components, typed, list(game.state.figures))]
    require_player(table, user)
    own = table.party.hand(user)
    on_board = [survivor for survivor in own if not game.state.figures[survivor].fate]
    return [survivor for survivor in needed(game) if survivor in own] or on_board or own


def zone_named(game: Game, typed: str) -> str:
    if zone := game.board.find(typed):
        return zone
    names = (each.place.name or each.id for each in game.board.zones.values())
    raise RefusedError(f"There is no Zone '{typed}' on this map. {hint(typed, names)}")


def long_names(game: Game) -> list[str]:
    """Return the ids that must not be read a word at a time, such as that of Salt and Pepper, the longest first."""
    cards = (card.id for card in game.components.cards if _PARTING.search(card.name))
    return sorted((name for name in (*game.state.figures, *cards) if "-" in name), key=len, reverse=True)


def with_names_whole(game: Game, typed: str) -> str:
    """Return the text in small letters, with underscores between the words of each long name."""
    text = folded(typed)
    for name in long_names(game):
        text = re.sub(rf"(?<!\w){name.replace('-', _WITHIN_A_NAME)}(?=s?(?!\w))", name.replace("-", "_"), text)
    return text


def read_order(table: Table, user: int, survivor: str | None, verb: str, typed: Typed = (), manner: str = "") -> Action:
    game = started(table)
    return order_for(game, game.state.figures[_one_survivor(table, user, survivor)], verb, typed, manner)


def order_for(game: Game, figure: Figure, verb: str, typed: Typed = (), manner: str = "") -> Action:
    """Return the action for a verb and what was typed for each slot. A slot may be left out if there is one way.

    `manner` is each `Manner` that the weapon is to be used in.
    """
    if verb == "take":
        return _to_take(game, figure)
    if verb == SearchByLight.name and not legal_actions(game, figure.id, verb):
        verb = "search"
    if verb == "search" and not legal_actions(game, figure.id, verb) and legal_actions(game, figure.id, "rummage"):
        verb = "rummage"
    if verb == "shoot":
        verb = _way_to_aim(game, figure, typed[-1])
        typed = typed[: len(game.hooks(figure).verbs[verb].slots)]
    manner = "".join(each for each in Manner if each in manner)
    if figure.id in game.get(Beams).of:
        manner = manner.replace(Manner.LIT, "")
    slots = game.hooks(figure).verbs[verb].slots
    values: dict[str, str | None] = {}
    for slot, text in zip(slots, typed, strict=True):
        holder = game.state.figures[str(values["partner"])] if slot == "request" else figure
        values[slot] = None if text is None else _SLOTS[slot](game, holder, text)
    if weapon := values.get("weapon"):
        stowed = Manner.STOWED * _only_stowed(game, figure, without_manner(weapon))
        values["weapon"] = without_manner(weapon) + "".join(each for each in Manner if each in weapon + manner + stowed)
    return Action(figure.id, verb, _completed(game, figure, verb, values, manner))


def _only_stowed(game: Game, figure: Figure, weapon: str) -> bool:
    able = [each for each, _ in usable(game, figure)]
    return weapon not in able and weapon + Manner.STOWED in able


def takings(game: Game, figure: Figure) -> list[Action]:
    """Return all that there is to pick up here, the most pressing first."""
    verbs = game.hooks(figure).verbs
    known = [verbs[name] for name in _TAKINGS if name in verbs]
    return [Action(figure.id, verb.name, args) for verb in known for args, _ in verb.options(game, figure)]


def _to_take(game: Game, figure: Figure) -> Action:
    """Return the most pressing thing to pick up here, even if the rules will refuse it."""
    here, verbs = takings(game, figure), game.hooks(figure).verbs
    legal = [action for action in here if action in legal_actions(game, figure.id, action.verb)]
    return next(iter(legal or here), Action(figure.id, "read" if "read" in verbs else "take"))


def every_offer(table: Table, user: int) -> dict[str, Offer]:
    """Return all that a user can do now, each under the name that `/act` knows it by."""
    game, survivors = started(table), dict.fromkeys([*candidates(table, user), *table.party.hand(user)])
    return {f"{game.name(name)}: {offer.label}": offer for name in survivors for offer in offers(game, name)}


def read_offer(table: Table, user: int, typed: str) -> Action:
    game, known = started(table), every_offer(table, user)
    meant = [
        name for name, offer in known.items() if slug(typed) in (slug(name), slug(offer.label), slug(name[:_LONGEST]))
    ]
    if len(meant) > 1:
        raise RefusedError(f"Several of your Survivors could do that. Put the name first, as in '{meant[0]}'.")
    if meant:
        return known[meant[0]].action
    my_turn = user in table.party.needed(game) and not game.state.pause
    advice = hint(typed, known) if my_turn else f"The game is waiting for {listed(map(game.name, needed(game)))}."
    raise RefusedError(f"'{typed}' is not something that you can do now. {advice}")


def standing_zone(game: Game, typed: str) -> str:
    """Return a Zone that something can be put in."""
    zone = zone_named(game, typed)
    if not game.board.zones[zone].cells:
        raise RefusedError(f"{zone} is not on the board now, with the Train where it is. Name another Zone.")
    return zone


def _one_survivor(table: Table, user: int, typed: str | None) -> str:
    game, meant = started(table), candidates(table, user, typed)
    if len(meant) > 1 and meant[0] in needed(game) and not game.state.pause:
        raise RefusedError(f"Say who goes first, {listed(map(game.name, meant), 'or')}, in the survivor option.")
    return meant[0]


def _way_to_aim(game: Game, figure: Figure, weapon: str | None) -> str:
    """Whatever else is aimed at a Zone goes by `/shoot` too, but only by name: none of it is anyone's default."""
    card = game.components.card.get(key_of(_weapon(game, figure, weapon or "")))
    if card is None:
        return "shoot"
    if card.id == GATLING and GATLING in game.hooks(figure).verbs:
        return GATLING
    return "throw" if card.blaze else "sprinkle" if card.holy or card.water else "shoot"


def _completed(game: Game, figure: Figure, verb: str, values: dict[str, str | None], manner: str) -> Args:
    given = list(values.values())
    if None not in given:
        return tuple(map(str, given))

    def fitting(options: Iterable[Args]) -> list[Args]:
        if values.get("weapon", "") is None:
            options = (args for args in options if args[-1] == without_manner(args[-1]) + manner)
        return [args for args in options if all(value in (None, arg) for value, arg in zip(given, args, strict=True))]

    ways = fitting(action.args for action in legal_actions(game, figure.id, verb))
    if not ways and manner and (plainly := _completed(game, figure, verb, values, "")) and all(plainly):
        return (*plainly[:-1], plainly[-1] + manner)  # for the rules to refuse
    if not ways:
        refused = fitting(args for args, _ in game.hooks(figure).verbs[verb].options(game, figure))
        return refused[0] if refused else tuple(value or "" for value in given) if any(given) else ()
    for index, slot in enumerate(values):
        choices = list(dict.fromkeys(args[index] for args in ways))
        # Both of a Dual pair, and the quietest tool, are what anyone would take.
        choices = choices[:1] if slot == "tool" else [choice for choice in choices if not _is_half(choice, choices)]
        if len(choices) > 1:
            names = (weapon_name(game, choice) if slot == "weapon" else choice for choice in choices)
            raise RefusedError(f"Say which {slot}: {listed(names, 'or')}.")
        ways = [args for args in ways if args[index] == choices[0]]
    return ways[0]


def _is_half(weapon: str, among: list[str]) -> bool:
    return any(PAIR in other and other.replace(PAIR, "") == weapon for other in among)


def _card(game: Game, holder: Figure, typed: str) -> str:
    name = slug(typed)
    by_name = (item.key for item in holder.inventory if name == slug(item_name(game, item.key)))
    by_card = (item.key for item in holder.inventory if name == item.card)
    return next(by_name, None) or next(by_card, name)


def _cards(game: Game, holder: Figure, typed: str) -> str:
    names = re.split(r"[,;+&]|\band\b", with_names_whole(game, typed))
    return join_keys(_card(game, holder, name) for name in names if slug(name))


def _weapon(game: Game, holder: Figure, typed: str) -> str:
    risks = ["", *(risk + twice for risk in (Manner.ALL_OUT, Manner.STEAM) for twice in ("", Manner.DOUBLED))]
    every = map("".join, product(dict(usable(game, holder)), risks, ("", Manner.FANNED), ("", Manner.LIT)))
    named = (weapon for weapon in every if slug(weapon_name(game, weapon)) == slug(typed))
    return next(named, None) or _card(game, holder, typed)


_SLOTS: dict[str, Callable[[Game, Figure, str], str]] = {
    "zone": lambda game, _, typed: game.board.find(typed) or typed,
    "partner": lambda game, _, typed: survivor_named(game.components, typed, list(game.state.figures)),
    "weapon": _weapon,
    "tool": _card,
    "hands": _cards,
    "gift": _cards,
    "request": _cards,
}
