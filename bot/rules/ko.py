"""A Survivor with no Health left is knocked out, and dies unless rescued by the end of the next round."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.cars.fleet import unseat
from bot.rules.companions import abandon_followers, followers
from bot.rules.inventory import lose_everything
from bot.rules.wounds import VITAL, Cause, Eliminate, Eliminated, can_bear_together, share_blows

KO, RESCUED = "ko", "rescued"
# The fates of those who did not leave the board on their own feet.
FALLEN = (KO, RESCUED, "dead")

rule = Rule()


@record
class Deadlines(RuleState):
    """For each Survivor who lies knocked out, the round at whose end they die."""

    rounds: Mapping[str, int] = field(default_factory=dict)


@record
class KnockedOut(Event):
    """A Survivor went down, and lost their cards."""

    survivor: str
    zone: str
    cause: Cause
    deadline: int


@record
class Rescued(Event):
    """A Survivor got a fallen one to safety, for the rest of the mission."""

    survivor: str
    fallen: str


@record
class KnockOut(Step):
    """Lays a Survivor down."""

    survivor: str
    cause: Cause

    def run(self, game: Game) -> None:
        figure, deadline = game.state.figures[self.survivor], game.state.round + 1
        unseat(game, figure)
        abandon_followers(game, figure)
        lose_everything(game, figure)
        figure.health, figure.fate = 0, KO
        game.put(Deadlines({**game.get(Deadlines).rounds, figure.id: deadline}))
        game.emit(KnockedOut(figure.id, figure.zone, self.cause, deadline))


def lying(game: Game) -> dict[str, int]:
    """Return the deadline of each Survivor who is waiting for rescue."""
    return {name: last for name, last in game.get(Deadlines).rounds.items() if game.state.figures[name].fate == KO}


@rule.offers
class Rescue(Verb):
    """Take a fallen Survivor like an Objective."""

    name = "rescue"
    slots = ("partner",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for name in lying(game):
            if game.state.figures[name].zone == figure.zone:
                yield (name,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        places = listed(f"{game.name(name)} lies in {game.state.figures[name].zone}" for name in lying(game))
        return f"{places}. Go there first." if places else "Nobody is waiting for rescue."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Rescue {game.name(args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.state.figures[args[0]].fate = RESCUED
        game.emit(Rescued(figure.id, args[0]))


@rule.intercepts(Eliminate)
def _not_dead_yet(game: Game, step: Eliminate) -> Step:
    return step if game.state.figures[step.survivor].companion else KnockOut(step.survivor, step.cause)


@rule.changes(VITAL, Stage.SET)
def _the_mission_goes_on(game: Game, figure: Figure, vital: bool) -> bool:
    return figure.companion


@rule.during("end")
def _time_runs_out(game: Game) -> None:
    for name, deadline in lying(game).items():
        if deadline <= game.state.round:
            figure = game.state.figures[name]
            figure.fate = "dead"
            game.emit(Eliminated(name, figure.zone, "injuries"))


@rule.replaces(share_blows)
def _one_goes_down(game: Game, victims: Sequence[Figure], blows: int, damage: int, cause: Cause) -> list[Step]:
    """Where not all can stay on their feet, one takes every Wound, since any share beyond that only hurts more."""
    able = [figure for figure in victims if not (figure.companion and game.value(VITAL, figure, True))]
    if not able or blows * damage <= can_bear_together(game, victims, damage):
        return share_blows.default(game, victims, blows, damage, cause)
    able.sort(
        key=lambda figure: (not figure.companion, bool(followers(game, figure)), figure.health, len(figure.inventory))
    )
    choices = tuple(Choice(figure.id, game.name(figure.id)) for figure in able)
    prompt = f"Not everyone in {able[0].zone} can stand {blows * damage} Wounds from {cause}. Who takes them all?"
    doomed = game.ask(Question("ko", first_in_order(game, victims).id, prompt, choices))
    return share_blows.default(game, [game.state.figures[doomed]], blows, damage, cause)


# An optional rule: the mission is lost when anyone at all goes down.
no_casualties = Rule()
no_casualties.changes(VITAL, Stage.CLAMP)(lambda game, figure, vital: True)


@no_casualties.reacts(KnockedOut)
def _one_is_too_many(game: Game, event: KnockedOut) -> None:
    game.end(won=False, reason=f"{game.name(event.survivor)} fell to {event.cause} in {event.zone}.")
