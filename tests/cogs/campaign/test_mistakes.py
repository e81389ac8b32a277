"""Whatever a host gets wrong is refused with the reason, or can be put right."""

import pytest

from bot.rules.editions import shipped
from tests.campaigns import SIX, bring_in, campaign, dies, ending, file, happen, resume, sheet


async def correct(club, part, to, survivor="karl"):
    return (await club.ann.slash("campaign correct", part=part, to=to, survivor=survivor)).text


async def history(club):
    return "\n".join(line for deed in await deeds(club) for line in deed.told)


async def deeds(club):
    return await club.server.bot.desk.campaigns.keeper.store.history(await campaign(club))


async def test_a_new_campaign_neither_replaces_a_replayable_one_nor_hides_an_ended_one(club):
    await resume(club, won=3)
    await club.ann.slash("campaign next")
    await happen(club, dies("penny"))

    assert "may still replay" in (await club.ann.slash("campaign new")).text
    await club.ann.press(await club.ann.slash("campaign end"), "End")
    await club.ann.slash("campaign new")
    assert "first lobby is open" in (await bring_in(club.ann, file())).text
    await club.ann.press(await club.ann.slash("campaign end"), "End")
    assert len((await campaign(club)).team.won) == 3


async def test_a_death_entered_by_mistake_can_be_taken_back(club):
    await resume(club, karl={"to_roll": ["Katana"]}, wayne={"cxp": 5, "skills": ["Hoard"]})
    await correct(club, "The dead", "Karl")
    await correct(club, "The dead", "none")
    assert (await campaign(club)).team.page_of("karl").to_roll == ["katana"]

    await club.ann.slash("campaign hand", survivor="wayne")
    await correct(club, "The dead", "Wayne")
    assert "Amy succeeded Wayne (CXP: 5; Campaign Skills: Hoard)." in await history(club)


@pytest.mark.parametrize("typed", ["2x Contaminated", "Contaminated (x2)", "contaminated ×2"])
async def test_a_count_is_read_however_it_is_typed(club, typed):
    await resume(club)
    await correct(club, "Achievements", typed)
    assert (await sheet(club, "karl")).times("Contaminated") == 2


@pytest.mark.parametrize(
    ("part", "typed", "cause"),
    [
        ("Achievements", "Contamined", "Did you mean Contaminated?"),
        ("Achievements", "🏆", "a few words"),
        ("Achievements", "Sayle spared", "belongs among the team's"),
        ("Team achievements", "Contaminated", "belongs among a sheet's"),
    ],
)
async def test_an_achievement_that_no_mission_would_notice_is_refused(club, part, typed, cause):
    await resume(club, karl={"achievements": ["Contaminated"]})
    assert cause in await correct(club, part, typed)
    assert (await sheet(club, "karl")).marks == ("Contaminated",)


async def test_an_import_logs_each_difference_by_survivor(club):
    await resume(club, karl={"cxp": 3}, javier={"to_roll": ["Katana"]})
    await bring_in(club.ann, file(1, sheets=[{"survivor": name} for name in SIX if name != "karl"]))

    assert (await deeds(club))[-1].told[1:] == [
        "Javier, to roll for: Katana → none.",
        "Karl: the sheet, held by Bob, was removed (CXP: 3).",
    ]


async def test_a_file_may_write_its_lists_in_any_way_but_needs_someone_to_play(club):
    everyone = shipped()["digital-clues"].box.playable
    assert "Nobody is left" in (await bring_in(club.ann, file(dead=everyone))).text
    assert "Did you mean Lunchbox" in (await bring_in(club.ann, file(achievements="Lunch box"))).text

    karl = {"kept": ["none"], "achievements": {"Contaminated": 2}}
    await bring_in(club.ann, file(karl=karl, leader="none"))
    assert (await sheet(club, "karl")).marks == ("Contaminated",) * 2


async def test_a_replay_of_the_first_mission_keeps_the_leader_that_its_lobby_chose(club):
    await club.ann.slash("campaign new")
    await club.ann.pick(club.last, "Penny's Leader", "Wayne")
    await club.ann.press(club.last, "Quick start")
    await happen(club, ending(won=False))
    await club.ann.slash("campaign next")
    assert (await club.figure("penny")).leader == "wayne"


async def test_a_lost_ironman_campaign_kills_the_contaminated_and_the_history_says_how_it_ended(club):
    await resume(club, ironman=True, karl={"achievements": ["Contaminated"]})
    await club.ann.slash("campaign next")
    await happen(club, dies("penny"))

    assert "🪦 **Karl** (Bob) is dead" in (await club.ann.slash("campaign status")).text
    assert "Penny died.\nThe campaign was lost.\nContaminated: the journey ended for Karl." in await history(club)


async def test_whoever_is_handed_a_sheet_with_something_to_do_is_pinged(club):
    await resume(club, wayne={"to_roll": ["Katana"]})
    await club.ann.slash("campaign hand", to=club.bob.actor, survivor="wayne")
    assert club.pings[-1] == [club.bob.id]
