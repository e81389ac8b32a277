"""The one Noise token, with its Bang and Boom sides, and how it draws zombies."""

from collections.abc import Mapping

from bot.content.model import Model
from bot.content.names import listed
from bot.content.references import FlagName, ZoneName
from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules.flags import is_between
from bot.rules.noise import AddNoise, MakeNoise
from bot.rules.routes import destinations, the_most

rule = Rule()


@record
class NoiseToken(RuleState):
    """Where it lies, and which side is up. It has no Zone in an edition without it."""

    zone: str = ""
    boom: bool = False


@record
class NoiseMoved(Event):
    """The token moved or turned over. `survivor` is set if someone spent an Action on just that."""

    zone: str
    boom: bool
    survivor: str | None = None


@record
class FadeNoise(Step):
    """Turns a Boom to a Bang, or takes a Bang to the largest crowd."""

    often_asks = True

    def run(self, game: Game) -> None:
        token, occupied = game.get(NoiseToken), [figure.zone for figure in game.survivors]
        if token.boom or not game.team:
            _put(game, NoiseToken(token.zone))
            return
        largest = the_most({zone: occupied.count(zone) for zone in occupied})
        _put(game, NoiseToken(_break_the_tie(game, largest, token.zone) if largest[1:] else largest[0]))


def _break_the_tie(game: Game, zones: list[str], now: str) -> str:
    choices = tuple(Choice(zone, _crowd_in(game, zone)) for zone in sorted(zones, key=lambda zone: zone != now))
    prompt = "The Bang token goes to the largest group, and there is a tie. Where to?"
    return game.ask(Question("noise", first_in_order(game, game.team).id, prompt, choices))


def _crowd_in(game: Game, zone: str) -> str:
    return f"{zone} ({listed(game.name(figure.id) for figure in game.survivors_in(zone)[:4])})"


def _put(game: Game, token: NoiseToken, survivor: str | None = None) -> None:
    if token != game.get(NoiseToken):
        game.put(token)
        game.emit(NoiseMoved(token.zone, token.boom, survivor))


@rule.during("setup")
def _begin(game: Game) -> None:
    game.put(NoiseToken(game.mission.bang or game.mission.start[0]))


@rule.intercepts(AddNoise)
def _move_the_token(game: Game, step: AddNoise) -> None:
    if step.boom or not game.get(NoiseToken).boom:
        _put(game, NoiseToken(step.zone, step.boom), step.survivor)


@rule.forbids(MakeNoise.name)
def _to_no_effect(game: Game, action: Action) -> str | None:
    token = game.get(NoiseToken)
    if token.boom:
        return f"The Boom in {token.zone} drowns any Bang. It fades when the round ends."
    return "The Bang token is here already." if token.zone == game.state.figures[action.survivor].zone else None


@rule.replaces(destinations)
def _sight_then_noise(game: Game, zombie: Viewer, noise: Mapping[str, int]) -> list[str]:
    """Of the Survivors in sight they prefer those with the token, then the largest group, then the nearest."""
    sight, token = game.sight(zombie), game.get(NoiseToken).zone
    seen = [figure.zone for figure in game.survivors if figure.zone in sight]
    if not seen or token in seen:
        return [token]
    return the_most({zone: (seen.count(zone), -sight[zone]) for zone in seen})


@rule.during("end")
def _fade(game: Game) -> None:
    game.then(FadeNoise())


class Racket(Model):
    """An optional rule: each round opens with a Boom in `zone`, until the flag `until` is raised."""

    zone: ZoneName
    until: FlagName | None = None


def racket(given: Racket) -> Rule:
    rule = Rule()

    @rule.reacts(RoundBegan)
    def _(game: Game, event: RoundBegan) -> None:
        if is_between(game, None, given.until):
            game.then(AddNoise(given.zone, boom=True))

    return rule
