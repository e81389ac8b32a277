from bot.engine import play
from bot.engine.events import PhaseBegan, RoundBegan, TurnBegan, TurnEnded
from bot.engine.verbs import Action
from bot.rules.do_nothing import Waited
from tests.positions import Position

TABLE = [["ned", "amy"], ["doug"], ["elle"]]


def order_of_a_round(position):
    order = []
    for _ in position.game.survivors:
        order.append(position.up[0])
        position.do(order[-1], "end")
    return order


def test_a_player_plays_all_their_survivors_in_any_order_before_the_next_player():
    position = Position(seats=TABLE)
    assert position.up == ["ned", "amy"]
    assert position.do("amy", "end").up == ["ned"]
    assert position.do("ned", "end").up == ["doug"]


def test_a_turn_once_begun_is_finished_before_another_begins():
    position = Position(seats=TABLE).do("amy", "noise")
    assert position.saw(TurnBegan) == [TurnBegan("amy")]
    assert position.refusal("ned", "noise") == "Ned has to wait. It is the turn of Amy."


def test_a_discard_does_not_begin_a_turn():
    assert Position(seats=TABLE).give("amy", "pistol").do("amy", "discard", "pistol").up == ["ned", "amy"]


def test_doing_nothing_ends_the_turn_and_loses_the_actions_left():
    position = Position(seats=TABLE).do("ned", "noise").do("ned", "end")
    assert (position.saw(TurnEnded), position.saw(Waited)) == ([TurnEnded("ned")], [])
    assert position.do("amy", "end").saw(Waited) == [Waited("amy", "A1")]
    assert position.end_round().actions("ned") == 3


def test_the_first_player_token_goes_round_clockwise():
    position = Position(seats=TABLE)
    assert [order_of_a_round(position) for _ in range(4)] == [
        ["ned", "amy", "doug", "elle"],
        ["doug", "elle", "ned", "amy"],
        ["elle", "ned", "amy", "doug"],
        ["ned", "amy", "doug", "elle"],
    ]


def test_the_token_skips_a_player_with_nobody_left_on_the_board():
    position = Position(seats=TABLE, exit="A1", win={"escaped": "all"}).do("ned", "end").do("amy", "end")
    position.do("doug", "escape").end_round()
    assert [order_of_a_round(position)[0] for _ in range(3)] == ["elle", "ned", "elle"]


def test_the_zombies_and_the_end_phase_follow_the_last_turn_unasked():
    position = Position().end_round()
    assert position.saw((PhaseBegan, RoundBegan)) == [
        *map(PhaseBegan, ["interlude", "activation", "spawn", "end"]),
        RoundBegan(2),
        PhaseBegan("players"),
    ]


def test_the_board_is_kept_as_it_stood_between_the_players_and_the_zombies():
    game, events, moments = play.apply(Position().put("F1", walker=1).game, Action("ned", "end"))
    [(index, moment)] = moments.items()
    assert (events[index], moment.chance.seed) == (PhaseBegan("interlude"), "")
    assert (moment.zombies, game.state.zombies) == ({"F1": {"walker": 1}}, {"E1": {"walker": 1}})


def test_every_way_to_fill_a_verbs_slots_is_listed():
    position = Position().give("ned", "pistol", "sniper-rifle").put("B1", walker=1).put("C1", walker=1)
    assert position.options("ned", "shoot") == {"B1 pistol": 1, "B1 sniper-rifle": 1, "C1 sniper-rifle": 1}
