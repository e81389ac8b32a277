"""The classic board in words: what kind of place a Zone is, what stands in it and around it. All is plain text."""

from collections.abc import Iterator

from bot.content.classic import HELICOPTER
from bot.content.names import listed
from bot.engine.game import Game
from bot.render.wording import several
from bot.rules.cars.fleet import Car
from bot.rules.classic.airways import Flight
from bot.rules.classic.places.barricades import Barricades, is_blocked, sites
from bot.rules.classic.places.fences import BARBWIRE, FENCE
from bot.rules.classic.places.gate import BARS
from bot.rules.classic.places.tents import BEDS, Camp, hidden_tents
from bot.rules.classic.rooms import Tripped, trigger_over
from bot.rules.classic.spawns import hatches
from bot.rules.classic.vehicles.stash import Trunks
from bot.rules.inventory import names

_BARRIERS = {FENCE.name: "fence", BARBWIRE.name: "barbwire", BARS.name: "bars"}


def kind_of(game: Game, zone: str) -> str:
    """Return what a Zone is, if it is no plain room or street."""
    mission = game.mission
    kinds = {
        "tower": mission.towers,
        "Security Zone": mission.security,
        "rotating gate": [mission.gate.zone] if mission.gate else [],
        "hole": mission.holes,
        "unopened tent": hidden_tents(game),
        "tent": mission.tents,
        "cell": mission.cells,
        "ward": mission.wards,
        "indoor alley": mission.alleys,
    }
    return next((kind for kind, zones in kinds.items() if zone in zones), "")


def features(game: Game, zone: str) -> list[str]:
    """Name what changes how a Zone is crossed or used."""
    mission, kind = game.mission, kind_of(game, zone)
    switch, tent = mission.switches.get(zone), game.get(Camp).tents.get(zone)
    if tent and not BEDS[tent]:
        kind = f"{tent} tent"
    found = [
        kind * (zone not in (*mission.cells, *mission.wards, *mission.alleys)),
        f"switch for the {switch.colour} doors" if switch else "",
        "switch for the gate" * bool(mission.gate and mission.gate.switch == zone),
        *_hatches(game, zone),
        *_works(game, zone),
    ]
    return [thing for thing in found if thing]


def _hatches(game: Game, zone: str) -> Iterator[str]:
    for effect, noun in (("manhole", "manhole"), ("blue-beds", "blue bed"), ("green-beds", "green bed")):
        yield several(sum(hatch.zone == zone for hatch in hatches(game, effect)), noun)


def _works(game: Game, zone: str) -> Iterator[str]:
    built, marked = game.get(Barricades).works, sites(game)
    for edge, other in game.board.exits[zone] if built or marked else ():
        if edge.id in built and not is_blocked(game, edge.id):
            yield f"unfinished barricade to {other}"
        elif edge.id in marked and edge.id not in built:
            yield f"place for a barricade to {other}"


def surroundings(game: Game, zone: str) -> list[str]:
    """Name the fences and planks at a Zone's edges, and an Event Trigger that entering it would flip."""
    found = []
    for edge, other in game.board.exits[zone]:
        name = "plank" if edge.kind == "plank" else _BARRIERS.get(game.state.barriers.get(edge.id, ""))
        found += [f"{name} to {other}"] * bool(name)
    return found + ["Event Trigger on this tile"] * would_trip(game, zone)


def would_trip(game: Game, zone: str) -> bool:
    return trigger_over(game, zone) not in (None, *game.get(Tripped).cells)


def barriers(game: Game) -> str:
    """List every fence of the board in one line."""
    edges = {name: [edge for edge, each in game.state.barriers.items() if each == name] for name in _BARRIERS}
    return " · ".join(
        f"{_BARRIERS[name].capitalize()}: {', '.join('-'.join(game.board.edges[edge].sides) for edge in found)}"
        for name, found in edges.items()
        if found
    )


def vehicle(game: Game, car: Car) -> str:
    stashed = [item.key for item in game.get(Trunks).cards.get(car.id, ())]
    flying = car.kind == HELICOPTER and game.get(Flight).aloft
    return car.name + " in the air" * flying + f" holding {names(game, stashed)}" * bool(stashed)


def spawn_numbers(game: Game, zone: str) -> str:
    numbers = game.mission.locators.get(zone, ())
    return f" on a {listed(map(str, numbers), 'or')}" * bool(numbers)
