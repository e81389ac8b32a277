"""Noise tokens, which last until the End Phase."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb

rule = Rule()

DIN: Value[None, Mapping[str, int]] = Value("the Noise in each Zone, apart from its Survivors")
NOTICED: Value[None, list[Figure]] = Value("the Survivors whom zombies see, hear and attack")


@record
class NoiseTokens(RuleState):
    """Tokens by Zone."""

    tokens: Mapping[str, int] = field(default_factory=dict)


@record
class NoiseMade(Event):
    """Tokens were put down. `survivor` is set if someone spent an Action on just that."""

    zone: str
    tokens: int
    survivor: str | None = None


@record
class AddNoise(Step):
    """Puts down tokens. A `boom` is the loudest of noises, for an edition that tells them apart."""

    zone: str
    tokens: int = 1
    survivor: str | None = None
    boom: bool = False

    def run(self, game: Game) -> None:
        before = game.get(NoiseTokens).tokens
        game.put(NoiseTokens({**before, self.zone: before.get(self.zone, 0) + self.tokens}))
        game.emit(NoiseMade(self.zone, self.tokens, self.survivor))


def din(game: Game) -> Mapping[str, int]:
    return game.value(DIN, None, game.get(NoiseTokens).tokens)


def loudest(game: Game, levels: Mapping[str, int], zone: str) -> Mapping[str, int]:
    """Return these levels with one Zone above all others, wherever the Survivors stand."""
    return {**levels, zone: max(levels.values(), default=0) + len(game.survivors) + 1}


def noticed(game: Game) -> list[Figure]:
    return game.value(NOTICED, None, game.survivors)


def noise_levels(game: Game) -> dict[str, int]:
    """Return the Noise of every Zone that has any. Each Survivor counts as a token."""
    levels = dict(din(game))
    for figure in noticed(game):
        levels[figure.zone] = levels.get(figure.zone, 0) + 1
    return levels


@rule.offers
class MakeNoise(Verb):
    """Spend an Action to put a token down."""

    name = "noise"

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        yield (), ONE_ACTION

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return "Make noise"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(AddNoise(figure.zone, survivor=figure.id))


@rule.during("end")
def _fall_silent(game: Game) -> None:
    game.put(NoiseTokens())
