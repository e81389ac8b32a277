"""A campaign's sheets, with who holds them and what the team has in common."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.rules.sheets import Sheet, Sheets

BREAK = 1


class Person(NamedTuple):
    """A user, under the name that they joined with."""

    id: int
    name: str


class Keep(NamedTuple):
    """A card's Keep roll. It has no dice until it is made."""

    card: str
    dice: tuple[int, ...] = ()

    @property
    def kept(self) -> bool:
        return bool(self.dice) and BREAK not in self.dice


@dataclass(frozen=True, slots=True)
class Page:
    """A Campaign Sheet, which keeps its `number` as Survivors and holders come and go.

    With no `holder` it is the computer's or, at a real table, in the host's care.
    """

    number: int
    survivor: str
    holder: Person | None = None
    sheet: Sheet = Sheet()  # noqa: RUF009 (a tuple)
    rolls: tuple[Keep, ...] = ()

    @property
    def to_roll(self) -> list[str]:
        return [roll.card for roll in self.rolls if not roll.dice]

    @property
    def members(self) -> tuple[str, ...]:
        """The sheet's Survivor, then the rest of its Posse."""
        return self.survivor, *self.sheet.posse

    @property
    def rewards(self) -> int:
        return self.sheet.bonus + len(self.sheet.skills)

    def with_posse(self, posse: Iterable[str]) -> Self:
        return replace(self, sheet=self.sheet._replace(posse=tuple(posse)))


@dataclass(frozen=True, slots=True)
class Team:
    """`won` holds missions in the order played. A dead Survivor stays on their page until someone succeeds them.

    Nobody belongs to two sheets, and a Posse holds only the living.
    """

    pages: tuple[Page, ...] = ()
    achievements: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    leader: str = ""

    @property
    def living(self) -> list[Page]:
        return [page for page in self.pages if page.survivor not in self.dead]

    @property
    def survivors(self) -> list[str]:
        return [page.survivor for page in self.living]

    @property
    def people(self) -> list[Person]:
        return list({page.holder.id: page.holder for page in self.pages if page.holder}.values())

    @property
    def sheets(self) -> Sheets:
        """What a mission copies in."""
        sheets = {page.survivor: page.sheet for page in self.living}
        return Sheets(sheets, self.achievements, self.won, self.leader, dead=self.dead)

    def page_of(self, survivor: str) -> Page | None:
        return next((page for page in self.pages if page.survivor == survivor), None)

    def home_of(self, survivor: str) -> Page | None:
        """Return the sheet that someone belongs to, as its Survivor or in its Posse."""
        return next((page for page in self.pages if survivor in page.members), None)

    def is_free(self, survivor: str) -> bool:
        return survivor not in self.dead and self.home_of(survivor) is None

    def numbered(self, number: int) -> Page | None:
        return next((page for page in self.pages if page.number == number), None)

    def with_dead(self, dead: Iterable[str]) -> Self:
        """Replace the list of the dead, and strike them off their Posses."""
        dead = tuple(dict.fromkeys(dead))
        pages = (page.with_posse(name for name in page.sheet.posse if name not in dead) for page in self.pages)
        return replace(self, pages=tuple(pages), dead=dead)

    def with_page(self, changed: Page) -> Self:
        return replace(self, pages=tuple(changed if page.number == changed.number else page for page in self.pages))

    def with_sheet(self, page: Page, sheet: Sheet) -> Self:
        return self.with_page(replace(page, sheet=sheet))
