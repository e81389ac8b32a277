import pytest
from discord import ChannelType

from bot.pacing.paces import Pace
from bot.store import dumps
from bot.store.failures import StorageError
from tests import campaigns
from tests.club import Member, labels
from tests.cogs.chronicles.conftest import Circle
from tests.cogs.hosting.scenes import elsewhere, picked
from tests.tables import sit


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_game_moves_in_mid_turn_with_its_board_log_undo_and_clock(club, is_deleted):
    await sit(club)
    await club.ann.slash("move", zone="B1")
    if is_deleted:
        club.env.backend.delete_channel(club.channel.id)
    annex, ann, bob, _ = elsewhere(club)

    assert "is played here now" in (await picked(ann, "game move")).text

    [post] = club.server.posts(annex)
    assert "Ann has moved the game here" in post.text
    assert post.message.attachments
    assert "Elle moves: A1 → B1" in (await bob.slash("game log")).text
    assert "took back" in (await ann.slash("undo")).text
    await club.wait(13)
    assert any("is waiting." in post.text for post in club.server.posts(annex))
    if not is_deleted:
        assert ("has moved to another channel" in club.last.text, labels(club.last)) == (True, [])
        assert "no game in this channel" in (await club.bob.slash("turn")).text


async def test_whoever_is_needed_is_pinged_in_the_new_channel(club):
    await sit(club)

    await picked(elsewhere(club)[1], "game move")

    assert club.pings[-1] == [club.bob.id, club.cat.id]


async def test_a_newer_game_that_was_finished_there_does_not_hide_the_one_that_comes(club):
    await sit(club)
    _, ann, bob, _ = elsewhere(club)
    await bob.slash("game new")
    assert "Closing Time is on in this channel" in (await picked(ann, "game move")).text
    await bob.slash("game leave")

    await picked(ann, "game move")
    await club.restart()

    assert "Elle makes Noise" in (await ann.slash("noise")).text


async def test_only_its_host_or_a_moderator_moves_a_game_and_only_to_where_games_may_be(club):
    await sit(club)
    annex, ann, bob, _ = elsewhere(club)
    mo, key = club.moderator(), f"game-{(await club.table()).id}"
    assert await bob.suggestions("game move", "game") == {}
    assert "that you have a say over" in (await bob.slash("game move", game=key)).text
    assert "is here already" in (await club.ann.slash("game move", game=key)).text

    await mo.slash("setup channel", channel=club.channel)
    assert "keeps its games to some channels" in (await ann.slash("game move", game=key)).text
    await mo.slash("setup reset")
    mo.channel = annex
    assert "is played here now" in (await mo.slash("game move", game=key)).text


@pytest.mark.parametrize("stage", ["playing", "between", "lost"])
async def test_a_campaign_moves_whole_at_any_stage(club, stage):
    await campaigns.begin(club)
    if stage == "between":
        await campaigns.win(club)
    elif stage == "lost":
        await club.ann.slash("noise", survivor="javier")
        await campaigns.happen(club, campaigns.ending(won=False))
    before, old = await campaigns.campaign(club), club.channel
    annex, *members = elsewhere(club)
    await members[1].slash("campaign new", sheets_only=True)
    await members[1].press(await members[1].slash("campaign end"), "End the campaign")

    await picked(members[0], "game move")

    assert "no campaign in this channel" in (await club.ann.slash("campaign status")).text
    assert "no game in this channel" in (await club.ann.slash("game status")).text
    assert labels(club.server.posts(old)[-1]) == []
    club.channel = club.server.channel = annex
    club.ann, club.bob, club.cat = club.members = members
    after = await campaigns.campaign(club)
    assert (after.id, after.team, after.status) == (before.id, before.team, before.status)
    assert labels(club.last)
    if stage == "playing":
        await campaigns.win(club)
    assert "has begun" in (await club.ann.slash("campaign next")).text


async def test_a_chronicle_moves_with_what_is_owed(club):
    circle = Circle(club)
    await circle.begin()
    await circle.gm.slash("encounter zombies", kind="walker", count=2)
    asked = labels(club.last)
    club.env.backend.delete_channel(club.channel.id)
    annex, gm, bob, _ = elsewhere(club)

    await picked(gm, "game move")

    [post] = club.server.posts(annex)
    assert ("Ann has moved the game here" in post.text, labels(post)) == (True, asked)
    assert "Reno" in (await bob.slash("chronicle log")).text


async def test_nobody_moves_a_game_away_from_their_rivals(club):
    await club.ann.slash("game new", mission="finders-keepers")
    await club.bob.slash("game join")
    await club.ann.slash("game start")

    assert "ask a moderator who does not" in (await picked(elsewhere(club)[1], "game move")).text


async def test_a_chronicle_is_not_moved_into_a_thread_of_another(club):
    hall, ann, _, _ = elsewhere(club, "hall")
    await club.server.bot.get_channel(hall.id).create_thread(name="Aside", type=ChannelType.public_thread)
    await ann.slash("chronicle new", title="Ashes")
    [thread] = hall.threads
    await elsewhere(club)[2].slash("chronicle new", title="Embers")

    assert "Ashes is on in this channel" in (await picked(Member(club.bob.actor, thread), "game move")).text


async def test_an_absence_ends_on_time_in_a_game_with_no_deadlines_that_has_moved(club):
    await sit(club, pace=Pace.LIVE)
    await club.bob.slash("away", until="2 days")
    annex, ann, _, _ = elsewhere(club)
    await picked(ann, "game move")

    await club.wait(73)

    assert "Bob is back" in club.server.posts(annex)[-1].text


async def test_nothing_is_loaded_over_a_lost_campaign_that_may_be_replayed(club, database_file, tmp_path):
    await campaigns.resume(club)
    dumps.dump(database_file, club.channel.id, file := tmp_path / "dump")
    await club.ann.slash("campaign next")
    await campaigns.happen(club, campaigns.dies("penny"))

    with pytest.raises(StorageError, match="being played in that channel"):
        dumps.load(file, database_file, club.guild.id, club.channel.id)


async def test_everyone_has_their_full_time_in_the_new_channel(club):
    await sit(club)
    await club.ann.slash("end-turn")
    await club.wait(30)
    annex, ann, *_ = elsewhere(club)
    await picked(ann, "game move")

    for hours, is_up in ((35, False), (2, True)):
        await club.wait(hours)
        assert any("Time is up" in post.text for post in club.server.posts(annex)) == is_up
