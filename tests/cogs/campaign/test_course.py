import discord
import pytest

from bot.rules.sheets import EarnCxp, Sheet, Sheets, achieve, mark
from tests.campaigns import (
    SIX,
    Do,
    answer_defaults,
    begin,
    bring_in,
    campaign,
    dies,
    ending,
    file,
    happen,
    holding,
    refusal,
    resume,
    sheet,
    win,
)
from tests.club import Member, labels, options


async def test_the_lobby_opens_with_the_prologue_and_says_whose_the_maps_are(club):
    await club.ann.slash("campaign new", ironman=True)

    assert "mission 1 of 10" in club.last.text
    assert "this project's own, not the publisher's" in club.last.text
    assert "PENNY IS HERE" in club.last.text
    assert "Ironman" in club.last.text
    assert "no sheets until" in (await club.bob.slash("campaign sheet")).text


@pytest.mark.parametrize(("command", "given"), [("campaign new", {}), ("game new", {"mission": "secret-lab"})])
async def test_all_eighteen_survivors_can_be_picked_and_put_back(club, command, given):
    await club.ann.slash(command, **given)
    assert len(options(club.last, "More Survivors")) == 12

    await club.bob.pick(club.last, "More Survivors", "Ned")
    await club.bob.pick(club.last, "More Survivors", "Amy")
    await club.bob.pick(club.last, "More Survivors", "✓ Ned")
    await club.bob.press(club.last, "Karl")

    assert "**Bob**: Amy and Karl" in club.last.text


async def test_the_players_choose_pennys_first_leader_from_her_group(club):
    await club.ann.slash("campaign new")
    assert list(options(club.last, "Penny's Leader")) == ["Marian", "Michelle", "Wayne"]
    assert "Join first" in await refusal(club.bob, club.last, "Penny's Leader", "Wayne")

    await club.ann.pick(club.last, "Penny's Leader", "Wayne")
    await club.restart()
    await club.ann.press(club.last, "Quick start")
    await answer_defaults(club)

    assert (await club.figure("penny")).leader == "wayne"


async def test_the_next_mission_has_the_same_seats_and_options_and_all_that_was_earned(club):
    await club.ann.slash("campaign new")
    await club.ann.pick(club.last, "Table options", "Easier")
    await club.bob.press(club.last, "Karl")
    await club.ann.press(club.last, "Quick start")
    await answer_defaults(club)
    party = (await club.table()).party
    await happen(club, EarnCxp("karl", 2))
    await win(club, Do(mark, "karl", "Contaminated"), Do(achieve, "Lunchbox"))
    assert "Rematch" not in labels(club.posts[-2])
    posted = len(club.posts)

    await club.bob.press(club.last, "Start Digital Clues")

    table, briefing = await club.table(), club.posts[posted].text
    sheets = table.game.get(Sheets)
    assert sheets.of("karl") == Sheet(cxp=2, bonus=1, marks=("Contaminated",))
    assert (sheets.achievements, sheets.played) == (("Lunchbox",), ("gathering-the-braves",))
    assert (table.party, list(table.scenario.box.table_rules)) == (party, ["zombie-deck"])
    story = (await campaign(club)).story.outline
    assert story.episodes["gathering-the-braves"].recap in briefing
    assert story.achievements["lunchbox"] in briefing
    assert story.achievements["field-radio"] not in briefing


INDIVIDUAL = ["contaminated", "respirator"]


def collective(story):
    return [name for name in story.outline.achievements if name not in INDIVIDUAL]


async def test_the_longest_story_so_far_fits_its_briefing(club):
    await bring_in(club.ann, file(9))
    story = (await campaign(club)).story
    await bring_in(club.ann, file(9, achievements=collective(story), karl={"achievements": INDIVIDUAL}))
    posted = len(club.posts)

    await club.ann.slash("campaign next")

    briefing = club.posts[posted].text
    assert len(briefing) <= 4000
    assert story.outline.episodes["pandoras-box"].recap in briefing
    assert all(sentence in briefing for sentence in story.outline.achievements.values())
    assert story.outline.episodes["gathering-the-braves"].recap in (await club.bob.slash("campaign history")).text


@pytest.mark.parametrize("how", ["lost", "ended"])
async def test_a_mission_that_is_not_won_is_replayed_from_the_sheets_as_they_were(club, how):
    await resume(club, karl={"cxp": 1, "kept": ["Katana"]})
    await club.ann.slash("campaign next")
    before = (await club.table()).game.get(Sheets)
    await happen(club, EarnCxp("karl", 1))
    await answer_defaults(club)
    await happen(club, Do(achieve, "Overwatch"), holding("karl"), dies("riley"))
    assert (await sheet(club, "karl")).bonus == 1

    if how == "lost":
        await happen(club, ending(won=False))
    else:
        await club.ann.press(await club.ann.slash("game end"), "End the game")
    await club.cat.press(club.last, "Replay Digital Clues")

    game = (await club.table()).game
    assert game.get(Sheets) == before
    assert "katana" in [item.card for item in game.state.figures["karl"].inventory]
    assert game.state.figures["riley"].fate == ""


@pytest.mark.parametrize(
    ("fallen", "cause"), [(["penny"], "Penny died in Mission 2"), (SIX, "Nobody was left after Mission 2")]
)
async def test_a_loss_that_ends_the_campaign_says_so_and_only_the_host_may_replay(club, fallen, cause):
    await resume(club, karl={"achievements": "Contaminated"})
    await club.ann.slash("campaign next")

    await happen(club, *map(dies, fallen))

    assert "Star-Spangled Banner is lost" in club.last.text
    assert cause in club.last.text
    assert ("the journey ends here for Karl." in club.last.text) == ("karl" not in fallen)
    assert "Only the host" in (await club.bob.press(club.last, "Replay")).text
    assert "may still replay" in (await club.bob.slash("campaign new")).text
    await club.ann.press(club.last, "Replay")
    assert ((await club.table()).status, (await campaign(club)).now.dead) == ("playing", ())


@pytest.mark.parametrize("how", ["lost", "ended"])
async def test_ironman_has_no_replay(club, how):
    await resume(club, ironman=True)
    await club.ann.slash("campaign next")

    if how == "lost":
        await happen(club, ending(won=False))
    else:
        warning = await club.ann.slash("game end")
        assert "this loses the campaign" in warning.text
        await club.ann.press(warning, "End the game")

    assert ("is lost" in club.last.text, labels(club.last)) == (True, [])
    assert "That campaign is over" in (await club.ann.slash("campaign next")).text


async def test_the_sixth_and_seventh_missions_come_in_either_order(club):
    await resume(club, won=5)
    assert labels(club.last) == ["Start Area Romero", "Start The Headquarters"]
    assert (
        "Choose Area Romero or The Headquarters" in (await club.ann.slash("campaign next", mission="Secret Lab")).text
    )

    await club.bob.press(club.last, "Start The Headquarters")
    await win(club)

    assert labels(club.last) == ["Start Area Romero"]


async def test_the_ending_tells_the_epilogue_that_was_earned_and_who_dies(club):
    await bring_in(club.ann, file(9))
    story = (await campaign(club)).story
    outline = story.outline
    await club.ann.slash("campaign correct", part="Team achievements", to=", ".join(collective(story)))
    await club.ann.slash("campaign next")
    posted = len(club.posts)

    await win(club, Do(mark, "karl", "Contaminated"), Do(mark, "riley", "Contaminated"), dies("riley"))

    told = "\n".join(post.text for post in club.posts[posted:])
    for passage in outline.epilogue:
        assert (passage.text in told) == (not passage.unless), passage
    assert "the journey ends here for Karl." in told
    assert ((await campaign(club)).status, (await campaign(club)).team.dead) == ("won", ("riley", "karl"))
    assert (
        "The campaign was won."
        in (await club.server.bot.desk.campaigns.keeper.store.history(await campaign(club)))[-1].told
    )
    assert "You are hosting" in (await club.bob.slash("campaign new")).text


async def test_an_unrelated_game_between_missions_leaves_the_campaign_alone(club):
    await resume(club, karl={"to_roll": ["Katana"]})
    checklist = club.last
    await club.cat.slash("game new")
    await club.cat.press(club.last, "Quick start")

    await club.bob.press(checklist, "Roll to keep")
    assert "Closing Time is already on" in (await club.ann.slash("campaign next")).text
    await club.cat.press(await club.cat.slash("game end"), "End the game")

    assert "Digital Clues** has begun" in (await club.bob.slash("campaign next")).text


async def test_a_campaign_moves_with_its_lobby(club):
    channel = club.guild.create_text_channel("open")
    ann = Member(club.ann.actor, channel)
    await ann.slash("campaign new")

    await ann.press(club.server.posts(channel)[-1], "Move to a thread")

    [thread] = channel.threads
    assert thread.name == "Star-Spangled Banner"
    assert "Gathering the team" in (await Member(ann.actor, thread).slash("campaign status")).text
    assert "no campaign in this channel" in (await ann.slash("campaign status")).text


async def test_whoever_leaves_a_mission_leaves_the_campaign(club):
    await begin(club)
    await club.ann.slash("game leave")
    await club.cat.slash("game leave", computer=True)

    now = await campaign(club)

    assert now.host.name == "Bob"
    assert {page.holder and page.holder.name for page in now.team.pages} == {"Bob", None}
    assert "Cat left the campaign" in (await club.bob.slash("campaign history")).text


async def test_closing_the_lobby_closes_the_campaign(club):
    await club.ann.slash("campaign new")
    assert "already on in this channel" in (await club.bob.slash("campaign new", sheets_only=True)).text

    await club.ann.press(club.last, "Leave")

    assert "You are hosting" in (await club.bob.slash("campaign new")).text


async def test_ending_a_campaign_ends_its_game_and_leaves_the_sheets(club):
    await resume(club, karl={"cxp": 1})
    await club.ann.slash("campaign next")
    assert "Only the host" in (await club.bob.slash("campaign end")).text
    moderator = club.newcomer(
        "Mod", roles=[club.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))]
    )

    await moderator.press(await moderator.slash("campaign end"), "End the campaign")

    assert ((await club.table()).status, "has ended" in club.last.text) == ("ended", True)
    assert "**CXP:** 1 of 20" in (await club.bob.slash("campaign sheet")).text


@pytest.mark.parametrize("command", ["status", "sheet", "next", "history", "hand", "export", "end"])
async def test_with_no_campaign_each_command_says_how_to_start_one(club, command):
    assert "/campaign new" in (await club.ann.slash(f"campaign {command}")).text
