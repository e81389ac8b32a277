from dataclasses import replace
from functools import partial

import pytest

from bot.engine import play
from bot.engine.events import Event
from bot.engine.hooks import Rule
from bot.engine.legal import legal_actions
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.seating import needed
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, IllegalMoveError, Verb
from bot.rules.activation import ZombiesAttacked
from bot.rules.noise import AddNoise
from tests.positions import Position

YES_NO = (Choice("yes", "Yes"), Choice("no", "No"))
FIRST, SECOND = Question("first", "ned", "First?", YES_NO), Question("second", "amy", "Second?", YES_NO)


@record
class ToyNote(Event):
    text: str


@record
class ToyStep(Step):
    text: str

    def run(self, game):
        game.emit(ToyNote(self.text))


def acting(perform):
    """Return a rule with one action, "try", which does this."""
    rule = Rule()

    @rule.offers
    class Try(Verb):
        name = "try"

        def options(self, game, figure):
            yield (), ONE_ACTION

        def describe(self, game, figure, args):
            return "Try"

        def perform(self, game, figure, args):
            perform(game)

    return rule


def table(perform):
    return Position(seats=[["ned"], ["amy"]], extra=[acting(perform)])


def notes(position):
    return [note.text for note in position.saw(ToyNote)]


def rolling(*questions):
    def perform(game):
        game.state.figures["ned"].adrenaline += 1
        game.then(AddNoise("A1"))
        for question in questions:
            dice = game.state.chance.roll(8)
            game.emit(ToyNote(f"shown {dice}"))
            game.emit(ToyNote(f"{game.ask(question)} to {dice}"))

    return perform


def upgraded(position, perform):
    """Open the saved game with other code."""
    position.game.scenario = table(perform).game.scenario
    return position.reopen()


def test_a_step_that_asks_leaves_no_trace_until_it_is_answered():
    position = table(rolling(FIRST))
    chance = replace(position.state.chance)
    position.do("ned", "try")
    assert (position["ned"].adrenaline, position.actions("ned"), position.tokens) == (0, 3, {})
    assert position.state.chance == chance
    position.answer("yes")
    assert (position["ned"].adrenaline, position.actions("ned"), position.tokens) == (1, 2, {"A1": 1})


def test_the_steps_before_a_question_stand_and_those_after_it_wait():
    position = Position(seats=[["ned"], ["amy"]]).put("A1", walker=1).put("F1", fatty=1).noise(A1=1)
    position.give("ned", "sawed-off").put("B1", walker=1).dice(6, 6).do("ned", "shoot", "B1", "sawed-off").end_round()
    assert (position.state.phase, position["amy"].acted, "F1" in position.zombies) == ("activation", True, True)
    assert "E1" in position.answer("amy=1").zombies


def test_what_was_shown_is_neither_shown_again_nor_rolled_again():
    position = table(rolling(FIRST, SECOND)).do("ned", "try")
    [first] = notes(position)
    answered, second = notes(position.answer("no"))
    assert answered == first.replace("shown", "no to")
    assert notes(position.answer("yes")) == [second.replace("shown", "yes to")]
    assert first != second


def test_a_question_with_one_choice_is_never_asked():
    position = table(rolling(replace(FIRST, choices=YES_NO[1:]))).do("ned", "try")
    assert (position.questions, notes(position)[1][:2]) == ([], "no")


def test_the_same_question_twice_in_a_step_takes_two_answers():
    position = table(rolling(FIRST, FIRST)).do("ned", "try").answer("yes")
    assert position.questions == [FIRST]
    assert notes(position.answer("no"))[0].startswith("no to")


def test_an_answer_is_not_carried_over_to_a_later_step():
    @record
    class ToyAsk(Step):
        def run(self, game):
            game.emit(ToyNote(game.ask(FIRST)))

    position = table(lambda game: game.then(ToyAsk(), ToyStep("between"), ToyAsk())).do("ned", "try").answer("yes")
    assert (notes(position), position.questions) == (["yes", "between"], [FIRST])
    assert notes(position.answer("no")) == ["no"]


def two_brawls():
    position = Position(seats=[["ned"], ["amy"], ["doug"], ["elle"]]).place(doug="F1", elle="F1")
    return position.put("A1", walker=1).put("F1", walker=1).end_round()


def test_independent_questions_are_open_together():
    position = two_brawls()
    assert (needed(position.game), len(position.saw(ZombiesAttacked))) == (["ned", "doug"], 2)


@pytest.mark.parametrize("order", [list, reversed])
def test_independent_questions_are_answered_in_any_order_and_keep_their_numbers(order):
    position = two_brawls()
    for number, value in order(list(zip(position.state.pause.open, ["amy=1", "elle=1"], strict=True))):
        assert position.play(play.Answer(number, value)).saw(ZombiesAttacked) == []
    assert [figure.health for figure in position.game.survivors] == [3, 2, 3, 2]


def test_a_follow_up_opens_while_an_independent_question_still_waits():
    third = replace(FIRST, topic="third")
    position = table(
        lambda game: game.together([lambda: (game.ask(FIRST), game.ask(third)), partial(game.ask, SECOND)])
    )
    first, second = position.do("ned", "try").state.pause.open
    assert position.answer("yes").state.pause.open == {second + 1: third, second: SECOND}
    assert first < second


def test_a_question_is_answered_once_and_only_with_one_of_its_choices():
    position = two_brawls()
    number = next(iter(position.state.pause.open))
    with pytest.raises(IllegalMoveError, match="Choose Ned 3→2 or Amy 3→2"):
        position.answer("doug=1")
    position.answer("ned=1")
    with pytest.raises(IllegalMoveError, match="already been answered"):
        position.play(play.Answer(number, "amy=1"))


def test_nobody_may_act_while_a_question_is_open():
    position = table(rolling(FIRST)).give("amy", "pistol").do("ned", "try")
    assert (position.up, legal_actions(position.game, "ned"), legal_actions(position.game, "amy")) == ([], {}, {})


def test_a_game_saved_between_two_questions_goes_on_as_if_it_never_was():
    kept, saved = (table(rolling(FIRST, SECOND)).do("ned", "try").answer("no") for _ in range(2))
    kept.answer("yes")
    saved.reopen().answer("yes")
    assert (saved.state, saved.events) == (kept.state, kept.events)


@pytest.mark.parametrize(
    "change", [{"prompt": "Really?"}, {"survivor": "amy"}, {"choices": (*YES_NO, Choice("maybe", "Maybe"))}], ids=str
)
def test_an_answer_whose_question_changed_is_asked_again(change):
    position = table(rolling(FIRST, SECOND)).do("ned", "try").answer("yes")
    changed = replace(FIRST, **change)
    assert upgraded(position, rolling(changed, SECOND)).answer("yes").questions == [changed]
    assert position.answer("no").questions == []


def test_an_answer_survives_new_labels_and_a_new_order():
    position = table(rolling(FIRST)).do("ned", "try")
    reworded = replace(FIRST, choices=(Choice("no", "Never"), Choice("yes", "Gladly")))
    assert notes(upgraded(position, rolling(reworded)).answer("yes"))[0].startswith("yes to")


def test_later_events_are_not_lost_when_an_upgraded_step_has_less_to_show():
    position = table(rolling(FIRST, SECOND)).do("ned", "try").answer("yes")
    assert notes(upgraded(position, lambda game: game.then(ToyStep("later"))).answer("yes")) == ["later"]


def test_nothing_is_shown_twice_when_a_changed_question_is_asked_again():
    position = table(rolling(FIRST, SECOND)).do("ned", "try").answer("yes")
    upgraded(position, rolling(replace(FIRST, prompt="Really?"), SECOND)).answer("yes")
    assert notes(position) == []
    assert [note for note in notes(position.answer("yes")) if note.startswith("shown")] == []


@record
class ToyRoll(Step):
    question: Question | None = None

    def run(self, game):
        game.state.figures["ned"].adrenaline += 1
        game.emit(ToyNote(f"rolled {game.state.chance.roll(8)}"))
        if self.question:
            game.emit(ToyNote(game.ask(self.question)))


@pytest.mark.parametrize("questions", [(None, FIRST, None), (None, None, FIRST), (FIRST, None, SECOND)])
def test_marking_a_step_as_one_that_often_asks_changes_no_result(questions, monkeypatch):
    def history():
        position = table(lambda game: game.then(*map(ToyRoll, questions))).do("ned", "try")
        seen = [(position.state.to_json(), notes(position))]
        while position.state.pause:
            position.answer("yes")
            seen.append((position.state.to_json(), notes(position)))
        return seen

    unmarked = history()
    monkeypatch.setattr(ToyRoll, "often_asks", True)
    assert history() == unmarked
    assert len(unmarked) == 4 - questions.count(None)


def test_the_steps_before_one_that_often_asks_are_not_run_twice(monkeypatch):
    runs = []
    monkeypatch.setattr(ToyRoll, "often_asks", True)
    table(lambda game: (runs.append("try"), game.then(ToyRoll(), ToyStep("between"), ToyRoll(FIRST)))).do("ned", "try")
    assert runs == ["try"]
