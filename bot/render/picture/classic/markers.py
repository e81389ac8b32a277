"""The tokens of a classic game, other than Survivors, zombies and vehicles. What is spent is hollow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from bot.engine.game import Game
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import Placed, Token, many
from bot.rules.classic.places.switches import Pulls
from bot.rules.classic.places.tents import BEDS, Camp, hidden_tents
from bot.rules.classic.rooms import Tripped


def markers(theme: Theme, game: Game) -> Placed:
    return chain.from_iterable(each(theme, game) for each in (_switches, _tents, _triggers, _hatches))


def numbered(spawn: Token, faces: Sequence[int]) -> Token:
    """Add a locator's numbers to a Spawn token. They come last, unlike a count of zombies."""
    if not faces:
        return spawn
    low, high = min(faces), max(faces)
    text = f"{low}–{high}" if faces[1:] and high - low < len(faces) else "·".join(map(str, sorted(faces)))
    spawn = spawn._replace(legend=f"{spawn.legend}, by die roll")
    # A dormant one has the letter of its colour, and no room for the icon as well.
    return (
        spawn._replace(letters=f"{spawn.letters} #{text}", icon="") if spawn.letters else spawn._replace(letters=text)
    )


def _switches(theme: Theme, game: Game) -> Placed:
    for zone, switch in game.mission.switches.items():
        hue = switch.colour
        token = Token("marker", "rounded", theme.colours[hue], f"Switch, {hue} doors", hue[0].upper(), "power-off")
        spent = switch.once and zone in game.get(Pulls).zones
        yield zone, token._replace(legend=f"{hue.title()} switch, spent", style="hollow") if spent else token
    if gate := game.mission.gate:
        yield gate.switch, Token("marker", "rounded", theme.steel, "Gate's switch", icon="rotate")


def _tents(theme: Theme, game: Game) -> Placed:
    for zone in hidden_tents(game):
        yield zone, Token("marker", "tent", theme.text, "Tent, not entered", "?")
    for zone, card in game.get(Camp).tents.items():
        if not BEDS[card]:
            yield zone, Token("marker", "rounded", theme.text, "Tent to search", icon="magnifying-glass")


def _triggers(theme: Theme, game: Game) -> Placed:
    armed = Token("marker", "bubble", theme.colours["orange"], "Event Trigger", icon="bell")
    flipped = armed._replace(colour=theme.muted, legend="Trigger, flipped", icon="check", style="hollow")
    for cell in game.mission.event_triggers:
        yield game.mission.grid.zone(cell), flipped if cell in game.get(Tripped).cells else armed


def _hatches(theme: Theme, game: Game) -> Placed:
    for zone, count in Counter(map(game.mission.grid.zone, game.mission.manholes)).items():
        yield zone, Token("marker", "circle", theme.materials["iron"], "Manhole", icon="bars", number=many(count))
    for (zone, hue), count in Counter(_beds(game)).items():
        name = f"{hue.title()} bed"
        yield zone, Token("marker", "rounded", theme.colours[hue], name, name[0], "bed", many(count))


def _beds(game: Game) -> Iterator[tuple[str, str]]:
    yield from ((game.mission.grid.zone(cell), hue) for cell, hues in game.mission.beds.items() for hue in hues)
    yield from ((zone, hue) for zone, card in game.get(Camp).tents.items() for hue in BEDS[card])
