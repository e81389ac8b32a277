"""The bot is kicked from a server, and perhaps invited back."""

from tests import campaigns
from tests.club import Member
from tests.cogs.hosting.scenes import POST, contents, elsewhere, invite_back, kick
from tests.content.groups import STREET, text
from tests.tables import reminders, sit, told

DAYS = 24


async def test_games_stand_still_while_it_is_out_and_catch_up_when_it_is_back(club):
    await sit(club)
    club.env.inject_error(*POST, status=403, code=50001)
    await club.ann.slash("do", line="noise, end")
    before = await club.table()

    await kick(club)
    requests = len(club.env.http_requests)
    await club.wait(20 * DAYS)
    assert (await club.table(), len(club.env.http_requests)) == (before, requests)
    await invite_back(club)

    assert "Still to play" in told(club)
    assert len(reminders(club)) == 1
    await club.wait(35)
    assert "Time is up" not in told(club)
    await club.wait(2)
    assert "Time is up for Bob and Cat" in told(club)


async def test_downtime_while_it_is_out_counts_once(club):
    await sit(club)
    await club.ann.slash("end-turn")
    await kick(club)
    await club.wait(10 * DAYS, running=False)
    await invite_back(club)

    await club.wait(37)

    assert "Time is up" in told(club)


async def test_a_servers_data_goes_after_thirty_days_and_no_others_does(club, database_file):
    abroad = club.env.create_guild("Abroad")
    await Member(abroad.add_member(club.cat.actor.user), abroad.create_text_channel("there")).slash(
        "game new", pace="live"
    )
    await club.ann.slash("reminders", time_zone="Berlin")
    but = ("outages", "sqlite_sequence")
    theirs = contents(database_file, but=(*but, "lessons"))
    await campaigns.begin(club)
    await campaigns.win(club)
    await elsewhere(club)[1].slash("chronicle new")
    await club.ann.slash("away", until="60 days")
    mo = club.moderator()
    await mo.slash("setup cap", games=3)
    await mo.slash("mission upload", file=("street.yaml", text(STREET).encode()))
    assert {"library", "servers", "sheets", "chronicles"} <= {*contents(database_file)}

    await kick(club)
    await club.wait(30 * DAYS - 1)
    assert await campaigns.campaign(club)
    await club.wait(2)

    assert contents(database_file, but=(*but, "lessons")) == theirs
    assert await club.table() is None


async def test_a_removal_while_the_bot_was_down_is_noticed(club, database_file):
    await sit(club)
    del club.env.backend.guilds[club.guild.id]

    await club.restart()
    await club.wait(31 * DAYS)

    assert "games" not in contents(database_file)


async def test_coming_back_in_time_keeps_everything_for_good(club):
    await sit(club)
    await kick(club)
    await club.wait(29 * DAYS)
    await invite_back(club)

    await club.wait(40 * DAYS)

    assert (await club.table()).live
