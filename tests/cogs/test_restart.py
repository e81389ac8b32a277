from bot.rules.editions import shipped
from bot.simulator.demo import Players
from tests.positions import Position


async def test_a_lobby_keeps_its_picks_and_its_buttons(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Ned")
    await club.restart()

    await club.cat.press(club.last, "Amy")

    [lobby] = club.posts
    assert "**Bob**: Ned\n👤 **Cat**: Amy" in lobby.text


async def test_a_panel_from_before_still_plays_and_the_turn_goes_on_in_its_message(club):
    await club.sit_down(Position(seats=[["elle"]]))
    panel = await club.ann.slash("move", zone="B1")
    await club.restart()

    await club.ann.choose(panel, "Move", "C1")

    [turn] = club.posts
    assert "Elle moves: A1 → B1 → C1" in turn.text


async def test_an_open_question_keeps_its_roll(club):
    position = Position().give("ned", "sub-mg", backpack=["plenty-of-bullets"]).put("B1", walker=3).dice(6, 1, 2)
    await club.sit_down(position)
    await club.ann.slash("shoot", zone="B1")
    await club.restart()

    await club.ann.press(club.last, "Keep 1 hit")

    assert club.last.text.count("🎲") == 1
    assert "🎲 **6** ~~1~~ ~~2~~ (5+) · kills **1 Walker**" in club.last.text


async def test_wounds_half_assigned_stay_assigned(club):
    position = Position(seats=[["amy", "doug", "elle", "josh"]]).place(elle="C1", josh="C1")
    await club.sit_down(position.put("A1", walker=1).put("C1", walker=1))
    for survivor in position.state.figures:
        await club.ann.slash("end-turn", survivor=survivor)
    await club.ann.press(club.last, "Doug 3→2")
    await club.restart()

    await club.ann.press(club.last, "Elle 3→2")

    assert [(await club.figure(name)).health for name in position.state.figures] == [3, 2, 2, 3]


async def test_what_was_committed_but_never_posted_goes_out_at_the_next_start(club):
    await club.server.bot.desk.lobby.open(club.caller(club.ann), shipped()["closing-time"])
    assert club.posts == []

    await club.restart()

    assert "## Closing Time" in club.last.text


async def test_a_whole_mission_is_played_to_its_end_across_restarts(club):
    players = Players(club.server)
    await players.gather(shipped()["closing-time"])

    restarts = 0
    while (table := await players.play(moves=7)).live:
        assert all(f"<@{user}>" in club.last.text for user in table.party.needed(table.game))
        await club.restart()
        restarts += 1

    assert restarts > 5
    assert f"Mission {table.status}" in club.posts[-2].text
