"""Picks the place that a Survivor heads for next."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.goals import deadline, is_last, unmet_goals
from bot.autoplay.hazards import hot_jets
from bot.autoplay.hints import chains
from bot.autoplay.lead import CARD, FALLEN, SWITCH, Lead, is_forbidden, opens_doors
from bot.autoplay.leads import goal_leads, leads
from bot.autoplay.routes import NOWHERE, Passage, Route, crowding, route_to
from bot.autoplay.tours import MOST_STOPS, Stop, tour
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.cars.fleet import car_of
from bot.rules.steam.machines import Flip

_FAR = 40


class Errand(NamedTuple):
    """Where a Survivor is heading and the way there. `drive` and `haul` are those of its `Lead`.

    It is `pressing` unless the team is only passing the time. Against the clock, `haste` is the share of the time left
    that the goals will take, and `squad` who goes there if the team has split.
    """

    place: str = ""
    what: str = ""
    route: Route = NOWHERE
    pressing: bool = False
    drive: Route = NOWHERE
    haul: Route = NOWHERE
    haste: float = 0
    squad: tuple[str, ...] = ()


class _Job(NamedTuple):
    """What there is to do in a place, `after` the jobs that end in these Zones."""

    lead: Lead
    after: frozenset[str] = frozenset()

    def ends(self, place: str) -> str:
        return self.lead.haul.way_from(place)[-1]


def errand(game: Game, figure: Figure) -> Errand:
    """Return the first lead that can be followed. Of its places, all go to the one nearest to the team as a whole."""
    doors: Passage = "doors" if any(opens_doors(game, other) for other in game.team) else "open"
    crowds, rounds = crowding(game), deadline(game)
    for lead in leads(game):
        passage = "streets" if lead.drive.steps and car_of(game, figure) else doors
        routes = {place: route_to(game, place, passage, crowds) for place in lead.places}
        if places := [place for place, route in routes.items() if figure.zone in route.steps]:
            place = min(places, key=lambda place: sum(routes[place].steps.get(each.zone, 0) for each in game.team))
            found = Errand(place, lead.what, routes[place], lead.pressing, lead.drive, lead.haul)
            if rounds and lead.what == FALLEN and found.route.steps[figure.zone] > 2 * ACTIONS_A_TURN:
                continue
            if rounds and lead.each and passage == "open":
                found = _on_tour(game, figure, lead, rounds)
                found = found._replace(route=route_to(game, found.place, passage, crowds))
            elif rounds and lead.pressing:
                steps = found.route.steps[figure.zone] + weights.STOP * (not lead.haul.steps)
                found = found._replace(haste=steps / (weights.PACE * rounds))
            return _steam_off_first(game, figure, found, crowds)
    return Errand()


def _on_tour(game: Game, figure: Figure, lead: Lead, rounds: int) -> Errand:
    """Share out the jobs, and go to the first of one's squad's."""
    jobs, end = _jobs(game, figure, lead), _end(game)
    places = list(jobs)
    columns = [route_to(game, place, "open", {}).steps if place else {} for place in (*places, end)]

    def steps_from(zone: str, late: float) -> tuple[float, ...]:
        return tuple(late + column.get(zone, _FAR * bool(column)) for column in columns)

    stops = tuple(
        Stop(
            steps_from(job.ends(place), weights.STOP + job.lead.haul.steps.get(place, 0)),
            frozenset(index for index, other in enumerate(places) if jobs[other].ends(other) in job.after),
        )
        for place, job in jobs.items()
    )
    enough = weights.PACE * rounds
    legs = tour(
        stops, tuple(steps_from(each.zone, weights.PACE * each.acted) for each in game.team), enough, has_end=bool(end)
    )
    leg = next(leg for leg in legs if game.team.index(figure) in leg.squad)
    place, squad = places[leg.stops[0]] if leg.stops else end, tuple(game.team[member].id for member in leg.squad)
    job = jobs[place].lead if leg.stops else Lead([], "the meeting place")
    return Errand(place, job.what, pressing=True, haul=job.haul, haste=leg.steps / enough, squad=squad)


def _jobs(game: Game, figure: Figure, lead: Lead) -> dict[str, _Job]:
    """Return the places of every goal that has a job in each of some, and those that are waiting for one of them.

    Cards that no goal asks for are left out, unless nothing says where else to look.
    """
    jobs = {place: _Job(each) for each in goal_leads(game) if each.each for place in each.places}
    waiting = chains(game)
    jobs = {place: _Job(Lead([], CARD)) for place, named in waiting.items() if not named} | jobs
    jobs = jobs or {place: _Job(lead) for place in lead.places}
    walk = game.terrain.distances(SURVIVOR, figure.zone)
    jobs = {place: job for place, job in jobs.items() if place in walk} or {
        place: _Job(lead) for place in lead.places if place in walk
    }
    for _ in waiting:  # in waves, so that a stop is never listed without those before it
        ends = {job.ends(place) for place, job in jobs.items()}
        for place, named in waiting.items():
            if place in walk and place not in jobs and named & ends and named.intersection(waiting) <= {*ends, *jobs}:
                jobs[place] = _Job(Lead([], CARD), named)
    return dict(sorted(islice(jobs.items(), MOST_STOPS)))


def _end(game: Game) -> str:
    """Return where the team must be when the tour is over, if anywhere."""
    for goal in filter(is_last, unmet_goals(game)):
        cars = game.mission.train.zones[::-1] if game.mission.train and not (goal.escaped or goal.gathered) else ()
        for zone in (goal.escaped and game.mission.exit, goal.gathered, *cars):
            if zone in game.board.zones and game.board.zones[zone].cells:
                return zone
    return ""


def _steam_off_first(game: Game, figure: Figure, found: Errand, crowds: Mapping[str, float]) -> Errand:
    """Go by way of a Switch, if its Steam Jet is in the way of anyone who is on the errand."""
    if not (hot := hot_jets(game, rounds=2)):
        return found
    walkers = [each.zone for each in game.team if not found.squad or each.id in found.squad]
    way = {zone for origin in walkers for zone in found.route.way_from(origin)[1:]}
    for machine in game.mission.machines.values():
        if machine.nozzle in hot.intersection(way) and not is_forbidden(game, machine.switch, Flip.name):
            route = route_to(game, machine.switch, "open", crowds)
            detour = route.steps.get(figure.zone, _FAR) + found.route.steps.get(machine.switch, _FAR)
            if machine.nozzle not in route.way_from(figure.zone) and (
                machine.nozzle == found.place or detour - found.route.steps[figure.zone] <= weights.SCALDING
            ):
                return found._replace(place=machine.switch, what=SWITCH, route=route)
    return found
