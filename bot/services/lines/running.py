"""Plays a line, up to the first thing that its author would want to look at."""

from collections.abc import Iterator, Sequence

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.legal import check
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.cautions import hazard
from bot.rules.all_out import Broke
from bot.rules.combat import attack_of
from bot.rules.effects import Told
from bot.rules.reading import CardRead
from bot.rules.spawning import ZombiesPlaced
from bot.rules.steam.full_steam import Depleted
from bot.rules.trade import TradeDeclined
from bot.rules.wounds import Wounded
from bot.services.caller import RefusedError
from bot.services.ledger import Ledger
from bot.services.lines.matching import actions
from bot.services.lines.reading import Order
from bot.services.standing_orders import answer_all

_IN_A_FIGHT = ("reload", "vade-retro")


def run(ledger: Ledger, user: int, orders: Sequence[Order]) -> str:
    """Play a user's orders. If they stop short, return why and what was left."""
    round_, surprise, last = ledger.game.state.round, "", None
    for index, get_action in actions(orders, lambda: ledger.game):
        game = ledger.game
        if game.state.ending:
            break
        try:
            if why := surprise or _interruption(game, round_):
                raise RefusedError(why)
            action = get_action()
            check(game, action)
            if why := _still_caught(game, last, action) or hazard(game, action):
                raise RefusedError(why)
        except (RefusedError, IllegalMoveError) as error:
            return f"{error} Not done: {', '.join(order.typed for order in orders[index:])}."
        first = len(ledger.entries)
        ledger.play(last := action, user)
        answer_all(ledger)
        events = [event for entry in ledger.entries[first:] for event in entry.events]
        surprise = next(_surprises(game, ledger.game, action, events), "")
    return ""


def _interruption(game: Game, round_: int) -> str:
    if pause := game.state.pause:
        return f"There is a choice to make first. {next(iter(pause.open.values())).prompt}"
    return "The round is over." * (game.state.round != round_)


def _still_caught(game: Game, last: Action | None, action: Action) -> str:
    """An attack and then something else assumes that the attack has cleared one's own Zone."""
    zone = game.state.figures[action.survivor].zone
    attack = attack_of(game, last) if last and last.survivor == action.survivor else None
    caught = attack and attack.zone == zone and zone in game.state.zombies
    return f"Zombies still stand in {zone}." * bool(
        caught and not attack_of(game, action) and action.verb not in _IN_A_FIGHT
    )


def _surprises(before: Game, game: Game, action: Action, events: Sequence[Event]) -> Iterator[str]:
    if game.state.round != before.state.round:
        return
    if zones := dict.fromkeys(event.zone for event in events if isinstance(event, ZombiesPlaced)):
        yield f"Zombies have appeared in {listed(zones)}."
    for event in events:
        match event:
            case Wounded(wounds=wounds) if wounds:
                yield f"{game.name(event.survivor)} has been wounded."
            case CardRead() | Told():
                yield "The story has moved on."
            case Broke():
                yield "A weapon has broken."
            case Depleted():
                yield "A weapon is Depleted."
            case TradeDeclined():
                yield f"{game.name(event.partner)} has declined the trade."
    figure = before.state.figures[action.survivor]
    goal = before.hooks(figure).verbs[action.verb].destination(before, figure, action.args)
    if goal not in (None, (zone := game.state.figures[action.survivor].zone)):
        yield f"{game.name(figure.id)} got only as far as {zone}."
