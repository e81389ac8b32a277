from bot.render.cautions import team_hazard
from bot.rules.cars.fleet import Cars
from bot.rules.effects import Told
from bot.rules.ko import lying
from tests.positions import Position


def team(*names, **keys):
    return Position(seats=[names or ("ned", "amy")], rules="ko", **keys)


def downed(**keys):
    """Ned is knocked out in A1 in round 1, with the board cleared again and Amy in B1."""
    position = team(**keys).place(amy="B1").give("ned", "kukri", backpack=["water"]).put("A1", walker=3).end_round()
    position.zombies.clear()
    return position


def test_the_last_wound_knocks_out_and_costs_every_card_but_not_the_mission():
    position = downed()
    assert (position["ned"].fate, position["ned"].inventory, position.state.ending) == ("ko", (), None)
    assert position.state.decks["equipment"].discards == ("kukri", "water")
    assert (position.up, lying(position.game)) == (["amy"], {"ned": 2})


def test_unrescued_they_die_at_the_end_of_the_next_round_and_the_mission_goes_on():
    position = downed(triggers={"when": {"died": "anyone"}, "do": {"say": "Gone."}}).reopen().end_round()
    assert (position["ned"].fate, position.state.ending, position.saw(Told)) == ("dead", None, [Told("Gone.")])


def test_a_rescue_takes_an_action_in_their_zone_and_keeps_them_out_of_play():
    position = downed()
    assert position.refusal("amy", "rescue", "ned") == "Ned lies in A1. Go there first."
    assert position.do("amy", "move", "A1").do("amy", "rescue", "ned").actions("amy") == 2  # her first Move is free
    assert (position.end_round().end_round()["ned"].fate, position.up) == ("rescued", ["amy"])


def test_zombies_ignore_whoever_is_down():
    position = downed().place(amy="D1").put("A1", walker=1).end_round()
    assert position.zombies == {"B1": {"walker": 1}}


def test_the_mission_is_lost_when_nobody_is_standing():
    position = team("ned", exit="F1", win={"escaped": "all"}).put("A1", walker=3).end_round()
    assert (position.state.ending.won, position["ned"].fate) == (False, "ko")


def test_goals_for_everyone_leave_out_the_fallen():
    assert downed(win={"gathered": "C1"}).do("amy", "move", "C1").state.ending.won


def test_wounds_that_all_can_bear_knock_nobody_out():
    position = team().put("A1", walker=4).end_round()
    assert (position["ned"].health, position["amy"].health, position.questions) == (1, 1, [])


def test_where_someone_must_fall_the_players_choose_who_takes_it_all_sparing_a_leader_by_default():
    position = team(companions="Penny").put("A1", walker=9).end_round()
    assert position.choices == ["amy", "ned"]
    position.answer("amy")
    assert [(each.fate, each.health) for each in position.state.figures.values()] == [("", 3), ("ko", 0), ("", 1)]


def test_a_molotov_knocks_out_too():
    position = team().give("ned", "molotov").place(amy="B1").put("B1", walker=1).do("ned", "throw", "B1", "molotov")
    assert (position["amy"].fate, position.state.ending) == ("ko", None)


def test_a_companion_is_never_knocked_out_and_her_death_loses():
    position = downed(companions="Penny")
    assert (position["penny"].leader, position.state.ending) == ("", None)
    position.put("A1", walker=1)
    assert team_hazard(position.game) == "As things stand, the zombies will kill Penny."
    assert (position.end_round()["penny"].fate, position.state.ending.won) == ("dead", False)


def test_nobody_leaves_a_companion_whose_leader_fell():
    position = downed(companions="Penny", exit="B1", win={"escaped": "all"})
    assert "Rally Penny in A1" in position.refusal("amy", "escape")
    position.do("amy", "move", "A1").do("amy", "rally", "penny").do("amy", "move", "B1")
    assert position.do("amy", "escape").state.ending.won


def test_a_driver_who_falls_gives_up_the_seat():
    position = team(cars={"A1": "police car"}).place(amy="F1").do("ned", "get-in", "police-car", "driver")
    assert position.put("A1", walker=3).end_round().game.get(Cars).fleet[0].riders == ()


def test_warnings_speak_of_a_knock_out():
    position = team().place(amy="F1").put("A1", walker=3)
    assert team_hazard(position.game) == "As things stand, the zombies will knock out Ned."


def test_whoever_is_down_neither_sidesteps_nor_draws():
    position = team().give("ned", "molotov").place(amy="B1").teach("amy", "hold-your-nose").put("B1", walker=1)
    position.do("ned", "throw", "B1", "molotov")
    assert (position["amy"].fate, position["amy"].inventory) == ("ko", ())

    position = team(spawns="B1").give("ned", "shotgun").teach("ned", "combat-reflexes").teach("amy", "sidestep")
    position["amy"].health = 1
    position.place(amy="B1").stack("zombies", 1).end_round().dice(1, 1).do("ned", "shoot", "B1", "shotgun")
    assert (position["amy"].fate, position.questions) == ("ko", [])
