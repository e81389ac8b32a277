import discord
import pytest

from bot.services.hosting import limits
from bot.services.hosting.limits import Limits
from bot.services.hosting.settings import Hosting
from bot.simulator.server import UNHURRIED
from tests import campaigns
from tests.club import Member
from tests.cogs.hosting.scenes import contents, elsewhere, picked
from tests.positions import Position
from tests.tables import sit

STARTS = [("game new", {}), ("campaign new", {}), ("campaign new", {"sheets_only": True}), ("chronicle new", {})]


def within(**given):
    return pytest.mark.parametrize("hosting", [Hosting(UNHURRIED.limits._replace(**given))])


async def refusals(member):
    """Try every way to start something."""
    answers = [await member.slash(command, **given) for command, given in STARTS]
    return {answer.text for answer in (*answers, await campaigns.bring_in(member, campaigns.file()))}


async def test_games_start_only_in_the_listed_channels_and_their_threads(club):
    annex, ann, *_ = elsewhere(club)
    mo = club.moderator()

    assert f"start in: {annex.mention}, with threads" in (await mo.slash("setup channel", channel=annex)).text

    [refusal] = await refusals(club.ann)
    assert "keeps its games to some channels" in refusal
    assert club.posts == []
    await ann.slash("game new")
    await ann.press(club.server.posts(annex)[-1], "Move to a thread")
    assert (
        "You are hosting"
        in (await Member(club.bob.actor, annex.threads[0]).slash("campaign new", sheets_only=True)).text
    )
    assert "any channel" in (await mo.slash("setup channel", channel=annex, allowed=False)).text


async def test_only_the_listed_roles_start_games_and_anyone_joins(club):
    hosts, mo = club.guild.create_role("Hosts"), club.moderator()
    await mo.slash("setup starters", role=hosts)

    [refusal] = await refusals(club.ann)
    assert "only some roles may start a game" in refusal
    await club.newcomer("Hal", roles=[hosts]).slash("game new")
    assert "You are in" in (await club.ann.slash("game join")).text


async def test_everyone_can_be_barred_and_let_back_in(club):
    mo, everyone = club.moderator(), club.guild.default_role

    assert "start one: moderators" in (await mo.slash("setup starters", role=everyone, allowed=False)).text
    assert "only some roles" in (await club.ann.slash("game new")).text
    assert "You are hosting" in (await mo.slash("game new")).text
    assert "start one: anyone" in (await mo.slash("setup starters", role=everyone)).text


async def test_barring_what_was_never_listed_is_explained(club):
    answer = await club.moderator().slash("setup channel", channel=club.channel, allowed=False)

    assert "not on the list. Name those that are allowed" in answer.text


async def test_a_cap_counts_a_campaign_once_stops_no_game_and_outlives_a_restart(club):
    await campaigns.begin(club)
    mo, (_, ann, *_) = club.moderator(), elsewhere(club)
    assert "**1** of 1" in (await mo.slash("setup cap", games=1)).text
    await club.restart()

    [refusal] = await refusals(ann)
    assert "as many games on as it may, which is 1" in refusal
    await campaigns.win(club)
    assert "has begun" in (await club.ann.slash("campaign next")).text
    assert "allows a server 25 games" in (await mo.slash("setup cap", games=26)).text
    await mo.slash("setup reset")
    assert "You are hosting" in (await ann.slash("game new")).text


async def test_a_rematch_obeys_the_house_rules(club):
    await club.sit_down(Position(objectives=["A1"], win={"taken": "all"}))
    await club.ann.slash("take")
    await club.moderator().slash("setup channel", channel=elsewhere(club)[0])

    assert "keeps its games to some channels" in (await club.ann.press(club.last, "Rematch")).text


async def test_a_moderator_lists_and_ends_every_kind_of_game_from_anywhere(club, database_file):
    for number, (command, given) in enumerate(STARTS):
        await elsewhere(club, f"table-{number}")[1].slash(command, **given)
    mo = club.moderator()

    listing = (await mo.slash("setup games")).text
    assert listing.count("Hosted by Ann") == len(STARTS)
    for number in range(len(STARTS)):
        assert "is over" in (await mo.press(await picked(mo, "setup end", f"table-{number}"), "End it")).text

    assert "Nothing is being played" in (await mo.slash("setup games")).text
    assert campaigns.rows(database_file, "SELECT * FROM live") == []


async def test_a_moderator_of_one_channel_has_no_say_over_the_server(club):
    await sit(club)
    own = club.guild.create_text_channel(
        "own", overwrites={club.cat.actor: discord.PermissionOverwrite(manage_messages=True)}
    )
    cat = Member(club.cat.actor, own)

    assert "takes a role with the Manage Server" in (await cat.slash("setup games")).text
    assert await cat.suggestions("setup end", "game") == await cat.suggestions("game move", "game") == {}


@within(games_a_user=1)
async def test_one_person_hosts_only_so_many(club):
    _, ann, bob, _ = elsewhere(club)
    await club.ann.slash("chronicle new")

    assert "as one person may, which is 1" in (await ann.slash("game new")).text
    assert "You are hosting" in (await bob.slash("game new")).text


@within(megabytes_a_server=1)
async def test_a_full_server_is_refused_until_its_finished_games_are_cleared(club, database_file):
    await campaigns.begin(club)
    await campaigns.win(club)
    sheets, mo, (_, ann, *_) = await campaigns.campaign(club), club.moderator(), elsewhere(club)
    await ann.slash("chronicle new")
    await ann.slash("gm say", text="x" * 1000)
    await ann.press(await ann.slash("chronicle end"), "End the campaign")
    [(logged,)] = campaigns.rows(database_file, "SELECT logged FROM chronicles")
    assert 1000 < logged < 3000
    campaigns.rows(database_file, "UPDATE chronicles SET logged = 1 << 20")

    assert "fill the 1 MB that it may store" in (await ann.slash("game new")).text
    await mo.press(await mo.slash("setup clear"), "Delete them")

    assert not any(table.startswith("chronicle") for table in contents(database_file))
    assert "You are hosting" in (await ann.slash("game new")).text
    assert await campaigns.campaign(club) == sheets
    assert "has begun" in (await club.ann.slash("campaign next")).text


async def test_a_game_or_chronicle_that_is_too_long_can_only_be_kept_and_ended(club, monkeypatch):
    await sit(club)
    _, gm, *_ = elsewhere(club)
    await gm.slash("chronicle new")
    monkeypatch.setattr(limits, "MOST_CHANGES", 1)

    assert "Keep it with /game export" in (await club.ann.slash("noise")).text
    assert "Keep it with /chronicle export" in (await gm.slash("gm say", text="More")).text
    assert "The game is over" in (await club.ann.press(await club.ann.slash("game end"), "End the game")).text
    await gm.press(await gm.slash("chronicle end"), "End the campaign")
    assert "has ended" in club.server.posts(gm.channel)[-1].text


@pytest.mark.parametrize("hosting", [Hosting(Limits(taps_a_user=3, taps_a_server=5))])
async def test_a_flood_is_refused_with_the_time_to_wait_and_does_nothing(club):
    await sit(club)  # one command of Ann's
    panel = await club.ann.slash("noise")
    await club.ann.slash("turn")
    revision = (await club.table()).revision

    for refused in (await club.ann.slash("noise"), await club.ann.press(panel, "Undo")):
        assert (
            "takes 3 commands and clicks a minute from one person, so that one was not done. Try again <t:"
            in refused.text
        )
    assert (await club.table()).revision == revision
    for _ in range(2):
        assert "a minute" not in (await club.bob.slash("turn")).text
    assert "5 commands and clicks a minute from one server" in (await club.cat.slash("turn")).text

    await club.env.advance_time(61)
    assert "makes Noise" in (await club.ann.slash("noise")).text


async def test_only_its_own_people_open_a_game_between_a_campaigns_missions(club):
    await campaigns.resume(club)

    assert "is being played in this channel" in (await club.newcomer("Dan").slash("game new")).text
    assert "You are hosting" in (await club.bob.slash("game new")).text


async def test_a_game_that_cannot_be_read_spoils_no_list_and_no_erasing(club, database_file):
    await sit(club)
    await elsewhere(club)[1].slash("chronicle new", title="Ashes")
    campaigns.rows(database_file, """UPDATE games SET post = '{"events": [{"Unheard": {}}]}'""")
    await club.restart()

    assert "Ashes" in (await club.moderator().slash("setup games")).text
    asked = await club.ann.press(await club.ann.slash("privacy"), "Delete my data")
    assert "has been deleted" in (await club.ann.press(asked, "Delete my data")).text
