"""One person with a whole team, or with the computer for company."""

from bot.autoplay.player import choose
from bot.engine.verbs import Action
from bot.simulator.demo import Players
from bot.store.party import COMPUTER
from tests.club import labels, options
from tests.positions import Position

SIX = ["amy", "doug", "elle", "josh", "ned", "wanda"]


async def test_one_panel_lasts_the_whole_mission_and_nothing_is_posted_over_it(club):
    await club.sit_down(Position(seats=[SIX], win={"round": 4}).put("F1", walker=1))
    panel = await club.ann.slash("turn")
    first, posts = panel.message.id, len(club.posts)

    for round_ in (2, 3):
        await club.env.advance_time(20 * 60)
        await club.restart()
        panel = await club.ann.press(await club.ann.press(panel, "Play Wanda"), "End Wanda's turn")
        panel = await club.ann.press(panel, "End all")

        assert (panel.message.id, len(club.posts)) == (first, posts)
        assert f"Round {round_}" in panel.text
        assert f"Round {round_}" in club.last.text
    explained = await club.ann.press(panel, "Why?")
    assert "E1 → D1" in explained.text
    await club.ann.press(await club.ann.press(explained, "Back to my panel"), "End all")

    assert (await club.table()).status == "won"
    assert not any(club.pings)


async def test_attack_again_repeats_the_last_attack_while_it_is_possible(club):
    position = Position(seats=[SIX]).give("amy", "pistol", "shotgun").put("B1", walker=2).dice(6, 6)
    await club.sit_down(position)
    assert "Attack again" not in labels(await club.ann.slash("turn"))

    panel = await club.ann.slash("shoot", survivor="amy", zone="B1", weapon="pistol")
    panel = await club.ann.press(panel, "Attack again")

    assert "fires the Pistol at B1" in panel.text
    assert "Attack again" not in labels(panel)


async def test_end_all_asks_before_a_death_and_stops_at_another_players_turn(club):
    await club.sit_down(Position(seats=[["ned", "amy"], ["elle"]]).place(amy="F1").put("F1", walker=3))

    asked = await club.ann.press(await club.ann.slash("turn"), "End all")
    assert "will kill Amy" in asked.text
    await club.ann.press(asked, "Do it anyway")

    assert [figure.acted for figure in (await club.table()).game.team] == [True, True, False]
    assert club.pings[-1] == [club.bob.id]


async def test_twelve_survivors_switch_by_a_list(club):
    await club.ann.slash("game new", survivors=12)
    assert "12 Survivors, so 3 more zombie cards a round" in club.last.text

    panel = await club.ann.slash("game start")

    assert len(options(panel, "Another Survivor")) == 11
    assert "Tiger Sam: your move" in (await club.ann.choose(panel, "Another Survivor", "Play Tiger Sam")).text


async def test_the_computer_fills_a_seat_and_never_keeps_anyone_waiting(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Join")
    assert "Only the host" in (await club.bob.press(club.last, "Add computer")).text
    await club.ann.press(club.last, "Add computer")
    await club.ann.press(club.last, "Quick start")
    players = Players(club.server)

    while (table := await club.table()).live and table.game.state.round < 3:
        assert COMPUTER not in table.party.needed(table.game)
        await players.make(table, table.game, choose(table.game))

    assert len(table.party.player(COMPUTER).survivors) == 2
    assert sum("(Computer)" in post.text for post in club.posts) >= 4
    assert not any("<@0>" in post.text for post in club.posts)


async def test_the_computer_can_be_taken_out_of_the_lobby_and_is_never_the_host(club):
    await club.ann.slash("game new")
    await club.ann.press(club.last, "Add computer")
    await club.bob.press(club.last, "Join")
    await club.ann.press(club.last, "Leave")

    await club.bob.press(club.last, "Remove computer")

    assert [player.name for player in (await club.table()).party.players] == ["Bob"]


async def test_a_leaver_can_hand_their_survivors_to_the_computer(club):
    await club.sit_down(Position(seats=[["ned"], ["amy"]]))

    await club.ann.slash("game leave", computer=True)

    assert "Computer plays Ned" in "\n".join(post.text for post in club.posts)
    assert ((await club.figure("ned")).acted, club.pings[-1]) == (True, [club.bob.id])
    assert "only player" in (await club.bob.slash("game leave")).text


async def test_a_computer_left_alone_on_the_board_finishes_or_gives_up(club):
    shut_in = Position("a . .\n- - -", [["ned"], ["amy"]], doors="A1-B1", start="C1", exit="C1", win={"escaped": "all"})
    await club.sit_down(shut_in.place(amy="A1").stack("equipment"))
    await club.bob.slash("game leave", computer=True)
    table = await club.table()

    await club.server.bot.desk.turns.click(club.caller(club.ann), table.id, table.revision, Action("ned", "escape"))
    await club.ann.slash("game status")

    assert (await club.table()).status == "ended"
    assert "no way to finish" in club.last.text
