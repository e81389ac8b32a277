"""Tells events as lines of chat, an Action a line.

A line depends on nothing that changes in play, so a message reads the same however often it is redrawn.
"""

from collections.abc import Iterable
from functools import singledispatch

from bot.content.names import listed as listed
from bot.engine import events as events
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import cards, fighting, moving, rounds, zombies  # noqa: F401 (each registers its wording)
from bot.render.narration.telling import Mishap, Tail, tell
from bot.render.wording import LEVEL_DOTS as LEVEL_DOTS
from bot.render.wording import counted as counted
from bot.render.wording import hearts as hearts
from bot.render.wording import plain as plain
from bot.render.wording import quoted as quoted
from bot.render.wording import zone_name as zone_name
from bot.rules import horde as horde
from bot.rules.abominations import FireSmothered as FireSmothered
from bot.rules.activation import ExtraActivation as ExtraActivation
from bot.rules.activation import ZombiesAttacked as ZombiesAttacked
from bot.rules.activation import ZombiesMoved as ZombiesMoved
from bot.rules.adrenaline import AdrenalineGained as AdrenalineGained
from bot.rules.adrenaline import LevelReached as LevelReached
from bot.rules.attacks import weapon_name as weapon_name
from bot.rules.buildings import BuildingOpened as BuildingOpened
from bot.rules.combat import Attacked as Attacked
from bot.rules.combat import Rolled as Rolled
from bot.rules.combat import Shrugged as Shrugged
from bot.rules.conditions import FlagRaised as FlagRaised
from bot.rules.do_nothing import Waited as Waited
from bot.rules.doors import DoorOpened
from bot.rules.doors import Unlocked as Unlocked
from bot.rules.equipment import Dealt as Dealt
from bot.rules.equipment import Found as Found
from bot.rules.escape import Escaped as Escaped
from bot.rules.food import Ate as Ate
from bot.rules.hits import Killed as Killed
from bot.rules.inventory import Discarded as Discarded
from bot.rules.inventory import Reorganized as Reorganized
from bot.rules.inventory import item_name as item_name
from bot.rules.inventory import names as names
from bot.rules.molotov import Thrown as Thrown
from bot.rules.movement import Moved as Moved
from bot.rules.noise import NoiseMade
from bot.rules.objectives import ObjectiveTaken as ObjectiveTaken
from bot.rules.reload import Reloaded as Reloaded
from bot.rules.skills.moving import Shoved as Shoved
from bot.rules.skills.support import TWIN as TWIN
from bot.rules.skills.support import Healed as Healed
from bot.rules.spawning import OutOfMiniatures as OutOfMiniatures
from bot.rules.spawning import SpawnsSwitched as SpawnsSwitched
from bot.rules.spawning import ZombieCardDrawn as ZombieCardDrawn
from bot.rules.spawning import ZombiesPlaced as ZombiesPlaced
from bot.rules.trade import Traded as Traded
from bot.rules.trade import TradeDeclined as TradeDeclined
from bot.rules.triggers import STORY as STORY
from bot.rules.triggers import Told as Told
from bot.rules.wounds import Eliminated as Eliminated
from bot.rules.wounds import Wounded as Wounded


def narrate(game: Game, happened: Iterable[Event]) -> list[str]:
    lines: list[str] = []
    before, growing = None, -1
    for event in _door_before_its_noise(happened):
        words = tell(event, game, before)
        if isinstance(words, Mishap):
            lines.append(words)
        elif isinstance(words, Tail) and before:
            first, newline, rest = lines[growing].partition("\n")  # a line of flavour stays underneath
            lines[growing], before = f"{first}{words}{newline}{rest}", event
        elif words:
            lines.append(words.lstrip(" ·→,"))
            before, growing = event, len(lines) - 1
    return lines


def _door_before_its_noise(happened: Iterable[Event]) -> list[Event]:
    """The rules put the token down first, so that zombies rushing out of the building hear it."""
    ordered: list[Event] = []
    for event in happened:
        noisy = isinstance(event, DoorOpened) and event.tool and ordered and isinstance(ordered[-1], NoiseMade)
        ordered.insert(len(ordered) - bool(noisy), event)
    return ordered
