"""Where to go for goals that take Steam Bottles or Holy Water: to find some, and then to use it."""

from collections.abc import Collection, Iterator

from bot.autoplay import weights
from bot.autoplay.goals import deadline, due_bursts, wanted_blessings, wanted_bursts, wanted_herding
from bot.autoplay.leads.lead import Lead
from bot.autoplay.routes import FAR
from bot.engine.game import Game, Viewer
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.steam.bottles import Bottles
from bot.rules.steam.machines import machine_at
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.holy_water import BLESSES
from bot.rules.western.spawn_tokens import ABOMINATION, MOBILE, strays

_FORAGERS = 2


def purging(game: Game) -> Iterator[Lead]:
    """The team goes with whoever can be of use soonest. Against the clock, two look for what is lacking meanwhile."""
    uses = [(figure, spot) for figure in game.team for spot in _spots(game, figure)]
    supply = _supply(game)
    if supply.places and not uses:
        yield supply
    elif supply.places and deadline(game) and len(game.team) > 2 * _FORAGERS:
        busy = {figure.id for figure, _ in uses}
        idle = sorted(
            (each for each in game.team if each.id not in busy), key=lambda each: _gap(game, each, supply.places)
        )
        if idle[_FORAGERS - 1 :]:
            yield supply._replace(squad=tuple(each.id for each in idle[:_FORAGERS]))
    if uses:
        _, spot = min(uses, key=lambda use: _gap(game, use[0], use[1:]))
        more = len({*wanted_bursts(game), *wanted_blessings(game)}) - 1
        yield Lead([spot], "a place to deal with the Spawn token from", beyond=more * weights.APART)


def _gap(game: Game, figure: Figure, zones: Collection[str]) -> int:
    return min(game.terrain.distances(SURVIVOR, zone).get(figure.zone, FAR) for zone in zones)


def _bottles(game: Game, figure: Figure) -> int:
    return sum(game.components.card[item.card].bottle for item in figure.inventory)


def _holy_water(game: Game, figure: Figure) -> int:
    blesses, cards = game.value_for(figure, BLESSES, False), game.components.card
    return sum(bool(cards[item.card].holy or (blesses and cards[item.card].water)) for item in figure.inventory)


def _mobile(game: Game) -> list[str]:
    """Return the Zones that Holy Water alone would rid of their tokens, where a goal wants that."""
    zones = {token.zone for token in strays(game, [MOBILE])} - {token.zone for token in strays(game, [ABOMINATION])}
    return [zone for zone in wanted_herding(game) if zone in zones]


def _spots(game: Game, figure: Figure) -> Iterator[str]:
    """Yield the Zones at Range 1 of what a Survivor has the means for. A pile that sleeps must be walked up to."""
    placed = {bottle.zone for bottle in game.get(Bottles).placed}
    targets = [zone for zone in due_bursts(game) if zone in placed or _bottles(game, figure)]
    targets += [*wanted_blessings(game), *_mobile(game)] * bool(_holy_water(game, figure))
    for target in targets:
        yield from [target] * (target in game.get(Piles).dormant)
        for zone in () if target in game.get(Piles).dormant else game.terrain.neighbours(SURVIVOR)[target]:
            if game.sight(Viewer(SURVIVOR, zone)).get(target) == 1:
                yield zone


def _supply(game: Game) -> Lead:
    """Lead to the rooms in which to search for what the team is short of."""
    holy, bottles = (sum(count(game, figure) for figure in game.team) for count in (_holy_water, _bottles))
    bursts = set(wanted_bursts(game)).difference(bottle.zone for bottle in game.get(Bottles).placed)
    if len(bursts) > bottles + min(holy, len(_mobile(game))):
        return Lead([each.switch for each in game.mission.machines.values()], "a place to find Steam Bottles")
    rooms = (name for name, zone in game.scenario.board.zones.items() if zone.indoors)
    unfit = {*game.mission.balconies, *game.mission.corpse_piles}
    places = [room for room in rooms if room not in unfit and not machine_at(game, room)]
    return Lead(places * (len(wanted_blessings(game)) > holy), "a place to find Holy Water", pressing=False)
