"""Legal actions as a player is offered them: each with its cost, and its odds or what lies ahead."""

from contextlib import suppress
from typing import NamedTuple

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.legal import check, legal_actions
from bot.engine.state import Figure
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.look import contents
from bot.render.wording import counted
from bot.rules import horde
from bot.rules.combat import attack_of
from bot.rules.inventory import join_keys
from bot.rules.odds import odds
from bot.rules.trade import Trade, partners, tradable


class Offer(NamedTuple):
    """One action in plain text. `promise` is the kills to expect, and 0 unless it is a sound attack."""

    action: Action
    label: str
    price: int
    outlook: str = ""
    promise: float = 0

    @property
    def cost(self) -> str:
        return counted(self.price, "Action") if self.price else "free"

    @property
    def detail(self) -> str:
        return f"{self.cost} · {self.outlook}" if self.outlook else self.cost


def offers(game: Game, survivor: str, verb: str | None = None) -> list[Offer]:
    figure = game.state.figures[survivor]
    verbs = game.hooks(figure).verbs
    return [
        Offer(action, verbs[action.verb].describe(game, figure, action.args), price, *_outlook(game, action))
        for action, price in legal_actions(game, survivor, verb).items()
    ]


def trade_partners(game: Game, figure: Figure) -> list[Figure]:
    """Return who the Survivor could trade with now. Trades are not listed, so this tries one with each."""
    able = []
    for partner in partners(game, figure):
        first_cards = (join_keys(tradable(game, holder)[:1]) for holder in (figure, partner))
        with suppress(IllegalMoveError):
            check(game, Action(figure.id, Trade.name, (partner.id, *first_cards)))
            able.append(partner)
    return able


def percent(chance: float) -> str:
    """Round a chance without making it look certain or impossible."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)}%"


def _outlook(game: Game, action: Action) -> tuple[str, float]:
    if attack := attack_of(game, action):
        chances, targets = odds(game, attack), horde.describe(game.components, game.state.zombies[attack.zone])
        kill = f"{percent(chances.kill)} to kill one" if chances.kill else "too little Damage to kill"
        risk = f"⚠️ {percent(chances.friendly_fire)} Friendly Fire · " if chances.friendly_fire else ""
        return f"{risk}{kill} · {targets}", chances.mean_kills
    match action:
        case (_, "throw", (zone, _)):
            if friends := listed(game.name(figure.id) for figure in game.survivors_in(zone)):
                return f"⚠️ would burn {friends} too", 0
            return f"burns {horde.describe(game.components, game.state.zombies[zone])}", horde.count_in(game, zone)
        case (_, "move" | "shove", (zone,)):
            return "⚠️ " * (zone in game.state.zombies) + ", ".join(contents(game, zone)), 0
        case (_, "open", (_, tool)):
            return str(game.components.card[tool].door), 0
    return "", 0
