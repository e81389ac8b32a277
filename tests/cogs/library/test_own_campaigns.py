import pytest

from bot.campaign.corrections import Part
from tests.campaigns import begin, bring_in, campaign, resume, sheet, win
from tests.club import Member
from tests.cogs.library.helpers import attached, stock, upload
from tests.content.groups import STREET, pack
from tests.examples import FILES

YARD = STREET | {"title": "Yard", "rules": ["campaign-sheets", "ko"]}
HEIRLOOM = pack(equipment={"Heirloom": {"melee": {"dice": 1, "accuracy": 2, "damage": 1}, "keep": 1}})


@pytest.fixture
async def mo(club):
    await upload(mo := club.moderator(), "yard.yaml", YARD)
    return mo


async def test_a_replaced_mission_is_played_with_the_sheets_and_the_campaign_goes_on(club, mo):
    await resume(club, won=1, karl={"cxp": 3, "kept": ["Katana"]})

    said = await club.ann.slash("campaign replace", mission="2", by="Yard")

    assert "put Yard in the place of mission 2, Digital Clues. The sheets are as they were." in said.text
    assert "Yard" in club.last.text
    await mo.slash("mission remove", name="Yard")
    await club.restart()
    await club.ann.slash("campaign next")
    game = (await club.table()).game
    assert (game.mission.title, "katana" in [item.card for item in game.state.figures["karl"].inventory]) == (
        "Yard",
        True,
    )
    await win(club)
    assert (await sheet(club, "karl")).cxp >= 3
    assert (await campaign(club)).open_missions == ["send-my-love-to-linda"]


async def test_another_channel_keeps_the_shipped_mission_and_naming_it_puts_it_back(club, mo):
    await resume(club, won=1)
    await club.ann.slash("campaign replace", mission="Digital Clues", by="Yard")
    there = Member(club.ann.actor, club.guild.create_text_channel("other"))
    await there.slash("campaign new")

    assert "Digital Clues" in await there.suggestions("campaign replace", "mission")
    await club.ann.slash("campaign replace", mission="Yard", by="Digital Clues")
    assert (await campaign(club)).box.mission.title == "Digital Clues"


async def test_the_first_mission_is_replaced_in_its_lobby(club, mo):
    await club.ann.slash("campaign new")
    await club.bob.press(club.last, "Karl")

    said = await club.ann.slash("campaign replace", mission="1", by="Yard")

    assert "No mission gives" in said.text
    assert "## Yard\n-# Star-Spangled Banner · mission 1 of 10" in club.last.text
    await club.ann.press(club.last, "Quick start")
    assert (await club.table()).party.owner("karl").id == club.bob.id


async def test_a_pack_s_card_is_kept_into_a_shipped_mission(club, mo):
    await upload(mo, "mine.yaml", HEIRLOOM)
    await upload(mo, "yard.yaml", YARD | {"packs": "mine"})
    await resume(club, won=1)
    await club.ann.slash("campaign replace", mission="2", by="Yard")
    await club.ann.slash("campaign next")
    await win(club)
    await club.ann.slash("campaign correct", part=Part.KEPT.value, to="Heirloom", survivor="Karl")
    _, raw = attached(club, await club.ann.slash("campaign export"))

    assert "imported" in (await bring_in(club.ann, raw)).text
    await club.ann.slash("campaign next")
    assert "heirloom" in [item.card for item in (await club.figure("karl")).inventory]


async def test_what_cannot_be_replaced_is_refused_with_the_reason(club, mo):
    await stock(mo, "errand.yaml")
    await upload(mo, "cast.yaml", YARD | {"title": "Cast", "survivors": ["Amy"], "companions": {"Ned": "B1"}})
    await resume(club, won=1)

    async def answer(member=club.ann, mission="2", by="Yard"):
        return (await member.slash("campaign replace", mission=mission, by=by)).text

    assert "Only the host" in await answer(club.bob)
    assert "is won already" in await answer(mission="1")
    assert "Did you mean Secret Lab?" in await answer(mission="Secrit Lab")
    assert "Add 'campaign-sheets'" in await answer(by="Errand")
    assert "of the edition 'undead-or-alive'" in await answer(by="Fort Bolton")
    assert "Remove 'survivors' from Cast. Ned may have a sheet" in await answer(by="Cast")
    await club.ann.slash("campaign next")
    assert "is not over yet" in await answer(mission="3")
    assert (await campaign(club)).story.is_shipped


async def test_a_campaign_of_one_s_own_is_played_to_its_epilogue_whatever_happens_to_its_files(club, mo):
    await upload(mo, "shed.yaml", YARD | {"title": "Shed", "rules": ["campaign-sheets", "all-out"]})
    outline = {
        "format": 1,
        "title": "Home Ground",
        "missions": ["yard", "shed"],
        "epilogue": {"text": "And so to bed."},
    }
    assert "`/campaign new story: home-ground`" in (await upload(mo, "campaign.yaml", outline)).text
    assert "Home Ground cannot do without Shed" in (await mo.slash("mission remove", name="Shed")).text
    await club.ann.slash("campaign new", story="Home Ground")
    await club.ann.press(club.last, "Quick start")
    for name in ("Home Ground", "Shed"):
        await mo.slash("mission remove", name=name)
    await club.restart()

    await win(club)
    await club.ann.slash("campaign next")
    await win(club)

    assert (await campaign(club)).status == "won"
    assert "And so to bed." in "".join(post.text for post in club.posts[-3:])


async def test_a_campaign_names_its_missing_missions_and_may_use_shipped_ones(club, mo):
    missing = await upload(mo, "tour.yaml", FILES["short-tour.yaml"].replace("area-romero", "yart"))
    assert "no mission called 'yart'. Did you mean yard?" in missing.text

    await stock(mo, "short-tour.yaml")
    await begin(club, story="Short Tour")
    await win(club)

    assert (await campaign(club)).open_missions == ["area-romero", "the-headquarters"]
    _, raw = attached(club, await club.ann.slash("campaign export"))
    assert "imported" in (await bring_in(Member(club.ann.actor, club.guild.create_text_channel("other")), raw)).text
