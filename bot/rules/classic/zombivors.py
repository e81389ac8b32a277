"""Zombivors: a Survivor who is killed gets up again, tougher and slower, and can die only then."""

from bot.content.model import LEVELS, Model
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Grant, RuleState
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.adrenaline import TREE, Tree, pick_skill, skill_tree
from bot.rules.cars.fleet import unseat
from bot.rules.companions import abandon_followers
from bot.rules.ko import KO
from bot.rules.victory import MAY_RETURN
from bot.rules.wounds import FULL_HEALTH, Cause, Eliminate

NAME = "zombivors"
HEALTH = 5
_RISE, _STAY = Choice("rise", "Rise"), Choice("stay", "Stay down")


class Undeath(Model):
    """With `from_the_start`, nobody has a first life to lose."""

    from_the_start: bool = False


@record
class Undead(RuleState):
    """Who has turned their ID card over."""

    survivors: tuple[str, ...] = ()


@record
class LaidLow(Event):
    """A Survivor was killed, and can rise as a Zombivor when a Player Phase begins."""

    survivor: str
    zone: str
    cause: Cause


@record
class Rose(Event):
    """A Zombivor got up, with these Skills in place of those above Blue."""

    survivor: str
    skills: tuple[str, ...]


@record
class LayLow(Step):
    """Takes a Survivor out of play for now. They keep their cards and their XP."""

    survivor: str
    cause: Cause

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        unseat(game, figure)
        abandon_followers(game, figure)
        figure.learned = tuple(grant for grant in figure.learned if grant.source not in game.state.figures)
        figure.health, figure.fate = 0, KO
        game.emit(LaidLow(figure.id, figure.zone, self.cause))


@record
class Rise(Step):
    """Stands a Zombivor up. Among zombies their player may wait, as long as someone else is on their feet."""

    survivor: str
    often_asks = True

    def run(self, game: Game) -> None:
        figure, name = game.state.figures[self.survivor], game.name(self.survivor)
        if game.team and (there := game.state.zombies.get(figure.zone)):
            prompt = f"{name} lies in {figure.zone} under {horde.describe(game.components, there)}. Rise as a Zombivor?"
            if game.ask(Question("rise", figure.id, prompt, (_RISE, _STAY))) == _STAY.value:
                return
        game.put(Undead((*game.get(Undead).survivors, figure.id)))
        levels = [level for grant in figure.learned for level in LEVELS[1:] if grant.source == level]
        figure.learned = tuple(grant for grant in figure.learned if grant.source not in levels)
        for level in levels:
            among = [skill for skill in skill_tree(game, figure)[level] if Grant(skill, level) not in figure.learned]
            skill = pick_skill(game, figure, f"{name} chooses again for {level.title()}, as a Zombivor.", among)
            figure.learned += (Grant(skill, level),)
        figure.health, figure.fate = HEALTH, ""
        game.emit(Rose(figure.id, tuple(grant.skill for grant in figure.learned if grant.source in levels)))


def is_zombivor(game: Game, figure: Figure) -> bool:
    return figure.id in game.get(Undead).survivors


def laid_low(game: Game) -> list[Figure]:
    return [figure for figure in game.state.figures.values() if figure.fate == KO]


_rule = Rule()
_rule.changes(FULL_HEALTH, Stage.SET)(lambda game, figure, health: HEALTH if is_zombivor(game, figure) else health)
_rule.changes(MAY_RETURN, Stage.SET)(lambda game, _, may: bool(laid_low(game)))
_rule.during("players")(lambda game: game.then(*(Rise(figure.id) for figure in laid_low(game))))


@_rule.changes(TREE, Stage.SET)
def _other_side(game: Game, figure: Figure, tree: Tree) -> Tree:
    return {**tree, **game.components.survivor[figure.id].zombivor} if is_zombivor(game, figure) else tree


@_rule.intercepts(Eliminate)
def _not_for_good(game: Game, step: Eliminate) -> Step:
    figure = game.state.figures[step.survivor]
    return step if figure.companion or is_zombivor(game, figure) else LayLow(step.survivor, step.cause)


def rule_for(undeath: Undeath) -> Rule:
    rule = Rule(_rule)

    @rule.during("setup")
    def _turn_everyone(game: Game) -> None:
        for figure in game.team if undeath.from_the_start else ():
            game.put(Undead((*game.get(Undead).survivors, figure.id)))
            figure.health = HEALTH

    return rule
