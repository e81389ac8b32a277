"""The starting kit, and the cards that work differently in this edition."""

from collections.abc import Iterator
from itertools import cycle, islice

from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules import decks
from bot.rules.attacks import FRIENDS_FIRST
from bot.rules.classic.teams import teams
from bot.rules.equipment import deal, deal_first_weapons
from bot.rules.inventory import item_name, lacks
from bot.rules.molotov import Throw
from bot.rules.search import SEARCH_CARDS

EQUIPMENT = "equipment"
_SPARE_WEAPON, _BASIC_WEAPONS = "pan", 3

rule = Rule()


def _kit(game: Game) -> Iterator[str]:
    """Yield what a team is dealt. Beyond the kit, every other Survivor gets a Pan."""
    yield from game.components.kit
    for weapon in cycle(game.components.kit[:_BASIC_WEAPONS]):
        yield from (_SPARE_WEAPON, weapon)


@rule.replaces(deal_first_weapons)
def _deal_the_kit(game: Game) -> None:
    for team in teams(game):
        for name, card in zip(team, game.state.chance.shuffled(islice(_kit(game), len(team))), strict=True):
            deck = EQUIPMENT if decks.pull(game, EQUIPMENT, card) else decks.STARTING_COPY
            deal(game, game.state.figures[name], card, deck)


@rule.changes(SEARCH_CARDS, Stage.ADD)
def _flashlights_stack(game: Game, figure: Figure, cards: int) -> int:
    return cards + sum(game.components.card[item.card].light for item in figure.inventory)


@rule.forbids(Throw.name)
def _out_of_fuel(game: Game, action: Action) -> str | None:
    card = game.components.card.get(action.args[-1]) if action.args else None
    if card and card.fuel and lacks(game.state.figures[action.survivor], [card.fuel]):
        return f"The {card.name} burns a {item_name(game, card.fuel)} with each shot. Search for one."
    return None


rule.sets(FRIENDS_FIRST, True)
