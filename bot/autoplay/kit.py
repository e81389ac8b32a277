"""Looking after the inventory: what to hold, what to trade and when to eat."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.bearer import Bearer, bearer
from bot.autoplay.cards import cards_of, with_cards
from bot.autoplay.gear import best_hands, kit_worth
from bot.autoplay.goals import aims, wanted_fires
from bot.autoplay.leads.lead import doors_left
from bot.autoplay.levels import adrenaline_worth
from bot.autoplay.outlook import Outlook
from bot.autoplay.verbs.fighting import bulk
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure, Item
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.classic.competitive import are_rivals
from bot.rules.companions import followers
from bot.rules.inventory import DEPLETED, JOIN, card_of, free_slots, split_keys
from bot.rules.trade import Trade, partners
from bot.rules.western.holy_water import BLESSES, Sprinkle

_WORTH_A_TRADE = 0.3
_WORTH_A_FIRE = 6


class Deal(NamedTuple):
    """A trade, and what it adds to the two kits together."""

    gain: float
    action: Action


def grips(outlook: Outlook) -> Iterator[tuple[Action, int, tuple[Item, ...]]]:
    """Yield the ways to reorganize that are worth a thought, with their price and the cards then in Hand."""
    game, figure, card = outlook.game, outlook.figure, outlook.game.components.card
    walk = game.terrain.distances(SURVIVOR, figure.zone)
    door = any(walk.get(side, 3) < 3 for edge in doors_left(game) for side in game.board.edges[edge].sides)
    near = [zombies for zone, zombies in game.state.zombies.items() if walk.get(zone, 4) < 4]
    horde = any(bulk(game, zombies) >= _WORTH_A_FIRE for zombies in near)
    has_tool = any(card[item.card].door for item in figure.hands)
    stowed = [card[item.card] for item in figure.backpack]
    fire = horde or any(walk.get(zone, 4) < 4 for zone in wanted_fires(game))
    needed = [each.id for each in stowed if (door and each.door and not has_tool) or (fire and each.blaze)]
    needed += [each.id for each in stowed if each.holy and any(walk.get(at, 4) < 4 for at in Sprinkle().targets(game))]
    wanted = {best_hands(outlook.bearer, outlook.carried, holding) for holding in (None, *needed)}
    for action, price in legal_actions(game, figure.id, "reorganize").items():
        hands = tuple(next(item for item in figure.inventory if item.key == key) for key in split_keys(action.args[0]))
        if cards_of(hands) in wanted:
            yield action, price, hands


def meal(game: Game, figure: Figure) -> Action | None:
    """Return food to eat, unless that would raise the Danger Level too early, or it is Water to sprinkle."""
    for action in legal_actions(game, figure.id, "eat"):
        card = game.components.card[action.args[0]]
        if adrenaline_worth(game, figure, card.food) > 0 and not (
            card.water and game.value_for(figure, BLESSES, False)
        ):
            return action
    return None


def best_trade(game: Game, figure: Figure) -> Deal | None:
    """Return the trade of a card or two that does the team most good, and how much."""
    if handover := _handover(game, figure):
        return Deal(weights.SOUGHT, handover)
    best, found = _WORTH_A_TRADE, None
    me, mine = _trader(game, figure), cards_of(figure.inventory)
    for partner in _able_partners(game, figure):
        them, theirs = _trader(game, partner), cards_of(partner.inventory)
        before = kit_worth(me, mine) + kit_worth(them, theirs)
        for gift, request in _deals(game, figure, partner):
            given, taken = [card_of(gift)] * bool(gift), [card_of(request)] * bool(request)
            after = kit_worth(me, with_cards(mine, taken, given)) + kit_worth(them, with_cards(theirs, given, taken))
            if after - before > best:
                best, found = after - before, Action(figure.id, "trade", (partner.id, gift, request))
    return found and Deal(best, found)


def _trader(game: Game, figure: Figure) -> Bearer:
    """What the team needs only one of is worth the same whoever carries it."""
    return bearer(game, figure)._replace(tool=0, fire=0, supplies=())


def _able_partners(game: Game, figure: Figure) -> Iterator[Figure]:
    bans = game.hooks(figure).bans[Trade.name]
    for partner in partners(game, figure):
        trade = Action(figure.id, Trade.name, (partner.id, "", ""))
        if not (are_rivals(game, figure, partner) or any(ban(game, trade) for ban in bans)):
            yield partner


def _handover(game: Game, figure: Figure) -> Action | None:
    """Where one Survivor must lead several Companions, they go to whoever leads the most."""
    if not (mine := followers(game, figure)) or not any(aim.leads for aim in aims(game)):
        return None
    heirs = (each for each in partners(game, figure) if len(followers(game, each)) >= len(mine))
    heir = max(heirs, key=lambda each: len(followers(game, each)), default=None)
    return Action(figure.id, "trade", (heir.id, JOIN.join(each.id for each in mine), "")) if heir else None


def _deals(game: Game, figure: Figure, partner: Figure) -> Iterator[tuple[str, str]]:
    """Yield a card to give and one to take, either of which may be none. Other seats only get gifts that fit."""
    mine = dict.fromkeys(item.key for item in figure.inventory if item.mark != DEPLETED)
    if free_slots(game, partner) > 0:
        yield from ((gift, "") for gift in mine)
    if partner.seat == figure.seat:
        for request in dict.fromkeys(item.key for item in partner.inventory if item.mark != DEPLETED):
            if free_slots(game, figure) > 0:
                yield "", request
            yield from ((gift, request) for gift in mine)
