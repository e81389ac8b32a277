from io import BytesIO

import pytest
from PIL import Image

from bot.campaign.file import LARGEST_FILE
from bot.rules.sheets import Sheet
from tests.campaigns import bring_in, campaign, file, resume, rows, sheet
from tests.club import Member

KARL = {"cxp": 6, "skills": "Hoard", "bonus_actions": 1, "kept": "Katana x2", "achievements": "Contaminated x2"}


def picture(club, screen):
    return Image.open(BytesIO(club.server.download(screen.message.attachments[0]))).convert("RGB")


async def test_a_sheet_is_drawn_and_told_in_words(club):
    await resume(club, karl=KARL, achievements="Lunchbox")

    own = await club.bob.slash("campaign sheet")
    other = await club.bob.choose(await club.bob.slash("campaign sheet"), "Another sheet", "Riley")

    assert own.text.splitlines() == [
        "**Karl** (Bob)",
        "**CXP:** 6 of 20, next reward at 8",
        "**Campaign Skills:**",
        "- Hoard: Your Backpack holds two more cards.",
        "**Bonus Actions:** 1 in reserve, 0 spent",
        "**Equipment Kept:** Katana ×2",
        "**Achievements:** Contaminated ×2",
        "**Team achievements:** Lunchbox",
    ]
    assert other.text.startswith("**Riley** (Cat)")
    assert "Did you mean Karl" in (await club.bob.slash("campaign sheet", survivor="carl")).text
    assert next(iter(await club.cat.suggestions("campaign sheet", "survivor"))) == "Riley"


@pytest.mark.parametrize(
    ("part", "to", "was", "changed"),
    [
        ("CXP", "7", "6", {"cxp": 7}),
        ("Campaign Skills", "destiny; WEBBING", "Hoard", {"skills": ("destiny", "webbing")}),
        ("Bonus Actions", "0", "1", {"bonus": 0}),
        ("Equipment Kept", "2 machetes, ka bar", "Katana ×2", {"kept": ("machete", "machete", "ka-bar")}),
        ("Achievements", "none", "Contaminated ×2", {"marks": ()}),
    ],
)
async def test_the_host_corrects_a_sheet_for_all_to_see(club, part, to, was, changed):
    await resume(club, karl=KARL)
    before, drawn = await sheet(club, "karl"), picture(club, await club.bob.slash("campaign sheet"))
    assert "Only the host" in (await club.bob.slash("campaign correct", part=part, to=to, survivor="karl")).text

    await club.ann.slash("campaign correct", part=part, to=to, survivor="karl")

    assert await sheet(club, "karl") == before._replace(**changed)
    assert picture(club, await club.bob.slash("campaign sheet")).tobytes() != drawn.tobytes()
    for screen in (club.last, await club.cat.slash("campaign history")):
        assert f"Ann corrected Karl, {part}: {was} → " in screen.text


async def test_the_host_can_raise_the_dead_and_recast_a_sheet(club):
    await resume(club, karl=KARL, dead=["Karl"])

    await club.ann.slash("campaign correct", part="The dead", to="nobody")
    await club.ann.slash("campaign correct", part="Survivor", to="Ned", survivor="karl")

    assert "**Ned** (Bob) 6 CXP" in club.last.text


@pytest.mark.parametrize(
    ("part", "to", "cause"),
    [
        ("CXP", "21", "from 0 to 20"),
        ("CXP", "²", "whole number"),
        ("CXP", "6", "says that already"),
        ("Bonus Actions", "-1", "from 0 to 7"),
        ("Campaign Skills", "Horde", "Did you mean Hoard"),
        ("Campaign Skills", "Hoard, hoard", "listed twice"),
        ("Campaign Skills", "Starts with Plenty of Bullets, Starts with Plenty of Shells", "shares its box"),
        ("Equipment Kept", "Water", "no Keep value"),
        ("Equipment Kept", "Katana x13", "room for 12"),
        ("Achievements", "a" * 41, "up to 40 characters"),
        ("Survivor", "Riley", "has a sheet already"),
        ("Survivor", "Penny", "no Survivor to play"),
    ],
)
async def test_a_correction_that_cannot_be_made_says_why(club, part, to, cause):
    await bring_in(club.ann, file(1, karl=KARL))
    before = await campaign(club)

    answer = await club.ann.slash("campaign correct", part=part, to=to, survivor="karl")

    assert cause in answer.text
    assert await campaign(club) == before


async def test_corrected_cxp_brings_its_reward_at_the_next_set_up_and_a_mission_locks_the_sheets(club):
    await resume(club)
    await club.ann.slash("campaign correct", part="CXP", to="2", survivor="karl")
    await club.ann.slash("campaign next")

    await club.bob.press(club.last, "A Bonus Action")

    assert await sheet(club, "karl") == Sheet(cxp=2, bonus=1)
    for answer in (
        await club.ann.slash("campaign correct", part="CXP", to="0", survivor="karl"),
        await club.bob.slash("campaign hand"),
        await bring_in(club.ann, file(1)),
    ):
        assert "Digital Clues is being played" in answer.text


async def test_a_newcomer_takes_over_from_the_computer_and_a_host_with_no_sheet_passes_that_on(club):
    await resume(club)
    dan = club.newcomer("Dan")
    assert "for Cat to decide" in (await club.bob.slash("campaign hand", survivor="riley")).text
    await club.bob.slash("campaign hand")

    await dan.pick(club.last, "Take over", "Karl")
    told = await club.ann.slash("campaign hand", to=club.cat.actor)
    await dan.press(club.last, "Start")

    party = (await club.table()).party
    assert "Cat is now the host" in told.text
    assert (party.host_name, party.owner("karl").name, len(party.players)) == ("Cat", "Dan", 2)


async def test_the_last_person_cannot_hand_everything_to_the_computer(club):
    await bring_in(club.ann, file())

    assert "playing alone" in (await club.ann.slash("campaign hand")).text


async def test_sheets_go_out_as_a_file_and_come_back_anywhere(club, database_file):
    await resume(
        club, won=6, karl=KARL, riley={"to_roll": "Kukri"}, dead=["Amy"], achievements="Lunchbox", ironman=True
    )
    raw = club.server.download((await club.bob.slash("campaign export")).message.attachments[0])
    elsewhere = Member(club.cat.actor, club.guild.create_text_channel("elsewhere"))

    await bring_in(elsewhere, raw)

    [(seed,)] = rows(database_file, "SELECT seed FROM campaigns WHERE id = 1")
    assert not any(str(secret).encode() in raw for secret in (seed, club.ann.id, club.bob.id))
    assert club.server.download((await elsewhere.slash("campaign export")).message.attachments[0]) == raw
    assert "6 of 10 won · Ironman" in club.server.posts(elsewhere.channel)[-1].text
    assert "**Karl** (Cat) 6 CXP · Hoard · 1 Bonus Action" in club.server.posts(elsewhere.channel)[-1].text


async def test_an_edited_file_replaces_the_sheets_but_not_their_holders_and_is_logged(club):
    await resume(club, karl=KARL)
    edited = file(1, karl=KARL | {"cxp": 7})
    assert "Only the host" in (await bring_in(club.bob, edited)).text
    assert "differs from the campaign here" in (await bring_in(club.ann, file(1, ironman=True))).text

    await bring_in(club.ann, edited)

    assert "**Karl** (Bob) 7 CXP" in club.last.text
    assert "Ann imported the sheets.\nKarl, CXP: 6 → 7." in (await club.bob.slash("campaign history")).text


@pytest.mark.parametrize(
    ("raw", "cause"), [(file(karl={"cxp": "@everyone"}), "Line 7: sheets.cxp"), (b"#" * (LARGEST_FILE + 1), "32 KB")]
)
async def test_a_faulty_file_starts_nothing(club, raw, cause):
    answer = await bring_in(club.ann, raw)

    assert (cause in answer.text, "@everyone" in answer.text, club.posts) == (True, False, [])


async def test_a_real_tables_own_words_come_back_from_a_file_as_they_went(club):
    await bring_in(club.ann, file(sheets_only=True, achievements="no, #1"))
    raw = club.server.download((await club.ann.slash("campaign export")).message.attachments[0])
    await bring_in(club.ann, raw)
    assert (await campaign(club)).team.achievements == ("no", "#1")
