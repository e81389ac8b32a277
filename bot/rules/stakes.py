"""How much hangs on a question, found by trying each answer. Standing orders go by this."""

from collections.abc import Callable
from enum import IntEnum, StrEnum

from bot.engine.game import Game
from bot.engine.play import Answer
from bot.engine.questions import Question
from bot.engine.terrain import SURVIVOR
from bot.rules.attacks import profile
from bot.rules.classic import zombivors
from bot.rules.classic.competitive import is_competitive
from bot.rules.classic.teams import teams
from bot.rules.companions import followers
from bot.rules.forecast import Forecast, forecast, foresee
from bot.rules.hits import Killed
from bot.rules.inventory import is_wanted
from bot.rules.resolution import RollAttack, bystanders
from bot.rules.votes import DECISION
from bot.rules.wounds import VITAL, can_bear_together


class Chore(StrEnum):
    """A kind of routine choice."""

    WOUNDS = "wounds"
    SPLITS = "splits"
    REROLLS = "rerolls"
    TARGETS = "targets"
    REACTIONS = "reactions"


class Stakes(IntEnum):
    """A `GRAVE` choice decides who falls, or how the story goes."""

    ROUTINE = 1
    MATTERS = 2
    GRAVE = 3


CHORES = {
    **dict.fromkeys(("wounds", "parry", "guard", "lose"), Chore.WOUNDS),
    **dict.fromkeys(("split", "shooters", "noise"), Chore.SPLITS),
    **dict.fromkeys(("reroll", "sixes"), Chore.REROLLS),
    **dict.fromkeys(("hits", "reap", "covering", "rivals"), Chore.TARGETS),
    **dict.fromkeys(("sidestep", "ride", "rise", "drills"), Chore.REACTIONS),
}
# The rules leave these to the players as a group, so any of them can answer for one who is not there.
FOR_THE_TEAM = frozenset(("wounds", "split", "ko", "noise", "covering", "drills", DECISION))
# These hold up the start, so they go to the whole team at once.
FOR_ANYONE = frozenset(("drills",))


def stakes(game: Game, number: int) -> Stakes:
    """Judge an open question. No card or die that is yet to come has a say in it."""
    assert game.state.pause is not None
    question = game.state.pause.open[number]
    if question.topic in ("ko", DECISION):
        return Stakes.GRAVE
    if judge := _JUDGES.get(question.topic):
        return judge(game, number, question)
    return Stakes.ROUTINE if question.topic in ("shooters", "noise", "covering", "guard") else Stakes.MATTERS


def _outcomes(game: Game, number: int, question: Question) -> list[Forecast]:
    return [foresee(game, Answer(number, choice.value)) for choice in question.choices]


def _by_harm(game: Game, number: int, question: Question) -> Stakes:
    """It matters if another answer would keep someone off their last Health whom the team cannot do without."""

    def on_the_brink(outcome: Forecast) -> set[str]:
        hurt = (game.state.figures[name] for name in outcome.wounds if outcome.game.state.figures[name].health == 1)
        return {figure.id for figure in hurt if game.value(VITAL, figure, True) or followers(game, figure)}

    outcomes = _outcomes(game, number, question)
    if len({frozenset(fall.survivor for fall in each.falls) for each in outcomes}) > 1:
        return Stakes.GRAVE
    if is_competitive(game) and len({_wounds_by_team(game, each) for each in outcomes}) > 1:
        return Stakes.MATTERS
    usual, *others = map(on_the_brink, outcomes)
    return Stakes.MATTERS if any(usual - other for other in others) else Stakes.ROUTINE


def _wounds_by_team(game: Game, outcome: Forecast) -> tuple[int, ...]:
    return tuple(sum(outcome.wounds.get(name, 0) for name in team) for team in teams(game))


def _by_falls(game: Game, number: int, question: Question) -> Stakes:
    """Whom to hit always matters between rivals."""
    falls = {frozenset(fall.survivor for fall in each.falls) for each in _outcomes(game, number, question)}
    return Stakes.GRAVE if len(falls) > 1 else Stakes.MATTERS


def _by_survival(game: Game, number: int, question: Question) -> Stakes:
    """Rising matters if the zombies there could kill the Zombivor for good in one round."""
    there = game.state.zombies.get(game.state.figures[question.survivor].zone, {})
    bites = sum(game.components.zombie[kind].actions * count for kind, count in there.items())
    return Stakes.MATTERS if bites >= zombivors.HEALTH else Stakes.ROUTINE


def _by_kills(game: Game, number: int, question: Question) -> Stakes:
    """The default kills the most dangerous. It matters if that leaves one who is harder to kill."""

    def toughness(outcome: Forecast) -> int:
        hordes = (event.horde for event in outcome.events if isinstance(event, Killed))
        return sum(game.components.zombie[kind].toughness * count for horde in hordes for kind, count in horde.items())

    usual, *others = map(toughness, _outcomes(game, number, question))
    return Stakes.MATTERS if max(others) > usual else Stakes.ROUTINE


def _by_nearness(game: Game, number: int, question: Question) -> Stakes:
    """A gamble matters if its target is in or next to a Survivor's Zone, and is grave if its misses could fell one."""
    step = game.state.agenda[-1]
    if not isinstance(step, RollAttack):
        return Stakes.MATTERS
    figures = profile(game, step.attack)
    friends = bystanders(game, step.attack, figures)
    if friends and figures.pool * figures.damage > can_bear_together(game, friends, figures.damage):
        return Stakes.GRAVE
    steps = game.terrain.distances(SURVIVOR, step.attack.zone)
    return Stakes.MATTERS if any(steps.get(figure.zone, 2) <= 1 for figure in game.survivors) else Stakes.ROUTINE


def _by_safety(game: Game, number: int, question: Question) -> Stakes:
    """Going along matters if staying behind would be safer this round."""

    def harm(outcome: Forecast) -> tuple[bool, int]:
        now = outcome.game.state
        rest = [forecast(outcome.game)] * ((now.round, now.phase) == (game.state.round, "players"))
        falls = any(fall.survivor == question.survivor for each in (outcome, *rest) for fall in each.falls)
        return falls, sum(each.wounds.get(question.survivor, 0) for each in (outcome, *rest))

    usual, *others = map(harm, _outcomes(game, number, question))
    return Stakes.ROUTINE if usual <= min(others) else Stakes.GRAVE if usual[0] else Stakes.MATTERS


def _by_loss(game: Game, number: int, question: Question) -> Stakes:
    """It matters if even the card that is easiest to spare is a weapon in Hand, or one that a goal asks for."""
    hands = game.state.figures[question.survivor].hands
    carried = [item for item in game.state.figures[question.survivor].inventory if item.key == question.default]
    armed = all(item in hands and game.components.card[item.card].is_weapon for item in carried)
    wanted = any(is_wanted(game, item) for item in carried)
    return Stakes.MATTERS if armed or wanted else Stakes.ROUTINE


_JUDGES: dict[str, Callable[[Game, int, Question], Stakes]] = {
    "wounds": _by_harm,
    "lose": _by_loss,
    "split": _by_harm,
    "hits": _by_kills,
    "reap": _by_kills,
    "reroll": _by_nearness,
    "sixes": _by_nearness,
    "ride": _by_safety,
    "rivals": _by_falls,
    "rise": _by_survival,
}
