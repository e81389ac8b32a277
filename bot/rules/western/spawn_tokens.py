"""Spawn tokens: the Starting one, the Mobile ones, those that wake with an Abomination, and Corpse Piles."""

from collections.abc import Collection
from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.rules import abominations
from bot.rules.hits import Killed
from bot.rules.spawning import (
    DrawZombieCard,
    PlaceZombies,
    SpawnsSwitched,
    ZombiesPlaced,
    ZombiesRemoved,
    active_spawns,
    run_short,
    spawn_in,
)

STARTING, MOBILE, ABOMINATION, PILE = "starting", "mobile", "abomination", "corpse-pile"
MOST_ACTIVE = 6

rule = Rule()


class Token(NamedTuple):
    """One Spawn token. Several may share a Zone."""

    kind: str
    zone: str


@record
class SpawnTokens(RuleState):
    """The tokens on the board, in the order in which they draw."""

    tokens: tuple[Token, ...] = ()


@record
class SpawnTokenAdded(Event):
    """A Corpse Pile woke, or the story brought a Mobile token."""

    kind: str
    zone: str


@record
class SpawnTokensMoved(Event):
    """A Survivor drove so many tokens from `origin` to the Starting Spawn Zone."""

    survivor: str
    origin: str
    zone: str
    count: int


@record
class SpawnAtToken(Step):
    """Draws for a token if it is active by now: an Abomination earlier in the Spawn Step wakes those still to come."""

    token: Token

    def run(self, game: Game) -> None:
        if is_active(game, self.token):
            game.then(DrawZombieCard(self.token.zone))


def is_active(game: Game, token: Token) -> bool:
    """One that the Train covers, or has carried off, does nothing."""
    awake = token.kind != ABOMINATION or abominations.on_board(game)
    return bool(awake and game.board.zones[token.zone].cells)


def starting_zone(game: Game) -> str | None:
    return next((token.zone for token in game.get(SpawnTokens).tokens if token.kind == STARTING), None)


def strays(game: Game, kinds: Collection[str] = (MOBILE, ABOMINATION)) -> list[Token]:
    """Return the tokens of these kinds that could yet be driven to the Starting Spawn Zone."""
    home = starting_zone(game)
    return [token for token in game.get(SpawnTokens).tokens if home and token.kind in kinds and token.zone != home]


def herd(game: Game, survivor: str, zone: str, kinds: Collection[str]) -> None:
    moving, home = [token for token in strays(game, kinds) if token.zone == zone], starting_zone(game)
    if moving and home:
        tokens = game.get(SpawnTokens).tokens
        game.put(SpawnTokens(tuple(token._replace(zone=home) if token in moving else token for token in tokens)))
        game.emit(SpawnTokensMoved(survivor, zone, home, len(moving)))


def add_token(game: Game, kind: str, zone: str) -> None:
    """Put one more on the board, if the box has one left. Corpse Piles draw after all others."""
    tokens = game.get(SpawnTokens).tokens
    if sum(token.kind == kind for token in tokens) < game.components.spawn_tokens[kind]:
        game.put(SpawnTokens(tuple(sorted((*tokens, Token(kind, zone)), key=lambda token: token.kind == PILE))))
        game.emit(SpawnTokenAdded(kind, zone))
        _count(game)


def _count(game: Game) -> None:
    if (active := len(active_spawns(game))) > MOST_ACTIVE:
        game.end(won=False, reason=f"{active} Spawn tokens are active at once, and the town is overrun.")


@rule.during("setup")
def _place(game: Game) -> None:
    tokens = (Token(kind, zone) for zone, kind in game.mission.spawns.items())
    game.put(SpawnTokens(tuple(sorted(tokens, key=lambda token: token.kind != STARTING))))


@rule.replaces(active_spawns)
def _one_for_each_token(game: Game) -> list[str]:
    return [token.zone for token in game.get(SpawnTokens).tokens if is_active(game, token)]


@rule.replaces(spawn_in)
def _token_by_token(game: Game, zones: list[str]) -> None:
    added_by_other_rules = zones[len(active_spawns(game)) :]
    game.then(*map(SpawnAtToken, game.get(SpawnTokens).tokens), *map(DrawZombieCard, added_by_other_rules))


@rule.replaces(run_short)
def _an_abomination_instead(game: Game, zombie: str, zone: str) -> None:
    game.then(PlaceZombies(zone, abominations.FAMILY, 1))


def _switch(game: Game, kinds: Collection[str]) -> None:
    if not any(abominations.is_one(game, kind) for kind in kinds):
        return
    if zones := tuple(token.zone for token in game.get(SpawnTokens).tokens if token.kind == ABOMINATION):
        game.emit(SpawnsSwitched(zones, bool(abominations.on_board(game))))
        _count(game)


rule.reacts(ZombiesPlaced)(lambda game, event: _switch(game, [event.zombie]))
rule.reacts(Killed)(lambda game, event: _switch(game, event.horde))
rule.reacts(ZombiesRemoved)(lambda game, event: _switch(game, event.horde))
