"""The pieces that stand on the board. Each differs from the others by shape or letter, not only by colour."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from unicodedata import normalize

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.cards import LaidCard
from bot.render.picture.theme import Shape, Theme
from bot.rules.cars.fleet import car_of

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
    style: Literal["solid", "hollow", "dashed", "ringed"] = "solid"

    def size(self, height: int) -> tuple[int, int]:
        if self.shape == "card":
            return round(height * 0.8), height
        marks = len(self.number + self.deadline) + (len(self.letters) + 1) // 2 + bool(self.icon)
        aspect = 1 if marks < 2 else 0.5 + 0.39 * marks + 0.14 * (self.shape == "arrow")
        return round(height * aspect), height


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
