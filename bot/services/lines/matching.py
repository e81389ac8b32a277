"""Turns an order into an action, on the board as it stands by then."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.content.classic import HELICOPTER
from bot.content.names import listed, slug
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules.attacks import Manner
from bot.rules.cars.fleet import Cars
from bot.rules.classic.allies.team_actions import FROM_HERE, LENT, Coordinate
from bot.rules.classic.vehicles.stash import Retrieve, Stash, Trunks
from bot.rules.doors import closed_doors
from bot.rules.flashlights import SearchByLight
from bot.rules.inventory import card_of, item_name, join_keys, names
from bot.rules.steam.refills import NOZZLE
from bot.rules.trade import tradable
from bot.services.caller import RefusedError
from bot.services.lines.reading import ATTACK, Order, Words, begins_a_word, starting_with
from bot.services.orders import order_for, takings

_LIGHT = frozenset(("flashlight", "light", "lit"))
_ALL_OUT = frozenset(("all", "out", "allout"))
_MANNERS = {
    Manner.ALL_OUT: _ALL_OUT,
    Manner.STEAM: frozenset(("full", "steam", "fullsteam")),
    Manner.DOUBLED: frozenset(("double", "doubled")),
    Manner.FANNED: frozenset(("fan", "fanning", "fanned")),
    Manner.LIT: _LIGHT,
}
_BOTH = frozenset(("dual", "pair", "both", "two", "2", "and"))


def actions(orders: Sequence[Order], now: Callable[[], Game]) -> Iterator[tuple[int, Callable[[], Action]]]:
    """Yield each order's place, and a way to get its action. The caller plays one before it asks for the next.

    Going on to another Survivor ends the turn in hand, and a turn that has ended by itself needs no "end".
    """
    round_ = now().state.round
    for index, order in enumerate(orders):
        playing = [turn.survivor for turn in now().state.turns[-1:]]
        if index and playing == [last := orders[index - 1].survivor] and last != order.survivor:
            yield index, partial(Action, last, "end")
        over = index and order.survivor == orders[index - 1].survivor and order.survivor not in playing
        if not (order.verb == "end" and (over or now().state.round != round_)):
            yield index, partial(action_for, now(), order)


def action_for(game: Game, order: Order) -> Action:
    """What cannot be matched is passed on, for the rules to explain."""
    figure, verb, words = game.state.figures[order.survivor], order.verb, order.words
    if verb in (ATTACK, "melee", "shoot", "throw", "detonate"):
        return _attack(game, figure, order)
    if verb == "trade" or (verb == "take" and "from" in words):
        return _trade(game, figure, words, taking=verb == "take")
    match verb:
        case "move":
            return order_for(game, figure, verb, (order.zone,))
        case "open":
            doors = list(closed_doors(game, figure.zone))
            zone = order.zone or (doors[0] if len(doors) == 1 else None)
            return order_for(game, figure, verb, (zone, _card(game, figure, words)))
        case "reorganize":
            return order_for(game, figure, verb, (_cards(game, figure, words) or None,))
        case "search":
            return order_for(game, figure, SearchByLight.name if _LIGHT.intersection(words) else verb)
        case "take":
            return _take(game, figure, order)
        case "end" | "noise":
            return order_for(game, figure, verb)
    return _OF_SEVERAL.get(verb, _by_description)(game, figure, order)


def _take(game: Game, figure: Figure, order: Order) -> Action:
    """With no more words, take what is most pressing."""
    words, verbs = tuple(word for word in order.words if word != "card"), game.hooks(figure).verbs
    if not words:
        return order_for(game, figure, "take")
    here = {action: verbs[action.verb].describe(game, figure, action.args) for action in takings(game, figure)}
    for action in (action for action, told in here.items() if _begin(words, told)):
        return action
    advice = (
        f"What is possible: {listed(here.values(), 'or')}." if here else "For a card of theirs: take Katana from Amy"
    )
    raise RefusedError(f"There is no '{' '.join(words)}' to take in {figure.zone}. {advice}")


def _attack(game: Game, figure: Figure, order: Order) -> Action:
    said = re.sub(r"\bsteam (?=monster|bottle)|\bdouble (?=bar)", "", " ".join(order.words)).split()  # no manners
    manner = "".join(each for each, words in _MANNERS.items() if words.intersection(said))
    zombies = {word for each in game.components.zombies for word in slug(f"{each.name} {each.plural}").split("-")}
    passed_over = _BOTH.union(zombies, *_MANNERS.values(), ["bottle"])
    words = tuple(word for word in said if word not in passed_over and not _is_a_count(word))
    weapon, verb = _card(game, figure, words), order.verb
    if "bottle" in said and "detonate" in game.hooks(figure).verbs:
        verb = "detonate"
    elif Manner.FANNED in manner or (verb == "throw" and weapon):
        verb = "shoot"
    if verb == ATTACK:
        card = game.components.card.get(slug(weapon or ""))
        cards = [card] if card else [game.components.card[item.card] for item in figure.hands]
        at_hand = order.zone in (None, figure.zone) and figure.zone in game.state.zombies
        blade, gun = any(each.melee for each in cards), any(each.ranged for each in cards)
        verb = "melee" if blade and (at_hand or not gun) else "shoot"
    if verb == "melee" and order.zone not in (None, figure.zone):
        raise RefusedError(
            f"Melee reaches only {game.name(figure.id)}'s own Zone, {figure.zone}. Move to {order.zone}."
        )
    return order_for(game, figure, verb, (weapon,) if verb == "melee" else (order.zone, weapon), manner)


def _is_a_count(word: str) -> bool:
    return len(word) == 1 and word.isdigit()


def _trade(game: Game, figure: Figure, words: Words, *, taking: bool) -> Action:
    others = [each.id for each in game.team if each is not figure]
    words = tuple(word[:-1] if word[:-1] in others and word.endswith("s") else word for word in words)  # "Amy's"
    found = ((word, starting_with(word, others)) for word in sorted(words, key=lambda word: word not in others))
    word, partner = next(((word, meant[0]) for word, meant in found if len(meant) == 1), ("", ""))
    if not partner:
        raise RefusedError("Say who to trade with. Write it like: give Amy Pistol and Water for Katana.")
    gift, _, request = " ".join(["", *(each for each in words if each not in (word, "from")), ""]).partition(" for ")
    gift, request = (request, gift) if taking else (gift, request)
    given, taken = _cards(game, figure, gift.split()), _cards(game, game.state.figures[partner], request.split())
    return order_for(game, figure, "trade", (partner, given, taken))


def _groups(words: Sequence[str]) -> list[Words]:
    """Return the words between one "and" and the next."""
    return [tuple(group) for is_and, group in groupby(words, "and".__eq__) if not is_and]


def _cards(game: Game, holder: Figure, words: Sequence[str]) -> str:
    """Return the names of several cards, with commas between. A plural means two alike."""
    found = []
    for group in _groups(words):
        if name := _card(game, holder, tuple(word for word in group if word not in _BOTH)):
            two = _BOTH.intersection(group) or (group[-1].endswith("s") and not begins_a_word(group[-1], slug(name)))
            found += [name] * (2 if two else 1)
    return ", ".join(found)


def _card(game: Game, holder: Figure, words: Words) -> str | None:
    """Return the name of the carried card that the words begin, in the singular or the plural."""
    if not words:
        return None
    carried = list(dict.fromkeys(map(card_of, tradable(game, holder))))
    exact = [card for card in carried if "-".join(words) in (card, f"{card}s")]
    found = exact or [card for card in carried if _begin(words, item_name(game, card))]
    if len(found) > 1:
        could_be = listed((item_name(game, card) for card in found), "or")
        raise RefusedError(f"'{' '.join(words)}' could be the {could_be}. Type a little more of it.")
    if not found and slug(" ".join(words)) not in game.components.card:
        has = names(game, carried)
        raise RefusedError(
            f"'{' '.join(words)}' is no Zone, and no card of {game.name(holder.id)}'s, who carries {has}."
        )
    return item_name(game, found[0]) if found else " ".join(words)


def _begin(words: Words, text: str) -> bool:
    return all(begins_a_word(word, slug(text)) or word.removesuffix("s") in slug(text).split("-") for word in words)


def _by_description(game: Game, figure: Figure, order: Order) -> Action:
    """Match any other verb by the words that its buttons have, so that a new one needs nothing here."""
    verb = game.hooks(figure).verbs[order.verb]
    every = [action.args for action in legal_actions(game, figure.id, verb.name)]
    every = every or [args for args, _ in verb.options(game, figure)]
    told = {args: verb.describe(game, figure, args) for args in every}
    at = verb.slots.index("zone") if "zone" in verb.slots else 0
    fitting = [args for args in told if order.zone in (None, *args[at : at + 1]) and _begin(order.words, told[args])]
    fitting = [args for args in fitting if args[1:] == (NOZZLE,)] or fitting  # a Refill that uses nothing up
    if len(fitting) == 1 or not every:
        return Action(figure.id, verb.name, fitting[0] if fitting else ())
    choices = listed((told[args] for args in (fitting or every)[:6]), "or")
    raise RefusedError(f"{'Say which' if fitting else 'That is not possible. What is'}: {choices}.")


def _team_action(game: Game, figure: Figure, order: Order) -> Action:
    """With no Zone it starts from here, and with no names it takes all who are able."""
    [card] = [word for word in order.words if word in LENT][:1] or [""]
    words = [word for word in order.words if word not in (card, "action", "and", "from", "all", FROM_HERE)]
    others = [each.id for each in game.team]
    named = [starting_with(word, others) for word in words]
    if not card or any(len(meant) != 1 for meant in named):
        raise RefusedError("Give the card, and any Zone and crew, as in 'team move C4 with Amy'.")
    zone = order.zone or FROM_HERE
    crews = (each.args[2] for each in legal_actions(game, figure.id, order.verb) if each.args[:2] == (card, zone))
    crew = join_keys({figure.id, *(name for [name] in named)}) if named else next(crews, "")
    return Action(figure.id, order.verb, (card, zone, crew))


def _at_the_trunk(game: Game, figure: Figure, order: Order) -> Action:
    """Any of the cards can be named, with "and" between them."""
    cars = [car for car in game.get(Cars).at(figure.zone) if car.kind != HELICOPTER]
    if not cars:
        return Action(figure.id, order.verb)
    car = max(cars, key=lambda car: len(set(car.id.split("-")).intersection(order.words)))
    stashed = replace(figure, hands=(), backpack=game.get(Trunks).cards.get(car.id, ()))
    holder = figure if order.verb == Stash.name else stashed
    words = tuple(word for word in order.words if word not in ("from", "car", "trunk", *car.id.split("-")))
    keys = [item.key for item in holder.inventory]
    if words != ("all",) and (words or keys[1:]):
        keys = _keys(game, holder, words)
    return Action(figure.id, order.verb, (car.id, join_keys(keys)))


def _keys(game: Game, holder: Figure, words: Words) -> list[str]:
    """Return the key of each card that is named, or else its name, for the rules to refuse."""
    left, keys = list(holder.inventory), []
    for group in _groups(words):
        item = next((item for item in left if _begin(group, item_name(game, item.key))), None)
        keys.append(left.pop(left.index(item)).key if item else "-".join(group))
    return keys


# The verbs that take any number of names, and so do not list every way.
_OF_SEVERAL = {Coordinate.name: _team_action, Stash.name: _at_the_trunk, Retrieve.name: _at_the_trunk}
