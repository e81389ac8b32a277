"""What a mission earns. It is kept apart from the sheets until the mission is won, so that a loss can drop it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.campaign.team import Keep, Page, Team
from bot.content.names import slug
from bot.engine.events import Event
from bot.engine.game import Game
from bot.rules.bonus_actions import BonusSpent
from bot.rules.decks import is_starting
from bot.rules.inventory import DEPLETED
from bot.rules.sheets import Achieved, CxpEarned, Marked, RewardChosen, Sheets
from bot.rules.wounds import Eliminated

Kind = Literal["cxp", "skill", "bonus", "spent", "mark", "achievement", "death", "card", "rallied"]


class Earning(NamedTuple):
    """One stroke of the pencil. A `card` is held at the end, and a `rallied` Companion led then.

    An `achievement` has no Survivor.
    """

    survivor: str
    kind: Kind
    name: str = ""
    amount: int = 1


def earned_in(events: Iterable[Event]) -> Iterator[Earning]:
    for event in events:
        match event:
            case CxpEarned():
                yield Earning(event.survivor, "cxp", amount=event.points)
            case RewardChosen():
                yield reward(event.survivor, event.skill)
            case BonusSpent():
                yield Earning(event.survivor, "spent")
            case Marked():
                yield Earning(event.survivor, "mark", event.mark, event.change)
            case Achieved():
                yield Earning("", "achievement", event.name)
            case Eliminated():
                yield Earning(event.survivor, "death")


def reward(survivor: str, skill: str | None) -> Earning:
    return Earning(survivor, "skill", skill) if skill else Earning(survivor, "bonus")


def at_the_end(game: Game, earned: Collection[Earning] = ()) -> list[Earning]:
    """Return what a won mission leaves the team with, beyond what was `earned` on the way."""
    deaths = (Earning(figure.id, "death") for figure in game.state.figures.values() if figure.fate == "dead")
    return [*(death for death in deaths if death not in earned), *cards_held(game), *_newcomers(game)]


def cards_held(game: Game) -> Iterator[Earning]:
    """Yield the cards that get a Keep roll."""
    for figure in game.state.figures.values():
        for item in figure.inventory:
            if not is_starting(item) and item.mark != DEPLETED and game.components.card[item.card].keep:
                yield Earning(figure.id, "card", item.card)


def _newcomers(game: Game) -> Iterator[Earning]:
    """A member who came along stays in their own Posse, whoever leads them."""
    members = {name for sheet in game.get(Sheets).sheets.values() for name in sheet.posse}
    for figure in game.state.figures.values() if game.components.sheet.posse else ():
        if figure.companion and figure.leader and figure.fate in ("", "escaped") and figure.id not in members:
            yield Earning(figure.leader, "rallied", figure.id)


def last_leader(game: Game) -> str:
    """Return who leads the campaign's Companion at the end, and so by default in the next mission."""
    figures = () if game.components.sheet.posse else game.state.figures.values()
    return next((figure.leader for figure in figures if figure.leader), "")


def credited(team: Team, earnings: Iterable[Earning], most_cxp: int) -> Team:
    for earning in earnings:
        if earning.kind == "death":
            team = team.with_dead((*team.dead, earning.survivor))
        elif earning.kind == "achievement":
            if slug(earning.name) not in map(slug, team.achievements):
                team = replace(team, achievements=(*team.achievements, earning.name))
        elif (page := team.page_of(earning.survivor)) and (earning.kind != "rallied" or team.is_free(earning.name)):
            team = team.with_page(_written(page, earning, most_cxp))
    return team


def _written(page: Page, earning: Earning, most_cxp: int) -> Page:
    sheet, (_, kind, name, amount) = page.sheet, earning
    match kind:
        case "card":
            return replace(page, rolls=(*page.rolls, Keep(name)))
        case "rallied":
            sheet = sheet._replace(posse=(*sheet.posse, name))
        case "cxp":
            sheet = sheet._replace(cxp=min(most_cxp, sheet.cxp + amount))
        case "skill":
            sheet = sheet._replace(skills=(*sheet.skills, name))
        case "bonus":
            sheet = sheet._replace(bonus=sheet.bonus + amount)
        case "spent":
            sheet = sheet._replace(spent=sheet.spent + amount)
        case "mark":
            alike = [mark for mark in sheet.marks if slug(mark) == slug(name)]
            others = (mark for mark in sheet.marks if mark not in alike)
            sheet = sheet._replace(marks=(*others, *[[*alike, name][0]] * (len(alike) + amount)))
    return replace(page, sheet=sheet)


def settled(team: Team, mission: str) -> Team:
    """Close a mission that has been credited: Bonus Actions come back, and only a Keep roll saves a card."""
    pages = (
        replace(page, sheet=page.sheet._replace(spent=0, kept=()), rolls=page.rolls * (page in team.living))
        for page in team.pages
    )
    return replace(team, pages=tuple(pages), won=(*team.won, mission))
