import pytest

from bot.rules.sheets import Sheet, Sheets
from tests.club import labels, options
from tests.positions import Position
from tests.tables import end_round, in_hours, sit, state, told, trio

RING = ". . .\n. a .\n. . ."
VOTE = {
    "ask": "Open it?",
    "options": [{"label": "Yes", "do": {"say": "Teeth."}}, {"label": "No", "do": {"say": "Howls."}}],
}


def bitten(health=3, **keys):
    """A Walker is about to attack Elle and Doug, who have this much Health."""
    position = trio(**keys).place(josh="F1").put("A1", walker=1)
    position["elle"].health = position["doug"].health = health
    return position


def last_health():
    return bitten(2)


def last_health_where_a_fall_is_not_the_end():
    return bitten(2, rules="ko")


def doomed():
    return bitten(1, rules="ko")


def fork(**keys):
    """A Walker in the corner can go either way round a building to the team."""
    return trio(RING, start="C3", **keys).put("A1", walker=1)


def fork_with_a_life_at_stake():
    position = trio(RING, rules="ko").place(elle="B1", doug="A2", josh="C3").put("A1", runner=1)
    position["elle"].health = 1
    return position


async def order(member, chore, ask):
    shown = await member.choose(await member.slash("orders"), chore, ask)
    assert any(select["placeholder"].startswith(f"{chore}: {ask.lower()}") for select in shown.selects)


@pytest.mark.parametrize(
    ("position", "chore", "asked"),
    [
        (bitten, "Wounds", ["Always"]),
        (last_health, "Wounds", ["Always", "Ask when"]),
        (last_health_where_a_fall_is_not_the_end, "Wounds", ["Always"]),
        (doomed, "Wounds", ["Always", "Ask when", "Never"]),
        (fork, "Splits and the Bang token", ["Always"]),
        (fork_with_a_life_at_stake, "Splits and the Bang token", ["Always", "Ask when", "Never"]),
    ],
)
@pytest.mark.parametrize("ask", ["Always", "Ask when", "Never"])
async def test_the_zombie_phase_asks_by_the_standing_order_and_always_about_a_life(club, position, chore, asked, ask):
    await sit(club, position())
    await order(club.ann, chore, ask)
    for member in club.members:
        if "Are you sure" in (shown := await member.slash("end-turn")).text:
            await member.press(shown, "Do it anyway")

    assert (await state(club)).round == (1 if ask in asked else 2)
    assert (f"Waiting for {club.ann.mention}" in club.last.text) == (ask in asked)


def gunner(zone):
    position = (
        trio()
        .place(doug="F1", josh="F1")
        .give("elle", "pistol", "pistol", backpack=["plenty-of-bullets"])
        .teach("elle", "1-max-range")
    )
    return position.put(zone, walker=3).dice(6, 2, 6, 6)


def swordsman(**horde):
    return trio().give("elle", "fire-axe").put("A1", **horde).dice(6)


@pytest.mark.parametrize(
    ("position", "line", "chore", "asked"),
    [
        (lambda: gunner("C1"), "shoot c1", "Re-rolls", ["Always"]),
        (lambda: gunner("B1"), "shoot b1", "Re-rolls", ["Always", "Ask when"]),
        (lambda: swordsman(walker=1, runner=1), "melee", "Equal targets", ["Always"]),
        (lambda: swordsman(fatty=1, runner=1), "melee", "Equal targets", ["Always", "Ask when"]),
    ],
)
@pytest.mark.parametrize("ask", ["Always", "Ask when", "Never"])
async def test_an_attack_asks_by_the_standing_order(club, position, line, chore, asked, ask):
    await sit(club, position())
    await order(club.ann, chore, ask)

    panel = await club.ann.slash("do", line=line)

    assert ("❓" in panel.text, "kills" in panel.text) == (ask in asked, ask not in asked)


async def test_an_order_is_each_players_own_and_settles_a_question_that_is_open(club):
    await sit(club, last_health())
    await order(club.bob, "Wounds", "Never")
    await end_round(club)
    assert (await state(club)).pause

    await order(club.ann, "Wounds", "Never")

    assert ((await state(club)).round, "### Round 2" in club.last.text) == (2, True)


async def test_a_question_shows_its_default_and_takes_it_at_the_deadline(club):
    await sit(club, last_health())
    await end_round(club)
    assert f"-# Default: Elle 2→1, taken {in_hours(club, 36)}." in club.last.text
    assert "That is for Ann" in (await club.bob.press(club.last, "Doug")).text

    await club.wait(36)

    assert ((await club.figure("elle")).health, (await state(club)).round) == (1, 2)


async def test_who_falls_is_put_to_the_others_when_its_player_is_away(club):
    await sit(club, doomed())
    await club.ann.press(await club.ann.slash("end-turn"), "Do it anyway")
    await club.ann.slash("away", until="3 days")
    await club.cat.slash("end-turn")
    await club.bob.press(await club.bob.slash("end-turn"), "Do it anyway")

    assert f"Waiting for {club.bob.mention} or {club.cat.mention}" in club.last.text
    await club.cat.press(club.last, "Doug")
    assert (await club.figure("doug")).fate == "ko"


async def test_a_team_decision_goes_to_someone_standing_when_the_first_player_is_out(club):
    position = trio(rules="ko").place(elle="F1").put("A1", walker=9)
    position["elle"].fate = "dead"
    await sit(club, position.end_round())

    assert (club.pings[-1], labels(club.last)[:2]) == ([club.bob.id], ["Doug", "Josh"])


async def voting(club):
    await sit(club, trio(cards={"Cage": {"zone": "A1", "text": "It moves.", "do": {"vote": VOTE}}}))
    await club.ann.slash("take")


async def test_a_silent_voter_abstains_at_the_deadline(club):
    await voting(club)
    assert f"Default: Leave it to the others, taken {in_hours(club, 36)}" in club.last.text
    await club.bob.press(club.last, "No")

    await club.wait(36)

    assert "Howls." in told(club)


async def test_a_story_choice_passes_to_the_team_and_is_never_made_by_the_bot(club):
    await voting(club)
    await club.wait(36)
    assert "No default: the story waits for a person" in club.last.text
    assert club.pings[-1] == [member.id for member in club.members]
    question = club.last

    await club.wait(36)
    await club.wait(500)
    assert (labels(club.last), (await state(club)).pause is not None) == (["Resume"], True)

    await club.cat.press(await club.cat.press(club.last, "Resume"), "Yes")
    assert ("Teeth." in told(club), "Open it?" in question.text) == (True, True)


def near_orange(**keys):
    position = Position(seats=[["ned"], ["doug"]], objectives="A1", **keys)
    position["ned"].adrenaline, position["ned"].level = 18, 1
    return position


async def test_a_skill_picked_in_advance_is_taken_without_a_question(club):
    await sit(club, near_orange())
    picks = await club.ann.choose(await club.ann.slash("skills"), "Orange: ask me", "+1 free Combat")
    assert list(options(picks, "Orange: +1 free Combat Action")) == [
        "Ask me",
        "+1 die: Ranged",
        "+1 free Combat Action",
    ]
    await club.restart()

    await club.ann.slash("take")

    assert ((await state(club)).pause, (await club.figure("ned")).learned[-1].skill) == (None, "1-free-combat-action")
    assert "has been chosen already" in (await club.ann.choose(picks, "Orange", "+1 die")).text


async def test_a_pick_can_be_withdrawn_and_is_its_players_alone(club):
    await sit(club, near_orange())
    picks = await club.ann.choose(await club.ann.slash("skills"), "Orange", "+1 die")
    await club.ann.choose(picks, "Orange", "Ask me")

    assert "That is for Ann" in (await club.bob.slash("skills", survivor="ned")).text
    assert "Which Skill?" in (await club.ann.slash("take")).text


@pytest.mark.parametrize(("pick", "skills", "bonus"), [("A Bonus Action", (), 1), ("Destiny", ("destiny",), 0)])
async def test_a_milestones_reward_can_be_picked_too(club, pick, skills, bonus):
    await sit(club, near_orange(rules="campaign-sheets", sheets=Sheets({"ned": Sheet(cxp=1)})))
    picks = await club.ann.choose(await club.ann.slash("skills"), "Orange", "+1 die")
    await club.ann.choose(picks, "Campaign reward", pick)

    await club.ann.slash("take")

    assert (await club.table()).game.get(Sheets).of("ned")[:3] == (2, skills, bonus)


async def test_a_reward_that_lasts_the_campaign_is_not_hurried_by_the_hour(club):
    await sit(club, near_orange(rules="campaign-sheets", sheets=Sheets({"ned": Sheet(cxp=1)})))
    asked = await club.ann.press(await club.ann.slash("take"), "+1 die")

    assert f"Default: A Bonus Action, taken {in_hours(club, 36)}" in asked.text


async def test_no_order_settles_a_re_roll_on_which_a_friends_life_hangs(club):
    position = trio().place(doug="B1").teach("elle", "lucky").give("elle", "sub-mg").put("B1", walker=3).dice(6, 6, 1)
    position["doug"].health = 1
    await sit(club, position)
    await order(club.ann, "Re-rolls", "Never")

    panel = await club.ann.press(await club.ann.slash("shoot", zone="B1"), "Do it anyway")

    assert "Roll again" in labels(panel)


@pytest.mark.parametrize(("friend", "asked"), [("A1", ["Always"]), ("B1", ["Always", "Ask when"])])
@pytest.mark.parametrize("ask", ["Always", "Ask when", "Never"])
async def test_combat_reflexes_takes_a_safe_attack_by_the_standing_order(club, friend, asked, ask):
    position = trio(spawns="B1").place(doug=friend).teach("elle", "combat-reflexes").give("elle", "pistol")
    await sit(club, position.stack("zombies", 1).dice(6))
    await order(club.ann, "Reactions", ask)

    await end_round(club)

    assert (await state(club)).round == (1 if ask in asked else 2)
    assert ("Elle fires" in told(club)) == (friend == "A1" and ask not in asked)


async def test_undoing_a_vote_leaves_the_other_ballots_and_their_clocks_alone(club):
    await voting(club)
    deadline = in_hours(club, 36)
    await club.wait(5)
    await club.bob.press(club.last, "No")
    sent = len(club.pings)

    await club.bob.slash("undo")

    assert (deadline in club.last.text, len(club.pings)) == (True, sent)
    for member in (club.cat, club.bob):
        await member.press(club.last, "Yes")
    assert "Teeth." in told(club)
