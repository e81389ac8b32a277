"""The tokens of a western game, other than Survivors and zombies. What is Off, idle or dormant is hollow."""

from collections import Counter
from itertools import chain

from bot.content.western import Machine
from bot.engine.game import Game
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import Placed, Token, many
from bot.rules.flags import is_between
from bot.rules.posse.convoy import Convoy, members
from bot.rules.steam.bottles import Bottles
from bot.rules.steam.machines import Pipework, jets, scalding
from bot.rules.western.bang import NoiseToken
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.last_stand import Sanctuary
from bot.rules.western.spawn_tokens import PILE, SpawnTokens, is_active
from bot.rules.western.vade_retro import Halted
from bot.rules.western.wagon import Freight, Lock


def markers(theme: Theme, game: Game) -> Placed:
    return chain.from_iterable(each(theme, game) for each in (_spawns, _piles, _steam, _freight, _signs, _noise))


def convoy_token(theme: Theme, count: int) -> Token:
    return Token("survivor", "rounded", theme.text, "Convoy", icon="people-group", number=str(count))


def convoy_tokens(theme: Theme, game: Game) -> Placed:
    """The Convoy walks as one, and a token for each member would crowd out all else."""
    for zone, count in Counter(figure.zone for figure in members(game)).items():
        yield zone, convoy_token(theme, count)


def switch_token(theme: Theme, game: Game, machine: Machine) -> Token:
    if machine.switch in game.get(Pipework).off:
        return Token("marker", "lying", theme.steel, "Switch, Off", "OFF", style="hollow")
    return Token("marker", "lying", theme.materials["brass"], "Switch, On", "ON", "power-off")


def nozzle_token(theme: Theme, game: Game, machine: Machine) -> Token:
    pipes, zone = game.get(Pipework), machine.nozzle
    if zone in scalding(game):
        return Token("pointed", "cloud", theme.colours["red"], "Steam Jet: wounds", icon="heart-crack")
    if zone in jets(game):
        return Token("pointed", "cloud", theme.materials["steam"], "Steam Jet: blocks sight", icon="eye-slash")
    if zone in pipes.broken:
        return Token("pointed", "cloud", theme.steel, "Broken Nozzle, Off", icon="xmark", style="hollow")
    if machine.switch in pipes.off:
        return Token("marker", "rounded", theme.steel, "Nozzle, Off", icon="faucet", style="hollow")
    return Token("marker", "rounded", theme.materials["brass"], "Nozzle: Refill", icon="faucet-drip")


def _steam(theme: Theme, game: Game) -> Placed:
    for machine in game.mission.machines.values():
        yield machine.nozzle, nozzle_token(theme, game, machine)
        yield machine.switch, switch_token(theme, game, machine)
    for zone, count in Counter(bottle.zone for bottle in game.get(Bottles).placed).items():
        yield (
            zone,
            Token("marker", "rounded", theme.materials["steam"], "Steam Bottle", icon="bomb", number=many(count)),
        )


def _spawns(theme: Theme, game: Game) -> Placed:
    for spawn, count in Counter(token for token in game.get(SpawnTokens).tokens if token.kind != PILE).items():
        name = f"{spawn.kind.title()} Spawn"
        token = Token("marker", "coffin", theme.colours["red"], name, name[0], "biohazard", many(count))
        yield spawn.zone, token if is_active(game, spawn) else token._replace(legend=f"{name}, idle", style="hollow")


def _piles(theme: Theme, game: Game) -> Placed:
    piles, pile = game.get(Piles), Token("marker", "mound", theme.colours["red"], icon="skull-crossbones")
    for zone in game.mission.corpse_piles:
        if (PILE, zone) in game.get(SpawnTokens).tokens:
            yield zone, pile._replace(legend="Corpse Pile, spawning", icon="biohazard")
        elif zone in piles.dormant:
            yield zone, pile._replace(legend="Corpse Pile, dormant", style="hollow")
        else:
            yield zone, pile._replace(legend="Corpse Pile, safe", colour=theme.colours["blue"], icon="cross")


def _freight(theme: Theme, game: Game) -> Placed:
    freight, lock = game.get(Freight), Lock.model_validate(game.scenario.box.rules.get("locked-wagon", {}))
    wagon = Token("zombie", "rounded", theme.colours["orange"], "Wagon", icon="dharmachakra")
    wagon = wagon._replace(number=str(freight.load or ""))
    gatling = Token("zombie", "rounded", theme.steel, "Gatling", icon="gun")
    locked = lock.until and is_between(game, None, lock.until)
    for zone, token in ((freight.wagon, wagon), (freight.gatling, gatling)):
        if zone and locked and zone == freight.wagon:
            yield zone, token._replace(legend=f"{token.legend}, not yet", style="hollow")
        elif zone:
            yield zone, token


def _signs(theme: Theme, game: Game) -> Placed:
    for zone, horde in game.get(Halted).group.items():
        halted = str(sum(horde.values()))
        yield zone, Token("marker", "rounded", theme.colours["blue"], "Halted this round", icon="hand", number=halted)
    if given := game.scenario.box.rules.get("sanctuary"):
        for zone in Sanctuary.model_validate(given).zones:
            yield zone, Token("marker", "rounded", theme.colours["green"], "Keep zombies out", icon="shield")
    if members(game):
        goal = Token("marker", "rounded", theme.colours["green"], "Convoy's goal", icon="flag-checkered")
        yield game.get(Convoy).to, goal


def _noise(theme: Theme, game: Game) -> Placed:
    token = game.get(NoiseToken)
    if token.boom:
        yield token.zone, Token("pointed", "bubble", theme.noise, "Boom", "BOOM")
    elif token.zone:
        yield token.zone, Token("marker", "bubble", theme.noise, "Bang", icon="volume-high")
