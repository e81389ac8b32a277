"""A whole mission as a real group would play it, and what the real world does to a slow game."""

import pytest
from discord import ChannelType

from bot.autoplay.player import choose
from bot.engine.legal import legal_actions
from bot.engine.seating import needed, up
from bot.rules.editions import shipped
from bot.simulator.demo import Players
from tests.club import Member, labels
from tests.tables import told

# The hour at which each looks in, and the days on which they forget.
HABITS = {"Ann": (2, {6, 7}), "Bob": (8, {3, 12, 13}), "Cat": (14, {1, 9, 12, 13}), "Dan": (20, {2})}
HOURS = 6


class Group:
    def __init__(self, club):
        self.club, self.players = club, Players(club.server)
        self.members = {member.actor.name: member for member in (*club.members, club.newcomer("Dan"))}
        club.server.players.append(self.members["Dan"].actor)
        self.looked_in = set()

    async def look_in(self, member, *, misclick=False):
        """Play all that is waiting for this player, by the buttons. Like most people, they do it once a day."""
        self.looked_in.add(member.id)
        if (await self.club.table()).wait.paused:
            await member.press(self.club.last, "Resume")
        round_ = (await self.club.table()).game.state.round
        while (table := await self.club.table()).live and member.id in table.party.needed(game := table.game):
            if game.state.round != round_ and not game.state.pause:
                break
            own = [
                *table.party.hand(member.id),
                *(q.survivor for q in table.party.questions_for(game, member.id).values()),
            ]
            ready = [figure.id for figure in up(game) if figure.id in own]
            if misclick and ready and (wrong := [*legal_actions(game, ready[0], "noise")]):
                await self.players.make(table, game, wrong[0], member.id)
                assert "took back" in (await member.slash("undo")).text
                assert (await self.club.table()).game.state == game.state
                misclick = False
                continue
            await self.players.make(table, game, choose(game, own), member.id)

    async def check_that_someone_is_named(self, calls_before, pings_before):
        table, posts = await self.club.table(), self.club.posts
        if table.wait.paused:
            assert labels(posts[-1]) == ["Resume"]
            return
        waited_for = {call.user for call in table.wait.active}
        current = next(post for post in reversed(posts) if "⏳" in post.text)
        assert needed(table.game)
        assert waited_for
        assert all(f"<@{user}>" in current.text and table.party.player(user).present for user in waited_for)
        pinged = {user for ping in self.club.pings[pings_before:] for user in ping}
        assert {call.user for call in table.wait.active if call.key not in calls_before} <= pinged | self.looked_in


async def test_four_players_finish_a_mission_over_weeks_of_absences_slips_and_restarts(club):
    group = Group(club)
    await group.players.gather(shipped()["dead-air"])
    ann, bob, cat, dan = group.members.values()

    hours = 0
    while (table := await club.table()).live:
        day, hour = divmod(hours, 24)
        calls, pings, group.looked_in = {call.key for call in table.wait.calls}, len(club.pings), set()
        assert day < 60
        if hour == 0:
            await club.restart()
        if (day, hour) == (3, 0):
            await cat.slash("away", until="5 days")
        if (day, hour) == (5, 0):
            club.guild.remove_member(dan.actor)
        for name, (usual, forgets) in HABITS.items():
            absent = (name == "Cat" and 3 <= day < 8) or (name == "Dan" and day >= 5)
            if hour <= usual < hour + HOURS and day not in forgets and not absent and (day + usual // 12) % 2 == 0:
                await group.look_in(group.members[name], misclick=(name, day) == ("Bob", 4))
        await club.wait(HOURS)
        hours += HOURS
        if (await club.table()).live:
            await group.check_that_someone_is_named(calls, pings)

    story = told(club)
    assert (table.status in ("won", "lost"), hours > 14 * 24) == (True, True)
    for words in (
        "Cat is away",
        "covers for Cat",
        "Cat is back",
        "Dan has left the server",
        "Bob took back",
        "is waiting",
    ):
        assert words in story
    assert [player.id for player in table.party.players] == [ann.id, bob.id, cat.id]


async def test_a_game_saved_in_mid_turn_with_a_reminder_due_outlives_an_upgrade_of_its_mission(club, monkeypatch):
    await club.ann.slash("game new", mission="closing-time")
    await club.bob.press(club.last, "Ned")
    await club.ann.press(club.last, "Quick start")
    await club.bob.slash("move", zone="C5", survivor="ned")
    await club.wait(1)
    await club.wait(10.9)

    monkeypatch.setitem(shipped(), "closing-time", shipped()["evensong"])
    await club.wait(0.5, running=False)
    await club.restart()

    assert ("**Closing Time** is waiting" in club.last.text, club.pings[-1]) == (True, [club.bob.id])
    assert "Ned: your move, 1 Action" in (await club.bob.slash("noise", survivor="ned")).text


@pytest.mark.parametrize("kind", ["public", "private", "forum"])
async def test_a_game_in_a_thread_is_played_rolled_in_and_reminded_after_the_thread_is_archived(club, kind):
    parent = club.guild.create_forum_channel("hall") if kind == "forum" else club.guild.create_text_channel("hall")
    real = club.server.bot.get_channel(parent.id)
    if kind == "forum":
        await real.create_thread(name="ours", content="Game on")
    else:
        await real.create_thread(name="ours", type=ChannelType[f"{kind}_thread"])
    [thread] = parent.threads
    for member in club.members[:2]:
        await club.server.bot.http.add_user_to_thread(thread.id, member.id)
    ann, bob = (Member(member.actor, thread) for member in club.members[:2])
    await ann.slash("game new")
    await bob.slash("game join", survivor="ned")
    await ann.slash("game start")
    assert "🎲" in (await bob.aloud("roll", dice="2d6")).text

    # The simulator lets a message in an archived thread be edited, which Discord does not.
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await club.wait(12)
    panel = await bob.press(club.server.posts(thread)[-1], "Take turn")
    await bob.choose(panel, "Move to", "C5")

    assert club.pings[-2] == [ann.id, bob.id]
    assert "Ned moves: A5 → C5" in club.server.posts(thread)[-1].text
