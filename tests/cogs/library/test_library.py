import pytest

from bot.services import library
from bot.simulator.demo import Players
from tests.club import Member
from tests.cogs.library.helpers import attached, stock, upload
from tests.content.groups import STREET, pack
from tests.examples import FILES, edited

TUTORIAL = "my-tiles.yaml", "my-cards.yaml", "stocktake.yaml"


@pytest.fixture
def mo(club):
    return club.moderator()


async def test_the_tutorial_s_mission_is_uploaded_and_played_by_its_buttons(club, mo):
    await stock(mo, *TUTORIAL[:2])

    shown = await upload(mo, "stocktake.yaml")

    assert "6 tiles" in shown.text
    assert "🎯 Empty the Depot" in shown.text
    assert [each.filename for each in shown.message.attachments] == ["map.png"]
    assert next(iter(await club.ann.suggestions("game new", "mission"))) == "Stocktake"
    await club.ann.slash("game new", mission="stocktake")
    assert "from this server's library\n-# 📦 With My cards" in club.last.text
    await club.ann.press(club.last, "Quick start")
    table = await Players(club.server).play()
    story = "\n".join(post.text for post in club.posts)
    assert table.status == "won"
    assert "They were my whole shift" in story
    assert "Nail Gun" in story


async def test_only_a_moderator_changes_the_library_or_reads_its_secrets(club, mo):
    await stock(mo, *TUTORIAL)

    for refused in (
        await upload(club.ann, "errand.yaml"),
        await club.ann.slash("mission remove", name="Stocktake"),
        await club.ann.slash("mission download", name="Stocktake"),
    ):
        assert "Manage Server or Manage Messages" in refused.text
        assert not refused.message.attachments
    shown = (await club.ann.slash("mission show", name="Stocktake")).text
    assert "winter's food" in shown
    assert "blue key" not in shown
    assert "Errand" not in (await club.ann.slash("mission list")).text
    assert attached(club, await club.ann.slash("mission download", name="my tiles"))[0] == "my-tiles.yaml"


async def test_another_server_sees_none_of_it(club, mo):
    await stock(mo, "errand.yaml")
    guild = club.env.create_guild("Elsewhere")
    stranger = Member(guild.add_member(club.env.create_user("Sam")), guild.create_text_channel("games"))

    assert "Nothing yet" in (await stranger.slash("mission list")).text
    assert "no mission called 'Errand'" in (await stranger.slash("game new", mission="Errand")).text
    assert "Errand" not in await stranger.suggestions("mission show", "name", "errand")


async def test_a_file_comes_back_byte_for_byte_after_a_restart(club, mo):
    raw = FILES["errand.yaml"].replace("\n", "\r\n").encode("utf-16")
    await upload(mo, "My Errand.YML", raw)
    await club.restart()

    assert attached(club, await mo.slash("mission download", name="errand")) == ("my-errand.yml", raw)


async def test_a_shipped_mission_can_be_downloaded_and_given_a_version_of_one_s_own(club, mo):
    name, raw = attached(club, await club.ann.slash("mission download", name="Closing Time"))
    await upload(mo, name, raw + b"team_size: 2\n")

    assert list(await club.ann.suggestions("game new", "mission", "closing time")) == [
        "Closing Time",
        "Closing Time (shipped)",
    ]
    await club.ann.slash("game new", mission="Closing Time")
    assert len((await club.table()).scenario.box.team) == 2
    assert "an unofficial" not in club.last.text
    assert "comes with the bot" in (await mo.slash("mission remove", name="Closing Time (shipped)")).text


async def test_a_new_version_or_a_removal_leaves_a_game_as_it_began(club, mo):
    await stock(mo, *TUTORIAL)
    await club.ann.slash("game new", mission="Stocktake")
    await club.ann.press(club.last, "Quick start")
    before = (await club.table()).scenario.box

    newer = await upload(mo, "my-cards (1).yaml", edited("my-cards.yaml", "dice: 3", "dice: 9"))
    gone = await mo.slash("mission remove", name="Stocktake")
    await club.restart()

    assert attached(club, newer) == ("my-cards.yaml", FILES["my-cards.yaml"].encode())
    assert attached(club, gone) == ("stocktake.yaml", FILES["stocktake.yaml"].encode())
    assert (await club.table()).scenario.box == before
    assert "3 dice" in (await club.ann.slash("card", name="nail gun")).text
    await stock(mo, "stocktake.yaml")
    assert (await club.server.bot.desk.catalogue.mission(club.guild.id, "stocktake")).box.components.card[
        "nail-gun"
    ].ranged.dice == 9


async def test_a_faulty_file_is_answered_with_every_fault_and_replaces_nothing(club, mo):
    await stock(mo, "errand.yaml")

    refused = await upload(mo, "errand.yaml", edited("errand.yaml", "start: C1", "strat: C1").replace("D1-D2", "D1-A2"))

    assert "- Line 8: doors.D1-A2: 'D1-A2' must join two Zones that touch" in refused.text
    assert "- Line 9: strat: This key is not known here. Did you mean start?" in refused.text
    assert attached(club, await mo.slash("mission download", name="Errand"))[1] == FILES["errand.yaml"].encode()


async def test_faults_too_many_for_a_message_come_as_a_file(club, mo):
    refused = await upload(mo, "street.yaml", STREET | {"crates": [f"Z{row}" for row in range(99)]})

    assert "lists all 99" in refused.text
    assert len(attached(club, refused)[1].splitlines()) == 99


async def test_another_mission_under_the_same_file_name_does_not_overwrite_one(club, mo):
    await upload(mo, "mission.yaml", STREET)

    assert "'mission' belongs to Street" in (await upload(mo, "mission.yaml", FILES["errand.yaml"])).text
    assert "has a mission called Street" in (await upload(mo, "x.yaml", pack(title="STREET", always=True))).text


async def test_a_pack_that_a_mission_needs_stays_and_one_that_breaks_it_says_so(club, mo):
    await stock(mo, *TUTORIAL)

    assert "Stocktake cannot do without My cards" in (await mo.slash("mission remove", name="My cards")).text
    renamed = await upload(mo, "my-cards.yaml", FILES["my-cards.yaml"].replace("Nail Gun", "Stapler"))
    assert "Stocktake cannot be played with it" in renamed.text
    assert "no card called 'Nail Gun'" in (await club.ann.slash("game new", mission="Stocktake")).text
    assert await club.table() is None


async def test_corrections_reach_new_games_of_shipped_missions(club, mo):
    assert "Every new game of its edition uses it" in (await upload(mo, "my-western-box.yaml")).text

    await club.ann.slash("game new", mission="Noon Express")

    assert "📦 With My western box" in club.last.text
    card = (await club.ann.slash("card", name="Colt SAA")).text
    assert "3+" in card
    assert "stand-in" not in card


async def test_a_full_library_takes_a_new_version_but_no_new_file(club, mo, monkeypatch):
    monkeypatch.setattr(library, "MOST_FILES", 1)
    await stock(mo, "errand.yaml", "errand.yaml")

    assert "Make room with /mission remove" in (await upload(mo, "my-tiles.yaml")).text


async def test_a_large_file_or_a_long_name_is_refused(club, mo):
    assert "at most 128 KB" in (await upload(mo, "big.yaml", b"#" * 200_000)).text
    assert "at most 40 characters" in (await upload(mo, "x" * 41 + ".yaml", STREET)).text


async def test_the_list_has_pages(club, mo):
    await stock(mo, "my-western-box.yaml")

    first = await club.ann.slash("mission list")

    assert "📦 **My western box** · always in use · a pack for Undead or Alive" in first.text
    assert "📚 **Dangerous Wonders**" in (await club.ann.press(first, "Next")).text
