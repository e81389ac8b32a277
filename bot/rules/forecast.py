"""What the zombies or an action would do now, from nothing but what the players can see."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine import play
from bot.engine.agenda import Outcome, resolve
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.legal import check
from bot.engine.records import record
from bot.engine.rounds import AwaitActions, BeginPhase, BeginTurn, Perform
from bot.engine.scenario import Scenario
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules.classic.places.tents import RevealTent
from bot.rules.classic.zombivors import LaidLow
from bot.rules.effects import ReadCard
from bot.rules.equipment import DrawEquipment
from bot.rules.ko import KnockedOut
from bot.rules.spawning import DrawZombieCard
from bot.rules.steam.armor import RollArmor
from bot.rules.triggers import FireTrigger
from bot.rules.wounds import Eliminated, Wounded

Fall = Eliminated | KnockedOut | LaidLow

_DICE_ENOUGH = 24


class Forecast(NamedTuple):
    """The board afterwards, and how it came to that. No card is drawn, no Armor saves, and defaults are taken."""

    game: Game
    events: list[Event]

    @property
    def wounds(self) -> dict[str, int]:
        """The Wounds that each Survivor who is hurt would take."""
        taken: dict[str, int] = {}
        for event in self.events:
            if isinstance(event, Wounded) and event.wounds:
                taken[event.survivor] = taken.get(event.survivor, 0) + event.wounds
        return taken

    @property
    def falls(self) -> list[Fall]:
        return [event for event in self.events if isinstance(event, Fall)]


@record
class Halt(Step):
    """Ends a forecast."""

    def run(self, game: Game) -> None:
        game.wait(self)


_blindfold = Rule()
for _secret in (FireTrigger, ReadCard, DrawEquipment, DrawZombieCard, RevealTent):
    _blindfold.intercepts(_secret)(lambda game, step: None)
_blindfold.intercepts(RollArmor)(lambda game, step: step.wound)


def forecast(game: Game) -> Forecast:
    """Play the zombies' activation on a copy of the game."""
    copy = _blind_copy(game)
    copy.state.turns.clear()
    return _play_out(game, copy, BeginPhase("interlude"), BeginPhase("activation"))


def rehearse(game: Game, action: Action, face: int = 5) -> Forecast:
    """Play a legal action on a copy, up to the end of its turn. No card is drawn, no story told, and no luck had.

    Every die shows `face`.
    """
    copy = _blind_copy(game)
    copy.state.chance.script = (face,) * _DICE_ENOUGH
    opening = () if copy.state.turns else (BeginTurn(action.survivor),)
    return _play_out(game, copy, *opening, Perform(action, check(game, action)), AwaitActions())


def foresee(game: Game, answer: play.Answer) -> Forecast:
    """Give an answer on a copy, and play on until a Survivor may act. The step that asked must have rolled nothing."""
    copy = _blind_copy(game)
    copy.state.agenda = game.state.agenda.copy()
    return _go_on(game, play.apply(copy, answer))


def _blind_copy(game: Game) -> Game:
    return Game(_blindfolded(game.scenario), game.state.public(), game.terrain)


@lru_cache(64)
def _blindfolded(scenario: Scenario) -> Scenario:
    return scenario.plus(_blindfold)


def _play_out(real: Game, copy: Game, *steps: Step) -> Forecast:
    return _go_on(real, resolve(copy, *steps, Halt()))


def _go_on(real: Game, outcome: Outcome) -> Forecast:
    game, events, _ = outcome
    while game.team and (game.state.pause or game.state.ending):
        if pause := game.state.pause:
            number, question = next(iter(pause.open.items()))
            game, more, _ = play.apply(game, play.Answer(number, question.default))
        else:  # the first death would end the game, but the rest is worth knowing
            game.state.ending = None
            game, more, _ = resolve(game)
        events += more
    return Forecast(Game(real.scenario, game.state, game.terrain), events)
