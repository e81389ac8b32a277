"""Which of a player's Survivors goes next."""

from collections.abc import Sequence

from bot.autoplay.arms import arms
from bot.autoplay.bearer import bearer
from bot.autoplay.cards import cards_of
from bot.autoplay.errands import errand
from bot.autoplay.leads.lead import doors_left, opens_doors
from bot.autoplay.riding import in_its_way
from bot.autoplay.sides import friends_first
from bot.content.classic import HELICOPTER
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.cars.fleet import Cars, car_of

_A_TURN_AWAY = 3


def next_to_act(game: Game, ready: Sequence[Figure]) -> Figure:
    """Doors are opened first, so that the others can deal with what is behind them, and drivers wait for Passengers.

    Then the hindmost go, so that those ahead know how far they got, and guns before blades, while there is no friend
    among the zombies yet. A squad takes its turns together, and against the clock whoever can do its job goes first,
    so that the others need not walk there. Where shots hit friends first, blades free the Zone before anyone else goes.
    """
    if len(ready) == 1:
        return ready[0]
    job = errand(game, ready[0])
    route, ready = job.route, [figure for figure in ready if figure.id in job.squad]
    doors = [set(game.board.edges[door].sides) for door in doors_left(game)]

    road = in_its_way(game, game.get(Cars).fleet, job.drive)

    def can_wait(figure: Figure) -> tuple[float, ...]:
        car, way = car_of(game, figure), route.way_from(figure.zone)[: _A_TURN_AWAY + 1]
        shoots = any(game.components.card[item.card].ranged for item in figure.hands)
        first = opens_doors(game, figure) and any(sides.issubset(way) for sides in doors)
        drives = bool(car and car.driver == figure.id)
        boarding = drives and any(other.zone in {figure.zone, *road} and not car_of(game, other) for other in ready)
        boarding = boarding or bool(drives and car and car.kind == HELICOPTER)
        first = first or (bool(job.haste) and route.steps.get(figure.zone, _A_TURN_AWAY) < _A_TURN_AWAY)
        blows = 0.0
        if figure.zone in game.state.zombies and friends_first(game):
            blows = arms(bearer(game, figure), cards_of(figure.hands), cards_of(figure.inventory)).melee
        return boarding, not drives, -blows, not first, -route.steps.get(figure.zone, 0), not shoots

    return min(ready, key=can_wait)
