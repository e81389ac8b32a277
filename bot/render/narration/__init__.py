"""Tells events as lines of chat, an Action a line.

A line depends on nothing that changes in play, so a message reads the same however often it is redrawn.
"""

from collections.abc import Iterable

from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration import (  # noqa: F401 (each registers its wording)
    allies,
    cards,
    classic,
    darkness,
    fighting,
    frontier,
    moving,
    places,
    rounds,
    steam,
    story,
    zombies,
)
from bot.render.narration.telling import Mishap, Tail, tell
from bot.rules.doors import DoorOpened
from bot.rules.noise import NoiseMade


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
