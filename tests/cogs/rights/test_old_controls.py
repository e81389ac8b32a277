"""A right is checked when a control is used, not when it was shown."""

import pytest

from bot.store.table import private_channel
from bot.ui.controls import Control, Kind
from tests.club import reply
from tests.cogs.rights import scenes


async def assert_refused(stage, attempt, why):
    before = stage.stored()
    assert why in (await attempt).text
    assert stage.stored() == before


async def test_a_former_host_and_a_former_player_cannot_use_what_they_were_shown(stage):
    await stage.set(scenes.MOVED)
    confirm, panel = await stage.ann.slash("game end"), await stage.cat.slash("turn")
    await stage.ann.slash("game host", to=stage.bob.actor)
    await assert_refused(stage, stage.ann.press(confirm, "End the game"), "Only the host, Bob")

    await stage.cat.slash("game leave")
    await assert_refused(stage, stage.cat.press(panel, "Refresh"), "You are not playing")


async def test_a_former_gm_can_neither_undo_nor_read_secrets_with_an_old_button(stage):
    await stage.set(scenes.CHRONICLE)
    await stage.ann.slash("chronicle gm", member=stage.cat.actor)
    status, done = await stage.cat.slash("gm status"), await stage.cat.slash("world wait", amount=1)
    await stage.ann.slash("chronicle gm", member=stage.cat.actor)

    await assert_refused(stage, stage.cat.press(done, "Undo"), "That is for the GM: Ann")
    await assert_refused(stage, stage.cat.press(status, "Secrets"), "no secret that you may read")


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        ([scenes.does("owner", "noise")], "had moved on"),
        ([scenes.does("host", "game seat", survivor="Doug")], "had moved on"),
        ([scenes.presses("host", Kind.END)], "That game is over"),
        ([scenes.presses("host", Kind.END), scenes.presses("owner", Kind.REMATCH)], "belongs to a game that is over"),
    ],
    ids=["a move", "a new player", "the end", "another game"],
)
async def test_a_trade_form_that_is_sent_late_is_refused(stage, meanwhile, why):
    await stage.set(scenes.GAME)
    form = await stage.bob.pick(await stage.bob.slash("turn"), "More", "Trade with Elle")
    for step in meanwhile:
        await step(stage)

    async def send():
        return reply(await stage.bob.actor.submit_modal(form, {"gift": ["0/crowbar"]}))

    await assert_refused(stage, send(), why)


async def test_nobody_else_can_see_or_play_a_tutorial(stage):
    await stage.bob.slash("tutorial")
    await stage.cat.slash("tutorial")
    table = await stage.desk.tables.find(private_channel(stage.bob.id))
    noise = f"{table.party.taken[0]}/noise"

    for kind, value in ((Kind.PANEL, ""), (Kind.LOG, ""), (Kind.ACT, noise), (Kind.END, ""), (Kind.REMATCH, "")):
        for role in ("other", "moderator", "foreigner"):
            before = stage.stored()
            assert (await stage.click(stage.cast[role], Control(kind, table.id, table.revision, value))).refused
            assert stage.stored() == before
    assert not (await stage.click(stage.bob, Control(Kind.ACT, table.id, table.revision, noise))).refused


async def test_a_campaigns_control_is_not_taken_for_one_of_a_tutorial_with_the_same_id(stage):
    await stage.ann.slash("tutorial")
    status = await stage.ann.slash("chronicle new")

    assert "Since you last acted" in (await stage.ann.press(status, "Recap")).text
