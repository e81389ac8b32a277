from tests.club import labels


class Circle:
    """Ann is the GM. Bob plays Reno, who has a Pistol, and Cat plays Yuka, who has a Baseball Bat."""

    def __init__(self, club):
        self.club, self.gm, self.bob, self.cat = club, *club.members

    async def begin(self):
        await self.gm.slash("chronicle new", title="Ashes")
        for member, archetype, weapon in ((self.bob, "reno", "Pistol"), (self.cat, "yuka", "Baseball Bat")):
            await member.slash("character pick", archetype=archetype)
            await self.tap(member, weapon)
        await self.gm.slash("world mission", kind="supply-run", place="Campus")
        await self.gm.press(await self.gm.slash("gm status"), "Begin it")

    @property
    def channel_text(self):
        """All that anyone in the channel can read, controls included."""
        return "\n".join(str(post.parts) for post in self.club.posts)

    async def table(self):
        return await self.club.server.bot.desk.chronicles.store.latest(self.club.channel.id)

    async def who(self, name):
        return (await self.table()).game[name]

    async def dice(self, faces):
        await self.gm.slash("amend dice", faces=faces)

    async def tap(self, member, label):
        """Press a button of the newest message that has it."""
        post = next(post for post in reversed(self.club.posts) if any(each.startswith(label) for each in labels(post)))
        return await member.press(post, label)
