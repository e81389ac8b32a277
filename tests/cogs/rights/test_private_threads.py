"""What a Chronicles campaign plays in a private thread stays there."""

import pytest
from discord import ChannelType

from tests.club import Member

SECRET = "Zanzibar"


class Cellar:
    """A campaign in the hall. Ann, its GM, and Bob have spoken in a private thread, which Cat cannot see."""

    def __init__(self, club):
        self.club, self.hall = club, club.guild.create_text_channel("hall")
        self.gm, self.bob, self.cat = (Member(each.actor, self.hall) for each in club.members)

    async def begin(self):
        hall = self.club.server.bot.get_channel(self.hall.id)
        self._thread = await hall.create_thread(name="The cellar", type=ChannelType.private_thread)
        [self.thread] = self.hall.threads
        await self.gm.slash("chronicle new")
        for member, archetype in ((self.bob, "reno"), (self.cat, "yuka")):
            await member.slash("character pick", archetype=archetype)
            await member.press(self.last(self.hall), "Pistol")
        self.gm_below, self.bob_below = await self.let_in(self.gm), await self.let_in(self.bob)
        await self.gm_below.slash("gm say", text=f"The map shows {SECRET}.")

    async def let_in(self, member):
        await self._thread.add_user(member)
        return Member(member.actor, self.thread)

    def last(self, place):
        return self.club.server.posts(place)[-1]

    async def export(self, member, **given):
        [file] = (await member.slash("chronicle export", **given)).message.attachments
        return self.club.server.download(file).decode()

    async def all_that_cat_can_read(self):
        found = [post.text for post in self.club.server.posts(self.hall)]
        found += [(await self.cat.slash(command)).text for command in ("chronicle log", "recap", "gm note")]
        found += [(await self.cat.press(await self.cat.slash("turn"), "Recap")).text, await self.export(self.cat)]
        return "\n".join(found)


@pytest.fixture
async def cellar(club):
    cellar = Cellar(club)
    await cellar.begin()
    return cellar


async def test_only_the_gm_and_whoever_asks_in_the_thread_read_it(cellar, club):
    await cellar.gm_below.slash("gm check", action="spot", survivor="Reno", why=SECRET)
    await club.restart()
    await cellar.bob.slash("character act", move="roll", prose=f"So this is {SECRET}.")  # answered from the hall
    await cellar.gm.slash("gm say", text="Rain falls.")

    found = await cellar.all_that_cat_can_read()
    assert ("Rain falls." in found, SECRET in found) == (True, False)
    for reader in (cellar.gm, cellar.bob_below):
        log = (await reader.slash("chronicle log")).text
        assert all(each in log for each in (f"shows {SECRET}", f"this is {SECRET}", "Rain falls."))
    assert SECRET not in await cellar.export(cellar.gm_below)
    assert SECRET in await cellar.export(cellar.gm, secrets=True)


async def test_an_undo_does_not_quote_the_thread_to_the_channel(cellar):
    await cellar.gm.slash("gm undo")
    assert f"takes back “The map shows {SECRET}”" in cellar.last(cellar.thread).text

    await cellar.gm_below.slash("amend give", item=SECRET)
    [step] = await cellar.gm.suggestions("gm undo", "step", SECRET)
    await cellar.gm.slash("world wait", amount=1)
    assert SECRET in (await cellar.gm.slash("gm undo", step=step)).text

    assert "The GM takes back" in cellar.last(cellar.hall).text
    assert SECRET not in await cellar.all_that_cat_can_read()


async def test_a_moderator_cannot_become_a_gm_or_end_the_campaign_unseen(cellar, club):
    mo = await cellar.let_in(club.moderator())

    await mo.slash("chronicle gm", member=mo.actor)
    assert "Mo is now a GM" in cellar.last(cellar.hall).text
    await mo.press(await mo.slash("chronicle end"), "End the campaign")
    assert "has ended" in cellar.last(cellar.hall).text


async def test_a_campaign_that_began_in_a_private_thread_exports_all_of_its_log(cellar):
    await cellar.gm.press(await cellar.gm.slash("chronicle end"), "End the campaign")
    await cellar.gm_below.slash("chronicle new")
    await cellar.gm_below.slash("gm say", text="Rain falls.")

    assert "Rain falls." in await cellar.export(cellar.bob_below)
