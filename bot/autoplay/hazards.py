"""What the board itself can do to a team: Steam Jets, the Train, Corpse Piles, holes and tents."""

from collections import defaultdict
from collections.abc import Iterable

from bot.autoplay import weights
from bot.autoplay.goals import deadline, must_depart
from bot.engine.budget import ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.rules.classic.places.tents import hidden_tents
from bot.rules.conditions import in_force
from bot.rules.paths import GAIT, WALKING, Path
from bot.rules.spawning import active_spawns
from bot.rules.steam.gauge import RISE, SCALDS_AT, pressure
from bot.rules.steam.machines import jets, scalding
from bot.rules.steam.refills import is_engineer
from bot.rules.western.corpse_piles import Piles, would_wake
from bot.rules.western.departure import LAST_CALL, STARTS_AT
from bot.rules.western.spawn_tokens import MOST_ACTIVE, SpawnTokens
from bot.rules.western.track import engine_slot, speed, train_of
from bot.rules.western.train import SLOTS_A_STEP, in_its_path

_FATAL = 2 * weights.DEATH


def hot_jets(game: Game, rounds: int = 1) -> frozenset[str]:
    """Return the Steam Jets that will wound so many rounds from now."""
    active = jets(game)
    return active if active and pressure(game) + rounds * game.value(RISE, None, 0) >= SCALDS_AT else frozenset()


def scalds_on(game: Game, figure: Figure, path: Path) -> int:
    """Return the Wounds from the Moves along a path after the first: one for each that begins in a Jet."""
    gait, hot = game.value_for(figure, GAIT, WALKING), scalding(game)
    return sum(zone in hot for zone in path[max(gait.stride, gait.burst) - 1 : -1 : max(1, gait.stride)])


def detours(game: Game) -> dict[str, float]:
    """Return the steps that it is worth going round each Zone by."""
    steps = defaultdict[str, float](float, dict.fromkeys(hot_jets(game), weights.SCALDING))
    for zone in (*game.mission.holes, *hidden_tents(game)):
        steps[zone] += weights.PITFALL
    for pile in game.get(Piles).dormant:
        for room in game.scenario.board.building(pile):
            steps[room] += weights.TIPTOE
    return steps


def waking(game: Game, zones: Iterable[str], planned: Iterable[str]) -> float:
    """Weigh the Corpse Piles that these Zones would wake. One that the `planned` way wakes anyway costs nothing."""
    if not (piles := would_wake(game, zones)):
        return 0
    if len(active_spawns(game)) + len(piles) > MOST_ACTIVE:
        return _FATAL
    overrun = len(game.get(SpawnTokens).tokens) + len(piles) > MOST_ACTIVE  # as soon as an Abomination comes
    return weights.PILE * (1 + overrun) * len(set(piles).difference(would_wake(game, planned)))


def railway(game: Game, figure: Figure) -> dict[str, float]:
    """Weigh a Survivor's ending their turn in each Zone, for what the Train does next."""
    if not (train := game.mission.train):
        return {}
    engine, stride = engine_slot(game), SLOTS_A_STEP[speed(game)]
    ahead = (cell for slot in range(engine + 1, engine + 2 + stride) for cell in train.slot(slot))
    risks = dict.fromkeys((game.scenario.board.zone_at[cell] for cell in ahead), weights.RAILS)
    risks |= dict.fromkeys(in_its_path(game), _FATAL)
    leaving = must_depart(game)
    if stride and not leaving:
        risks |= {zone: weights.RAILS if cells else _FATAL for zone, cells in train.parts(engine + stride).items()}
    last_call = (
        game.value(LAST_CALL, None, None) and deadline(game) == 1 and any(goal.aboard for goal in in_force(game))
    )
    if last_call or (leaving and engine + stride - train.cars > train.slots):
        risks |= dict.fromkeys(game.scenario.board.zones, _FATAL)
    head = game.value(STARTS_AT, None, None)
    if head and pressure(game) >= head and is_engineer(game, figure) and would_strand(game):
        risks |= dict.fromkeys(train.zones, weights.KO)
    return risks


def would_strand(game: Game) -> bool:
    """Whether the team is to leave on a Train that has yet to start, and someone is more than a turn from it."""
    if not must_depart(game) or speed(game) != "stopped":
        return False
    walks = [game.terrain.distances(SURVIVOR, zone) for zone in train_of(game).zones]
    gaps = (min((walk[each.zone] for walk in walks if each.zone in walk), default=0) for each in game.team)
    return max(gaps) > ACTIONS_A_TURN
