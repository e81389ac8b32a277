"""The goals and hazards of Undead or Alive."""

from bot.autoplay.cover import cover
from bot.autoplay.player import suggest
from tests.autoplay.playing import OUT, first, turn, wins_by
from tests.frontier import MACHINE, NOTHING, deplete, plain, town

RAILS = ". . . . . .\n. . . . . ."
TRAIN = {"track": ["A2", "F2"], "engine": 1, "cars": 0}


def calm(position):
    return position.stack("zombies", *NOTHING)


def test_it_turns_off_the_switch_that_a_goal_names():
    assert wins_by(town(machines=MACHINE, win={"shut": "E1"}), 2)


def test_it_takes_holy_water_to_a_corpse_pile():
    position = town(corpse_piles="C1", win={"blessed": "C1"}).give("henry", "holy-water")
    assert wins_by(calm(position), 3)


def test_it_searches_for_holy_water_when_it_has_none():
    position = town(corpse_piles="C1", win={"blessed": "C1"}).stack("equipment", "holy-water", "holy-water")
    assert wins_by(calm(position), 5)


def test_it_hauls_the_wagon_where_a_goal_wants_it():
    assert wins_by(plain(wagon="B1", win={"hauled": "D1"}), 3)


def test_it_boards_the_train():
    assert wins_by(plain(RAILS, train=TRAIN, win={"aboard": "all"}), 2)


def test_it_refills_a_depleted_weapon_at_a_nozzle():
    position = deplete(town(team=["henry"], machines=MACHINE, start="C2"), "henry", "revolium-pistol")
    assert any(action.startswith("refill") for action in turn(position))


def test_a_gunslinger_fans_at_a_horde():
    position = plain(team=["meg"]).teach("meg", "fanning").give("meg", "colt-saa").put("B1", walker=6)
    assert first(position).endswith(":fan")


def test_against_the_gauge_the_team_splits_up():
    keys = {"start": "E1", "objectives": ["A1", "I1"], "rules": {"steam-gauge": {"start": 16}}, "win": {"taken": "all"}}
    assert wins_by(plain(". . . . . . . . .\n- - - - - - - - -", team=["henry", "jeb", "meg", "nora"], **keys), 2)


def test_cover_wakes_no_corpse_pile_that_the_computer_would():
    position = town(team=["henry"], corpse_piles="C1", exit="B1", win=OUT)
    assert suggest(position.game).move.verb == "move"
    assert cover(position.game, ["henry"]).verb == "end"
