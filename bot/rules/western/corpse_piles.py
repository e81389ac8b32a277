"""Corpse Piles, which become Spawn Zones when their building is first entered."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules.movement import Moved
from bot.rules.western.spawn_tokens import PILE, SpawnTokens, Token, add_token

rule = Rule()


@record
class Piles(RuleState):
    """The piles that have yet to wake, and those made `safe`. An active one is a Spawn token."""

    dormant: tuple[str, ...] = ()
    safe: tuple[str, ...] = ()


@record
class PileMadeSafe(Event):
    """Holy Water laid a Corpse Pile to rest for good."""

    survivor: str
    zone: str


def would_wake(game: Game, zones: Iterable[str]) -> list[str]:
    """Return the piles that entering these Zones would wake."""
    board, dormant = game.scenario.board, game.get(Piles).dormant
    rooms = {room for zone in zones if dormant and zone in game.mission.indoors for room in board.building(zone)}
    return [pile for pile in dormant if pile in rooms]


def wake(game: Game, zones: Iterable[str]) -> None:
    for pile in would_wake(game, zones):
        _forget(game, [pile])
        add_token(game, PILE, pile)


def make_safe(game: Game, survivor: str, zone: str) -> None:
    tokens, piles = game.get(SpawnTokens).tokens, game.get(Piles)
    if Token(PILE, zone) in tokens:
        game.put(SpawnTokens(tuple(token for token in tokens if token != (PILE, zone))))
        game.put(replace(piles, safe=(*piles.safe, zone)))
        game.emit(PileMadeSafe(survivor, zone))


def _forget(game: Game, zones: list[str]) -> None:
    piles = game.get(Piles)
    game.put(replace(piles, dormant=tuple(pile for pile in piles.dormant if pile not in zones)))


@rule.during("setup")
def _place(game: Game) -> None:
    piles = game.mission.corpse_piles
    game.put(Piles(tuple(zone for zone, state in piles.items() if state == "dormant")))
    _forget(game, would_wake(game, (figure.zone for figure in game.survivors)))
    for zone in (zone for zone, state in piles.items() if state == "active"):
        add_token(game, PILE, zone)


rule.reacts(Moved)(lambda game, event: wake(game, event.path))
