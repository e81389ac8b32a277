"""Against the clock: every job that the goals leave to do, and which of them is a Survivor's."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.goals import is_last, unmet_goals, wanted_bursts
from bot.autoplay.leads.hints import chains
from bot.autoplay.leads.lead import CARD, Lead
from bot.autoplay.leads.priorities import goal_leads
from bot.autoplay.routes import FAR, route_to
from bot.autoplay.tours import MOST_STOPS, Stop, tour
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.objective_cards import waits_for
from bot.rules.reading import unread


class Assignment(NamedTuple):
    """Where a squad goes first and what for, and the steps of all that the team has to do."""

    place: str
    lead: Lead
    steps: float
    squad: tuple[str, ...]


class _Job(NamedTuple):
    """What there is to do in a place, `after` the jobs that end in these Zones."""

    lead: Lead
    after: frozenset[str] = frozenset()

    def ends(self, place: str) -> str:
        return self.lead.haul.way_from(place)[-1]


def assign(game: Game, figure: Figure, team: Sequence[Figure], lead: Lead, rounds: int) -> Assignment:
    """Share out the jobs among a team. Where the goals name none, they are those of the `lead`."""
    jobs, end = _jobs(game, figure, lead), _end(game)
    places = list(jobs)
    columns = [route_to(game, place, "open", {}).steps if place else {} for place in (*places, end)]

    def steps_from(zone: str, late: float) -> tuple[float, ...]:
        return tuple(late + column.get(zone, FAR * bool(column)) for column in columns)

    stops = tuple(
        Stop(
            steps_from(job.ends(place), weights.STOP + weights.HAULING * job.lead.haul.steps.get(place, 0)),
            frozenset(index for index, other in enumerate(places) if jobs[other].ends(other) in job.after),
        )
        for place, job in jobs.items()
    )
    starts = tuple(steps_from(each.zone, weights.PACE * each.acted) for each in team)
    enough = None if _needs_someone(game, team, places) else weights.PACE * rounds
    legs = tour(stops, starts, enough, has_end=bool(end))
    steps = max(leg.steps for leg in legs) + weights.APART * len(wanted_bursts(game))
    leg = next(leg for leg in legs if team.index(figure) in leg.squad)
    squad = tuple(team[member].id for member in leg.squad)
    if not leg.stops:
        return Assignment(end, Lead([], "the meeting place"), steps, squad)
    return Assignment(place := places[leg.stops[0]], jobs[place].lead, steps, squad)


def _jobs(game: Game, figure: Figure, lead: Lead) -> dict[str, _Job]:
    """Return the jobs that can be done now, and those that their hints say are waiting for one of them."""
    hints, walk = chains(game), game.terrain.distances(SURVIVOR, figure.zone)
    due = {place: Lead([], CARD) for place, named in hints.items() if not named}
    due |= {place: each for each in goal_leads(game) if each.each for place in each.places}
    jobs = {place: _Job(each) for place, each in due.items() if place in walk} or dict.fromkeys(lead.places, _Job(lead))
    for _ in hints:  # in waves, so that a job is never listed without those before it
        ends = {job.ends(place) for place, job in jobs.items()}
        for place, named in hints.items():
            if place in walk and place not in jobs and named & ends and named.intersection(hints) <= {*ends, *jobs}:
                jobs[place] = _Job(Lead([], CARD), named & ends)
    return dict(sorted(islice(jobs.items(), MOST_STOPS)))


def _needs_someone(game: Game, team: Sequence[Figure], places: Sequence[str]) -> bool:
    """Whether only some of the team could take one of these cards, so that a squad might go there for nothing."""
    cards = (card for card in unread(game).values() if card.zone in places and card.conditions)
    return any(len({not waits_for(game, card, each.id) for each in team}) > 1 for card in cards)


def _end(game: Game) -> str:
    """Return where the team must be when the tour is over, if anywhere."""
    for goal in filter(is_last, unmet_goals(game)):
        cars = game.mission.train.zones[::-1] if game.mission.train and not (goal.escaped or goal.gathered) else ()
        for zone in (goal.escaped and game.mission.exit, goal.gathered, *cars):
            if zone in game.board.zones and game.board.zones[zone].cells:
                return zone
    return ""
