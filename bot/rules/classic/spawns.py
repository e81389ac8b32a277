"""Zombie cards: a Fatty's escort, manholes and beds, and what a shortage does."""

from typing import NamedTuple

from bot.content.grid import Cell, parse_cell, tile_of
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.activation import ActivateAll
from bot.rules.spawning import OutOfMiniatures, PlaceZombies, ResolveZombieCard, run_short

ESCORT = 2


class Hatch(NamedTuple):
    """A manhole or a bed, by the Zone and the tile that it is in."""

    zone: str
    tile: Cell


HATCHES: Value[str, list[Hatch]] = Value("where a card with this effect puts its zombies")

rule = Rule()


@record
class Spawn(Step):
    """Puts so many of a kind in each Zone, Fatties with their escort. A kind that runs short does so once."""

    zones: tuple[str, ...]
    zombie: str
    count: int

    def run(self, game: Game) -> None:
        short: dict[str, None] = {}
        for zone in self.zones:
            _place(game, zone, self.zombie, self.count, short)
        for kind in short:
            game.emit(OutOfMiniatures(kind))
            game.then(ActivateAll(kind))


def cousin(game: Game, breed: str | None, like: str) -> str:
    """Return the kind of a breed that is like a standard one."""
    return next(each.id for each in game.components.zombies if each.breed == breed and (each.like or each.id) == like)


def _place(game: Game, zone: str, kind: str, count: int, short: dict[str, None]) -> None:
    zombie, placed = game.components.zombie[kind], min(count, horde.spare_miniatures(game, kind))
    PlaceZombies(zone, kind, placed, drawn=True).run(game)
    if placed and (zombie.like or kind) == "fatty":
        _place(game, zone, cousin(game, zombie.breed, "walker"), ESCORT * placed, short)
    if placed < count and zombie.family:
        _place(game, zone, cousin(game, zombie.breed, "fatty"), 1, short)
    elif placed < count:
        short[kind] = None


def hatches(game: Game, effect: str) -> list[Hatch]:
    """Return every manhole, or every bed of a colour, by the effect of the cards that use them."""
    mission = game.mission
    beds = (cell for cell, colours in mission.beds.items() for colour in colours if effect == f"{colour}-beds")
    cells = filter(None, map(parse_cell, mission.manholes if effect == "manhole" else beds))
    return game.value(HATCHES, effect, [Hatch(mission.grid.zone_at[cell], tile_of(cell)) for cell in cells])


@rule.intercepts(ResolveZombieCard)
def _read(game: Game, step: ResolveZombieCard) -> Step:
    card = game.components.zombie_card[step.card]
    if card.effect == "activation":
        return step
    zones: tuple[str, ...] = (step.zone,)
    if card.effect != "spawn":
        tiles = {tile for figure in game.survivors for tile in game.board.zones[figure.zone].tiles}
        zones = tuple(hatch.zone for hatch in hatches(game, card.effect) if hatch.tile in tiles)
    return Spawn(zones, card.zombie_at(step.level), step.amount)


@rule.replaces(run_short)
def _a_fatty_stands_in(game: Game, zombie: str, zone: str) -> None:
    kind = game.components.zombie[zombie]
    game.then(Spawn((zone,), cousin(game, kind.breed, "fatty"), 1) if kind.family else ActivateAll(zombie))
