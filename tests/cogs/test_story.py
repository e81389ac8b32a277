"""Objective cards and votes, as players meet them."""

import pytest

from bot.engine.play import Answer
from bot.services.caller import RefusedError
from tests.club import labels, options
from tests.positions import HOUSE, Position

SECRET = "The butler did it."
VOTE = {
    "ask": "Open the *cage*?",
    "options": [
        {"label": "Open it", "detail": "It may bite @everyone.", "do": {"note": "Teeth"}},
        {"label": "Walk on", "do": {"say": "It howls."}},
    ],
}
CARDS = {
    "Cage": {"zone": "A2", "text": "Something moves.", "do": [{"keyword": "KEY"}, {"vote": VOTE}], "keep": "Mind it."},
    "Diary": {"zone": "A1", "text": SECRET, "if": {"round": 5}, "wait": "Too early."},
}
THREE = [["ned"], ["amy"], ["josh"]]


def story(seats=THREE):
    return Position(HOUSE, seats, start="A2", openings="A1-A2", cards=CARDS, notes={"Teeth": {"text": "So many."}})


async def test_a_card_is_a_public_set_piece_with_one_row_of_buttons_for_all_voters(club):
    await club.sit_down(story())
    await club.ann.slash("noise")
    await club.ann.press(await club.ann.slash("turn"), "Take Cage")
    ballot = club.last

    assert ballot.text.startswith("### 📜 Cage\n-# Taken by Ned\n> Something moves.\n🔑 The team has **KEY**")
    assert r"🗳️ **Open the \*cage\*?**" in ballot.text
    assert "@everyone" not in ballot.text
    assert labels(ballot)[:3] == ["Open it", "Walk on", "Leave it to the others"]
    assert club.pings[-1] == [club.bob.id, club.cat.id]

    await club.bob.press(ballot, "Open it")
    await club.restart()
    assert "You have voted already" in (await club.bob.press(club.last, "Open it")).text
    assert "Only the players" in (await club.newcomer("Dan").press(club.last, "Open it")).text
    assert club.bob.mention not in club.last.text
    await club.cat.press(club.last, "Open it")

    assert "**Open it**\n-# Open it: 2 votes" in club.posts[-2].text
    assert club.last.text.startswith("### 📝 Teeth")
    assert club.pings[-1] == [club.ann.id]


async def test_a_solo_game_keeps_each_card_as_a_message_of_its_own(club):
    await club.sit_down(story([["ned", "amy", "josh", "elle", "doug", "wanda"]]))
    panel = await club.ann.slash("take", survivor="Ned")
    assert "> Something moves." in panel.text
    assert labels(panel)[:2] == ["Open it", "Walk on"]
    await club.ann.press(panel, "Open it")
    await club.ann.slash("end-turn")

    cage, teeth, board = club.posts[-3:]
    assert (cage.text[:10], teeth.text[:11]) == ("### 📜 Cage", "### 📝 Teeth")
    assert "Take turn" in labels(board)


async def test_what_was_read_stays_in_view_and_can_be_called_up_by_anyone(club):
    await club.sit_down(story([["ned", "amy"]]))
    panel = await club.ann.press(await club.ann.slash("take", survivor="Ned"), "Walk on")
    assert "📌 Mind it.\n🔑 KEY" in panel.text

    overview = await club.cat.press(club.last, "Story")
    assert "**Diary** in A1\n  -# Too early." in overview.text
    assert list(options(overview, "Read again")) == list(await club.cat.suggestions("story", "card")) == ["Cage"]
    assert "> Something moves." in (await club.cat.choose(overview, "Read again", "Cage")).text
    assert "> Something moves." in (await club.cat.slash("story", card="cage")).text


async def test_an_unread_card_shows_nowhere(club):
    await club.sit_down(story())
    panel = await club.ann.slash("move", zone="A1")
    screens = [
        panel,
        await club.ann.press(panel, "Suggest"),
        *[
            await club.ann.slash(command)
            for command in ("take", "story", "look", "forecast", "game log", "game status")
        ],
        *[await club.ann.slash("story", card=name) for name in ("Diary", "Teeth")],
        *club.posts,
    ]

    assert "Diary cannot be taken yet. Too early." in screens[2].text
    assert "No card called 'Diary' has been read" in screens[8].text
    assert not [screen for screen in screens if SECRET in screen.text or "So many" in screen.text]
    assert await club.ann.suggestions("story", "card") == {}


async def test_a_vote_counts_from_buttons_that_were_drawn_before_the_last_one_was_cast(club):
    await club.sit_down(story())
    await club.ann.slash("take")
    table, turns = await club.table(), club.server.bot.desk.turns
    drawn = next(iter(table.game.state.pause.open))

    await turns.answer(club.caller(club.ann), table.id, Answer(drawn, "0"))
    with pytest.raises(RefusedError, match="already been answered"):  # a button of some earlier question
        await turns.answer(club.caller(club.bob), table.id, Answer(drawn - 1, "0"))
    assert (await turns.answer(club.caller(club.bob), table.id, Answer(drawn, "0"))).game.state.pause is None


async def test_a_vote_is_counted_again_when_a_silent_player_leaves(club):
    await club.sit_down(story())
    await club.ann.slash("take")
    await club.ann.press(club.last, "Walk on")
    await club.bob.press(club.last, "Open it")
    await club.cat.slash("game leave")

    assert ("It howls." in club.posts[-2].text, club.pings[-1]) == (True, [club.ann.id])
    assert (await club.table()).game.state.pause is None


async def test_a_turn_that_ends_the_round_with_a_card_is_headed_with_its_own_round(club):
    position = Position(HOUSE, [["ned"], ["amy"]], cards={"Sign": {"zone": "A1", "text": "Keep out."}})
    await club.sit_down(position.do("ned", "end"))
    await club.bob.slash("do", line="noise, noise, take")
    assert [post.text.split("\n")[0] for post in club.posts if "Amy makes Noise" in post.text] == [
        "### Round 1 · Amy (Bob)"
    ]
