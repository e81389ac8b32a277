from functools import cache
from math import ceil
from random import Random

import pytest

from bot.autoplay.player import choose, suggest
from bot.autoplay.simulation import LAST_ROUND, play_out, random_policy
from bot.content.mission import Mission
from bot.engine import play
from bot.engine.agenda import resolve
from bot.engine.budget import ANY
from bot.engine.chance import Chance
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.rounds import LendTurn
from bot.engine.seating import needed
from bot.engine.verbs import FREE, Verb
from bot.rules.editions import assemble, shipped
from tests.autoplay.playing import APART, OUT, PAIR, first, turn
from tests.positions import Position, box
from tests.shelf import CAMPAIGN, CLASSIC

WINNING_SEED = "1"


def playing(scenario, seats, seed, rounds):
    """Yield each position of the first rounds, with the suggestion that is played there."""
    game = play.start(scenario, seats, seed).game
    while not game.state.ending and game.state.round <= rounds:
        suggestion = suggest(game)
        yield game, suggestion
        game = play.apply(game, suggestion.move).game


@cache
def opening(mission):
    scenario = shipped()[mission]
    rounds = 3 if mission in CAMPAIGN else 4
    if mission in CLASSIC:  # a dozen turns or so
        rounds = ceil(12 / len(scenario.box.team))
    return list(playing(scenario, [scenario.box.team], WINNING_SEED, rounds))


@pytest.mark.parametrize("mission", shipped())
def test_its_choice_does_not_depend_on_the_seed_the_order_of_the_decks_or_the_story(mission):
    random, loaded = Random(0), shipped()[mission].box
    blank = {name: card.model_copy(update={"text": "?", "do": ()}) for name, card in loaded.mission.cards.items()}
    story = Mission.model_construct(**dict(loaded.mission) | {"triggers": (), "cards": blank})
    untold = assemble(loaded.model_copy(update={"mission": story}))
    for game, suggestion in opening(mission):
        other = Game(untold, game.state.copy())
        other.state.chance = Chance(str(random.random()))
        for name, deck in game.state.decks.items():
            other.state.decks[name] = deck._replace(pile=tuple(random.sample(deck.pile, len(deck.pile))))
        assert choose(other) == suggestion.move


@pytest.mark.parametrize("mission", shipped())
def test_every_reason_is_one_short_sentence(mission):
    reasons = {suggestion.reason for _, suggestion in opening(mission)}
    assert len(reasons) > 10
    assert [text for text in reasons if len(text) >= 110 or not text.endswith(".") or ". " in text] == []


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (
            lambda: Position().give("ned", "pistol").put("B1", walker=1),
            "1 Walker in B1: 67% to kill with the Pistol.",
        ),
        (
            lambda: Position(start="D1", win={"gathered": "F1"}).put("E1", runner=2),
            "2 Runners would attack Ned in D1, and nothing would in B1.",
        ),
        (lambda: Position(exit="F1", win=OUT), "D1 is on the way to the Exit in F1."),
        (lambda: Position(objectives="B1", win={"taken": "all"}), "In B1, Ned can take the Objective."),
    ],
)
def test_a_reason_gives_the_facts(position, reason):
    assert suggest(position().game).reason == reason


@pytest.mark.parametrize("survivor", ["ned", "amy"])
def test_it_suggests_only_for_the_survivors_named(survivor):
    assert suggest(Position(seats=PAIR).game, [survivor]).move.survivor == survivor


def test_it_answers_only_for_the_survivors_named():
    position = Position(seats=[["ned", "amy"], ["doug", "elle"]]).place(doug="F1", elle="F1")
    position.put("A1", walker=1).put("F1", walker=1).end_round()
    assert len(position.questions) == 2
    for number, question in position.state.pause.open.items():
        assert suggest(position.game, [question.survivor]).move.number == number


@pytest.mark.parametrize("size", [1, 12])
def test_it_plays_a_team_of_any_size(size):
    scenario = shipped()["closing-time"]
    *_, (game, _) = playing(scenario, [scenario.box.playable[-size:]], "size", 3)
    assert (game.state.round, len(game.team)) == (3, size)
    assert any(figure.zone != "A5" for figure in game.team)


def test_it_plays_its_own_seats_among_people_who_play_at_random():
    scenario, person = shipped()["dead-air"], random_policy("people")
    ours = ["lou", "ostara", "tiger-sam"]
    game, played = play.start(scenario, [["amy"], ours[:2], ["lili"], ours[2:]], "mixed").game, set()
    while not game.state.ending and game.state.round <= 5:
        if set(ours).intersection(needed(game)):
            move = suggest(game, ours).move
            played.add(game.state.pause.open[move.number].survivor if game.state.pause else move.survivor)
        else:
            move = person(game)
        game = play.apply(game, move).game
    assert played == set(ours)


@pytest.mark.parametrize(
    ("lent", "action"), [("melee", "melee kukri"), (ANY, "melee kukri"), ("ranged", "shoot A1 pistol")]
)
def test_it_uses_a_lent_turn_for_what_was_lent(lent, action):
    position = Position(seats=APART).give("amy", "kukri", "pistol").place(ned="F1").put("A1", walker=2)
    position.game = resolve(position.game, LendTurn("amy", (lent,))).game
    assert first(position) == action


class Dance(Verb):
    name = "dance"

    def options(self, game, figure):
        yield (), FREE

    def describe(self, game, figure, args):
        return "Dance"

    def perform(self, game, figure, args):
        game.ask(Question("tune", figure.id, "To what?", (Choice("waltz", "Waltz"), Choice("polka", "Polka"))))


def test_it_ignores_a_new_verb_and_takes_the_default_of_a_new_question():
    rule = Rule()
    rule.offers(Dance)
    position = Position(extra=[rule])
    assert turn(position) == ["end"]
    assert choose(position.do("ned", "dance").game).value == "waltz"


def test_a_simulation_gives_the_same_result_for_the_same_seed():
    scenario = shipped()["closing-time"]
    assert play_out(scenario, WINNING_SEED, choose).won
    assert play_out(scenario, "a", random_policy("a")) == play_out(scenario, "a", random_policy("a"))


def test_a_game_that_cannot_end_counts_as_lost_at_the_round_limit():
    result = play_out(assemble(box()), "a", choose)
    assert (result.won, result.rounds) == (False, LAST_ROUND + 1)
