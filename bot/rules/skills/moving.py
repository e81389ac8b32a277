"""Skills that move Survivors or zombies."""

from collections.abc import Iterator

from bot.content.components import Skill
from bot.content.names import listed
from bot.engine.budget import is_used, turn_of, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import FREE, Args, Option, Verb
from bot.rules.activation import move_zombies
from bot.rules.movement import GAIT, Gait, Moved


@record
class Shoved(Event):
    """A Survivor is about to push their Zone's zombies away."""

    survivor: str


class Shove(Verb):
    """Push every zombie in one's Zone into a neighbouring one."""

    name = "shove"
    slots = ("zone",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        kinds = game.state.zombies.get(figure.zone)
        if kinds and not is_used(game, figure, self.name):
            for zone in sorted(set.intersection(*(set(game.terrain.neighbours(kind)[figure.zone]) for kind in kinds))):
                yield (zone,), FREE

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if zones := [zone for (zone,), _ in self.options(game, figure)]:
            return f"From {figure.zone}, zombies can be shoved to {listed(zones, 'or')}."
        return "Shove works once a turn, on zombies in one's own Zone that have somewhere to go."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Shove the zombies to {args[0]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, self.name)
        game.emit(Shoved(figure.id))
        move_zombies(game, figure.zone, args[0], dict(game.state.zombies[figure.zone]))

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return True


def shove(rule: Rule, skill: Skill) -> None:
    rule.offers(Shove)


def slippery(rule: Rule, skill: Skill) -> None:
    rule.changes(GAIT, Stage.SET)(lambda game, figure, gait: gait._replace(hindered=False))


def sprint(rule: Rule, skill: Skill) -> None:
    @rule.changes(GAIT, Stage.SET)
    def _lengthen(game: Game, figure: Figure, gait: Gait) -> Gait:
        own_turn = turn_of(game, figure).lent is None
        return gait if is_used(game, figure, skill.id) or not own_turn else gait._replace(stride=3)

    @rule.watches(Moved)
    def _tire(game: Game, figure: Figure, event: Moved) -> None:
        if event.survivor == figure.id and len(event.path) > 1:
            use_up(game, skill.id)


EFFECTS = [shove, slippery, sprint]
