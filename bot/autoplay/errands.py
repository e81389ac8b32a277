"""Picks the place that a Survivor heads for next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.goals import deadline
from bot.autoplay.hazards import hot_jets
from bot.autoplay.jobs import assign
from bot.autoplay.leads.lead import SWITCH, is_forbidden, opens_doors
from bot.autoplay.leads.priorities import leads
from bot.autoplay.routes import FAR, NOWHERE, Passage, Route, crowding, route_to
from bot.autoplay.sides import allies, friends_first
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.cars.fleet import car_of
from bot.rules.steam.machines import Flip


class Errand(NamedTuple):
    """Where a Survivor is heading and the way there. `drive` and `haul` are those of its `Lead`.

    It is `pressing` unless the team is only passing the time. Against the clock, `haste` is the share of the time left
    that the goals will take, and `squad` is who goes there.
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
    crowds, rounds, team = crowding(game), deadline(game), allies(game, figure)
    doors: Passage = "doors" if any(opens_doors(game, other) for other in team) else "open"
    for lead in leads(game):
        if lead.squad and figure.id not in lead.squad:
            team = [each for each in team if each.id not in lead.squad]
            continue
        # Where a car is a danger to friends, its riders often get out, and need a way that goes indoors too.
        passage = "streets" if lead.drive.steps and car_of(game, figure) and not friends_first(game) else doors
        routes = {place: route_to(game, place, passage, crowds) for place in lead.places}
        if places := [place for place, route in routes.items() if figure.zone in route.steps]:
            team = [each for each in team if not lead.squad or each.id in lead.squad]
            place = min(places, key=lambda place: sum(routes[place].steps.get(each.zone, 0) for each in team))
            job, squad = lead, tuple(each.id for each in team)
            steps = routes[place].steps[figure.zone] + weights.STOP + lead.beyond
            if rounds and lead.each and passage == "open":
                place, job, steps, squad = assign(game, figure, team, lead._replace(places=places), rounds)
            route = routes.get(place) or route_to(game, place, passage, crowds)
            haste = steps / (weights.PACE * rounds) if rounds and job.pressing else 0
            found = Errand(place, job.what, route, job.pressing, job.drive, job.haul, haste, squad)
            return _steam_off_first(game, figure, found, crowds)
    return Errand(squad=tuple(each.id for each in team))


def _steam_off_first(game: Game, figure: Figure, found: Errand, crowds: Mapping[str, float]) -> Errand:
    """Go by way of a Switch, if its Steam Jet is in the way of anyone who is on the errand."""
    if not (hot := hot_jets(game, rounds=2)):
        return found
    walkers = [each.zone for each in game.team if each.id in found.squad]
    way = {zone for origin in walkers for zone in found.route.way_from(origin)[1:]}
    for machine in game.mission.machines.values():
        if machine.nozzle in hot.intersection(way) and not is_forbidden(game, machine.switch, Flip.name):
            route = route_to(game, machine.switch, "open", crowds)
            detour = route.steps.get(figure.zone, FAR) + found.route.steps.get(machine.switch, FAR)
            if machine.nozzle not in route.way_from(figure.zone) and (
                machine.nozzle == found.place or detour - found.route.steps[figure.zone] <= weights.SCALDING
            ):
                return found._replace(place=machine.switch, what=SWITCH, route=route)
    return found
