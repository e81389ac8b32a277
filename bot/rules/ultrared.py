"""An optional rule: the Adrenaline track starts again at Red, and each lap brings more Skills."""

from collections.abc import Iterator
from itertools import count, pairwise, takewhile
from math import ceil

from bot.content.model import Level
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Grant
from bot.engine.step import Step
from bot.rules.adrenaline import NEXT_SKILL_AT, AdrenalineGained, pick_skill, skill_tree

NAME = "ultrared"

_AGAIN: tuple[Level, ...] = ("orange", "red")
_SHELF = 10

rule = Rule()


@record
class Lapped(Event):
    """A Survivor passed a Danger Level again, and learned a Skill."""

    survivor: str
    level: Level
    skill: str


@record
class PassAgain(Step):
    """Learns a Skill of the level that was passed over before or, once the whole tree is taken, any Skill at all."""

    survivor: str
    level: Level

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        prompt = f"{game.name(figure.id)} passes {self.level.title()} again."
        left = {level: _unchosen(game, figure, level) for level in _AGAIN}
        if any(left.values()):
            among, source = left[self.level], str(self.level)
        else:
            among, source = _any_shelf(game, figure, prompt), NAME
        if among:
            skill = pick_skill(game, figure, prompt, among)
            figure.learned = (*figure.learned, Grant(skill, source))
            game.emit(Lapped(figure.id, self.level, skill))


def _unchosen(game: Game, figure: Figure, level: Level) -> list[str]:
    tree = skill_tree(game, figure)
    return [skill for skill in tree[level] if Grant(skill, level) not in figure.learned]


def _any_shelf(game: Game, figure: Figure, prompt: str) -> list[str]:
    """The Skills are too many for one list, so the player first picks a stretch of the alphabet."""
    known = {grant.skill for grant in figure.learned}
    skills = [skill for skill in game.components.skills if skill.id not in known and not skill.is_a_start]
    skills.sort(key=lambda skill: skill.name.casefold())
    if not skills:
        return []
    stretches = ceil(len(skills) / _SHELF)
    edges = (len(skills) * number // stretches for number in range(stretches + 1))
    shelves = {skills[first].id: skills[first:last] for first, last in pairwise(edges)}
    choices = tuple(Choice(key, f"{shelf[0].name} … {shelf[-1].name}") for key, shelf in shelves.items())
    chosen = game.ask(Question("shelf", figure.id, f"{prompt} Any Skill will do: from which of these?", choices))
    return [skill.id for skill in shelves[chosen]]


def _marks(game: Game, after: int) -> Iterator[tuple[int, Level]]:
    """Yield each total beyond `after` at which a level comes round again."""
    levels = game.components.levels
    every = ((lap * levels["red"] + levels[level], level) for lap in count(1) for level in _AGAIN)
    return (mark for mark in every if mark[0] > after)


@rule.reacts(AdrenalineGained)
def _go_round(game: Game, event: AdrenalineGained) -> None:
    passed = takewhile(lambda mark: mark[0] <= event.total, _marks(game, event.total - event.points))
    game.then(*(PassAgain(event.survivor, level) for _, level in passed))


@rule.changes(NEXT_SKILL_AT, Stage.SET)
def _there_is_always_more(game: Game, figure: Figure, start: int | None) -> int:
    return start or next(_marks(game, figure.adrenaline))[0]
