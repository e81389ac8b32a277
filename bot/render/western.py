"""The western board in words: what lies in a Zone, and what is on its way. All is plain text."""

from collections import Counter

from bot.content.names import counted, listed
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.teams import score
from bot.render.wording import several
from bot.rules import horde
from bot.rules.classic.competitive import is_competitive
from bot.rules.posse.convoy import Convoy, members, next_stop
from bot.rules.spawning import active_spawns
from bot.rules.steam.bottles import Bottles
from bot.rules.steam.gauge import BURSTS_AT, RISE, SCALDS_AT, Gauge, pressure, rounds_left
from bot.rules.steam.machines import Pipework, jets, machine_at, scalding, working_nozzles
from bot.rules.western.bang import NoiseToken
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.last_stand import BARRICADE, Sanctuary
from bot.rules.western.spawn_tokens import ABOMINATION, MOBILE, MOST_ACTIVE, PILE, STARTING, SpawnTokens, is_active
from bot.rules.western.track import has_left, speed
from bot.rules.western.train import in_its_path
from bot.rules.western.vade_retro import Halted
from bot.rules.western.wagon import Freight

_SOON = 3
TOKEN_NAMES = {
    STARTING: "Starting Spawn token",
    MOBILE: "Mobile Spawn token",
    ABOMINATION: "Abomination Spawn token",
    PILE: "active Corpse Pile",
}


def dangers(game: Game, zone: str) -> list[str]:
    """Name what is not a zombie in a Zone, but may hurt as much."""
    jet = "scalding Steam Jet" if zone in scalding(game) else "Steam Jet"
    return ["in the Train's path"] * (zone in in_its_path(game)) + [jet] * (zone in jets(game))


def halted(game: Game, zone: str) -> str:
    still = game.get(Halted).group.get(zone)
    if not still:
        return ""
    return (
        " (halted)" if still == game.state.zombies.get(zone) else f" ({horde.describe(game.components, still)} halted)"
    )


def fixtures(game: Game, zone: str) -> list[str]:
    """Name the tokens and fittings of a Zone."""
    freight, noise, mission = game.get(Freight), game.get(NoiseToken), game.mission
    bottles = sum(bottle.zone == zone for bottle in game.get(Bottles).placed)
    wagon = "Wagon" + f" with {counted(freight.load, 'Objective')}" * bool(freight.load)
    found = [
        *_spawn_tokens(game, zone),
        several(bottles, "Steam Bottle"),
        wagon * (zone == freight.wagon),
        "Gatling" * (zone == freight.gatling),
        *_plumbing(game, zone),
        f"balcony over {mission.balconies.get(zone)}" * (zone in mission.balconies),
        *_defences(game, zone),
        _side(noise) * (zone == noise.zone),
    ]
    return [thing for thing in found if thing]


def _side(noise: NoiseToken) -> str:
    return "Boom" if noise.boom else "Bang"


def _spawn_tokens(game: Game, zone: str) -> list[str]:
    here, piles = Counter(token for token in game.get(SpawnTokens).tokens if token.zone == zone), game.get(Piles)
    found = [several(n, "dormant " * (not is_active(game, each)) + TOKEN_NAMES[each.kind]) for each, n in here.items()]
    if zone in game.mission.corpse_piles and (PILE, zone) not in here:
        found.append(f"{'dormant' if zone in piles.dormant else 'safe'} Corpse Pile")
    return found


def _plumbing(game: Game, zone: str) -> list[str]:
    pipes, found = game.get(Pipework), []
    if machine := machine_at(game, zone):
        found.append(f"Switch for {machine.nozzle} ({'Off' if zone in pipes.off else 'On'})")
    if any(each.nozzle == zone for each in game.mission.machines.values()) and zone not in jets(game):
        state = "" if zone in working_nozzles(game) else " (broken, Off)" if zone in pipes.broken else " (Off)"
        found.append(f"Nozzle{state}")
    return found


def _defences(game: Game, zone: str) -> list[str]:
    given = game.scenario.box.rules.get("sanctuary")
    guarded = given and zone in Sanctuary.model_validate(given).zones
    walls = (other for edge, other in game.board.exits[zone] if game.state.barriers.get(edge.id) == BARRICADE.name)
    return [*["one zombie here loses"] * bool(guarded), *(f"barricade to {other}" for other in walls)]


def bulletins(game: Game) -> list[str]:
    """Return what the whole team has to keep an eye on, a line for each."""
    if game.state.ending:
        return []
    return [line for line in (score(game), _noise_and_tokens(game), gauge(game), _train(game), _convoy(game)) if line]


def alarms(game: Game) -> list[str]:
    """Return the score, and those of the bulletins that could cost a life or the mission before long."""
    urgent = scalding(game) or (rounds_left(game) or _SOON + 1) <= _SOON
    return (
        [score(game)] * is_competitive(game) + [_train(game)] * bool(in_its_path(game)) + [gauge(game)] * bool(urgent)
    )


def _noise_and_tokens(game: Game) -> str:
    noise, active = game.get(NoiseToken), len(active_spawns(game))
    if not noise.zone:
        return ""
    tokens = f"{counted(active, 'Spawn token')} active" + f", and {MOST_ACTIVE + 1} lose" * (active >= MOST_ACTIVE - 1)
    return f"{'💥' if noise.boom else '🔊'} {_side(noise)} in {noise.zone} · ☣️ {tokens}"


def gauge(game: Game) -> str:
    if game.get(Gauge).reading is None:
        return ""
    now, rise = pressure(game), game.value(RISE, None, 0)
    parts = [f"🌡️ Steam Gauge {now}, {f'+{rise} a round' if rise else 'steady'}"]
    if where := listed(sorted(jets(game))):
        parts.append(f"the steam in {where} wounds" + f" from {SCALDS_AT}" * (now < SCALDS_AT))
    if rise and now < BURSTS_AT:
        later = (BURSTS_AT - 1 - now) // rise
        when = f"round {max(1, game.state.round) + later}" if later else "this round"
        parts.append(f"{BURSTS_AT}{' loses,' * game.get(Gauge).bursts} at the end of {when}")
    return " · ".join(parts)


def _train(game: Game) -> str:
    if not game.mission.train or speed(game) == "stopped" or has_left(game):
        return ""
    path = in_its_path(game)
    return f"🚂 The Train {f'runs over {listed(path)}' if path else 'rolls on'} when the turns are over"


def _convoy(game: Game) -> str:
    walking, goal = members(game), game.get(Convoy).to
    if not walking:
        return ""
    zone = walking[0].zone
    step = next_stop(game, zone) if zone != goal else None
    return f"🐎 The Convoy of {len(walking)} is in {zone}" + f", and walks to {step} as the round ends" * bool(step)


def steam_warning(game: Game, figure: Figure) -> str:
    """Say what a Survivor's own Zone will do to them, if it has a Steam Jet."""
    if figure.zone in scalding(game):
        return "The Steam Jet here deals a Wound as your turn begins, and for each Action in it."
    soon = figure.zone in jets(game) and pressure(game) + game.value(RISE, None, 0) >= SCALDS_AT
    return "The Steam Jet here will wound from next round on." * soon
