"""Companions: they follow a Leader, lend them a Skill, and die to any Wound."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Figure, Grant
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.movement import Moved
from bot.rules.trade import FOLLOWERS, Traded

_NO_SEAT = -1

FIRST_LEADER: Value[str, Figure] = Value("who leads a Companion that starts with the team")

rule = Rule()


@record
class Rallied(Event):
    """A Survivor became a Companion's Leader."""

    survivor: str
    companion: str


@record
class PlaceCompanions(Step):
    """Comes after the rest of the set-up, since a Companion is dealt no card and opens no building."""

    def run(self, game: Game) -> None:
        for name, zone in game.mission.companions.items():
            first = game.value(FIRST_LEADER, name, first_in_order(game, game.team))
            game.state.figures[name] = Figure(name, _NO_SEAT, zone or first.zone, 1, acted=True, companion=True)
            if not zone:
                _rally(game, first, name)


def followers(game: Game, leader: Figure) -> list[Figure]:
    return [figure for figure in game.state.figures.values() if figure.leader == leader.id and not figure.fate]


def stranded(game: Game) -> list[Figure]:
    """Return the Companions who came with the team, and have lost their Leader."""
    alone = (figure for figure in game.survivors if figure.companion and not figure.leader)
    return [figure for figure in alone if not game.mission.companions[figure.id]]


def _rally(game: Game, figure: Figure, companion: str) -> None:
    _hand_over(game, companion, figure)
    game.emit(Rallied(figure.id, companion))


def _hand_over(game: Game, companion: str, leader: Figure) -> None:
    """The Companion's first Blue Skill goes with them."""
    for figure in game.team:
        figure.learned = tuple(grant for grant in figure.learned if grant.source != companion)
    if skill := game.components.survivor[companion].first_skill:
        leader.learned = (*leader.learned, Grant(skill, companion))
    game.state.figures[companion].leader = leader.id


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
        alone = [other for other in game.survivors if other.companion and not other.leader]
        if not alone:
            return "Every Companion has a Leader. Trade to change who that is."
        places = listed(f"{game.name(each.id)} is in {each.zone}" for each in alone)
        return f"{places}. Go there to rally them."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Rally {game.name(args[0])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        _rally(game, figure, args[0])


@rule.during("setup")
def _place(game: Game) -> None:
    game.then(PlaceCompanions())


@rule.reacts(Moved)
def _follow(game: Game, event: Moved) -> None:
    for follower in followers(game, game.state.figures[event.survivor]):
        follower.zone = event.path[-1]


@rule.changes(FOLLOWERS, Stage.ADD)
def _can_be_traded(game: Game, figure: Figure, others: tuple[str, ...]) -> tuple[str, ...]:
    return (*others, *(follower.id for follower in followers(game, figure)))


@rule.reacts(Traded)
def _change_hands(game: Game, event: Traded) -> None:
    for traded, leader in ((event.given, event.partner), (event.received, event.survivor)):
        for companion in (name for name in traded if name in game.mission.companions):
            _hand_over(game, companion, game.state.figures[leader])
