"""The steps that make up a round and a turn."""

from bot.engine.budget import budget, free_left, ordinary_left, pay
from bot.engine.events import Phase, PhaseBegan, RoundBegan, TurnBegan, TurnEnded, TurnResumed, TurnSetAside
from bot.engine.game import Game
from bot.engine.legal import affordable
from bot.engine.records import record
from bot.engine.seating import pass_first_player, yet_to_act
from bot.engine.state import Figure, Turn
from bot.engine.step import Step
from bot.engine.verbs import Action, Cost


@record
class PlayRound(Step):
    """Lays out a round, with the next one after it."""

    def run(self, game: Game) -> None:
        state = game.state
        if state.round:
            pass_first_player(game)
        state.round += 1
        state.phase, state.set_aside = "players", ()
        for figure in state.figures.values():
            figure.acted = figure.companion
        game.emit(RoundBegan(state.round))
        game.then(BeginPhase("players"), AwaitTurns())
        game.then(BeginPhase("interlude"), BeginPhase("activation"), BeginPhase("spawn"), BeginPhase("end"), self)


@record
class BeginPhase(Step):
    """Announces a phase, for the rule modules to fill."""

    phase: Phase

    def run(self, game: Game) -> None:
        if game.state.phase == "players" and self.phase != "players":
            game.keep_moment()
        game.state.phase = self.phase
        game.emit(PhaseBegan(self.phase))
        for fill in game.scenario.hooks.phases.get(self.phase, ()):
            fill(game)


@record
class AwaitTurns(Step):
    """Holds the Player Phase open while anyone has yet to act."""

    def run(self, game: Game) -> None:
        if yet_to_act(game):
            game.wait(self)


@record
class BeginTurn(Step):
    """Opens a Survivor's turn, which their first action does."""

    survivor: str

    def run(self, game: Game) -> None:
        state = game.state
        begun = next((turn for turn in state.set_aside if turn.survivor == self.survivor), None)
        state.turns.append(begun or Turn(self.survivor))
        if begun:
            state.set_aside = tuple(turn for turn in state.set_aside if turn is not begun)
        game.emit((TurnResumed if begun else TurnBegan)(self.survivor))


@record
class SetTurnAside(Step):
    """Puts the turn in progress by, with all that is left of it. See `can_be_set_aside`."""

    def run(self, game: Game) -> None:
        state = game.state
        figure = state.figures[state.turns[-1].survivor]
        game.emit(TurnSetAside(figure.id, budget(game, figure).ordinary))
        state.agenda.pop()
        state.set_aside += (state.turns.pop(),)


@record
class LendTurn(Step):
    """Lets a Survivor take free Actions of these kinds at once, inside whatever else is going on."""

    survivor: str
    kinds: tuple[str, ...]

    def run(self, game: Game) -> None:
        game.state.turns.append(Turn(self.survivor, lent=self.kinds))
        game.then(AwaitActions())


@record
class ExtraTurn(Step):
    """Gives a Survivor a whole turn at once, which leaves their turn of the round as it was."""

    survivor: str

    def run(self, game: Game) -> None:
        game.state.turns.append(Turn(self.survivor, extra=True))
        game.then(AwaitActions())


@record
class AwaitActions(Step):
    """Holds a turn open until the Survivor ends it or has nothing left to do."""

    def run(self, game: Game) -> None:
        turn = game.state.turns[-1]
        figure = game.state.figures[turn.survivor]
        if not (turn.over or figure.fate) and _can_go_on(game, figure, turn):
            game.wait(self)
            return
        game.state.turns.pop()
        if turn.lent is None and not turn.extra:
            figure.acted = True
            game.emit(TurnEnded(figure.id))


@record
class Perform(Step):
    """Pays for an action that was found legal, and carries it out."""

    action: Action
    cost: Cost

    @property
    def subject(self) -> str:
        return self.action.survivor

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.action.survivor]
        if figure.fate:
            return
        verb = game.hooks(figure).verbs[self.action.verb]
        if not verb.pays_as_it_goes:
            pay(game, figure, verb, self.cost)
        verb.perform(game, figure, self.action.args)


def can_be_set_aside(game: Game) -> bool:
    """Whether a Survivor's own turn is between two actions, with nothing else under way."""
    state = game.state
    own = state.free_order and len(state.turns) == 1 and state.turns[0].lent is None and not state.turns[0].extra
    return own and not state.pause and state.agenda[-2:] == [AwaitTurns(), AwaitActions()]


def end_turn(game: Game) -> None:
    game.state.turns[-1] = game.state.turns[-1]._replace(over=True)


def _can_go_on(game: Game, figure: Figure, turn: Turn) -> bool:
    if ordinary_left(game, figure, turn):
        return True
    hooks, free = game.hooks(figure), set(free_left(game, figure, turn))
    wanted = [verb for verb in hooks.lingering if verb.keeps_turn_open(game, figure)]
    if free:
        wanted += [verb for verb in hooks.verbs.values() if not free.isdisjoint(verb.kinds)]
    return bool(wanted) and any(affordable(game, figure, wanted))
