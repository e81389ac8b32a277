"""Military tiles, whose rooms are searched from a deck of their own."""

from bot.content.grid import Cell, parse_cell, tile_of
from bot.content.mission import Box
from bot.content.model import Model, Several
from bot.content.references import CellName
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.rules.search import SEARCH_DECK

NAME = DECK = "military"


class Tiles(Model):
    """A cell of each military tile. With none, every tile is one."""

    tiles: Several[CellName] = ()


def military_cells(box: Box) -> frozenset[Cell]:
    if NAME not in box.rules:
        return frozenset()
    named = {tile_of(cell) for name in box.rules[NAME].get("tiles", ()) if (cell := parse_cell(name))}
    return frozenset(cell for cell in box.mission.grid.zone_at if not named or tile_of(cell) in named)


def is_military(game: Game, zone: str) -> bool:
    """A room across two tiles is military if either is."""
    return not military_cells(game.scenario.box).isdisjoint(game.board.zones[zone].cells)


def rule_for(_: Tiles) -> Rule:
    rule = Rule()

    @rule.changes(SEARCH_DECK, Stage.SET)
    def _military_deck(game: Game, figure: Figure, deck: str) -> str:
        return DECK if is_military(game, figure.zone) else deck

    return rule
