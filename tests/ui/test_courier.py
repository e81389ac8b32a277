import pytest

from tests.club import Member
from tests.positions import Position

POST, EDIT = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")


@pytest.fixture
async def duo(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]))
    return club


async def test_a_post_that_discord_fails_is_sent_later_once_with_its_ping(duo):
    duo.env.inject_error(*POST, status=503, times=2)

    panel = await duo.ann.slash("end-turn")
    assert "done this round" in panel.text
    assert len(duo.posts) == 1

    await duo.env.advance_time(120)
    assert len(duo.posts) == 2
    assert duo.pings[-1] == [duo.bob.id]
    nonces = {request.json["nonce"] for request in duo.env.http_requests[-6:] if "nonce" in (request.json or ())}
    assert len(nonces) == 1


async def test_edits_that_could_not_be_sent_are_merged_into_one(duo):
    duo.env.inject_error(*EDIT, status=500, times=2)
    await duo.ann.slash("move", zone="B1")
    await duo.ann.slash("noise")
    requests = len(duo.env.http_requests)

    await duo.env.advance_time(60)

    assert len(duo.env.http_requests) == requests + 1
    assert "A1 → B1\n🔊 Ned makes Noise" in duo.last.text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_post_that_cannot_be_edited_is_posted_afresh(duo, status, code):
    duo.env.inject_error(*EDIT, status=status, code=code)

    await duo.ann.slash("move", zone="B1")
    await duo.ann.slash("noise")

    assert len(duo.posts) == 2
    assert "A1 → B1\n🔊 Ned makes Noise" in duo.last.text


async def test_a_channel_that_refuses_the_bot_is_left_alone_until_someone_uses_its_game(duo):
    duo.env.inject_error(*POST, status=403, code=50013)
    await duo.ann.slash("end-turn")
    requests = len(duo.env.http_requests)

    await duo.env.advance_time(200)
    assert len(duo.env.http_requests) == requests

    await duo.bob.slash("game status")
    assert duo.bob.mention in duo.last.text


async def test_one_broken_channel_delays_no_other(duo):
    duo.env.inject_error("*", f"/channels/{duo.channel.id}/*", status=500, times=None)
    await duo.ann.slash("end-turn")
    other = duo.guild.create_text_channel("other")

    await Member(duo.cat.actor, other).slash("game new")

    assert len(duo.server.posts(other)) == 1
