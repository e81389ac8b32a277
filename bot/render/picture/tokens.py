"""The pieces that stand on the board. Each differs from the others by shape or letter, not only by colour."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple
from unicodedata import normalize

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.cards import LaidCard, laid_cards
from bot.render.picture.theme import Shape, Theme
from bot.rules.cars.fleet import POLICE, Cars, car_name, car_of
from bot.rules.crates import Crates
from bot.rules.ko import KO, RESCUED, lying
from bot.rules.molotov import Ashes
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.spawning import active_spawns

# A role sets a token's size. A pointed outline needs to be larger than a blunt one to look as large.
Role = Literal["subject", "survivor", "zombie", "pointed", "marker"]

_OFF_THE_BOARD = ("escaped", RESCUED)


class Token(NamedTuple):
    """One piece: an outline around a count, letters or an icon. `legend` is what the key calls it.

    The count comes first, because a letter and then a number is the name of a Zone. A `deadline` comes last.
    """

    role: Role
    shape: Shape
    colour: str
    legend: str = ""
    letters: str = ""
    icon: str = ""
    number: str = ""
    deadline: str = ""
    style: Literal["solid", "hollow", "dashed", "ringed"] = "solid"

    def size(self, height: int) -> tuple[int, int]:
        if self.shape == "card":
            return round(height * 0.8), height
        marks = len(self.number + self.deadline) + bool(self.letters) + bool(self.icon)
        aspect = 1 if marks < 2 else 0.5 + 0.39 * marks + 0.14 * (self.shape == "arrow")
        return round(height * aspect), height


def pieces(theme: Theme, game: Game, subject: Figure | None = None) -> dict[str, list[Token]]:
    """Return what stands in each Zone, the most important first. The `subject` of a close-up wears a ring."""
    found: dict[str, list[Token]] = {}
    for zone, token in chain(_survivors(theme, game, subject), _zombies(theme, game), _markers(theme, game)):
        found.setdefault(zone, []).append(token)
    return found


def survivor_token(theme: Theme, game: Game, figure: Figure) -> Token:
    seat = list(game.state.figures).index(figure.id)
    letters = initials(map(game.name, game.state.figures))[seat]
    if figure.fate == "dead":
        return Token("marker", "headstone", theme.muted, "Fell here", letters)
    colour = theme.survivors[seat % len(theme.survivors)]
    if figure.companion:
        return Token("survivor", "circle", colour, "Companion", letters, style="hollow")
    if car_of(game, figure):
        return Token("survivor", "rounded", colour, "In a car", letters)
    return Token("survivor", "circle", colour, letters=letters)


def card_token(theme: Theme, card: LaidCard) -> Token:
    """A card that a goal names, and that can be taken, carries the goals' own sign."""
    if card.state == "read":
        return Token("zombie", "card", theme.muted, "Read card", icon="align-left")
    if card.state == "waiting":
        return Token("zombie", "card", theme.text, "Card, not yet", icon="hourglass", style="hollow")
    if card.wanted:
        return Token("zombie", "card", theme.noise, "Goal card", icon="bullseye")
    return Token("zombie", "card", theme.text, "Card", "?")


def ringed(token: Token) -> Token:
    return token._replace(role="subject", style="ringed")


def initials(names: Iterable[str]) -> list[str]:
    """Give each name its initial, with one more of its letters if that is shared."""
    names = [normalize("NFC", name) for name in names]
    firsts = [name[:1] for name in names]
    given: list[str] = []
    for name, first in zip(names, firsts, strict=True):
        pairs = (first + letter for letter in name[1:] if letter.isalpha() and firsts.count(first) > 1)
        given.append(next((pair for pair in pairs if pair not in given), first))
    return given


def _survivors(theme: Theme, game: Game, subject: Figure | None) -> Iterator[tuple[str, Token]]:
    if subject and subject.fate not in _OFF_THE_BOARD:
        yield subject.zone, ringed(_standing_or_lying(theme, game, subject))
    for figure in sorted(game.state.figures.values(), key=lambda figure: bool(figure.fate)):
        if figure.fate not in _OFF_THE_BOARD and not (subject and figure.id == subject.id):
            yield figure.zone, _standing_or_lying(theme, game, figure)


def _standing_or_lying(theme: Theme, game: Game, figure: Figure) -> Token:
    token = survivor_token(theme, game, figure)
    if figure.fate != KO:
        return token
    last = str(lying(game)[figure.id])
    return token._replace(shape="lying", legend="KO: dies after that round", icon="skull", deadline=last)


def _zombies(theme: Theme, game: Game) -> Iterator[tuple[str, Token]]:
    for kind, zombie in game.components.zombie.items():
        look = theme.zombies[zombie.family or kind]
        token = Token("zombie", look.shape, look.colour, zombie.name)
        for zone, horde in game.state.zombies.items():
            if kind in horde and zombie.plural:
                yield zone, token._replace(number=str(horde[kind]), letters=zombie.name[0], style="hollow")
            elif kind in horde:
                yield zone, token._replace(role="pointed", icon="skull")


def _markers(theme: Theme, game: Game) -> Iterator[tuple[str, Token]]:
    colours, active = theme.colours, active_spawns(game)
    for car in game.get(Cars).fleet:
        police = car.kind == POLICE
        colour, icon = (colours["blue"], "car-on") if police else (colours["yellow"], "car-side")
        yield car.zone, Token("zombie", "rounded", colour, car_name(car.kind), icon=icon)
    for zone, hue in game.get(Objectives).left.items():
        yield zone, Token("pointed", "diamond", colours[hue], f"{hue.title()} Objective", hue[0].upper())
    yield from ((card.zone, card_token(theme, card)) for card in laid_cards(game) if card.zone)
    for zone, count in din(game).items():
        yield zone, Token("marker", "rounded", theme.noise, "Noise", icon="volume-high", number=str(count))
    for zone in game.get(Crates).zones:
        yield zone, Token("marker", "rounded", colours["orange"], "Crate", icon="box-open")
    for zone, hue in game.mission.spawns.items():
        spawn = Token("marker", "rounded", colours["red"], "Spawn", icon="biohazard")
        dormant = spawn._replace(colour=colours.get(hue, colours["red"]), letters=hue[0].upper(), style="dashed")
        yield zone, spawn if zone in active else dormant._replace(legend=f"Dormant {hue} spawn")
    for zone in game.get(Ashes).zones:
        yield zone, Token("marker", "rounded", theme.muted, "Burned", icon="fire", style="hollow")
    if game.mission.exit:
        yield game.mission.exit, Token("marker", "rounded", colours["green"], "Exit", icon="right-from-bracket")
