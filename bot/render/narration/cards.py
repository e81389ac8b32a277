"""Words for gaining, trading and losing cards."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Mishap, Tail, tell
from bot.rules.classic.breeds.vips import VIP
from bot.rules.classic.vehicles.cars import PIMPMOBILE
from bot.rules.effects import STORY
from bot.rules.equipment import Dealt, Found
from bot.rules.food import Ate
from bot.rules.inventory import Discarded, item_name, names
from bot.rules.reorganizing import Reorganized
from bot.rules.skills.finding import CORPSES, TWIN
from bot.rules.steam.machines import INVENTIONS
from bot.rules.trade import Traded, TradeDeclined
from bot.rules.western import bounties

_FINDS = {
    CORPSES: "🔦 {} goes through the bodies",
    "crate": "📦 {} opens the crate",
    PIMPMOBILE: "🚗 {} searches the Pimpmobile",
}


@tell.register
def _(event: Dealt, game: Game, before: Event | None) -> str:
    if isinstance(before, Dealt) and before.survivor == event.survivor:
        return Tail(f", {item_name(game, event.card)}")
    dealt = f"{game.name(event.survivor)}: {item_name(game, event.card)}"
    return Tail(f" · {dealt}") if isinstance(before, Dealt) else f"🎒 {dealt}"


@tell.register
def _(event: Found, game: Game, before: Event | None) -> str:
    name, card = game.name(event.survivor), f"**{item_name(game, event.card) if event.card else 'nothing'}**"
    if event.source == TWIN:
        return Tail(", and its twin")
    if event.source == STORY:
        return f"🎁 {name} gets {card}"
    if words := _FINDS.get(event.source):
        return f"{words.format(name)}: {card}"
    if event.source == VIP:
        return Mishap(f"🌟 {name} trades the set for a Pimpweapon: {card}")
    if event.source == bounties.SOURCE:
        return Mishap(f"💰 {name} claims a Bounty weapon: {card}" if event.card else "💰 No Bounty weapon is left")
    if isinstance(before, Found) and before.survivor == event.survivor:
        return Tail(f" and {card}")
    return f"🔦 {name} searches{' the machine' * (event.deck == INVENTIONS)}: {card}"


@tell.register
def _(event: Reorganized, game: Game, before: Event | None) -> str:
    return f"🎒 {game.name(event.survivor)} now holds {names(game, event.hands)}"


@tell.register
def _(event: Discarded, game: Game, before: Event | None) -> str:
    if event.for_a_wound:
        return Mishap(f"🎒 {game.name(event.survivor)} loses the {item_name(game, event.card)}")
    return f"🎒 {game.name(event.survivor)} drops the {item_name(game, event.card)}"


@tell.register
def _(event: Ate, game: Game, before: Event | None) -> str:
    return f"🥫 {game.name(event.survivor)} uses up the {item_name(game, event.card)}"


@tell.register
def _(event: Traded, game: Game, before: Event | None) -> str:
    name, partner = game.name(event.survivor), game.name(event.partner)
    if not event.given:
        return f"🤝 {name} takes {names(game, event.received)} from {partner}"
    in_return = f", for {names(game, event.received)}" if event.received else ""
    return f"🤝 {name} gives {names(game, event.given)} to {partner}{in_return}"


@tell.register
def _(event: TradeDeclined, game: Game, before: Event | None) -> str:
    return f"🤝 {game.name(event.partner)} turns down {game.name(event.survivor)}'s trade"
