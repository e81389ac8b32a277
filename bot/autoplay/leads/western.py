"""Where the goals of a western mission lead."""

from collections.abc import Collection

from bot.autoplay.goals import deadline, wanted_switches
from bot.autoplay.leads.lead import COMPANION, NO_LEAD, SWITCH, Lead, is_forbidden, to_cards
from bot.autoplay.routes import route_to
from bot.content.references import ANY
from bot.content.story import Condition
from bot.engine.game import Game
from bot.rules.companions import Rally, leaderless
from bot.rules.objectives import Objectives
from bot.rules.posse import convoy
from bot.rules.reading import unread
from bot.rules.steam.gauge import pressure
from bot.rules.steam.machines import Flip
from bot.rules.western.classes import role_of
from bot.rules.western.departure import STARTS_AT
from bot.rules.western.track import is_aboard, speed, train_of
from bot.rules.western.wagon import Freight, Haul

TRAIN = "the Train"


def western_lead(game: Game, goal: Condition) -> Lead | None:
    match goal:
        case Condition(shut=tuple()):
            return Lead(
                [at for at in wanted_switches(game) if not is_forbidden(game, at, Flip.name)], SWITCH, each=True
            )
        case Condition(aboard="all") | Condition(departed="all"):
            return _to_board(game, must_leave=bool(goal.departed))
        case Condition(loaded="all") | Condition(hauled=str()):
            return _to_haul(game, [goal.hauled] if goal.hauled else game.get(Objectives).left)
        case Condition(leads=int()) | Condition(is_a=str()):
            return to_companions(game, goal.is_a or ANY)
    return None


def to_companions(game: Game, role: str = ANY) -> Lead:
    """Lead to those with no Leader who can be rallied now."""
    alone = (each for each in leaderless(game) if role in (ANY, getattr(role_of(game, each.id), "id", "")))
    return Lead(
        [each.zone for each in alone if not is_forbidden(game, each.zone, Rally.name, each.id)], COMPANION, each=True
    )


def to_convoy(game: Game) -> Lead:
    """Lead to the Convoy for as long as it walks, but for its last step when there is no round to spare."""
    to = game.get(convoy.Convoy).to
    walking = [figure.zone for figure in convoy.members(game) if convoy.next_stop(game, figure.zone)]
    if deadline(game) == 1 and walking:
        return Lead([to], TRAIN if is_aboard(game, to) else "the Convoy's goal")
    return Lead(walking[:1], "the Convoy", pressing=False)


def _to_board(game: Game, *, must_leave: bool) -> Lead:
    """A Train that must leave, and that boarding will not start, needs a card or else someone in the Cab."""
    cars = [zone for zone in train_of(game).zones if game.board.zones[zone].cells]
    head = game.value(STARTS_AT, None, None)
    if must_leave and speed(game) == "stopped" and not (head and pressure(game) >= head):
        if (cards := to_cards(game, unread(game))).places:
            return cards
        if not head and all(is_aboard(game, figure.zone) for figure in game.team):
            return Lead(cars[:1], TRAIN)
    guarded = [figure.zone for figure in convoy.members(game) if figure.zone in cars]
    return Lead(guarded[:1] or cars, TRAIN)


def _to_haul(game: Game, zones: Collection[str]) -> Lead:
    wagon = game.get(Freight).wagon
    if not wagon or is_forbidden(game, wagon, Haul.name if wagon not in zones else "load"):
        return NO_LEAD
    ways = [way for zone in zones if wagon in (way := route_to(game, zone, "streets", {})).steps]
    return Lead([wagon], "the Wagon", haul=min(ways, key=lambda way: way.steps[wagon]), each=True) if ways else NO_LEAD
