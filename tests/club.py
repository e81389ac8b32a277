"""Plays through the real cogs on the simulated Discord, and reads what comes back."""

from dataclasses import replace
from itertools import product

import discord

from bot.engine.agenda import Outcome
from bot.pacing.paces import HOUR, Pace, Pacing
from bot.rules.stakes import Chore
from bot.services.moves import Moves
from bot.simulator.screen import Screen
from bot.store.party import Party, Player
from bot.store.profiles import Ask


def reply(result):
    """Return the private answer to an interaction."""
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    return Screen(answer.message)


def announcement(result):
    assert not result.response.ephemeral
    return Screen(result.response.message)


def labels(screen):
    return [button["label"] for button in screen.buttons]


def options(screen, placeholder):
    """Return the descriptions of a select's options, by label."""
    return {option["label"]: option.get("description") for option in _select(screen, placeholder)["options"]}


def _select(screen, placeholder):
    [select] = (select for select in screen.selects if select["placeholder"].startswith(placeholder))
    return select


class Member:
    """Someone in the channel. Each method returns the private answer that they get."""

    def __init__(self, actor, channel):
        self.actor, self.channel = actor, channel
        self.id, self.mention = actor.id, actor.mention

    async def slash(self, command, /, **given):
        return reply(await self.actor.slash(self.channel, command, **given))

    async def aloud(self, command, /, **given):
        """Use a command whose answer everyone sees."""
        return announcement(await self.actor.slash(self.channel, command, **given))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in choices}

    async def press(self, screen, label):
        """Press the one button whose label starts this way. With no private answer, return None."""
        [button] = (button for button in screen.buttons if button["label"].startswith(label))
        result = await self.actor.click(screen.message, custom_id=button["custom_id"])
        return reply(result) if result.followups or (result.response and result.response.ephemeral) else None

    async def choose(self, screen, placeholder, label):
        result = await self.pick(screen, placeholder, label)
        return reply(result)

    async def pick(self, screen, placeholder, label):
        select = _select(screen, placeholder)
        [value] = (option["value"] for option in select["options"] if option["label"].startswith(label))
        return await self.actor.select(screen.message, [value], custom_id=select["custom_id"])


class Club:
    """A server where Ann, Bob and Cat play."""

    def __init__(self, server):
        self.server, self.env, self.guild, self.channel = server, server.env, server.guild, server.channel
        self.ann, self.bob, self.cat = self.members = [Member(actor, self.channel) for actor in server.players]
        self.expected_errors = 0

    @property
    def posts(self):
        return self.server.posts()

    @property
    def last(self):
        return self.server.last_post()

    @property
    def pings(self):
        """Who each new public message has notified, in order."""
        sent = (request for request in self.env.http_requests if request.method == "POST")
        bodies = (request.json for request in sent if request.path.endswith("/messages"))
        return [
            [int(user) for user in body["allowed_mentions"].get("users", ()) if f"<@{user}>" in str(body["components"])]
            for body in bodies
        ]

    def newcomer(self, name, **how):
        return Member(self.guild.add_member(self.env.create_user(name), **how), self.channel)

    def moderator(self, name="Mo"):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        return self.newcomer(name, roles=[role])

    def caller(self, member, interaction=None):
        return self.server.caller(member.actor, interaction)

    async def table(self):
        return await self.server.table()

    async def figure(self, survivor):
        return (await self.table()).game.state.figures[survivor]

    async def sit_down(self, position, pace=Pace.LIVE, compact=False, fussy=True):
        """Make a test position the channel's game, with Ann, Bob and Cat in its seats.

        Unless a test is about standing orders they are `fussy`, and make every routine choice but splits.
        """
        desk, caller, figures = self.server.bot.desk, self.caller(self.ann), position.state.figures.values()
        hands = (tuple(figure.id for figure in figures if figure.seat == seat) for seat in range(len(self.members)))
        players = (Player(each.id, each.actor.name, own) for each, own in zip(self.members, hands, strict=True) if own)
        for member, chore in product(
            self.members * fussy, (Chore.WOUNDS, Chore.REROLLS, Chore.TARGETS, Chore.REACTIONS)
        ):
            await desk.preferences.order(self.caller(member), chore, Ask.ALWAYS)
        table = await desk.lobby.open(caller, position.game.scenario, pacing=Pacing(pace, compact))
        moves = await Moves.of(desk.tables, caller, table)
        moves.table = replace(table, party=Party(self.ann.id, tuple(players)))
        position.state.free_order = table.free_order
        moves.add(Outcome(position.game, [], {}))
        await moves.commit("start")
        await self.ann.slash("game status")  # any command has the courier catch up

    async def wait(self, hours, running=True):
        await self.server.pass_time(hours * HOUR, running=running)

    async def restart(self):
        await self.server.restart()
