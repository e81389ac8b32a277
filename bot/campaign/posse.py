"""Posses between missions: which member plays a sheet, and trades of the others."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.campaign.team import Page, Team


class Trade(NamedTuple):
    """`member` goes from one sheet's Posse to another's, and any `swap` the other way. Sheets go by their number."""

    member: str
    giver: int
    taker: int
    swap: str = ""

    def pages(self, team: Team) -> tuple[Page, Page] | None:
        """Return the giver and the taker, unless someone is no longer where the trade needs them."""
        giver, taker = team.numbered(self.giver), team.numbered(self.taker)
        if not (giver and taker) or giver == taker or self.member not in giver.sheet.posse:
            return None
        return (giver, taker) if not self.swap or self.swap in taker.sheet.posse else None

    @property
    def moved(self) -> set[str]:
        return {self.member, self.swap} - {""}


class Offer(NamedTuple):
    """A trade that the user `by` has agreed to. Its `number` is never given out again."""

    number: int
    by: int
    trade: Trade


def switched(team: Team, page: Page, member: str) -> Team:
    """Have a member play the sheet, with all that is on it. Whoever did until now, if alive, stays in the Posse."""
    rest = (name for name in page.members if name != member and name not in team.dead)
    rolls = page.rolls if page in team.living else ()
    return team.with_page(replace(page.with_posse(rest), survivor=member, rolls=rolls))


def trades_of(team: Team, member: str) -> Iterator[Trade]:
    """Yield every way that a member could change Posses: given outright, or swapped."""
    for giver in (page for page in team.pages if member in page.sheet.posse):
        for taker in (page for page in team.pages if page != giver):
            yield from (Trade(member, giver.number, taker.number, swap) for swap in ("", *taker.sheet.posse))


def traded(team: Team, trade: Trade) -> Team:
    pages = trade.pages(team)
    assert pages is not None
    for page, gained in zip(pages, (trade.swap, trade.member), strict=True):
        staying = (name for name in page.sheet.posse if name not in trade.moved)
        team = team.with_page(page.with_posse(filter(None, (*staying, gained))))
    return team
