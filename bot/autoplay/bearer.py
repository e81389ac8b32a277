"""All that the worth of cards to one Survivor depends on."""

from typing import NamedTuple
from weakref import ref

from bot.autoplay import weights
from bot.autoplay.cards import Cards, can_burn, with_cards
from bot.autoplay.goals import wanted_blessings, wanted_bursts, wanted_fires
from bot.autoplay.leads.lead import doors_left
from bot.autoplay.sides import allies
from bot.content.components import Components
from bot.content.model import LEVELS
from bot.engine.budget import FREE_ACTIONS
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.engine.state import Figure, Grant
from bot.rules.attacks import BACKPACK_ACTION
from bot.rules.clock import Clock, is_dark_at
from bot.rules.conditions import in_force, party
from bot.rules.inventory import CAPACITY, free_slots
from bot.rules.western.holy_water import BLESSES


class Bearer(NamedTuple):
    """Everything but the cards themselves that their worth depends on.

    `tool` is the worth of opening doors, and `fire` that of starting one. `stowed` weapons can attack too.
    `bottle`, `holy` and `water` are the worth of a Steam Bottle, of Holy Water and of Water to sprinkle.
    `supplies` are the cards that a goal wants and no teammate carries. Ultrared weapons work for one who is `red`.
    """

    scenario_ref: ref[Scenario]
    survivor: str
    learned: tuple[Grant, ...]
    night: bool
    tool: float = 0
    fire: float = 0
    stowed: bool = False
    bottle: float = 0
    holy: float = 0
    water: float = 0
    supplies: Cards = ()
    red: bool = False

    @property
    def scenario(self) -> Scenario:
        """It is held weakly, or the caches that a bearer is a key of would keep finished missions in memory."""
        scenario = self.scenario_ref()
        assert scenario is not None
        return scenario

    @property
    def components(self) -> Components:
        return self.scenario.box.components


def bearer(game: Game, figure: Figure) -> Bearer:
    others = [other for other in allies(game, figure) if other.id != figure.id]
    holders = sum(any(game.components.card[item.card].door for item in other.inventory) for other in others)
    tool = 0 if not doors_left(game) or holders > 1 else weights.TOOL if holders else weights.ONLY_TOOL
    hour, fire = game.get(Clock).hour, weights.ONLY_MOLOTOV * bool(wanted_fires(game))
    if fire and game.components.made:  # few are made, so one is held back for the goal and no more
        fire *= not any(can_burn(game, other) for other in others)
    night = hour is not None and is_dark_at((hour + 1) % 24)
    stowed = BACKPACK_ACTION in game.value_for(figure, FREE_ACTIONS, ())
    working = game.skills(figure)  # without those that a contagion takes away
    learned = tuple(grant for grant in figure.learned if grant in working)
    bottle = weights.BOTTLE + weights.SOUGHT * bool(wanted_bursts(game))
    holy = weights.HOLY_WATER + weights.SOUGHT * bool(wanted_blessings(game))
    water = holy * game.value_for(figure, BLESSES, False)
    supplies, red = _supplies(game, figure), is_red(figure)
    return Bearer(ref(game.scenario), figure.id, learned, night, tool, fire, stowed, bottle, holy, water, supplies, red)


def _supplies(game: Game, figure: Figure) -> Cards:
    if not (wanted := [card for goal in in_force(game) for card in goal.carried or ()]):
        return ()
    others = (each for each in party(game) if each.id != figure.id and not each.companion)
    return with_cards(tuple(wanted), lost=(item.card for each in others for item in each.inventory))


def is_red(figure: Figure) -> bool:
    return figure.level == LEVELS.index("red")


def costs_a_card(game: Game, figure: Figure) -> bool:
    """Whether a Wound takes up a slot of the inventory."""
    if CAPACITY not in game.scenario.hooks.changes:
        return False
    hurt = figure.copy()
    hurt.health -= 1
    return free_slots(game, hurt) < free_slots(game, figure)
