"""Counting and shifting the zombies on the board."""

from collections.abc import Collection, Mapping

from bot.content.components import Components
from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Value
from bot.engine.state import Horde

Group = dict[str, Horde]

STOCK: Value[str, int] = Value("the miniatures of a kind that can be on the board")


def count_in(game: Game, zone: str) -> int:
    horde = game.state.zombies.get(zone)
    return sum(horde.values()) if horde else 0


def on_board(game: Game, kinds: Collection[str]) -> Group:
    """Return all zombies of these kinds, by Zone."""
    return {
        zone: found
        for zone, horde in game.state.zombies.items()
        if (found := {kind: count for kind, count in horde.items() if kind in kinds})
    }


def spare_miniatures(game: Game, kind: str) -> int:
    standing = sum(horde.get(kind, 0) for horde in game.state.zombies.values())
    return game.value(STOCK, kind, game.components.zombie[kind].miniatures) - standing


def add(group: Group, zone: str, horde: Mapping[str, int]) -> None:
    for kind, count in horde.items():
        if count:
            there = group.setdefault(zone, {})
            there[kind] = there.get(kind, 0) + count


def remove(group: Group, zone: str, horde: Mapping[str, int]) -> None:
    for kind, count in list(horde.items()):
        group[zone][kind] -= count
        if not group[zone][kind]:
            del group[zone][kind]
    if not group[zone]:
        del group[zone]


def describe(components: Components, horde: Mapping[str, int]) -> str:
    """Return "2 Walkers and 1 Runner"."""
    return listed(zombie.counted(horde[zombie.id]) for zombie in components.zombies if horde.get(zombie.id))


def has_trait(game: Game, kind: str, trait: str) -> bool:
    return game.components.zombie[kind].trait == trait


def with_trait(game: Game, trait: str) -> Group:
    """Return the zombies on the board that have a trait."""
    return on_board(game, [zombie.id for zombie in game.components.zombies if zombie.trait == trait])
