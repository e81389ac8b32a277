from io import BytesIO

from PIL import Image

from bot.render.picture.replay import replay
from tests.club import labels
from tests.positions import Position


async def finish(club):
    position = Position(seats=[["ned"], ["amy"]], objectives="A1", win={"taken": "all"})
    await club.sit_down(position.give("ned", "kukri").put("A1", walker=2, fatty=1).dice(6, 6))
    await club.ann.press(await club.ann.slash("melee"), "1 Walker and 1 Fatty")
    await club.ann.slash("end-turn")
    await club.bob.slash("end-turn")
    await club.ann.press(club.last, "Ned")
    await club.bob.slash("take")


async def test_a_mission_ends_with_deeds_and_a_replay(club):
    await finish(club)

    assert club.last.text.splitlines() == [
        "### 🏆 Test · Won in round 2",
        "**Ned** (Ann) 🔵 ⚡2 · **2 kills** · 🏅 the most",
        "-# 1 Walker and 1 Fatty · 2 at one blow · 1 Wound taken",
        "**Amy** (Bob) 🔵 ⚡5 · **0 kills**",
        "-# 1 Objective · not a scratch",
    ]
    with Image.open(BytesIO(club.server.download(club.last.message.attachments[0]))) as film:
        assert (film.format, film.n_frames) == ("GIF", 3)


async def test_a_rematch_seats_the_same_players_once(club):
    await finish(club)
    finale = club.last
    await club.restart()

    await club.bob.press(finale, "Rematch")

    table = await club.table()
    assert (table.status, table.party.host, table.party.taken) == ("lobby", club.bob.id, ["ned", "amy"])
    assert (club.pings[-1], "Quick start" in labels(club.last)) == ([club.ann.id], True)
    assert "A lobby is open already" in (await club.ann.press(finale, "Rematch")).text


def test_a_replay_too_large_to_upload_skips_moments_but_keeps_the_last():
    moments = [Position().put("F1", walker=count).game for count in range(1, 13)]
    whole = replay(moments)

    short = replay(moments, len(whole) - 1)

    with Image.open(BytesIO(short)) as film, Image.open(BytesIO(replay(moments[-1:]))) as last:
        assert (len(short) < len(whole), film.n_frames) == (True, 6)
        film.seek(5)
        assert film.convert("RGB").tobytes() == last.convert("RGB").tobytes()
