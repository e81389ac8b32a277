"""Where those who have yet to act can be expected to end the round: with the others, if they can get there."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.autoplay.danger import Fighter
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.cars.fleet import Car
from bot.rules.movement import leaving_toll
from bot.rules.paths import short_trips

# The Actions that a Survivor would have left, in each Zone that they can walk to.
Reach = Mapping[str, int]


def reach(game: Game, figure: Figure, actions: int, fleet: Sequence[Car]) -> Reach:
    """Nobody is counted on to walk who could ride."""
    if not actions or any(car.drivable and car.zone == figure.zone for car in fleet):
        return {}
    steps = actions - leaving_toll(game, figure)
    return {figure.zone: actions} | {zone: steps - len(path) for zone, path in short_trips(game, figure, steps).items()}


def muster(team: Mapping[str, Fighter], reaches: Mapping[str, Reach], mover: str) -> dict[str, Fighter]:
    """Have each join the largest group in reach. Of two as large, the `mover` has yet to win anyone over to theirs."""
    groups = Counter(team[name].zone for name in sorted(team, key=mover.__eq__) if team[name].settled)
    mustered = dict(team)
    for name, within in reaches.items():
        if zone := next((zone for zone, _ in groups.most_common() if zone in within), None):
            mustered[name] = team[name]._replace(zone=zone, to_spend=within[zone])
    return mustered
