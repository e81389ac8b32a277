"""Writes this version's files under `kept/`: its commands, and a database with every kind of game in mid-play.

`make release-files` runs it. The files of a version that has been released are never written again.
"""

import asyncio
import json
import lzma
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.autoplay.player import choose
from bot.rules.stakes import Chore
from bot.simulator.demo import Players
from bot.simulator.server import simulated
from bot.store.profiles import Ask
from bot.store.vault import Vault
from tests import campaigns
from tests.club import Club, Member
from tests.cogs.chronicles.conftest import Circle
from tests.content.groups import STREET, text

KEPT = Path(__file__).with_name("kept")
MISSIONS = {"second": "dead-air", "undead-or-alive": "noon-express", "classic": "milk-run"}
_LIMITS = ("type", "required", "min_value", "max_value", "min_length", "max_length", "channel_types")


def signatures(payload):
    """Return what each command takes, and where. Descriptions are free to change."""

    def leaves(part, name):
        groups = [each for each in part.get("options", ()) if each["type"] in (1, 2)]
        return [leaf for each in groups for leaf in leaves(each, f"{name} {each['name']}")] or [(name, part)]

    def takes(option):
        given = {key: option[key] for key in _LIMITS if option.get(key) not in (None, []) and option[key] is not False}
        return given | ({"choices": [each["value"] for each in option["choices"]]} if option.get("choices") else {})

    return {
        name: {
            "where": [f"{key} {each}" for key in ("contexts", "integration_types") for each in command[key]],
            "options": {option["name"]: takes(option) for option in leaf.get("options", ())},
        }
        for command in payload
        for name, leaf in leaves(command, command["name"])
    }


def go_to(club, channel):
    club.channel = club.server.channel = channel
    club.ann, club.bob, club.cat = club.members = [Member(each.actor, channel) for each in club.members]


async def _play_to_a_question(club):
    players = Players(club.server)
    while not ((table := await club.table()).game.state.pause and table.game.state.round > 1):
        await players.make(table, table.game, choose(table.game))


async def _one_off(club, mission):
    await club.ann.slash("game new", mission=mission)
    for member in (club.bob, club.cat):
        await member.slash("game join")
    await club.ann.slash("game start")
    await _play_to_a_question(club)


async def _between_missions(club):
    await campaigns.begin(club)
    await campaigns.win(club, campaigns.holding("karl", "chainsaw"))


async def _in_a_second_mission(club):
    await club.ann.slash("campaign new", story="dangerous-wonders")
    await club.bob.slash("game join")
    await club.ann.slash("game start")
    await campaigns.win(club)
    await club.ann.slash("campaign next")
    await _play_to_a_question(club)
    await club.bob.slash("plan", intent="Hold the bridge")


async def _in_a_fight(club):
    await Circle(club).begin()
    await club.ann.slash("gm note", text="The janitor did it")
    await club.ann.slash("encounter zombies", kind="walker", count=3)


async def _fill(club):
    """Play, and return what a later version needs to find its way in."""
    for member in club.members:
        for chore in Chore:
            await club.server.bot.desk.preferences.order(club.caller(member), chore, Ask.ALWAYS)
    scenes = {name: lambda club, mission=mission: _one_off(club, mission) for name, mission in MISSIONS.items()}
    scenes |= {"dangerous-wonders": _in_a_second_mission, "star-spangled-banner": _between_missions}
    channels = {}
    for name, scene in (scenes | {"chronicles": _in_a_fight}).items():
        go_to(club, club.guild.create_text_channel(name))
        await scene(club)
        controls = [each["custom_id"] for each in club.last.buttons]
        controls += [each["custom_id"] + each["options"][0]["value"] for each in club.last.selects]
        channels[name] = {"id": club.channel.id, "controls": controls}
    await club.bob.slash("saved add", name="Sword", dice="1d8+2")
    await club.bob.slash("reminders", time_zone="Berlin")
    await club.cat.slash("tutorial")
    await (moderator := club.moderator()).slash("setup cap", games=9)
    await moderator.slash("mission upload", file=("street.yaml", text(STREET).encode()))
    club.env.inject_error("*", "/channels/*", status=503, times=None)
    await club.ann.slash("gm say", text="This was not sent yet")
    users = {each.actor.name: each.id for each in club.members}
    return {"at": club.env.now().timestamp(), "server": club.guild.id, "users": users, "channels": channels}


async def _play(file):
    async with simulated(file, (), map(str, count()).__next__) as server:
        server.guild = server.env.create_guild("Kept")  # so that its ids are none that the simulator starts with
        server.players = [server.guild.add_member(server.env.create_user(name)) for name in ("Ann", "Bob", "Cat")]
        places = await _fill(Club(server))
        commands = signatures(server.bot.tree.payload())
        server.raise_errors()
    return places, commands


def main():
    (folder := KEPT / version("zombicide-bot")).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        file, copy = Path(scratch, "live.sqlite3"), Path(scratch, "copy.sqlite3")
        places, commands = asyncio.run(_play(file))
        Vault(file, Path(scratch)).copy_to(copy)
        (folder / "games.sqlite3.xz").write_bytes(lzma.compress(copy.read_bytes()))
    (folder / "games.json").write_text(json.dumps(places, indent=1) + "\n")
    lines = (f"{json.dumps(name)}: {json.dumps(command)}" for name, command in sorted(commands.items()))
    (folder / "commands.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
