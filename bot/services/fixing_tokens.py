"""The host's hand on the western pieces: tokens, the Wagon, the Steam Gauge, machines and Depleted weapons."""

from dataclasses import replace
from typing import Literal

from bot.content.names import listed, slug
from bot.engine.game import Game
from bot.engine.state import RuleState
from bot.render.western import TOKEN_NAMES
from bot.rules.fixes import MarkCard, PutTokens
from bot.rules.inventory import DEPLETED, not_carried
from bot.rules.steam.gauge import BURSTS_AT, Gauge
from bot.rules.steam.machines import Pipework
from bot.rules.western.bang import NoiseToken
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.spawn_tokens import PILE, SpawnTokens, Token
from bot.rules.western.wagon import Freight
from bot.services.caller import RefusedError
from bot.services.fixing import Fix, on_board
from bot.services.orders import standing_zone, zone_named

MachineState = Literal["on", "off", "broken", "mended"]
PileState = Literal["dormant", "active", "safe"]


def pieces(game: Game) -> dict[str, list[str]]:
    """Return the name of each token that can be moved, with the Zones that it lies in."""
    freight, noise, mission = game.get(Freight), game.get(NoiseToken).zone, game.mission
    found = {side: [noise] for side in ("Bang", "Boom") if noise}
    found |= {"Wagon": [freight.wagon or "wrecked"]} if mission.wagon else {}
    found |= {"Gatling": [freight.gatling or "wrecked"]} if mission.gatling else {}
    for token in game.get(SpawnTokens).tokens:
        if token.kind != PILE:
            found.setdefault(TOKEN_NAMES[token.kind], []).append(token.zone)
    return found


def move(game: Game, typed: str, to: str, origin: str | None) -> Fix | None:
    """Return None if what was typed is no token."""
    name = next((name for name in pieces(game) if slug(typed) in (slug(name), slug(name.split()[0]))), None)
    if name is None:
        return None
    zone, places = standing_zone(game, to), list(dict.fromkeys(pieces(game)[name]))
    start = zone_named(game, origin) if origin else places[0] if len(places) == 1 else ""
    if start not in places:
        raise RefusedError(f"Say which {name} in the from option: {listed(places, 'or')}.")
    return Fix(PutTokens((_moved(game, name, start, zone),)), f"put the {name} in {zone}")


def _moved(game: Game, name: str, start: str, zone: str) -> RuleState:
    match name:
        case "Bang" | "Boom":
            return NoiseToken(zone, boom=name == "Boom")
        case "Wagon":
            return replace(game.get(Freight), wagon=zone)
        case "Gatling":
            return replace(game.get(Freight), gatling=zone)
    tokens = list(game.get(SpawnTokens).tokens)
    place = next(i for i, token in enumerate(tokens) if (TOKEN_NAMES[token.kind], token.zone) == (name, start))
    tokens[place] = tokens[place]._replace(zone=zone)
    return SpawnTokens(tuple(tokens))


def gauge(game: Game, reading: int) -> Fix:
    dial = game.get(Gauge)
    if dial.reading is None:
        raise RefusedError("This mission has no Steam Gauge.")
    if dial.bursts and reading >= BURSTS_AT:
        raise RefusedError(f"{BURSTS_AT} would lose the mission. Give a lower reading, or use /game end.")
    return Fix(PutTokens((replace(dial, reading=reading),)), f"set the Steam Gauge from {dial.reading} to {reading}")


def machine(game: Game, typed: str, state: MachineState) -> Fix:
    zone, machines, pipes = zone_named(game, typed), game.mission.machines.values(), game.get(Pipework)
    found = next((each for each in machines if zone in (each.switch, each.nozzle)), None)
    if found is None:
        places = listed((at for each in machines for at in (each.switch, each.nozzle)), "or")
        raise RefusedError(f"{zone} has no Switch or Nozzle. {f'Try {places}.' if places else 'This map has none.'}")
    if state in ("on", "off"):
        changed = replace(pipes, off=_with(pipes.off, found.switch, wanted=state == "off"))
        return Fix(PutTokens((changed,)), f"turned the Switch in {found.switch} {state.title()}")
    changed = replace(pipes, broken=_with(pipes.broken, found.nozzle, wanted=state == "broken"))
    return Fix(PutTokens((changed,)), f"{'broke' if state == 'broken' else 'mended'} the Nozzle in {found.nozzle}")


def pile(game: Game, typed: str, state: PileState) -> Fix:
    zone, piles = zone_named(game, typed), game.get(Piles)
    if zone not in game.mission.corpse_piles:
        places = listed(game.mission.corpse_piles, "or")
        raise RefusedError(f"{zone} has no Corpse Pile. {f'Try {places}.' if places else 'This map has none.'}")
    others = tuple(token for token in game.get(SpawnTokens).tokens if token != (PILE, zone))
    tokens = SpawnTokens(others + (Token(PILE, zone),) * (state == "active"))
    marked = Piles(
        _with(piles.dormant, zone, wanted=state == "dormant"), _with(piles.safe, zone, wanted=state == "safe")
    )
    return Fix(PutTokens((tokens, marked)), f"made the Corpse Pile in {zone} {state}")


def weapon(game: Game, survivor: str, typed: str, *, depleted: bool) -> Fix:
    figure, card = on_board(game, survivor), slug(typed.partition("(")[0])
    carried = [item for item in figure.inventory if item.card == card]
    if not carried:
        raise RefusedError(not_carried(game, figure, card))
    name, piece = game.name(figure.id), game.components.card[card]
    if not piece.steam:
        raise RefusedError(f"The {piece.name} is no Steam weapon, and is never Depleted.")
    item = next((item for item in carried if (item.mark == DEPLETED) != depleted), None)
    if item is None:
        raise RefusedError(f"{name}'s {piece.name} is {'Depleted already' if depleted else 'not Depleted'}.")
    deed = f"{'Depleted' if depleted else 'Refilled'} {name}'s {piece.name}"
    return Fix(MarkCard(figure.id, item.key, DEPLETED * depleted), deed)


def _with(zones: tuple[str, ...], zone: str, *, wanted: bool) -> tuple[str, ...]:
    return tuple(sorted({*zones, zone} if wanted else set(zones) - {zone}))
