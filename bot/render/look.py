"""The board in words: for `/look`, for the picture's alt text, and for anyone who cannot see it."""

from bot.content.grid import cell_name
from bot.content.model import COLOURS, LEVELS
from bot.content.names import listed
from bot.engine.board import Zone
from bot.engine.game import Game, Viewer
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.render import classic, western
from bot.render.figures import about_to_rise, seat_in
from bot.render.markdown import clipped, plain
from bot.render.teams import score
from bot.render.wording import LEVEL_DOTS, goal_list, moment, plays_by, zone_name
from bot.rules import crates, horde
from bot.rules.adrenaline import danger
from bot.rules.beams import lit_zones
from bot.rules.burning_zone import Burning
from bot.rules.cars.fleet import Cars, car_of
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.teams import teams
from bot.rules.classic.zombivors import is_zombivor
from bot.rules.crates import Crates
from bot.rules.doors import closed_doors, is_closed, lock_on
from bot.rules.ko import lying
from bot.rules.military import is_military
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.posse.convoy import Convoy
from bot.rules.reading import face_up, unread
from bot.rules.spawning import active_spawns
from bot.rules.steam.gauge import Gauge
from bot.rules.western.track import is_aboard

ALT_TEXT = 1024


def contents(game: Game, zone: str) -> list[str]:
    """Name everything in a Zone, the most pressing first."""
    found = [horde.describe(game.components, game.state.zombies.get(zone, {})) + western.halted(game, zone)]
    found += western.dangers(game, zone)
    found += [_who(game, figure) for figure in game.survivors_in(zone)]
    found += [f"{game.name(name)} (knocked out)" for name in lying(game) if game.state.figures[name].zone == zone]
    found += [f"{game.name(figure.id)} (down)" for figure in about_to_rise(game) if figure.zone == zone]
    found += [f"card {game.mission.titles[name]}" for name, card in unread(game).items() if card.zone == zone]
    found += ["on fire"] * (zone == game.get(Burning).zone) + ["lit"] * (zone in lit_zones(game))
    found += [classic.vehicle(game, car) for car in game.get(Cars).at(zone)]
    if colour := game.get(Objectives).left.get(zone):
        found.append(f"{colour} Objective")
    if zone in game.get(Crates).zones:
        found.append("crate" if plays_by(game, crates.rule) else "Pimpweapon")
    if zone == game.mission.exit:
        found.append("Exit")
    if zone in game.mission.spawns and not game.components.spawn_tokens:
        found.append(f"{'dormant ' * (zone not in active_spawns(game))}Spawn Zone{classic.spawn_numbers(game, zone)}")
    if noise := din(game).get(zone):
        found.append(f"{noise} Noise")
    return [thing for thing in (*found, *western.fixtures(game, zone), *classic.features(game, zone)) if thing]


def _who(game: Game, figure: Figure) -> str:
    name, car = game.name(figure.id), car_of(game, figure)
    if figure.id in game.get(Convoy).members:
        return f"{name} (Convoy)"
    if figure.companion:
        leader = f" of {game.name(figure.leader)}" if figure.leader else ""
        return f"{name} ({'dog' if is_dog(game, figure) else 'Companion'}{leader})"
    notes = ["Zombivor"] * is_zombivor(game, figure) + ([seat_in(car, figure)] if car else [])
    return f"{name} ({', '.join(notes)})" if notes else name


def overview(game: Game) -> str:
    level = LEVELS[danger(game)]
    lines = [f"### {plain(game.mission.title)} · {moment(game)} · {LEVEL_DOTS[level]} {level.title()} danger"]
    lines += [goal_list(game), *western.bulletins(game)]
    lines += (f"- **{zone_name(game, zone)}**: {plain(things)}" for zone, things in _occupied(game))
    if parts := [f"{zone.id} on {cell_name(zone.cells[0])}" for zone in _train_parts(game)]:
        lines.append(f"🚂 The Train's Zones: {', '.join(parts)}")
    if doors := [_door(game, door, door) for door in game.mission.doors if is_closed(game, door)]:
        lines.append(f"🚪 Closed doors: {', '.join(doors)}")
    if fences := classic.barriers(game):
        lines.append(f"🚧 {fences}")
    return "\n".join(lines)


def _train_parts(game: Game) -> list[Zone]:
    return [zone for zone in game.board.zones.values() if zone.cells and is_aboard(game, zone.id)]


def close_look(game: Game, zone: str) -> str:
    place = game.board.zones[zone]
    if not place.cells:
        away = "That part of the Train is not on the board" if is_aboard(game, zone) else "The Train stands on it"
        return f"### {zone_name(game, zone)}\n{away}."
    kind = "Dark room" if place.place.dark else "Room" if place.indoors else "Street"
    kind = "On the Train" if is_aboard(game, zone) else "Balcony" if zone in game.mission.balconies else kind
    if special := classic.kind_of(game, zone):
        kind = special[0].upper() + special[1:]
    kind += ", military" * (place.indoors and is_military(game, zone))
    ways = game.terrain.neighbours(SURVIVOR)[zone]
    lines = [
        f"### {zone_name(game, zone)} · {kind}",
        f"**Here:** {plain(', '.join(contents(game, zone))) or 'nothing'}",
        f"**Open ways:** {listed(zone_name(game, other) for other in ways) or 'none'}",
    ]
    if doors := closed_doors(game, zone):
        lines.append(f"**Closed doors:** {listed(_door(game, door, f'to {other}') for other, door in doors.items())}")
    if around := classic.surroundings(game, zone):
        lines.append(f"**Around it:** {', '.join(around)}")
    in_sight = sorted((distance, other) for other, distance in game.sight(Viewer(SURVIVOR, zone)).items() if distance)
    lines.append("**In sight:**" if in_sight else "**In sight:** nothing beyond")
    for distance, other in in_sight:
        there = plain(", ".join(contents(game, other)))
        lines.append(f"- Range {distance}, {zone_name(game, other)}: {there or 'empty'}")
    return "\n".join(lines)


def alt_text(game: Game) -> str:
    zones = " ".join(f"{zone}: {things}." for zone, things in _occupied(game))
    gauge = f"Steam Gauge {reading}. " if (reading := game.get(Gauge).reading) is not None else ""
    sides = "".join(f"Team {listed(map(game.name, team))}. " for team in teams(game) if teams(game)[1:])
    standing, fences = (f"{line}. " * bool(line) for line in (score(game), classic.barriers(game)))
    told = f"Board of {game.mission.title}, {moment(game)}. {gauge}{standing}{zones} {fences}{sides}"
    return clipped(told.rstrip(), ALT_TEXT)


def _occupied(game: Game) -> list[tuple[str, str]]:
    """Return each Zone that holds anything, with what it holds. Survivors come first, then zombies."""
    zones = [zone.id for zone in game.board.zones.values() if zone.cells]
    zones.sort(key=lambda zone: (not game.survivors_in(zone), zone not in game.state.zombies))
    return [(zone, ", ".join(things)) for zone in zones if (things := contents(game, zone))]


def _door(game: Game, door: str, called: str) -> str:
    lock = lock_on(game, door)
    cards = (game.mission.titles[name] for name, card in (unread(game) | face_up(game)).items() if card.door == door)
    notes = [
        f"{lock} lock" if lock in COLOURS else lock,
        *(f"card {plain(title)}" for title in cards),
    ]
    return f"{called} ({', '.join(filter(None, notes))})" if any(notes) else called
