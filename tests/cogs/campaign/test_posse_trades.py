import asyncio

import pytest

from bot.services.caller import RefusedError
from tests.campaigns import bring_in, campaign, refusal, win
from tests.club import labels, options
from tests.posses import all_but, file, posses, resume

pytestmark = pytest.mark.usefixtures("short_campaign")

BEFORE = {"nikolas": [], "nora": ["lee", "meg"], "jean": ["carl"]}


@pytest.fixture
async def camp(club, short_campaign):
    await resume(club, nora="Lee, Meg", jean="Carl")
    return club


async def test_a_trade_is_two_choices_and_waits_for_the_other_player(camp):
    checklist = camp.last
    draft = await camp.bob.choose(await camp.bob.press(checklist, "Trade Posse"), "Give, ask", "Lee")
    assert list(options(draft, "Where")) == ["To Nikolas's Posse (Ann)", "To Jean's Posse (Ann)", "Swap for Carl"]

    panel = await camp.bob.choose(draft, "Where", "Swap for Carl")
    await camp.restart()

    asked = camp.last
    assert "Lee goes from Nora's Posse to Jean's, in exchange for Carl" in asked.text
    assert (camp.pings[-1], labels(panel), await posses(camp)) == ([camp.ann.id], ["Withdraw"], BEFORE)
    assert "Bob offers Ann a trade" in camp.posts[-2].text
    assert "for Ann to answer" in (await camp.bob.press(asked, "Accept")).text
    assert "You hold no sheet" in (await camp.cat.press(asked, "Accept")).text
    await camp.ann.press(asked, "Accept")
    assert await posses(camp) == {"nikolas": [], "nora": ["meg", "carl"], "jean": ["lee"]}
    assert "no longer open" in (await camp.ann.press(asked, "Accept")).text
    assert "Bob and Ann made a trade" in (await camp.ann.slash("campaign history")).text


async def test_whoever_holds_both_sheets_needs_no_second_consent(camp):
    posted = len(camp.posts)
    await camp.ann.slash("posse trade", give="carl", to="nikolas")
    assert (await posses(camp), len(camp.posts)) == (BEFORE | {"nikolas": ["carl"], "jean": []}, posted)


async def test_the_host_cannot_consent_for_a_player(camp):
    await camp.ann.slash("posse trade", take="lee", to="jean")

    assert "for Bob to answer" in (await camp.ann.press(camp.last, "Accept")).text
    assert "offered that already" in (await camp.ann.slash("posse trade", take="lee", to="jean")).text
    await camp.bob.press(await camp.bob.slash("posse show"), "Accept")

    assert (await posses(camp))["jean"] == ["carl", "lee"]


async def test_the_host_answers_for_the_computers_sheets(camp):
    await camp.ann.slash("campaign hand", survivor="jean")
    await camp.bob.slash("posse trade", take="carl")
    await camp.ann.press(camp.last, "Accept")
    assert (await posses(camp))["nora"] == ["lee", "meg", "carl"]


async def test_the_same_offer_from_the_other_side_is_consent(camp):
    await camp.bob.slash("posse trade", give="lee", take="carl")
    await camp.ann.slash("posse trade", give="carl", take="lee")
    assert ((await posses(camp))["jean"], (await campaign(camp)).offers) == (["lee"], ())


@pytest.mark.parametrize("how", ["declined", "withdrawn", "replaced", "played", "handed on", "imported", "too late"])
async def test_an_offer_that_has_lapsed_cannot_be_accepted(camp, how):
    await camp.bob.slash("posse trade", give="lee", to="jean")
    asked = camp.last

    match how:
        case "declined":
            await camp.ann.press(asked, "Decline")
        case "withdrawn":
            await camp.bob.press(await camp.bob.slash("posse show"), "Withdraw")
        case "replaced":
            await camp.bob.slash("posse trade", give="lee", take="carl")
        case "played":
            await camp.bob.slash("posse play", member="lee")
            await camp.bob.slash("posse play", member="nora")
        case "handed on":
            await camp.bob.slash("campaign hand", to=camp.cat.actor)
        case "imported":
            await bring_in(camp.ann, file(nora="Lee, Meg", jean="Carl"))
        case "too late":
            await camp.ann.slash("campaign next")
            await win(camp)

    assert "no longer open" in (await camp.ann.press(asked, "Accept")).text
    assert (await posses(camp))["jean"] == ["carl"]


async def test_a_member_promised_twice_goes_to_one_posse(camp):
    await camp.ann.slash("campaign hand", to=camp.cat.actor, survivor="nikolas")
    await camp.cat.slash("posse trade", take="lee")
    await camp.ann.slash("posse trade", take="lee")
    now, answer = await campaign(camp), camp.server.bot.desk.campaigns.posses.answer

    taps = (answer(camp.caller(camp.bob), now.id, offer.number, accept=True) for offer in now.offers)
    results = await asyncio.gather(*taps, return_exceptions=True)

    assert [isinstance(result, RefusedError) for result in results] == [False, True]
    assert await posses(camp) == {"nikolas": ["lee"], "nora": ["meg"], "jean": ["carl"]}


async def test_a_choice_from_an_old_draft_is_refused(camp):
    draft = await camp.bob.choose(await camp.bob.slash("posse show"), "Give, ask", "Lee")
    await camp.ann.slash("posse trade", give="carl", to="nikolas")
    assert "have changed" in await refusal(camp.bob, draft, "Where", "Swap for Carl")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "Name a member to give"),
        ({"give": "lee"}, "Whose Posse would Lee join?"),
        ({"give": "lee", "to": "nora"}, "in Nora's Posse already"),
        ({"give": "lee", "take": "meg"}, "in Nora's Posse already"),
        ({"give": "nora", "to": "jean"}, "have another member play it first"),
        ({"give": "carl", "to": "nikolas"}, "for Ann to make"),
        ({"give": "lee", "to": "jaen"}, "Did you mean Jean?"),
    ],
)
async def test_a_trade_that_makes_no_sense_says_why(camp, given, cause):
    assert cause in (await camp.bob.slash("posse trade", **given)).text
    assert (await posses(camp), (await campaign(camp)).offers) == (BEFORE, ())


async def test_members_are_suggested_by_whose_they_are(camp):
    assert list(await camp.bob.suggestions("posse trade", "give")) == ["Lee", "Meg"]
    assert list(await camp.bob.suggestions("posse trade", "take", "towns")) == ["Carl"]


async def test_a_member_can_be_given_to_save_a_dead_survivors_sheet(club):
    await resume(club, nora={"cxp": 1}, jean="Carl", dead="Nora")

    await club.ann.slash("posse trade", give="carl", to="nora")
    await club.bob.choose(await club.bob.press(club.last, "Accept"), "Play another", "Carl")

    assert (await campaign(club)).team.page_of("carl").sheet.cxp == 1


async def test_no_trade_leaves_a_sheet_with_nobody(club):
    await resume(club, nora="Lee", dead=["nora", *all_but("lee")])
    assert "nobody to play Nora's sheet" in (await club.bob.slash("posse trade", give="lee", to="jean")).text
