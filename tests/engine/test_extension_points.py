"""The hardest rules of the other boxes as toy modules, to show that the kernel needs no special case for them."""

from functools import cache

from bot.content.mission import Place
from bot.engine.board import Board, Edge, Zone
from bot.engine.game import lay_board
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.rounds import LendTurn
from bot.engine.state import RuleState
from bot.engine.terrain import Barrier
from bot.engine.verbs import FREE, Verb
from bot.rules.activation import ZombiesMoved
from tests.positions import Position


class ToyVerb(Verb):
    def describe(self, game, figure, args):
        return self.name


# A Team Action: everyone in the Zone takes a free Move and a free Melee Action, inside one Survivor's turn.

teamwork = Rule()


@teamwork.offers
class Charge(ToyVerb):
    name = "charge"

    def options(self, game, figure):
        yield (), FREE

    def perform(self, game, figure, args):
        mates = [other for other in game.survivors_in(figure.zone) if other is not figure]
        game.then(*(LendTurn(member.id, ("move", "melee")) for member in [*mates, figure]))


def charging(**keys):
    position = Position(seats=[["ned"], ["amy"]], extra=[teamwork], **keys).give("ned", "katana")
    return position.give("amy", "fire-axe", backpack=["water"]).put("B1", walker=4, fatty=1)


def test_a_team_action_nests_other_survivors_actions_and_the_turn_then_resumes():
    position = charging().do("ned", "noise").do("ned", "charge")
    assert (position.up, position.actions("ned")) == (["amy"], 2)
    position.do("amy", "move", "B1").dice(6).do("amy", "melee", "fire-axe").reopen().answer("fatty=1")
    position.do("ned", "move", "B1").dice(6, 6).do("ned", "melee", "katana")
    assert (position.zombies, position.up, position.actions("ned")) == ({"B1": {"walker": 2}}, ["ned"], 2)
    assert (position.do("ned", "end").up, position.actions("amy")) == (["amy"], 3)


def test_a_lent_turn_holds_nothing_but_what_was_lent():
    position = charging(exit="A1", win={"escaped": "all"}).teach("amy", "1-free-move-action", "sprint", "shove")
    position.zombies.clear()
    position.do("ned", "charge")
    assert position.options("amy", "move") == {"B1": 0}
    assert [position.options("amy", verb) for verb in ("noise", "eat", "escape", "charge")] == [{}] * 4
    assert position.refusal("amy", "escape") == "Amy may only take a free Move or Melee Action now, or end."
    assert position.put("A1", walker=1).options("amy", "shove") == {}


def test_a_lent_turn_can_be_passed_up_without_losing_ones_own():
    position = charging().do("ned", "charge").do("amy", "end").do("ned", "end")
    assert (position.up, position["amy"].acted, position.actions("ned")) == (["ned"], False, 3)


# Barbwire: it is seen and shot through, and only an Abomination passes, tearing it down.

barbwire = Rule()
barbwire.defines(
    Barrier(
        "barbwire",
        lambda game, edge, goal: f"Barbwire cuts off {goal}.",
        see_through=True,
        lets_through=lambda mover, edge, into: mover == "patient-0",
    )
)
barbwire.during("setup")(lambda game: game.set_barrier("B1-C1", "barbwire"))


@barbwire.reacts(ZombiesMoved)
def _tear(game, event):
    if {event.origin, event.zone} == {"B1", "C1"} and "B1-C1" in game.state.barriers:
        game.set_barrier("B1-C1", None)


def test_barbwire_stops_a_survivor_but_not_a_shot():
    position = Position(extra=[barbwire]).give("ned", "sniper-rifle").put("D1", walker=1)
    assert (position.options("ned", "move"), position.options("ned", "shoot")) == ({"B1": 1}, {"D1 sniper-rifle": 1})
    assert position.refusal("ned", "move", "C1") == "Barbwire cuts off C1."


def test_barbwire_holds_walkers_until_an_abomination_goes_through_it():
    position = Position(extra=[barbwire]).put("C1", walker=1, patient_0=1).end_round()
    assert position.zombies == {"C1": {"walker": 1}, "B1": {"patient-0": 1}}
    assert position.reopen().end_round().zombies == {"B1": {"walker": 1}, "A1": {"patient-0": 1}}


# The Train: a Zone that moves along the second row, one cell a round, with whatever is aboard.

train = Rule()


@record
class ToyTrack(RuleState):
    column: int = 5


@cache
def with_train(board, column):
    car, beside = (column, 1), (column, 0)
    step = Edge("step", "opening", ("Train", board.zone_at[beside]), ((beside, car),))
    return Board([*board.zones.values(), Zone("Train", (car,), True, Place())], [*board.edges.values(), step])


train.replaces(lay_board)(lambda game: with_train(game.scenario.board, game.get(ToyTrack).column))


@train.during("interlude")
def _roll_on(game):
    game.put(ToyTrack(game.get(ToyTrack).column - 1))
    game.reshape()


def test_zombies_ride_the_train_and_get_off_where_it_has_taken_them():
    position = Position(extra=[train]).put("Train", walker=2).noise(Train=3).end_round()
    assert position.zombies == {"Train": {"walker": 2}}
    assert position.reopen().end_round().zombies == {"D1": {"walker": 2}}


def test_boarding_and_sight_follow_the_train():
    position = Position(extra=[train], start="E1").give("ned", "pistol").put("Train", fatty=1)
    assert (position.options("ned", "move")["Train"], position.options("ned", "shoot")) == (2, {})
    position.zombies.clear()
    position.end_round().put("Train", fatty=1)
    assert (position.options("ned", "move")["Train"], position.options("ned", "shoot")) == (1, {"Train pistol": 1})


def test_the_train_moves_only_once_when_the_zombies_then_raise_a_question():
    position = Position(seats=[["ned", "amy"]], extra=[train]).place(ned="Train", amy="Train").put("Train", walker=1)
    before = position.game
    position.end_round().answer("amy=1")
    assert (position.game.board.zones["Train"].cells, before.board.zones["Train"].cells) == (((4, 1),), ((5, 1),))
    assert position.options("ned", "move")["E1"] == 2
