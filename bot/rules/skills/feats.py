"""What the Skills that are actions of their own have in common."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from bot.content.names import listed
from bot.engine.budget import is_fresh, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.verbs import Args, Option, Verb


@record
class SkillUsed(Event):
    """A Survivor's Skill is about to take effect. `skill` is its name."""

    survivor: str
    skill: str


class Feat(Verb):
    """A Skill's action, once in each of the Survivor's own turns. `needs` says when it is possible."""

    title: ClassVar[str]
    needs: ClassVar[str]

    @abstractmethod
    def ways(self, game: Game, figure: Figure) -> Iterable[Option]: ...

    @abstractmethod
    def use(self, game: Game, figure: Figure, args: Args) -> None: ...

    def options(self, game: Game, figure: Figure) -> Iterable[Option]:
        return self.ways(game, figure) if is_fresh(game, figure, self.name) else ()

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if ways := [self.describe(game, figure, each) for each, _ in self.options(game, figure)]:
            return f"{self.title} cannot do that. Choose {listed(ways[:4], 'or')}."
        return f"{self.title} works once a turn, {self.needs}."

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, self.name)
        game.emit(SkillUsed(figure.id, self.title))
        self.use(game, figure, args)

    def keeps_turn_open(self, game: Game, figure: Figure) -> bool:
        return True
