from collections import Counter
from dataclasses import fields, replace

from bot.engine.chance import Chance
from bot.engine.records import record
from bot.engine.state import RuleState, State
from tests.positions import Position


@record
class ToySecret(RuleState):
    card: str = ""

    def public(self):
        return ToySecret()


def test_the_public_state_is_the_same_whatever_the_seed_and_the_order_of_the_decks():
    state = Position().dice(6, 6).state
    other = state.copy()
    other.chance = Chance("another", 7)
    other.decks = {name: deck._replace(pile=deck.pile[::-1]) for name, deck in state.decks.items()}
    assert other.decks != state.decks
    assert other.public().to_json() == state.public().to_json()


def test_the_public_state_holds_no_seed_no_agenda_and_no_rules_secret():
    position = Position()
    position.state.chance.seed = "hush"
    position.game.put(ToySecret("hush"))
    assert b"hush" not in position.state.public().to_json()
    assert position.state.public().agenda == [] != position.state.agenda
    assert position.state.to_json().count(b"hush") == 2


def test_a_copy_has_every_field_and_shares_nothing_that_can_change():
    position = Position(seats=[["ned"], ["amy"]]).give("ned", "pistol", backpack=["water"])
    state = position.put("A1", walker=1).end_round().state
    state.first_seat = 1
    state.figures["ned"] = replace(state.figures["ned"], adrenaline=9, level=1, fate="escaped")
    copy = state.copy()
    assert copy == state
    containers = [field.name for field in fields(State) if isinstance(getattr(state, field.name), dict | list | Chance)]
    assert [name for name in containers if getattr(copy, name) is getattr(state, name)] == []
    assert copy.figures["ned"] is not state.figures["ned"]
    assert copy.zombies["A1"] is not state.zombies["A1"]


def test_scripted_dice_come_first_and_then_the_seeds():
    assert Chance("a", script=(1, 2)).roll(5) == (1, 2, *Chance("a").roll(3))


def test_every_face_comes_up_about_as_often():
    faces = Counter(Chance("a").roll(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_every_order_of_a_shuffle_comes_up_about_as_often():
    chance = Chance("a")
    orders = Counter(chance.shuffled("abc") for _ in range(3000))
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())
