"""The form in which a trade is put together."""

from collections.abc import Mapping
from typing import Any

from discord import ui

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules.inventory import item_name, join_keys
from bot.rules.trade import tradable
from bot.ui.controls import Control
from bot.ui.forms import form, form_values
from bot.ui.layout import Part, option

_SIDES = ("gift", "request")


def trade_form(game: Game, figure: Figure, partner: Figure, control: Control) -> ui.Modal:
    sides = (_cards(game, holder, side) for side, holder in zip(_SIDES, (figure, partner), strict=True))
    return form(f"{game.name(figure.id)} trades with {game.name(partner.id)}", control, *filter(None, sides))


def _cards(game: Game, holder: Figure, side: str) -> Part | None:
    # Values must differ, and two cards may be alike.
    cards = [option(item_name(game, key), f"{slot}/{key}") for slot, key in enumerate(tradable(game, holder))]
    menu: Part = ui.Select(
        custom_id=side, options=cards, placeholder="Nothing", min_values=0, max_values=len(cards), required=False
    )
    return ui.Label(text=f"{game.name(holder.id)} gives", component=menu) if cards else None


def filled_in(opening: Action, submitted: Mapping[str, Any]) -> Action:
    """Return the trade that a submitted form adds up to. `opening` names the two Survivors."""
    chosen = form_values(submitted)
    sides = (join_keys(value.partition("/")[2] for value in chosen.get(side, ())) for side in _SIDES)
    return opening._replace(args=(*opening.args, *sides))
