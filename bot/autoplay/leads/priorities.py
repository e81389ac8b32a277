"""Every lead that a position holds, the most pressing first."""

from collections.abc import Iterator

from bot.autoplay.bearer import is_red
from bot.autoplay.cards import can_burn
from bot.autoplay.goals import aims, deadline, is_last, unmet_goals, wanted_cards, wanted_objectives
from bot.autoplay.leads.classic import classic_lead, to_controls, to_search
from bot.autoplay.leads.lead import COMPANION, FALLEN, Lead, nearest, to_cards
from bot.autoplay.leads.purging import purging
from bot.autoplay.leads.western import to_companions, to_convoy, western_lead
from bot.autoplay.riding import roadworthy
from bot.autoplay.routes import route_to
from bot.autoplay.wards import foremost
from bot.content.references import ALL, ANYWHERE
from bot.content.story import Condition
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.terrain import SURVIVOR
from bot.rules import horde
from bot.rules.cars.fleet import Cars
from bot.rules.classic.competitive import is_competitive
from bot.rules.companions import stranded
from bot.rules.conditions import in_force
from bot.rules.crates import Crates, Loot
from bot.rules.ko import lying
from bot.rules.objectives import Objectives, matching
from bot.rules.posse.convoy import Convoy
from bot.rules.reading import unread
from bot.rules.spawning import active_spawns
from bot.rules.steam.gauge import RISE

# With nothing else left to try, the team visits each room in turn, for this many rounds.
_ROUNDS_A_VISIT = 3
# How many see to an emergency, when the rest cannot be spared.
_DETACHMENT = 3


def leads(game: Game) -> Iterator[Lead]:
    """Yield who needs help, the goals' places in order, then places to explore for whatever stands in their way."""
    yield Lead([figure.zone for figure in stranded(game) if figure.id not in game.get(Convoy).members], COMPANION)
    fallen = _within_help(game)
    yield Lead(fallen, FALLEN, squad=nearest(game, fallen[0], _DETACHMENT) if fallen and deadline(game) else ())
    if raiders := foremost(game):
        yield Lead([raiders], "the zombies that must be stopped", squad=nearest(game, raiders, _DETACHMENT))
    yield to_convoy(game)
    yield from goal_leads(game)
    yield from to_controls(game)
    yield to_cards(game, unread(game))
    yield Lead(list(game.get(Objectives).left), "the Objective")
    if is_competitive(game):
        yield Lead(list(game.state.zombies), "the zombies", pressing=False)
    if Loot.name in game.scenario.hooks.verbs:
        yield Lead(list(game.get(Crates).zones), "the crate")
    if any(not _takes_time(game, goal) for goal in unmet_goals(game)):
        yield from _exploring(game)
    yield Lead(_shelters(game), "a place to hold", pressing=False)


def goal_leads(game: Game) -> Iterator[Lead]:
    goals = unmet_goals(game)
    unmet = [goal for goal in goals if not _takes_time(game, goal)]
    tasks = [goal for goal in unmet if not is_last(goal)]
    jobs = aims(game)[len(goals) :] if tasks else []
    for goal in [*tasks, *jobs] or unmet:
        if goal.destroyed:
            yield to_cards(game, unread(game))
        yield from purging(game) if goal.blessed or goal.herded or goal.destroyed else [_lead(game, goal)]


def _takes_time(game: Game, goal: Condition) -> bool:
    """Whether waiting is all that it takes."""
    return bool(goal.round or (goal.gauge and game.value(RISE, None, 0)))


def _lead(game: Game, goal: Condition) -> Lead:
    match goal:
        case Condition(taken=str(which)):
            return Lead(matching(game.get(Objectives).left, which), "the Objective", each=True)
        case Condition(rallied="all") | Condition(saved=int()):
            return to_companions(game)
        case Condition(cleared=tuple(zones)):
            return Lead([zone for zone in zones if zone in game.state.zombies], "the zombies", pressing=False)
        case Condition(killed=str(name)):
            return Lead(_quarry(game, name), "the zombie to be killed", pressing=False)
        case Condition(danger=str()) if not game.get(Objectives).left:
            return Lead(list(game.state.zombies), "the zombies", pressing=False)
        case Condition(parked=str(zone)):
            return _delivery(game, zone)
        case Condition(escaped="all") if game.mission.exit:
            return Lead([game.mission.exit], "the Exit")
    return western_lead(game, goal) or classic_lead(game, goal) or _story_lead(game, goal)


def _story_lead(game: Game, goal: Condition) -> Lead:
    if goal.read:
        return to_cards(game, wanted_cards(game) if goal.read == ALL else [goal.read])
    if goal.burned:
        spots = _throwing_spots(game, goal.burned)
        must_be_made = not spots and any(card.blaze for card in game.components.made)
        return to_search(game) if must_be_made and not wanted_objectives(game) else Lead(spots, "a place to throw from")
    if goal.gathered == ANYWHERE:
        return Lead(_middle(game), "the meeting place")
    return Lead([goal.gathered] if goal.gathered else [], "the meeting place")


def _within_help(game: Game) -> list[str]:
    """Return where those lie whom somebody could still reach and rescue in time."""
    places = []
    for name, last in lying(game).items():
        zone, rounds = game.state.figures[name].zone, last - game.state.round + 1
        walk = game.terrain.distances(SURVIVOR, zone)
        if any(walk[each.zone] < ACTIONS_A_TURN * (rounds - each.acted) for each in game.team if each.zone in walk):
            places.append(zone)
    return places


def _throwing_spots(game: Game, target: str) -> list[str]:
    """Return the Zones next to a target, once somebody has something to throw at it."""
    if not any(can_burn(game, figure) for figure in game.team):
        return []
    return [zone for zone, distance in game.terrain.sight(target).items() if distance == 1]


def _middle(game: Game) -> list[str]:
    """Return the Zone that everyone can reach soonest or, while doors part them, those where they stand."""
    walks = [game.terrain.distances(SURVIVOR, figure.zone) for figure in game.team]
    shared = [zone for zone in walks[0] if all(zone in walk for walk in walks)]
    if not shared:
        return [figure.zone for figure in game.team]

    def delay(zone: str) -> tuple[int, str]:
        trips = ((walk[zone], figure.acted) for figure, walk in zip(game.team, walks, strict=True))
        return sum((steps + ACTIONS_A_TURN * acted) ** 2 for steps, acted in trips if steps), zone

    return [min(shared, key=delay)]


def _quarry(game: Game, name: str) -> list[str]:
    """Return where a wanted zombie stands, once the team has what it takes to kill it."""
    carried = ((figure, game.components.card[item.card]) for figure in game.team for item in figure.inventory)
    cards = [card for figure, card in carried if not card.ultrared or is_red(figure)]
    damage = max((line.damage for card in cards for line in (card.melee, card.ranged) if line), default=0)
    burns = any(can_burn(game, figure) for figure in game.team)
    kinds = [kind for kind in game.components.kinds(name) if burns or game.components.zombie[kind].toughness <= damage]
    return list(horde.on_board(game, kinds))


def _delivery(game: Game, zone: str) -> Lead:
    drive = route_to(game, zone, "streets", {})
    cars = [car.zone for car in roadworthy(game.get(Cars).fleet) if car.zone in drive.steps]
    if any(figure.zone in cars for figure in game.team):
        return Lead([zone], "the place to park", drive=drive)
    return Lead(cars, "the car", drive=drive)


def _exploring(game: Game) -> Iterator[Lead]:
    reached = game.terrain.distances(SURVIVOR, game.team[0].zone)
    sides = [side for door in game.state.barriers for side in game.board.edges[door].sides]
    yield Lead([side for side in sides if side not in reached], "the unexplored room")
    # Rooms are where stories happen, and where a missing tool or Molotov can be found.
    rooms = sorted(zone for zone in reached if game.board.zones[zone].indoors) or sorted(reached)
    yield Lead([rooms[game.state.round // _ROUNDS_A_VISIT % len(rooms)]], "a look round")


def _shelters(game: Game) -> list[str]:
    """Return where to wait: in what must be kept clear, or else in the nearest room that no Rush can reach."""
    if guarded := [zone for goal in in_force(game) for zone in goal.cleared or ()]:
        return guarded
    spawns = [game.terrain.distances(SURVIVOR, zone) for zone in active_spawns(game)]
    rooms = [zone for zone in game.terrain.distances(SURVIVOR, game.team[0].zone) if game.board.zones[zone].indoors]
    return [room for room in rooms if all(walk.get(room, 2) > 1 for walk in spawns)][:1]
