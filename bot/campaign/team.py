"""A campaign's sheets, with who holds them and what the team has in common."""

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
    def rewards(self) -> int:
        return self.sheet.bonus + len(self.sheet.skills)


@dataclass(frozen=True, slots=True)
class Team:
    """`won` holds missions in the order played. A dead Survivor stays on their page until someone succeeds them."""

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
        return Sheets({page.survivor: page.sheet for page in self.living}, self.achievements, self.won, self.leader)

    def page_of(self, survivor: str) -> Page | None:
        return next((page for page in self.pages if page.survivor == survivor), None)

    def with_page(self, changed: Page) -> Self:
        return replace(self, pages=tuple(changed if page.number == changed.number else page for page in self.pages))

    def with_sheet(self, page: Page, sheet: Sheet) -> Self:
        return self.with_page(replace(page, sheet=sheet))
