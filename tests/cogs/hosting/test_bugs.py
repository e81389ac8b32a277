"""A bug in a rule, in wording or in drawing."""

import re

from bot.rules import noise
from bot.services import deadlines
from bot.ui import finale, panel, pictures, posts
from tests.club import labels
from tests.cogs.hosting.scenes import contents, elsewhere
from tests.positions import Position
from tests.tables import sit


def bug(*_, **__):
    raise KeyError("a bug")


def logged_ids(caplog):
    errors = (getattr(each.exc_info[1], "original", each.exc_info[1]) for each in caplog.records if each.exc_info)
    return {note.removeprefix("Error id ") for error in errors for note in error.__notes__}


def error_id(screen):
    return re.search(r"error id (\w+)", screen.text)[1]


async def test_a_bug_in_a_rule_fails_that_action_alone(club, database_file, monkeypatch, caplog):
    await sit(club)
    monkeypatch.setattr(noise.MakeNoise, "perform", bug)
    before, club.expected_errors = contents(database_file), 1

    answer = await club.ann.slash("noise")

    assert logged_ids(caplog) == {error_id(answer)}
    assert contents(database_file, but=["faults"]) == before
    assert "Elle moves: A1 → B1" in (await club.ann.slash("move", zone="B1")).text


async def test_a_bug_in_drawing_costs_the_picture_and_nothing_else(club, monkeypatch, caplog):
    await club.sit_down(Position(objectives=["B1"], win={"taken": "all"}))
    for module, name in ((pictures, "draw_board"), (pictures, "draw_close_up"), (finale, "replay")):
        monkeypatch.setattr(module, name, bug)

    shown = await club.ann.slash("move", zone="B1")
    assert "This picture could not be drawn" in shown.text
    await club.ann.press(shown, "Take")

    assert {error_id(screen) for screen in (shown, *club.posts[-2:])} <= logged_ids(caplog)
    assert ("Mission won" in club.posts[-2].text, labels(club.last)) == (True, ["Rematch"])
    club.expected_errors = len(logged_ids(caplog))


async def test_a_bug_in_wording_leaves_the_ping_and_the_buttons(club, monkeypatch, caplog):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]))
    with monkeypatch.context() as patch:
        patch.setattr(posts, "narrate", bug)
        patch.setattr(panel, "narrate", lambda game, events: bug() if events else [])
        await club.ann.slash("do", line="noise, end")

        assert (club.pings[-1], error_id(club.last) in logged_ids(caplog)) == ([club.bob.id], True)
        own = await club.bob.press(club.last, "Take turn")
        assert error_id(own) in logged_ids(caplog)

    await club.bob.choose(own, "Move to", "B1")
    assert "Elle moves: A1 → B1" in club.last.text
    club.expected_errors = len(logged_ids(caplog))


async def test_a_post_that_discord_finds_fault_with_is_replaced_by_an_apology(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]))
    club.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    club.expected_errors = 1

    await club.ann.slash("end-turn")

    assert ("could not show this message" in club.last.text, labels(club.last)) == (True, ["Take turn"])


async def test_a_bug_in_one_timer_stops_no_other_and_the_operator_hears_once(club, operator, monkeypatch):
    await sit(club)
    annex, ann, *_ = elsewhere(club)
    await ann.slash("game new")
    monkeypatch.setattr(deadlines, "enforce", bug)

    await club.wait(13)
    await club.wait(1)
    await club.wait(1)

    assert "is waiting." in club.server.posts(annex)[-1].text
    [alert] = club.server.posts(operator)
    assert f"The game in channel {club.channel.id} has not moved since a bug (error id " in alert.text
    assert f"`zombicide-bot dump {club.channel.id} --out game.sqlite3`" in alert.text
    club.expected_errors = 3


async def test_naming_someone_who_is_not_on_the_server_is_refused_and_is_no_bug(club, caplog):
    await sit(club)

    answer = await club.ann.slash("game seat", to=club.env.create_user("Otto"))

    assert "cannot find Otto on this server" in answer.text
    assert "A bug" not in caplog.text
    club.expected_errors = 1  # the simulator notes it before the bot answers it
