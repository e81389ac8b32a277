"""Skills that change how a Survivor Moves."""

from collections.abc import Iterator

from bot.content.components import Skill
from bot.engine.budget import forget, is_fresh, is_playing, is_used, use_up
from bot.engine.events import Event, Spent
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.state import Figure
from bot.engine.verbs import Args, Cost, Option, Verb
from bot.rules.hits import Killed
from bot.rules.movement import Moved, relocate
from bot.rules.paths import GAIT, WALKING, Gait, Path, short_trips
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import SkillUsed

_SPRINT = 3


@effect
def slippery(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(hindered=False))


@effect
def long_stride(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.ADD)(lambda game, figure, gait: gait._replace(stride=gait.stride + 1))


@effect
def sprint(rule: Rule, skill: Skill) -> None:
    @rule.changes(GAIT, Stage.SET)
    def _lengthen(game: Game, figure: Figure, gait: Gait) -> Gait:
        return gait._replace(burst=_SPRINT) if is_fresh(game, figure, skill.id) else gait

    @rule.watches_own(Moved)
    def _tire(game: Game, figure: Figure, event: Moved) -> None:
        if event.how == "move" and len(event.path) > game.value_for(figure, GAIT, WALKING).stride:
            use_up(game, skill.id)


def free_steps(game: Game, figure: Figure) -> dict[str, Path]:
    """Return where one Move can go, when the zombies left behind do not count."""
    return short_trips(game, figure, game.value_for(figure, GAIT, WALKING).stride)


class Run(Verb):
    """The free Move that a kill has just earned. It lapses with the next Action."""

    name = "run"
    slots = ("zone",)
    fits_lent_turn = True

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if is_used(game, figure, self.name):
            cost = Cost(0, game.value_for(figure, GAIT, WALKING).climb)
            yield from (((zone,), cost) for zone in free_steps(game, figure))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return "Hit & run is one Move, right after an attack that kills."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Hit & run to {game.board.zones[args[0]].label}"

    def destination(self, game: Game, figure: Figure, args: Args) -> str:
        return args[0]

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.emit(SkillUsed(figure.id, "Hit & run"))
        relocate(game, figure, free_steps(game, figure)[args[0]], self.name)

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return True


@effect
def hit_and_run(rule: Rule, skill: Skill) -> None:
    rule.offers(Run)

    @rule.watches_own(Killed)
    def _earn(game: Game, figure: Figure, event: Killed) -> None:
        if not event.run_over and is_playing(game, figure):
            use_up(game, Run.name)

    def lapse(game: Game, figure: Figure, event: Event) -> None:
        if is_playing(game, figure):
            forget(game, Run.name)

    rule.watches_own(Spent)(lapse)
    rule.watches_own(SkillUsed)(lapse)
