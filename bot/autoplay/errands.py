"""Picks the place that a Survivor heads for next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.goals import deadline, is_last, unmet_goals, wanted_cards
from bot.autoplay.hazards import hot_jets
from bot.autoplay.lead import FALLEN, SWITCH, Lead, is_forbidden, opens_doors
from bot.autoplay.leads import goal_leads, leads
from bot.autoplay.routes import NOWHERE, Passage, Route, crowding, route_to
from bot.autoplay.tours import MOST_PLACES, tour
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.cars.fleet import car_of
from bot.rules.objective_cards import waits_for
from bot.rules.reading import unread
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
            if rounds and lead.each:
                found = _on_tour(game, figure, lead, rounds)
                found = found._replace(route=route_to(game, found.place, passage, crowds))
            elif rounds and lead.pressing:
                steps = found.route.steps[figure.zone] + weights.STOP * (not lead.haul.steps)
                found = found._replace(haste=steps / (weights.PACE * rounds))
            return _steam_off_first(game, figure, found, crowds)
    return Errand()


def _on_tour(game: Game, figure: Figure, lead: Lead, rounds: int) -> Errand:
    """Share out the places of this lead, and of every goal that has a job in each of some."""
    jobs = {place: each.what for each in (*goal_leads(game), lead) if each.each for place in each.places}
    ways = {place: way for place in sorted(jobs) if figure.zone in (way := route_to(game, place, "open", {}).steps)}
    places = sorted(ways, key=lambda place: min(ways[place].get(each.zone, _FAR) for each in game.team))[:MOST_PLACES]
    places.sort()
    end = _end(game)
    columns = [*(ways[place] for place in places), route_to(game, end, "open", {}).steps if end else {}]

    def steps_from(zone: str, late: float = 0) -> tuple[float, ...]:
        return tuple(late + column.get(zone, _FAR * bool(column)) for column in columns)

    enough = weights.PACE * rounds
    team = tuple(steps_from(each.zone, weights.PACE * each.acted) for each in game.team)
    legs = tour(tuple(map(steps_from, places)), team, enough)
    leg = next(leg for leg in legs if game.team.index(figure) in leg.squad)
    place, squad = [*places, end][leg.first], tuple(game.team[member].id for member in leg.squad)
    return Errand(place, jobs.get(place, "the meeting place"), pressing=True, haste=leg.steps / enough, squad=squad)


def _end(game: Game) -> str:
    """Return where the team must be when the tour is over, if anywhere."""
    for goal in filter(is_last, unmet_goals(game)):
        cars = game.mission.train.zones[::-1] if game.mission.train and not (goal.escaped or goal.gathered) else ()
        for zone in (goal.escaped and game.mission.exit, goal.gathered, *cars):
            if zone in game.board.zones and game.board.zones[zone].cells:
                return zone
    waiting = (card for name, card in unread(game).items() if name in wanted_cards(game) and waits_for(game, card))
    return next((card.zone for card in waiting if card.zone), "")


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
