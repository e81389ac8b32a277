"""Where the goals of a western mission lead."""

from collections.abc import Callable, Collection

from bot.autoplay.goals import deadline, due_bursts, wanted_blessings, wanted_bursts, wanted_switches
from bot.autoplay.lead import COMPANION, SWITCH, Lead, is_forbidden, to_cards
from bot.autoplay.routes import route_to
from bot.content.components import Card
from bot.content.references import ANY
from bot.content.story import Condition
from bot.engine.game import Game, Viewer
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.companions import Rally, leaderless
from bot.rules.objectives import Objectives
from bot.rules.posse import convoy
from bot.rules.reading import unread
from bot.rules.steam.bottles import Bottles
from bot.rules.steam.gauge import pressure
from bot.rules.steam.machines import Flip, machine_at
from bot.rules.western.classes import role_of
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.departure import STARTS_AT
from bot.rules.western.holy_water import BLESSES
from bot.rules.western.track import is_aboard, speed, train_of
from bot.rules.western.wagon import Freight, Haul

TRAIN = "the Train"
_NO_LEAD = Lead([], "")


def frontier_lead(game: Game, goal: Condition) -> Lead | None:
    match goal:
        case Condition(shut=tuple()):
            return Lead(
                [at for at in wanted_switches(game) if not is_forbidden(game, at, Flip.name)], SWITCH, each=True
            )
        case Condition(herded="all") | Condition(destroyed="all") if wanted_bursts(game):
            return _to_burst(game)
        case Condition(blessed=tuple()) | Condition(herded="all"):
            return _to_bless(game)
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


def holy_cards(game: Game, figure: Figure) -> int:
    """Return how many of a Survivor's cards they could sprinkle."""
    blesses = game.value_for(figure, BLESSES, False)
    return _count(game, figure, lambda card: bool(card.holy or (blesses and card.water)))


def bottles_short(game: Game) -> int:
    """Return how many more Steam Bottles the goals need than the team has, or has put down for them."""
    needed = set(wanted_bursts(game)).difference(bottle.zone for bottle in game.get(Bottles).placed)
    return len(needed) - sum(_count(game, figure, lambda card: card.bottle) for figure in game.team)


def _count(game: Game, figure: Figure, fits: Callable[[Card], bool]) -> int:
    return sum(fits(game.components.card[item.card]) for item in figure.inventory)


def _to_burst(game: Game) -> Lead:
    """The team stocks up while it is at a Switch, and goes back to one only when it has nothing left to burst."""
    short, placed = bottles_short(game), {bottle.zone for bottle in game.get(Bottles).placed}
    shops = [machine.switch for machine in game.mission.machines.values()]
    carried = any(_count(game, figure, lambda card: card.bottle) for figure in game.team)
    targets = [zone for zone in due_bursts(game) if carried or zone in placed]
    if short > 0 and (not targets or _is_near(game, shops)):
        return Lead(shops, "a place to find Steam Bottles", pressing=False)
    return (
        Lead(_beside(game, targets), "a place to burst a Steam Bottle from")
        if targets
        else to_cards(game, unread(game))
    )


def _is_near(game: Game, zones: Collection[str]) -> bool:
    walks = [game.terrain.distances(SURVIVOR, zone) for zone in zones]
    return any(2 * sum(walk.get(each.zone, 2) <= 1 for each in game.team) >= len(game.team) for walk in walks)


def _to_bless(game: Game) -> Lead:
    """A pile that sleeps must be woken first, by going into its building."""
    if not (targets := wanted_blessings(game)):
        return _NO_LEAD
    if not any(holy_cards(game, figure) for figure in game.team):
        rooms = (name for name, zone in game.scenario.board.zones.items() if zone.indoors)
        unfit = {*game.mission.balconies, *targets}
        places = [room for room in rooms if room not in unfit and not machine_at(game, room)]
        return Lead(places, "a place to find Holy Water", pressing=False)
    asleep = [zone for zone in targets if zone in game.get(Piles).dormant]
    awake = [zone for zone in targets if zone not in asleep]
    return Lead([*asleep, *_beside(game, awake)], "a place to sprinkle Holy Water from")


def _beside(game: Game, targets: Collection[str]) -> list[str]:
    """Return the Zones from which one of these is at Range 1."""
    around = ((zone, target) for target in targets for zone in game.terrain.neighbours(SURVIVOR)[target])
    return [zone for zone, target in around if game.sight(Viewer(SURVIVOR, zone)).get(target) == 1]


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
        return _NO_LEAD
    ways = [way for zone in zones if wagon in (way := route_to(game, zone, "streets", {})).steps]
    return Lead([wagon], "the Wagon", haul=min(ways, key=lambda way: way.steps[wagon]), each=True) if ways else _NO_LEAD
