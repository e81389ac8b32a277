"""Team Actions: once a Player Phase, several Survivors of a team get the same free Actions, one after the other."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Annotated, Literal

from pydantic import Field

from bot.content.model import Folded, Model, Several
from bot.content.names import listed
from bot.engine.budget import turn_of
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.rounds import AwaitActions
from bot.engine.state import Figure, RuleState, Turn
from bot.engine.step import Step
from bot.engine.verbs import FREE, Action, Args, Cost, Option, Verb
from bot.rules.classic.airways import aloft
from bot.rules.classic.competitive import has_foes
from bot.rules.classic.teams import team_of, teams
from bot.rules.combat import Shoot
from bot.rules.inventory import join_keys, split_keys
from bot.rules.movement import leaving_toll
from bot.rules.reload import EMPTY
from bot.rules.skills.moving import free_steps
from bot.rules.wielding import wielded

NAME = "team-actions"
Order = Literal["charge", "move", "shoot"]
LENT: dict[str, tuple[str, ...]] = {"charge": ("move", "melee"), "move": ("move",), "shoot": ("ranged",)}
CARDS_A_TEAM = 2
# As the Zone of a Team Action: all start from the Zone of whoever calls it, and each picks their own target.
FROM_HERE = "here"
# Noted in a lent turn, before the Zone that it is about.
_AT = "team:"


class Hand(Model):
    """The Team Actions of every team. If left out, each chooses two at the start."""

    cards: Annotated[Several[Folded[Order]], Field(max_length=CARDS_A_TEAM)] = ()


@record
class Drills(RuleState):
    """The cards of each team, and the teams that have `used` one this round."""

    cards: tuple[tuple[str, ...], ...] = ()
    used: tuple[int, ...] = ()


@record
class TeamActed(Event):
    """A Survivor called a Team Action, for a `crew` that they are one of."""

    survivor: str
    order: str
    zone: str
    crew: tuple[str, ...]


@record
class ChooseDrills(Step):
    """Asks every team at once for its two cards."""

    def run(self, game: Game) -> None:
        pairs = list(combinations(reversed(LENT), CARDS_A_TEAM))
        choices = tuple(Choice(join_keys(pair), listed(f"{order.title()}!" for order in pair)) for pair in pairs)
        questions = (
            Question("drills", team[0], "Which two Team Actions does the team take?", choices) for team in teams(game)
        )
        answers = game.together(partial(game.ask, question) for question in questions)
        game.put(Drills(tuple(tuple(split_keys(answer)) for answer in answers)))


@record
class JoinIn(Step):
    """Lends one of the crew their part, which they may pass up."""

    survivor: str
    order: str
    zone: str

    def run(self, game: Game) -> None:
        game.state.turns.append(Turn(self.survivor, used=(_AT + self.zone,), lent=LENT[self.order]))
        game.then(AwaitActions())


def _one_move(game: Game, figure: Figure) -> Collection[str]:
    return () if leaving_toll(game, figure) else free_steps(game, figure)


def _targets(game: Game, figure: Figure, order: str) -> set[str]:
    """Return the Zones that a Survivor could carry an order out on."""
    if figure in aloft(game) or (order != "move" and figure.zone in game.mission.security):
        return set()
    if order == "shoot":
        shots = game.hooks(figure).verbs[Shoot.name].options(game, figure)
        return {zone for (zone, weapon), _ in shots if EMPTY not in weapon}
    if order == "move":
        return set(_one_move(game, figure))
    armed = any(card.melee for _, card in wielded(game, figure))
    return {zone for zone in (figure.zone, *_one_move(game, figure)) if armed and has_foes(game, figure, zone)}


class Coordinate(Verb):
    """Call a Team Action. The crews listed are all who are able, and one's own Survivors; others are validated."""

    name = "team"
    slots = ("order", "zone", "crew")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for (order, zone), able in self._able(game, figure).items():
            own = [each for each in able if each.seat == figure.seat]
            crews = (join_keys(each.id for each in crew) for crew in (able, own) if crew[1:])
            yield from (((order, zone, crew), FREE) for crew in dict.fromkeys(crews))

    def cost(self, game: Game, figure: Figure, args: Args) -> Cost | None:
        crew, able = set(split_keys(args[2])), self._able(game, figure).get((args[0], args[1]), ())
        return FREE if {figure.id} < crew <= {each.id for each in able} else None

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        team = team_of(game, figure) or 0
        if team in game.get(Drills).used:
            return "The team has had its Team Action this round."
        cards = listed((f"{order.title()}!" for order in game.get(Drills).cards[team]), "or")
        return f"{cards} takes {game.name(figure.id)} and a teammate who can both do it, to one Zone or from one."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        order, zone, crew = args
        where = f"from {figure.zone}" if zone == FROM_HERE else f"{'at' if order == 'shoot' else 'to'} {zone}"
        return f"{order.title()}! {where}: {listed(map(game.name, split_keys(crew)))}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        order, zone, drills = args[0], args[1], game.get(Drills)
        seats = {name: game.state.figures[name].seat for name in split_keys(args[2])}
        crew = sorted(seats, key=lambda name: (name != figure.id, seats[name] != figure.seat, seats[name], name))
        game.put(replace(drills, used=(*drills.used, team_of(game, figure) or 0)))
        game.emit(TeamActed(figure.id, order, zone, tuple(crew)))
        game.then(*(JoinIn(name, order, zone) for name in crew))

    def _able(self, game: Game, figure: Figure) -> dict[tuple[str, str], list[Figure]]:
        """Return who could take part in each Team Action that this Survivor could."""
        team, drills, turn = team_of(game, figure) or 0, game.get(Drills), turn_of(game, figure)
        if team in drills.used or turn.lent is not None or game.state.phase != "players":
            return {}
        mates, able = [each for each in game.team if each.id in teams(game)[team]], {}
        for order in drills.cards[team]:
            if own := _targets(game, figure, order):
                targets = {each.id: own if each is figure else _targets(game, each, order) for each in mates}
                able[order, FROM_HERE] = [each for each in mates if each.zone == figure.zone and targets[each.id]]
                able |= {(order, zone): [each for each in mates if zone in targets[each.id]] for zone in sorted(own)}
        return able


def aim_of(turn: Turn) -> str | None:
    """Return the Zone of the Team Action that a turn is lent for, if it is."""
    return next((mark.removeprefix(_AT) for mark in turn.used if mark.startswith(_AT)), None)


def _keep_to_the_order(game: Game, action: Action) -> str | None:
    figure = game.state.figures[action.survivor]
    turn, verb = turn_of(game, figure), game.hooks(figure).verbs[action.verb]
    zone = aim_of(turn)
    if zone and "move" in verb.kinds and "melee" in turn.free_spent:
        return "In a Charge! the Move comes before the attack. End the turn."
    aimed = verb.aim(figure, action.args)
    return f"This Team Action is aimed at {zone}." if zone not in (None, FROM_HERE, aimed) else None


def rule_for(hand: Hand) -> Rule:
    rule = Rule()
    rule.offers(Coordinate)
    rule.during("end")(lambda game: game.put(replace(game.get(Drills), used=())))
    for kind in ("move", "combat"):
        rule.forbids(kind)(_keep_to_the_order)

    @rule.during("setup")
    def _deal(game: Game) -> None:
        game.put(Drills((hand.cards,) * len(teams(game))))
        game.then(*[ChooseDrills()] * (not hand.cards))

    return rule
