"""Opposed Actions."""

from bot.chronicles import opposed
from bot.chronicles.character import Orders
from bot.chronicles.state import GM
from tests.chronicles.deeds import hits, questions, refusal
from tests.chronicles.scenes import Scene


def contest(dice, phase="mission", **ann):
    scene = Scene(phase)
    one, other = scene.add("Ann", **ann), scene.add("Bob", orders=ann.get("orders"))
    return scene, one, other, scene.do(opposed.oppose, one, other, "stunt", dice=dice)


def test_more_successes_win_and_a_tie_stands():
    assert contest(hits(1) + hits(2))[-1].endswith("Bob wins.")
    assert contest(hits(1) + hits(1))[-1].endswith("It is a tie.")


def test_they_force_one_die_at_a_time_until_one_stops():
    scene, ann, bob, _ = contest([5, 5, 5, 2, 6, 5, 5, 2])
    assert (questions(scene, "ann"), questions(scene, "bob")) == (["Stunt stands at 0 to Bob's 1"], [])
    scene.choose("ann", "Force one")
    scene.choose("bob", "Force one")
    assert scene.choose("ann", "Stop").endswith("Bob wins.")
    assert (ann.stress, ann.adrenaline, bob.stress, bob.adrenaline) == (1, 1, 1, 2)


def test_standing_orders_force_only_while_there_is_hope():
    _, ann, bob, told = contest([5, 5, 2, 2, 6, 2, 2, 2], orders=Orders("needed"))
    assert (told.endswith("Ann wins."), ann.stress, bob.stress) == (True, 2, 0)
    _, ann, _, told = contest([5, 2, 2, 2, 6, 6, 2, 2], orders=Orders("needed"))
    assert (told.endswith("Bob wins."), ann.stress) == (True, 0)


def test_the_leader_may_force_to_head_off_trouble():
    scene, *_ = contest([6, 5, 1, 1, *hits(0)])
    assert questions(scene, "ann") == ["Stunt stands at 1 to Bob's 0, with Trouble"]
    assert scene.choose("ann", "Force one").endswith("Ann wins.")
    assert not questions(scene, GM)


def test_the_lucky_may_roll_again_once():
    scene, *_ = contest(hits(0) + hits(2), skills=["lucky"])
    assert scene.choose("ann", "Roll again", hits(1)).endswith("Bob wins.")


def test_nobody_forces_at_the_shelter():
    assert contest([5, 5, 5, 5, *hits(1)], "shelter")[-1].endswith("Bob wins.")


def test_it_takes_two():
    scene = Scene()
    ann = scene.add("Ann")
    assert "two different" in refusal(scene, opposed.oppose, ann, ann, "stunt")
