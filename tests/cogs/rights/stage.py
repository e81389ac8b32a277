"""One server with everyone in their roles, whose database can be put back to any scene."""

import sqlite3
from typing import NamedTuple

import discord

from bot.simulator.screen import Screen
from bot.ui.controls import Kind
from bot.ui.layout import button, message, option, rows, select
from tests.club import Club, Member


class Answer(NamedTuple):
    """What someone was told: its text, and `everything` with the controls and files too."""

    text: str = ""
    everything: str = ""

    @property
    def refused(self):
        return self.text.startswith("⚠️")


class Stage(Club):
    """Ann is the `host` or GM. Bob is the `owner` of the Survivor in question, and Cat the `other` player or rival.

    The `warden` has Manage Messages in one channel of their own, and the `foreigner` administers another server.
    """

    def __init__(self, server, file):
        server.channel = server.guild.create_text_channel("hall")  # the usual one allows no threads
        super().__init__(server)
        self._file, self._scenes = sqlite3.connect(file), {}
        abroad = self.env.create_guild("Abroad")
        admins = abroad.create_role("Admins", permissions=discord.Permissions(administrator=True))
        foreigner = abroad.add_member(self.env.create_user("Zed"), roles=[admins])
        self.next_door = self.guild.create_text_channel("next-door")
        self.cast = {
            "host": self.ann,
            "owner": self.bob,
            "other": self.cat,
            "onlooker": self.newcomer("Dee"),
            "moderator": self.moderator(),
            "foreigner": Member(foreigner, abroad.create_text_channel("abroad")),
        }
        warden = self.newcomer("Wen").actor
        own = {warden: discord.PermissionOverwrite(manage_messages=True)}
        self.cast["warden"] = Member(warden, self.guild.create_text_channel("nook", overwrites=own))

    @property
    def desk(self):
        return self.server.bot.desk

    def stored(self):
        """Return every row, but for which rules have been explained: a refused player's panel may teach one."""
        tables = self._file.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'lessons'")
        return {name: self._file.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables.fetchall()}

    async def set(self, scene):
        """Bring the database to where these steps lead. Each is played once, and copied from then on."""
        if scene not in self._scenes:
            if scene:
                await self.set(scene[:-1])
                await scene[-1](self)
            self._file.backup(copy := sqlite3.connect(":memory:"))
            self._scenes[scene] = copy, self.stored()
        copy, stored = self._scenes[scene]
        if self.stored() != stored:
            played = self._channels_played()
            copy.backup(self._file)
            games = self.desk.tables.games  # a restart would drop its caches too, but slowly
            games.forget(*played, *self._channels_played())
            games.profiles.forget()

    def _channels_played(self):
        return [channel for (channel,) in self._file.execute("SELECT channel_id FROM games")]

    def close(self):
        for file in (self._file, *(copy for copy, _ in self._scenes.values())):
            file.close()

    async def command(self, member, name, given):
        """An option that takes a member, a channel or a role is given as a function of the stage and its user."""
        options = {key: each(self, member) if callable(each) else each for key, each in given.items()}
        return self.answer(await member.actor.slash(member.channel, name, **options))

    async def click(self, member, control, form=None):
        """Put a control where this member can reach it, even one that only a private message has, and use it."""
        if control.kind in (Kind.ROLL, Kind.ODDS):  # these read their roll from the message
            shown = (await member.aloud("roll", dice="2d6")).message
            return self.answer(await member.actor.click(shown, custom_id=control.id))
        channel = self.server.bot.get_partial_messageable(member.channel.id)
        if control.kind is Kind.DRAFT:  # the one select that is read as more than its value
            field, chosen = control.value.split("/")
            menu = select(field, control._replace(value=field), [option(chosen, chosen)])
            result = await member.actor.select(await channel.send(view=message(menu).view), [chosen])
        else:
            shown = await channel.send(view=message(*rows([button("Press", control)])).view)
            result = await member.actor.click(shown, custom_id=control.id)
        return self.answer(await member.actor.submit_modal(result, form) if result.modal else result)

    def answer(self, result):
        sent = result.followups[-1] if result.followups else result.response
        if sent is None:
            return Answer()
        screen = Screen(sent.message)
        files = (each for each in sent.message.attachments if not each.filename.endswith(".png"))
        return Answer(screen.text, "".join([str(screen.parts), *(self.server.download(f).decode() for f in files)]))
