import discord
import pytest

from bot.rules.editions import shipped
from tests.club import Member, labels
from tests.positions import Position


async def seats(club):
    return {player.name: list(player.survivors) for player in (await club.table()).party.players}


async def test_a_new_game_shows_its_briefing_map_and_controls(club):
    await club.ann.slash("game new", mission="dead air")

    assert "## Dead Air" in club.last.text
    assert "the bridge is gone" in club.last.text
    assert "Start the generator" in club.last.text
    assert club.last.message.attachments[0].description.startswith("Board of Dead Air")
    assert {"Join", "Leave", "Quick start", "Wanda: Sprint"} <= set(labels(club.last))


async def test_missions_are_suggested_and_a_misspelt_one_is_corrected(club):
    suggested = await club.ann.suggestions("game new", "mission", "closing")
    assert list(suggested) == ["Closing Time", "Closing Down Sale"]
    assert "Did you mean Dead Air?" in (await club.ann.slash("game new", mission="ded air")).text
    assert club.posts == []


async def test_a_channel_holds_one_game_at_a_time(club):
    await club.ann.slash("game new")

    assert "Closing Time is already on" in (await club.bob.slash("game new")).text
    assert len(club.posts) == 1


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ({"attach_files": False}, "without Attach Files."),
        ({"send_messages": False, "embed_links": False}, "without Send Messages and Embed Links."),
    ],
)
async def test_missing_permissions_are_named(club, denied, named):
    locked = club.guild.create_text_channel("locked", overwrites={club.guild.me: discord.PermissionOverwrite(**denied)})

    assert named in (await Member(club.ann.actor, locked).slash("game new")).text
    assert await club.server.bot.desk.tables.find(locked.id) is None


async def test_a_channel_that_refuses_the_lobby_despite_its_permissions_is_reported(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=2)

    assert "In a private thread, mention the bot" in (await club.ann.slash("game new")).text
    await club.ann.slash("game status")
    assert "## Closing Time" in club.last.text


async def test_the_host_is_pinged_when_the_last_survivor_is_picked(club):
    await club.ann.slash("game new")
    await club.ann.press(club.last, "Amy")
    for name in ("Doug", "Elle", "Josh", "Ned", "Wanda"):
        await club.bob.press(club.last, name)

    assert club.pings == [[], [club.ann.id]]
    await club.ann.press(club.last, "Start")
    assert (await club.table()).status == "playing"


async def test_quick_start_keeps_picks_and_deals_the_rest_evenly(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Wanda")
    await club.cat.press(club.last, "Join")
    assert "**Bob**: Wanda" in club.last.text
    assert len(club.posts) == 1

    await club.ann.press(club.last, "Quick start")

    assert await seats(club) == {"Ann": ["amy", "elle"], "Bob": ["wanda", "josh"], "Cat": ["doug", "ned"]}
    lobby, set_up, first_turn = club.posts
    assert lobby.buttons == []
    assert set_up.message.attachments
    assert "Take turn" in labels(first_turn)


async def test_one_person_can_play_all_six(club):
    await club.ann.slash("game new")

    panel = await club.ann.slash("game start")

    assert len((await seats(club))["Ann"]) == 6
    assert "your move" in panel.text
    assert not any(club.pings)


async def test_a_taken_survivor_can_be_put_back_by_their_player_only(club):
    await club.ann.slash("game new")
    await club.bob.slash("game join", survivor="NED")

    assert "Ned is already played by Bob" in (await club.cat.slash("game join", survivor="ned")).text
    assert "Ned is played by Bob" in (await club.cat.press(club.last, "✓ Ned")).text
    assert "Ned" not in await club.cat.suggestions("game join", "survivor")
    await club.bob.press(club.last, "✓ Ned")
    assert await seats(club) == {"Ann": [], "Bob": []}


async def test_everyone_who_has_joined_is_sure_of_a_survivor(club):
    await club.ann.slash("game new")
    *picked, last = shipped()["closing-time"].box.playable
    for name in picked:
        await club.bob.slash("game join", survivor=name)

    assert "leave another player without" in (await club.bob.slash("game join", survivor=last)).text
    assert "spoken for" in (await club.cat.slash("game join")).text


async def test_only_the_host_or_a_moderator_starts(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Join")

    assert "Only the host, Ann" in (await club.bob.press(club.last, "Quick start")).text
    assert (await club.table()).status == "lobby"


async def test_a_host_who_leaves_passes_the_lobby_on_and_the_last_closes_it(club):
    await club.ann.slash("game new")
    await club.bob.press(club.last, "Join")

    await club.ann.press(club.last, "Leave")
    assert "**Bob** (host)" in club.last.text
    assert club.pings[-1] == [club.bob.id]

    await club.bob.slash("game leave")
    assert "the lobby is closed" in club.last.text
    assert club.last.buttons == []
    assert "You are hosting" in (await club.cat.slash("game new")).text


async def test_leaving_in_mid_turn_hands_the_survivors_on_and_pings_their_new_player(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("ned", "pistol"))
    await club.ann.slash("move", zone="B1")

    await club.ann.slash("game leave")

    assert "Ann has left. From now on Bob plays Ned." in club.last.text
    assert club.pings[-1] == [club.bob.id]
    assert "Ned: your move, 2 Actions" in (await club.bob.press(club.last, "Take turn")).text


async def test_the_only_player_cannot_leave_a_running_game_to_nobody(club):
    await club.sit_down(Position())

    assert "Use /game end" in (await club.ann.slash("game leave")).text


async def test_a_running_game_cannot_be_joined(club):
    await club.sit_down(Position())

    assert "already started" in (await club.bob.slash("game join")).text


async def test_ending_needs_the_host_and_a_confirmation(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]))
    assert "Only the host" in (await club.bob.slash("game end")).text

    await club.ann.press(await club.ann.slash("game end"), "Keep playing")
    assert (await club.table()).live

    await club.ann.press(await club.ann.slash("game end"), "End the game")
    assert "Ann has ended the game" in club.last.text
    assert club.last.buttons == []
    assert "That game is over" in (await club.ann.slash("move", zone="B1")).text
    assert "Ended in round 1" in (await club.bob.slash("game status")).text


async def test_a_moderator_can_end_a_game_they_are_not_in(club):
    await club.sit_down(Position())
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    moderator = club.newcomer("Mo", roles=[role])

    await moderator.press(await moderator.slash("game end"), "End the game")

    assert (await club.table()).status == "ended"


async def test_an_old_confirmation_cannot_end_the_next_game(club):
    await club.ann.slash("game new")
    old = await club.ann.slash("game end")
    await club.ann.press(await club.ann.slash("game end"), "End the game")
    await club.ann.slash("game new")

    assert "over or has moved" in (await club.ann.press(old, "End the game")).text
    assert (await club.table()).live


async def test_a_lobby_moves_into_a_thread_and_is_played_there(club):
    hall = club.guild.create_text_channel("hall")
    ann = Member(club.ann.actor, hall)
    await ann.slash("game new")

    await ann.press(club.server.posts(hall)[0], "Move to a thread")

    [thread] = hall.threads
    assert "moved to a thread" in club.server.posts(hall)[0].text
    await Member(club.bob.actor, thread).slash("game join")
    await ann.press(club.server.posts(thread)[-1], "Quick start")
    assert "Take turn" in labels(club.server.posts(thread)[-1])
    assert "You are hosting" in (await ann.slash("game new")).text


async def test_a_thread_that_may_not_be_opened_names_the_permission(club):
    await club.ann.slash("game new")

    assert "Create Public Threads" in (await club.ann.press(club.last, "Move to a thread")).text
    assert club.channel.threads == []


@pytest.mark.parametrize(
    "command", ["game join", "game start", "game status", "game board", "game log", "turn", "look"]
)
async def test_commands_without_a_game_say_how_to_start_one(club, command):
    assert "Start one with /game new" in (await club.ann.slash(command)).text


async def test_survivors_who_change_hands_answer_to_their_new_players(club):
    await club.sit_down(Position(seats=[["ned", "amy"], ["elle"], ["josh"]]).give("amy", "chainsaw"))
    await club.ann.slash("game leave")

    await club.bob.slash("trade", partner="amy", take="chainsaw", survivor="ned")

    assert ((await club.figure("ned")).inventory, club.pings[-1]) == ((), [club.cat.id])


async def test_a_panel_is_refused_in_the_lobby_as_no_bug(club):
    await club.ann.slash("game new")

    assert "has not been started" in (await club.ann.slash("turn")).text
