"""Posses with the real box, in corrections and in files."""

import pytest

from bot.campaign import file as sheets_file
from bot.content.document import ContentError
from tests.campaigns import bring_in, campaign, record, sheet, submit, we_won
from tests.posses import all_but, file, posses, resume

pytestmark = pytest.mark.usefixtures("short_campaign")


@pytest.fixture
async def table(club, short_campaign):
    await bring_in(club.ann, file(sheets_only=True, jean="Carl, Molly", dead="Jeb"))
    await club.ann.press(club.last, "Start")
    return club


async def test_a_real_game_records_who_was_rallied_and_who_died(table):
    await record(table, "Nora", "orange", rallied="lee; MEG, Pablo", cards="Knife, Jump Boots, Water")
    await record(table, "Jean", "dead", rallied="Carl")
    form = await table.ann.pick(table.last, "Record", "Nora")
    assert form.modal["components"][2]["component"]["value"] == "Lee, Meg, Pablo"
    await submit(table.ann, form, reached=["orange"], rallied="Lee, Meg", cards="Knife, Jump Boots")

    await we_won(table, died="Carl, May")
    await table.ann.pick(table.last, "Who succeeds Jean", "Molly")
    await table.ann.slash("posse trade", give="meg", to="molly")
    await table.ann.pick(table.last, "Play another", "Lee")

    team = (await campaign(table)).team
    assert await posses(table) == {"nikolas": [], "lee": ["nora"], "molly": ["meg"]}
    assert (team.dead, team.page_of("lee").to_roll) == (("jeb", "jean", "carl", "may"), ["knife", "jump-boots"])
    assert (await sheet(table, "lee")).cxp == 1


@pytest.mark.parametrize(
    ("rallied", "cause"),
    [
        ("Jeb", "the dead never return"),
        ("Carl", "in Jean's Posse already"),
        ("Lee", "in Nikolas's Posse already"),
        ("Jean", "has a sheet already"),
        ("Meg, Pabblo", "Did you mean Pablo? You wrote: Meg, Pabblo"),
    ],
)
async def test_only_a_free_survivor_can_be_recorded_as_rallied(table, rallied, cause):
    await record(table, "Nikolas", rallied="Lee")
    assert cause in (await record(table, "Nora", rallied=rallied)).text
    assert (await posses(table))["nora"] == []


@pytest.mark.parametrize(("died", "cause"), [("Jeb", "an earlier mission"), ("Nora", "Record a Survivor")])
async def test_only_a_living_companion_can_be_recorded_as_dead(table, died, cause):
    assert cause in (await we_won(table, died=died)).text
    assert (await campaign(table)).status == "playing"


async def test_a_real_game_that_leaves_a_sheet_with_nobody_loses_the_campaign(club):
    await bring_in(club.ann, file(sheets_only=True, nora="Lee", dead=all_but("lee")))
    await club.ann.press(club.last, "Start")
    await record(club, "Nora", "dead")

    await we_won(club, died="Lee")

    assert "nobody was left to play Nora's sheet" in club.last.text


async def correct(club, part, to, survivor="nora"):
    return (await club.ann.slash("campaign correct", part=part, to=to, survivor=survivor)).text


async def test_the_host_corrects_a_posse_and_nobody_ends_up_in_two(club):
    await resume(club, nora="Lee", jean="Carl", dead="Jeb")

    assert "Nora, Posse: Lee → Meg, Lee, Pablo" in await correct(club, "Posse", "Meg, Lee, Pablo")
    assert "in Jean's Posse already" in await correct(club, "Posse", "Carl")
    assert "in Jean's Posse already" in await correct(club, "Survivor", "Carl")
    assert "never return" in await correct(club, "Posse", "Jeb")
    assert "nobody to play Nora's sheet" in await correct(club, "The dead", ", ".join(["nora", *all_but("carl")]))
    assert "The dead: Jeb → Jeb, Pablo" in await correct(club, "The dead", "Jeb, Pablo")
    await correct(club, "Survivor", "Lee")

    assert await posses(club) == {"nikolas": [], "lee": ["nora", "meg"], "jean": ["carl"]}


async def test_an_export_reads_back_the_same_and_an_import_tells_what_changed(club):
    laden = "Knife x4, Saber, Jump Boots x2, Long Arm x2, Sprint Boots x2, Brawler Gloves x2"
    await resume(club, nora={"posse": "Lee, Meg", "to_roll": laden}, jean="Carl", dead="Jean, Jeb")
    before, text = await club.server.bot.desk.campaigns.sheets.export(club.caller(club.ann))

    await bring_in(club.ann, text.encode())
    assert (await campaign(club)).team == before.team
    told = await bring_in(club.ann, text.replace("[Lee, Meg]", "[Lee]").encode())

    assert "Nora, Posse: Lee, Meg → Lee." in told.text


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ({"nora": "Lee", "jean": "Lee"}, 8, "in Nora's Posse already"),
        ({"nora": "Jean"}, 6, "has a sheet already"),
        ({"nora": "Lee", "dead": "Lee"}, 6, "never return"),
        ({"nora": "Karl"}, 6, "no Survivor to play called 'Karl'"),
    ],
)
def test_a_faulty_posse_in_a_file_is_named_with_its_line(keys, line, cause):
    with pytest.raises(ContentError) as refused:
        sheets_file.read("sheets.yaml", file(**keys))

    [problem] = refused.value.problems
    assert (problem.line, cause in problem.cause) == (line, True)


def test_a_file_cannot_leave_a_sheet_with_nobody():
    with pytest.raises(ContentError, match="Nobody is left to play this sheet"):
        sheets_file.read("sheets.yaml", file(jean="Carl", dead=["nora", *all_but("carl")]))
