import asyncio
import logging

import discord
import pytest
from simcord.backend import serializers

from bot.engine.verbs import Action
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


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (403, 50005), (400, 50083)])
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


@pytest.mark.parametrize("status", [401, 429, 502])
async def test_no_post_is_given_up_however_long_discord_fails(duo, status):
    duo.env.inject_error("*", "/channels/*/messages*", status=status, times=12)
    await duo.ann.slash("do", line="noise, end")
    await duo.bob.slash("noise")

    for _ in range(12):
        await duo.wait(0.3)

    assert ["Ned makes Noise" in duo.posts[0].text, "Elle makes Noise" in duo.posts[1].text] == [True, True]
    assert len(duo.posts) == 2


async def test_a_request_that_hangs_is_given_up_and_sent_again(duo, monkeypatch):
    async def hang(*_, **__):
        await asyncio.sleep(3600)

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", hang)
        await duo.ann.slash("end-turn")
    await duo.env.advance_time(90)

    assert (len(duo.posts), duo.pings[-1]) == (2, [duo.bob.id])


async def test_a_post_that_may_have_gone_out_before_a_crash_is_brought_up_to_date(duo):
    await duo.server.bot.desk.turns.order(duo.caller(duo.ann), lambda _: Action("ned", "end"))

    await duo.restart()

    *_, sent, edited = duo.env.http_requests
    assert (sent.method, edited.method, edited.path.endswith(str(duo.last.message.id))) == ("POST", "PATCH", True)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (400, 50083)])
async def test_a_closed_channel_catches_up_by_itself_once_its_permissions_change(duo, status, code):
    duo.env.inject_error(*POST, status=status, code=code)
    await duo.ann.slash("end-turn")
    await duo.env.advance_time(60)
    assert len(duo.posts) == 1

    backend = duo.env.backend
    backend.emit("CHANNEL_UPDATE", serializers.channel_payload(backend, backend.get_channel(duo.channel.id)))
    await duo.env.advance_time(15)

    assert duo.pings[-1] == [duo.bob.id]


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015), (503, 0)])
async def test_a_move_whose_answer_is_lost_is_made_once_and_posted(duo, caplog, status, code):
    duo.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=2)
    duo.expected_errors = 1

    await duo.ann.actor.slash(duo.channel, "noise")

    assert duo.last.text.count("Ned makes Noise") == 1
    assert [(each.levelno, each.exc_info) for each in caplog.records] == [(logging.WARNING, None)]


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_a_command_that_comes_too_late_or_again_does_nothing(duo, caplog, status, code):
    duo.env.inject_error("POST", "/interactions/*", status=status, code=code)
    before, duo.expected_errors = await duo.table(), 1

    await duo.ann.actor.slash(duo.channel, "noise")

    assert await duo.table() == before
    assert [each.levelno for each in caplog.records] == [logging.WARNING]
