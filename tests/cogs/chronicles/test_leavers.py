"""A Chronicles campaign goes on without those who have left the server."""

import pytest


async def seats(circle):
    return {player.name: player.survivors for player in (await circle.table()).party.players}


async def test_a_fight_does_not_wait_for_a_player_who_has_left(circle, club):
    await circle.gm.slash("encounter zombies", kind="abomination", distance=0)
    club.guild.remove_member(circle.bob.actor)

    await club.wait(13)

    assert "Bob has left the server." in circle.channel_text
    assert await seats(circle) == {"Ann": ("reno",), "Cat": ("yuka",)}
    assert (await circle.who("reno")).standing == "benched"
    assert [call.user for call in (await circle.table()).wait.active] == [circle.cat.id]


@pytest.mark.parametrize("command", ["chronicle status", "gm status"])
async def test_the_status_notices_too_and_the_gm_hands_the_survivor_on(circle, club, command):
    club.guild.remove_member(circle.bob.actor)

    await circle.gm.slash(command)
    assert "Bob has left the server." in club.last.text
    await circle.gm.slash("character hand", survivor="Reno", to=circle.cat.actor)

    assert await seats(circle) == {"Ann": (), "Cat": ("yuka", "reno")}


async def test_nobody_loses_their_seat_when_discord_does_not_answer(circle, club):
    before = await seats(circle)
    club.env.inject_error("GET", "/guilds/*/members/*", status=503, times=None)

    await circle.gm.slash("gm status")

    assert await seats(circle) == before


async def test_the_last_gms_secrets_pass_to_nobody_until_a_moderator_says_so(circle, club):
    club.guild.remove_member(circle.gm.actor)

    assert "The GM has left the server" in (await circle.bob.slash("chronicle status")).text
    assert (await circle.table()).affairs.gms == [circle.gm.id]

    await club.moderator().slash("chronicle gm", member=circle.cat.actor)
    assert "The GM has left" not in (await circle.bob.slash("chronicle status")).text
    assert (await circle.table()).affairs.gms == [circle.cat.id]
    assert "Ann has left the server." in club.last.text
