"""How a Posse is gathered, who plays its sheet, and what a death does to it."""

import sqlite3

import pytest

from bot.render.picture.sheet import draw_sheet
from bot.rules.ko import KnockOut
from bot.rules.sheets import EarnCxp, Sheet, Sheets
from tests.campaigns import campaign, dies, ending, happen, holding, refusal, rows, sheet, win
from tests.campaigns import resume as resume_at_fort_hendrix
from tests.club import labels, options
from tests.posses import all_but, leads, posses, resume

pytestmark = pytest.mark.usefixtures("short_campaign")

VETERAN = {"cxp": 5, "skills": "Steady hand", "bonus_actions": 1, "posse": "Lee, Meg"}


async def playing(club, **keys):
    await resume(club, **keys)
    await club.ann.slash("campaign next")


async def test_companions_who_are_led_at_the_end_join_their_leaders_posse(club, database_file):
    await playing(club, jean="Carl, Molly")

    await win(
        club,
        leads("nora", "lee"),
        leads("nora", "meg", "escaped"),
        leads("", "pablo"),
        leads("nikolas", "jeb", "dead"),
        leads("nora", "carl"),
        leads("", "molly"),
    )
    await club.restart()

    assert await posses(club) == {"nikolas": [], "nora": ["lee", "meg"], "jean": ["carl", "molly"]}
    assert rows(database_file, "SELECT survivor FROM posse_members WHERE sheet = 2") == [("lee",), ("meg",)]
    assert rows(database_file, "SELECT survivor FROM dead") == [("jeb",)]
    assert ("🤠 Lee, Meg" in club.last.text, "Start Noon" in labels(club.last)) == (True, True)
    assert "Nora: rallied Lee, rallied Meg.\n" in (await club.ann.slash("campaign history")).text
    with pytest.raises(sqlite3.IntegrityError):
        rows(database_file, "INSERT INTO posse_members VALUES (1, 1, 'lee')")


async def test_the_next_mission_knows_the_posses_and_the_dead(club):
    await playing(club, nora="Lee, Meg")
    await win(club, leads("jean", "lee"), dies("lee"))

    await club.bob.press(club.last, "Start")

    sheets = (await club.table()).game.get(Sheets)
    assert (sheets.of("nora").posse, sheets.of("jean").posse, sheets.dead) == (("meg",), (), ("lee",))
    assert (await club.ann.slash("campaign history")).text.count("died") == 1
    assert "Lee: died." in (await club.ann.slash("campaign history")).text


async def test_a_lost_mission_neither_rallies_nor_kills(club):
    await playing(club, nora="Lee")

    await happen(club, leads("nora", "meg"), leads("nora", "lee"), dies("lee"))
    assert (await posses(club))["nora"] == []
    await happen(club, ending(won=False))

    assert ((await posses(club))["nora"], (await campaign(club)).now.dead) == (["lee"], ())


async def test_a_rewind_brings_a_member_back(club):
    await playing(club, nora="Lee")
    await club.bob.slash("end-turn")
    await happen(club, leads("nora", "lee"), dies("lee"))
    assert (await posses(club))["nora"] == []

    asked = await club.ann.choose(await club.ann.slash("game rewind"), "Back to", "The start of round 1")
    await club.ann.press(asked, "Rewind")

    assert ((await posses(club))["nora"], (await campaign(club)).now.dead) == (["lee"], ())


async def test_any_member_plays_the_next_mission_with_all_that_is_on_the_sheet(club):
    await resume(club, nora=VETERAN | {"kept": "Knife"})
    checklist = await club.bob.slash("campaign status")
    assert options(checklist, "Play another")["Meg in place of Nora"] == "Gunslinger · +1 max Range · Bob"

    await club.bob.choose(checklist, "Play another", "Lee")
    await club.bob.slash("posse play", member="meg")
    await club.ann.slash("campaign next")

    table = await club.table()
    meg = table.game.state.figures["meg"]
    assert table.party.player(club.bob.id).survivors == ("meg",)
    assert table.game.get(Sheets).of("meg") == Sheet(5, ("steady-hand",), 1, kept=("knife",), posse=("lee", "nora"))
    assert "steady-hand" in {grant.skill for grant in table.game.skills(meg)}
    assert "knife" in [item.card for item in meg.inventory]
    assert "Meg plays in place of Lee." in (await club.bob.slash("campaign history")).text


async def test_changing_survivor_neither_skips_nor_changes_a_keep_roll(club):
    await resume(club, nora={"to_roll": "Knife x4", "posse": "Lee"}, jean={"to_roll": "Saber"})
    await club.bob.pick(club.last, "Play another", "Lee")
    assert "**Lee** (Bob)" in club.last.text
    await club.bob.press(club.last, "Roll to keep")
    rolled = (await campaign(club)).team.page_of("lee").rolls

    await club.bob.slash("posse play", member="nora")

    assert [len(roll.dice) for roll in rolled] == [4] * 4
    assert (await campaign(club)).team.page_of("nora").rolls == rolled
    assert "as many Steam dice as its Keep value, and is lost on any 💥 Depleted" in club.last.text


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("Carl", "for Ann to decide"),
        ("Nora", "plays a sheet already"),
        ("Jeb", "the dead never return"),
        ("Pablo", "in no Posse"),
        ("Leee", "Did you mean Lee?"),
    ],
)
async def test_only_a_living_member_of_ones_own_posse_can_be_played(club, member, cause):
    await resume(club, nora="Lee", jean="Carl", dead="Jeb")
    assert cause in (await club.bob.slash("posse play", member=member)).text
    assert list(await club.bob.suggestions("posse play", "member")) == ["Lee"]


async def test_a_posse_is_shown_during_a_mission_but_does_not_change(club):
    await resume(club, nora="Lee", dead="Jeb")
    checklist = await club.bob.slash("campaign status")
    await club.ann.slash("campaign next")

    shown = await club.cat.slash("posse show")

    assert "**Nora** (Bob) · Townsfolk\n- Lee (Gunslinger)" in shown.text
    assert ("Dead: Jeb" in shown.text, shown.selects) == (True, [])
    assert "only between missions" in (await club.bob.slash("posse play", member="lee")).text
    assert "moved on" in await refusal(club.bob, checklist, "Play another", "Lee")


async def test_a_campaign_without_posses_says_so(club):
    await resume_at_fort_hendrix(club)
    assert "has no Posses" in (await club.ann.slash("posse show")).text
    assert "have no Posse" in (await club.ann.slash("campaign correct", part="Posse", to="Amy", survivor="karl")).text
    assert "Posse" not in (await club.ann.slash("campaign sheet")).text


async def test_after_a_death_a_member_inherits_the_sheet(club):
    await playing(club, nora=VETERAN, jean="Carl", dead="Jeb")
    await win(club, holding("nora", "knife"), EarnCxp("nora", 1), dies("nora"))
    heirs = options(club.last, "Who succeeds Nora")
    assert [name for name, about in heirs.items() if about.startswith("Inherits")] == ["Lee", "Meg"]
    assert (len(heirs), {"Carl", "Jeb", "Nora"} & set(heirs)) == (19, set())

    await club.bob.pick(club.last, "Who succeeds Nora", "Meg")

    assert await sheet(club, "meg") == Sheet(6, ("steady-hand",), 1, posse=("lee",))
    assert not (await campaign(club)).waited_for
    assert "Meg inherited Nora's sheet." in (await club.bob.slash("campaign history")).text


async def test_a_new_sheet_loses_everything_and_the_old_posse_goes_free(club):
    await resume(club, nora=VETERAN, dead="Nora")

    await club.bob.pick(club.last, "Who succeeds Nora", "Pablo")

    team = (await campaign(club)).team
    assert (await sheet(club, "pablo"), team.is_free("lee"), team.is_free("nora")) == (Sheet(), True, False)


@pytest.mark.parametrize("who", ["the host", "the deadline", "the computer"])
async def test_the_default_heir_is_the_first_member(club, who):
    await resume(club, nora=VETERAN, dead="Nora")
    assert "Lee succeeds Nora" in club.last.text

    if who == "the host":
        await club.ann.press(club.last, "Finish")
    elif who == "the deadline":
        await club.wait(37)
    else:
        await club.bob.slash("campaign hand")

    assert await sheet(club, "lee") == Sheet(5, ("steady-hand",), 1, posse=("meg",))


async def test_the_campaign_is_lost_when_a_sheet_has_nobody_left_and_the_host_may_replay(club):
    await playing(club, jean="Carl", dead=all_but("carl", "lee"))

    await win(club, leads("jean", "lee"), dies("nora"))

    assert (await campaign(club)).status == "lost"
    assert "is lost\nAfter Mission 1, Dawn, nobody was left to play Nora's sheet." in club.last.text
    await club.ann.press(club.last, "Replay Dawn")
    assert await posses(club) == {"nikolas": [], "nora": [], "jean": ["carl"]}


@pytest.mark.parametrize(
    ("steps", "won", "status"),
    [
        ([dies("nora")], [], "between"),
        ([dies("nora"), dies("jean")], [], "lost"),
        ([leads("nora", "lee", "escaped"), dies("nora")], [], "between"),
        ([leads("jean", "lee"), KnockOut("nora", "zombies")], [], "between"),
        ([dies("nora"), dies("jean")], ["Dawn", "Noon"], "won"),
    ],
)
async def test_one_survivor_left_is_enough_for_one_sheet_and_the_last_mission_needs_none(club, steps, won, status):
    await playing(club, dead=all_but("lee"), won=won)
    await win(club, *steps)
    assert (await campaign(club)).status == status


async def test_the_sheet_shows_its_posse_in_words_and_grows_to_draw_it(club):
    await resume(club, nora={"posse": all_but(), "kept": "Knife, Jump Boots"})

    full, empty = [await club.bob.slash("campaign sheet", survivor=name) for name in ("nora", "jean")]

    assert all(name.title() in full.text for name in all_but())
    assert ("Lee (Gunslinger)" in full.text, "**Posse:** nobody yet" in empty.text) == (True, True)
    now = await campaign(club)
    tall, short = (draw_sheet(now, now.team.page_of(name)) for name in ("nora", "jean"))
    assert tall.height - short.height == 42 * (len(all_but()) - 1)
    assert "Name Nora for that sheet" in (await club.bob.slash("campaign sheet", survivor="lee")).text
