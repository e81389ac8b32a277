"""Adrenaline, Danger Levels and the Skills that they bring."""

from collections.abc import Iterable, Mapping

from bot.content.model import LEVELS, Level
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Grant
from bot.engine.step import Step

Tree = Mapping[Level, tuple[str, ...]]

TREE: Value[Figure, Tree] = Value("the Skills on the side of an ID card that is up")
NEXT_SKILL_AT: Value[Figure, int | None] = Value("the Adrenaline that brings the next Skill")

rule = Rule()


@record
class AdrenalineGained(Event):
    """A Survivor's Adrenaline rose by `points`, to `total`."""

    survivor: str
    points: int
    total: int


@record
class LevelReached(Event):
    """A Survivor reached a Danger Level and learned its Skill."""

    survivor: str
    level: Level
    skill: str


@record
class Taught(Event):
    """A Survivor gained a Skill from outside their ID card."""

    survivor: str
    skill: str


@record
class GainAdrenaline(Step):
    """Adds Adrenaline, then climbs each Danger Level that it reaches."""

    survivor: str
    points: int

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        figure.adrenaline += self.points
        reached = [level for level in LEVELS[figure.level + 1 :] if game.components.levels[level] <= figure.adrenaline]
        game.then(*(ReachLevel(figure.id, level) for level in reached))
        game.emit(AdrenalineGained(figure.id, self.points, figure.adrenaline))


@record
class ReachLevel(Step):
    """Learns the Skill of a Danger Level."""

    survivor: str
    level: Level

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        # Adrenaline that came while this step was waiting may have climbed the level already.
        if figure.level < LEVELS.index(self.level):
            game.emit(LevelReached(self.survivor, self.level, _learn(game, figure, self.level)))


def danger(game: Game) -> int:
    """Return the highest Danger Level on the board, as an index into `LEVELS`."""
    return max(figure.level for figure in game.team or game.state.figures.values())


def skill_tree(game: Game, figure: Figure) -> Tree:
    return game.value(TREE, figure, game.components.survivor[figure.id].skills)


def next_skill_at(game: Game, figure: Figure) -> int | None:
    """Return the Adrenaline that brings a Survivor's next Skill, if any does."""
    ahead = LEVELS[figure.level + 1 :]
    return game.value(NEXT_SKILL_AT, figure, game.components.levels[ahead[0]] if ahead else None)


def pick_skill(game: Game, figure: Figure, prompt: str, among: Iterable[str]) -> str:
    skills = (game.components.skill[skill] for skill in among)
    choices = tuple(Choice(skill.id, skill.name, skill.text) for skill in skills)
    return game.ask(Question("skill", figure.id, f"{prompt} Which Skill?", choices))


def teach(game: Game, figure: Figure, skill: str, source: str) -> None:
    figure.learned = (*figure.learned, Grant(skill, source))
    game.emit(Taught(figure.id, skill))


def _learn(game: Game, figure: Figure, level: Level) -> str:
    prompt = f"{game.name(figure.id)} reaches {level.title()}."
    chosen = pick_skill(game, figure, prompt, skill_tree(game, figure)[level])
    figure.level = LEVELS.index(level)
    figure.learned = (*figure.learned, Grant(chosen, level))
    return chosen


@rule.during("setup")
def _begin_at_blue(game: Game) -> None:
    for figure in game.survivors:
        _learn(game, figure, "blue")
        figure.learned += tuple(Grant(skill, "blue") for skill in game.components.survivor[figure.id].also)
