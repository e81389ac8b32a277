"""Each release's database opens in this version, and all of its games go on from the buttons that they showed."""

import json
import lzma
from unittest.mock import patch

import discord
import pytest

from bot.cli.doctor import examine
from bot.engine.seating import needed
from bot.simulator.demo import Players
from bot.simulator.server import simulated
from bot.store.vault import Vault
from bot.ui.controls import Control
from bot.ui.layout import button, message, rows
from tests import campaigns
from tests.club import Club, Member
from tests.release.keep import KEPT, MISSIONS, go_to


class Upgraded(Club):
    """The server, channels and people that the database was made with."""

    async def move_in(self, places):
        self.places, self.channels = places, {}
        self.guild = self.server.guild = self.env.create_guild("Kept", id=places["server"])
        for name, each in places["channels"].items():
            with patch.object(self.env.backend, "snowflake", return_value=each["id"]):
                self.channels[name] = self.guild.create_text_channel(name)
        self.server.players = []
        for name, number in places["users"].items():
            with patch.object(self.env.backend, "snowflake", return_value=number):
                self.server.players.append(self.guild.add_member(self.env.create_user(name)))
        self.members = [Member(actor, self.channel) for actor in self.server.players]
        await self.wait(0.25)

    async def press_an_old_button(self, member, kind):
        old = next(each for each in self.places["channels"][self.channel.name]["controls"] if each.startswith(kind))
        view = message(*rows([button("Old", Control.parse(old))])).view
        sent = await self.server.bot.get_partial_messageable(self.channel.id).send(view=view)
        await member.actor.click(sent, custom_id=old)


@pytest.fixture(params=sorted(each.name for each in KEPT.iterdir()))
async def upgraded(request, database_file):
    kept, vault = KEPT / request.param, Vault(database_file, database_file.with_name("backups"))
    database_file.write_bytes(lzma.decompress((kept / "games.sqlite3.xz").read_bytes()))
    vault.prepare(discord.utils.utcnow())
    places = json.loads((kept / "games.json").read_text())
    async with simulated(database_file) as server:
        server.env.backend.advance_clock(max(0, places["at"] - server.env.now().timestamp()))
        await (club := Upgraded(server)).move_in(places)
        yield club
        server.raise_errors()


@pytest.mark.parametrize("name", [*MISSIONS, "dangerous-wonders"])
async def test_a_question_is_answered_and_its_game_played_on_and_rewound(upgraded, name):
    go_to(upgraded, upgraded.channels[name])
    before = await upgraded.table()
    [number, *_] = before.game.state.pause.open
    [asked] = (each for each in upgraded.members if each.id == before.party.owner(needed(before.game)[0]).id)
    assert b"Round 1" in upgraded.server.download((await asked.slash("game export")).message.attachments[0])

    await upgraded.press_an_old_button(asked, f"answer:{before.id}:{number}:")
    assert (await upgraded.table()).revision > before.revision
    await upgraded.ann.slash("game status")
    assert (await Players(upgraded.server).play(moves=5)).revision >= before.revision + 6

    turns = await upgraded.ann.slash("game rewind", round=1)
    first = turns.selects[0]["options"][-1]["label"]
    await upgraded.ann.press(await upgraded.ann.choose(turns, "Back to", first), "Rewind")
    assert (await upgraded.table()).game.state.round == 1


async def test_campaigns_a_chronicle_and_settings_go_on(upgraded):
    go_to(upgraded, upgraded.channels["star-spangled-banner"])
    await upgraded.press_an_old_button(upgraded.bob, "keep:")
    assert (await campaigns.campaign(upgraded)).team.page_of("karl").rolls[0].dice
    assert "has begun" in (await upgraded.ann.slash("campaign next")).text

    go_to(upgraded, upgraded.channels["dangerous-wonders"])
    await campaigns.win(upgraded)
    assert len((await campaigns.campaign(upgraded)).team.won) == 2

    go_to(upgraded, upgraded.channels["chronicles"])
    await upgraded.ann.slash("gm status")
    assert "This was not sent yet" in upgraded.last.text
    assert "The janitor did it" in (await upgraded.ann.slash("chronicle log", part="secrets")).text
    await upgraded.press_an_old_button(upgraded.ann, "owed:")
    assert "The GM plays for" in (await upgraded.ann.slash("chronicle log")).text
    await upgraded.ann.slash("gm undo")
    assert "takes back" in upgraded.last.text

    assert "1d8+2" in (await upgraded.bob.slash("saved list")).text
    assert "Berlin" in (await upgraded.bob.slash("reminders")).text
    assert "of 9" in (await upgraded.bob.slash("setup show")).text
    assert "your move" in (await upgraded.cat.slash("tutorial")).text
    assert await upgraded.bob.suggestions("game new", "mission", "street")


@pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda each: each.name)
def test_the_doctor_finds_nothing_wrong_with_it(kept, database_file):
    database_file.write_bytes(lzma.decompress((kept / "games.sqlite3.xz").read_bytes()))
    (vault := Vault(database_file, database_file.with_name("backups"))).prepare(discord.utils.utcnow())
    vault.back_up(discord.utils.utcnow(), "manual")

    assert [each for each in examine(vault) if each.subject != "backup"] == []
