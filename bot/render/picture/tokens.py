"""The pieces that stand on the board. Each differs from the others by shape or letter, not only by colour."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple
from unicodedata import normalize

from bot.content.classic import HELICOPTER
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.cards import LaidCard
from bot.render.picture.theme import Shape, Style, Theme
from bot.rules.cars.fleet import car_of
from bot.rules.classic.airways import aloft
from bot.rules.classic.teams import team_of, teams
from bot.rules.classic.zombivors import is_zombivor
from bot.rules.western.classes import role_of

# A role sets a token's size. A pointed outline needs to be larger than a blunt one to look as large.
Role = Literal["subject", "survivor", "zombie", "pointed", "marker"]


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
    style: Style = "solid"

    def size(self, height: int) -> tuple[int, int]:
        if self.shape == "card":
            return round(height * 0.8), height
        marks = len(self.number + self.deadline) + (len(self.letters) + 1) // 2 + bool(self.icon)
        aspect = 1 if marks < 2 else 0.5 + 0.39 * marks + 0.14 * (self.shape == "arrow")
        # Two letters after a count would be squeezed past reading.
        aspect += 0.3 * bool(self.number and self.letters[1:])
        return round(height * aspect), height


Placed = Iterator[tuple[str, Token]]


def many(count: int) -> str:
    return str(count) * (count > 1)


def survivor_token(theme: Theme, game: Game, figure: Figure) -> Token:
    seat = list(game.state.figures).index(figure.id)
    letters = initials(map(game.name, game.state.figures))[seat]
    if figure.fate == "dead":
        return Token("marker", "headstone", theme.muted, "Fell here", letters)
    token = Token("survivor", "circle", theme.survivors[seat % len(theme.survivors)], letters=letters)
    if teams(game)[1:] and (team := team_of(game, figure)) is not None:
        token = token._replace(colour=theme.teams[team].colour, icon=theme.teams[team].sign)
    if figure.companion:
        dog = (role := role_of(game, figure.id)) and role.dog
        token = token._replace(legend="Dog", icon="paw") if dog else token._replace(legend="Companion")
        return token._replace(shape="cloud" if figure in aloft(game) else "circle", style="hollow")
    if is_zombivor(game, figure):
        token = token._replace(shape="skull", legend="Zombivor")
    if figure in aloft(game):
        return token._replace(shape="cloud", legend="In the air")
    if car := car_of(game, figure):
        return token._replace(shape="rounded", legend="On board" if car.kind == HELICOPTER else "In a car")
    return token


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
