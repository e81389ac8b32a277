"""Companions: they follow a Leader, lend them Skills, and die to any Wound."""

from collections.abc import Iterator
from dataclasses import replace

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Figure, Grant, RuleState
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.movement import Moved
from bot.rules.trade import FOLLOWERS, Traded
from bot.rules.wounds import VITAL, Eliminated

_NO_SEAT = -1

FIRST_LEADER: Value[str, Figure] = Value("who leads a Companion that starts with the team")

rule = Rule()
# An optional rule: a Companion's death does not lose the mission.
expendable = Rule()
expendable.changes(VITAL, Stage.CLAMP)(lambda game, figure, vital: vital and not figure.companion)


@record
class Rallied(Event):
    """A Survivor became a Companion's Leader."""

    survivor: str
    companion: str


@record
class CompanionLeft(Event):
    """A Companion went to safety, and stays in their Leader's debt."""

    survivor: str
    companion: str


@record
class Company(RuleState):
    """The Companions who were put on the board to be `found`, and those who are `idle` and lend no Skill."""

    found: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()


@record
class PlaceCompanions(Step):
    """Comes after the rest of the set-up, since a Companion is dealt no card and opens no building."""

    def run(self, game: Game) -> None:
        for name, zone in game.mission.companions.items():
            if zone:
                place(game, name, zone, to_be_found=True)
            else:
                bring(game, game.value(FIRST_LEADER, name, first_in_order(game, game.team)), name)


@record
class TryToRally(Step):
    """Rallies a Companion, unless a rule has something else happen."""

    survivor: str
    companion: str

    def run(self, game: Game) -> None:
        rally(game, game.state.figures[self.survivor], self.companion)


def followers(game: Game, leader: Figure) -> list[Figure]:
    return [figure for figure in game.state.figures.values() if figure.leader == leader.id and not figure.fate]


def at_heel(game: Game, leader: Figure) -> list[Figure]:
    return [figure for figure in followers(game, leader) if figure.zone == leader.zone]


def leaderless(game: Game) -> list[Figure]:
    return [figure for figure in game.survivors if figure.companion and not figure.leader]


def is_stranded(game: Game, figure: Figure) -> bool:
    """Whether this is a Companion with no Leader, who came with the team and must not be left behind."""
    alone = figure.companion and not figure.leader and figure.id not in game.get(Company).found
    return alone and game.value(VITAL, figure, True)


def stranded(game: Game) -> list[Figure]:
    return [figure for figure in game.survivors if is_stranded(game, figure)]


def place(game: Game, name: str, zone: str, *, to_be_found: bool = False) -> None:
    game.state.figures[name] = Figure(name, _NO_SEAT, zone, 1, acted=True, companion=True)
    if to_be_found:
        company = game.get(Company)
        game.put(replace(company, found=(*company.found, name)))


def bring(game: Game, leader: Figure, name: str, *, idle: bool = False) -> None:
    """Put a new Companion on the board with a Leader."""
    place(game, name, leader.zone)
    if idle:
        company = game.get(Company)
        game.put(replace(company, idle=(*company.idle, name)))
    rally(game, leader, name)


def rally(game: Game, figure: Figure, companion: str) -> None:
    _hand_over(game, companion, figure)
    game.emit(Rallied(figure.id, companion))


def abandon_followers(game: Game, leader: Figure) -> None:
    for follower in followers(game, leader):
        follower.leader = ""


def send_off(game: Game, companion: Figure) -> None:
    companion.fate = "escaped"
    _take_back_skills(game, companion.id)
    game.emit(CompanionLeft(companion.leader, companion.id))


def lent_skills(game: Game, companion: str) -> tuple[str, ...]:
    return () if companion in game.get(Company).idle else game.components.lent_by(companion)


def _hand_over(game: Game, companion: str, leader: Figure) -> None:
    _take_back_skills(game, companion)
    leader.learned = (*leader.learned, *(Grant(skill, companion) for skill in lent_skills(game, companion)))
    game.state.figures[companion].leader = leader.id


def _take_back_skills(game: Game, companion: str) -> None:
    for figure in game.team:
        figure.learned = tuple(grant for grant in figure.learned if grant.source != companion)


@rule.offers
class Rally(Verb):
    """Take charge of a Companion in one's Zone who has no Leader."""

    name = "rally"
    slots = ("companion",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for other in game.survivors_in(figure.zone):
            if other.companion and not other.leader:
                yield (other.id,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if not (alone := leaderless(game)):
            return "Every Companion has a Leader. Trade to change who that is."
        places = listed(f"{game.name(each.id)} is in {each.zone}" for each in alone[:4])
        return f"{places}. Go there to rally them."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Rally {game.name(args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(TryToRally(figure.id, args[0]))


@rule.during("setup")
def _place(game: Game) -> None:
    game.then(PlaceCompanions())


@rule.reacts(Moved)
def _follow(game: Game, event: Moved) -> None:
    for follower in followers(game, game.state.figures[event.survivor]):
        if follower.zone == event.origin:  # a dog may have been sent elsewhere
            follower.zone = event.path[-1]


@rule.reacts(Eliminated)
def _skills_die_too(game: Game, event: Eliminated) -> None:
    _take_back_skills(game, event.survivor)


@rule.changes(FOLLOWERS, Stage.ADD)
def _can_be_traded(game: Game, figure: Figure, others: tuple[str, ...]) -> tuple[str, ...]:
    return (*others, *(follower.id for follower in followers(game, figure)))


@rule.reacts(Traded)
def _change_hands(game: Game, event: Traded) -> None:
    for traded, leader in ((event.given, event.partner), (event.received, event.survivor)):
        for companion in (name for name in traded if name in game.state.figures):
            _hand_over(game, companion, game.state.figures[leader])
