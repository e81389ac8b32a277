"""The help that a table cannot give."""

import pytest

from bot.engine.chance import Chance
from tests.club import labels, options
from tests.positions import Position

PAIR = [["ned"], ["amy"]]


async def test_the_panel_gives_odds_with_re_rolls_priority_and_friendly_fire(club):
    position = Position(seats=PAIR).give("ned", "shotgun", backpack=["plenty-of-shells"]).place(amy="B1")
    await club.sit_down(position.put("B1", walker=2, fatty=1))

    panel = await club.ann.slash("turn")

    # A blank (1 in 4) is rolled again, and one hit of two is kept.
    odds = "⚠️ 69% Friendly Fire · 94% to kill one, 31% for 2 with Plenty of Shells · 1 Fatty, then 2 Walkers"
    assert odds in panel.text


@pytest.mark.parametrize(
    ("zombies", "friend", "warning"),
    [
        ({"A1": {"walker": 2}}, "F1", "You will take 2 Wounds here"),
        ({"B1": {"runner": 1}}, "F1", "You will take 1 Wound here"),
        ({"A1": {"walker": 3}}, "A1", "The 2 of you will share 3 Wounds here"),
        ({"A1": {"walker": 1, "runner": 1}}, "F1", "Ned will die here"),
        ({"B1": {"walker": 9}}, "F1", None),
    ],
)
async def test_the_panel_warns_of_what_is_coming(club, zombies, friend, warning):
    position = Position(seats=PAIR).place(amy=friend).noise(A1=1)
    position.state.zombies = zombies
    await club.sit_down(position)

    text = (await club.ann.slash("turn")).text

    assert f"⚠️ **{warning}**" in text if warning else "⚠️ **" not in text


async def test_the_forecast_is_private_changes_nothing_and_is_the_same_whatever_is_hidden(club):
    seen = []
    for seed, card in (("one", 8), ("two", 35)):
        position = (
            Position(seats=PAIR, spawns="F1").place(amy="B1").put("C1", runner=1, walker=2).stack("zombies", card)
        )
        position.state.chance = Chance(seed)
        await club.sit_down(position)
        posts, revision = len(club.posts), (await club.table()).revision

        shown = await club.cat.slash("forecast")

        assert (len(club.posts), (await club.table()).revision) == (posts, revision)
        seen.append((shown.text, club.server.download(shown.message.attachments[0])))
        await club.ann.press(await club.ann.slash("game end"), "End the game")

    assert seen[0] == seen[1]
    assert "**Amy** would take 1 Wound in B1" in shown.text
    assert "2 Walkers and 1 Runner C1 → B1" in shown.text
    assert "over" in (await club.cat.slash("forecast")).text


RISKS = {
    "lethal Friendly Fire": ("shoot", {"zone": "B1", "weapon": "shotgun"}, "25% chance of killing Amy"),
    "a Molotov on a friend": ("shoot", {"zone": "B1", "weapon": "molotov"}, "The fire will kill Amy"),
    "ending in lethal danger": ("end-turn", {}, "the zombies will kill Ned unless someone helps"),
}


@pytest.mark.parametrize("risk", RISKS)
async def test_a_move_that_would_surely_hurt_asks_first(club, risk):
    command, given, warning = RISKS[risk]
    position = Position(seats=PAIR).give("ned", "shotgun", "molotov").place(amy="B1").put("B1", walker=1)
    await club.sit_down(position.put("A1", walker=3).dice(6, 6))
    revision = (await club.table()).revision

    asked = await club.ann.slash(command, **given)
    assert warning in asked.text
    assert "Ned: your move, 3 Actions" in (await club.ann.press(asked, "Go back")).text
    assert (await club.table()).revision == revision

    await club.ann.press(await club.ann.slash(command, **given), "Do it anyway")
    assert (await club.table()).revision == revision + 1


async def test_a_last_move_into_lethal_danger_asks_and_an_earlier_one_does_not(club):
    await club.sit_down(Position().put("D1", walker=3))
    panel = await club.ann.slash("turn")
    assert "Ned would die there" in options(panel, "Move")["D1"]

    assert "will kill Ned" in (await club.ann.choose(panel, "Move", "D1")).text
    await club.ann.press(await club.ann.slash("game end"), "End the game")
    await club.sit_down(Position().put("B1", walker=3))
    assert "Ned: your move, 2 Actions" in (await club.ann.slash("move", zone="B1")).text


async def test_wounds_that_can_be_borne_do_not_ask(club):
    await club.sit_down(Position(seats=PAIR).give("ned", "pistol").place(amy="B1").put("B1", walker=1).dice(1))

    assert "Amy** takes 1 Wound" in (await club.ann.slash("shoot", zone="B1")).text


async def test_an_outdated_confirmation_does_nothing(club):
    await club.sit_down(Position().put("A1", walker=3))
    asked = await club.ann.slash("end-turn")
    await club.ann.slash("noise")

    assert "had moved on" in (await club.ann.press(asked, "Do it anyway")).text
    assert (await club.table()).live


async def test_why_explains_every_move_of_its_own_round(club):
    drawing = ". . . a\n. - . -\n. . . -"
    position = Position(drawing, PAIR, doors="C1-D1", spawns="C2").stack("zombies", 5, 11)
    position.put("C1", runner=1).put("C3", walker=2).put("D1", fatty=1)
    await club.sit_down(position)
    for member in (club.ann, club.bob):
        await member.slash("end-turn")
    first = club.posts[-2]
    for member in (club.bob, club.ann):
        await member.slash("end-turn")
    await club.restart()

    lines = (await club.cat.press(first, "Why?")).text.splitlines()

    assert lines[0].endswith("round 1")
    assert sum(" → " in line for line in lines) == first.text.count("→")
    text = "\n".join(lines)
    assert "**1 Runner** C1 → B1: The noisiest Survivors in sight are in A1 (2 Noise)." in text
    assert "B1 → A1: A second Action." in text
    assert "C3 → B3: With nobody in sight, the noisiest place is A1 (2 Noise). B3 and C2 are equally good" in text
    assert "**1 Fatty** in D1: With nobody in sight, the noisiest place is A1 (2 Noise). No open path" in text
    assert "It is a Rush" in text


async def test_suggest_shows_a_move_with_its_reason_and_does_it_only_when_told(club):
    await club.sit_down(Position(seats=PAIR, objectives="A1", win={"taken": "all"}))
    assert "Suggest" not in labels(await club.bob.slash("turn"))

    panel = await club.ann.press(await club.ann.slash("turn"), "Suggest")

    reason = panel.text.partition("💡 **Take the red Objective**\n-# ")[2].splitlines()[0]
    assert (reason[-1], (await club.table()).status) == (".", "playing")
    await club.ann.press(panel, "Do it")
    assert (await club.table()).status == "won"


async def test_suggest_answers_a_question_too(club):
    await club.sit_down(Position(seats=PAIR).put("A1", walker=1).end_round())

    assert "💡 **" in (await club.ann.press(await club.ann.slash("turn"), "Suggest")).text
