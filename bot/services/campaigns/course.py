"""A campaign's course: opening it, going on to each mission, and ending it."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace

from bot.campaign import entries, state
from bot.campaign.entries import EntryError
from bot.campaign.state import Campaign
from bot.campaign.story import Story
from bot.campaign.team import Page, Team
from bot.content.names import listed, slug
from bot.engine.events import Announced
from bot.pacing.paces import USUAL, Pacing
from bot.render.campaign import history
from bot.services import posts, seats
from bot.services.caller import Caller, RefusedError, refusing
from bot.services.campaigns.checklist import finished
from bot.services.campaigns.keeper import Keeper, Shown, is_host, person, require_host, require_player
from bot.services.campaigns.notices import moved_on, updated
from bot.services.hosting.admission import require_room
from bot.services.lobby import begin, new_lobby, require_free
from bot.services.setting_up import set_up
from bot.services.tables import entry, once
from bot.store.party import Party, Player
from bot.store.table import Chapter, Table


class Course:
    """`new_seed` gives each campaign and each of its games a secret."""

    def __init__(self, keeper: Keeper, new_seed: Callable[[], str]) -> None:
        self._keeper = keeper
        self._games = keeper.tables.games
        self._new_seed = new_seed

    async def blank(self, caller: Caller, story: Story, *, ironman: bool, sheets_only: bool) -> Campaign:
        """Return a campaign that is not stored yet, if the channel has room for one. The caller holds its lock."""
        current = await self._keeper.store.latest(caller.channel)
        if current and current.live:
            raise RefusedError(
                f"{current.story.outline.title} is already on in this channel. Finish it, have {current.host.name} "
                "use /campaign end, or start yours in another channel or a thread."
            )
        if current and current.may_replay:
            raise RefusedError(
                f"{current.story.outline.title} was lost here, but {current.host.name} may still replay it. "
                "Give that up first with /campaign end, or start yours in another channel or a thread."
            )
        await require_room(self._keeper.tables, caller)
        host, seed, own = person(caller), self._new_seed(), None if story.is_shipped else story
        return Campaign(0, caller.guild, caller.channel, story.id, host, seed, ironman, sheets_only, own=own)

    async def open(self, caller: Caller, story: Story, *, ironman: bool = False, pacing: Pacing = USUAL) -> Table:
        """Open the first mission's lobby, where players join and pick Survivors for the whole campaign."""
        async with self._keeper.tables.lock(caller.channel):
            campaign = replace(await self.blank(caller, story, ironman=ironman, sheets_only=False), pacing=pacing)
            require_free(await self._games.latest(caller.channel))
            party = Party(caller.user, (Player(caller.user, caller.name),))
            table, scenes = new_lobby(caller, _table(campaign, campaign.open_missions[0], party))

            def write(transaction: sqlite3.Connection, stored: Table) -> None:
                change = updated(caller, replace(campaign, game=stored.id), [f"{caller.name} opened the campaign."])
                self._keeper.store.write(transaction, change)

            with once():
                return await self._games.create(table, entry(caller, ("new", table.scenario.box.id)), scenes, write)

    async def open_sheets(
        self, caller: Caller, story: Story, survivors: str = "", *, ironman: bool = False
    ) -> Campaign:
        """Start keeping sheets for a group that plays with the real box."""
        async with self._keeper.tables.lock(caller.channel):
            blank = await self.blank(caller, story, ironman=ironman, sheets_only=True)
            with refusing(EntryError):
                team = entries.team(blank.box, entries.split(survivors) if survivors else blank.box.team)
            campaign = replace(blank, team=Team(tuple(Page(number, name) for number, name in enumerate(team, 1))))
            campaign = state.began(campaign, campaign.open_missions[0])
            return await self._keeper.commit(moved_on(caller, blank, campaign, [f"{caller.name} opened the campaign."]))

    async def go_on(self, caller: Caller, typed: str | None = None, shown: Shown | None = None) -> Campaign:
        """Start the next mission, or replay a lost one. Only the host may while others have something left to do."""
        async with self._keeper.hold(caller, shown) as campaign:
            mission = _next_mission(campaign, caller, typed)
            if not campaign.sheets_only:
                require_free(await self._games.latest(caller.channel), "and then go on with the campaign")
            ready = finished(campaign, mission)
            party = _party(ready)
            if ready != campaign:  # by itself a harmless change, so the interaction is logged with the start
                aside = caller._replace(interaction=None)
                change = updated(aside, ready, history.chores(ready, campaign.team))
                ready = await self._keeper.commit(change._replace(notices=change.notices[:1]))  # nobody need be nudged
            if ready.sheets_only:
                told = [f"{history.mission_name(ready, mission)}, began."]
                return await self._keeper.commit(moved_on(caller, ready, state.began(ready, mission), told))
            table = _table(ready, mission, party)
            await begin(self._keeper.tables, caller, table, party, self._new_seed(), ready.team.sheets)
            return await self._keeper.read(caller)

    async def check_end(self, caller: Caller) -> Campaign:
        """Refuse now what `end` would refuse, before anyone is asked to confirm."""
        async with self._keeper.hold(caller) as campaign:
            require_host(campaign, caller, "end the campaign")
            return campaign

    async def end(self, caller: Caller, campaign_id: int) -> None:
        """End a campaign for good, and its game with it."""
        async with self._keeper.hold(caller) as campaign:
            await self._keeper.meant(caller, campaign_id)
            require_host(campaign, caller, "end the campaign")
            news, table = Announced(f"{caller.name} has ended the campaign."), await self._games.latest(caller.channel)
            change = moved_on(caller, campaign, replace(campaign, status="ended", game=None, earned=()), [news.text])
            if not (table and table.live and table.chapter):
                await self._keeper.commit(change)
                return
            await self._games.save(
                table,
                replace(table, status="ended"),
                [entry(caller, ("end",), [news])],
                [posts.closed(table, news)],
                lambda transaction, _: self._keeper.store.write(transaction, change),
            )


def _next_mission(campaign: Campaign, caller: Caller, typed: str | None) -> str:
    story = campaign.story
    if campaign.status == "lobby":
        raise RefusedError(f"The first mission's lobby is open. {campaign.host.name} starts it with /game start.")
    if campaign.status == "playing":
        raise RefusedError(f"{story.title(campaign.mission)} is being played. The next mission comes after it.")
    require_player(campaign, caller)
    if campaign.status == "lost":
        require_host(campaign, caller, "replay a mission that lost the campaign")
    if campaign.waited_for and not is_host(campaign, caller):
        absent = listed(dict.fromkeys(campaign.keeper(page).name for page in campaign.waited_for))
        raise RefusedError(f"The checklist still waits for {absent}. The host or a moderator can finish it.")
    for mission in campaign.open_missions:
        if typed is None or slug(typed) in (mission, slug(story.title(mission))):
            return mission
    raise RefusedError(
        f"'{typed}' cannot be played next. Choose {listed(map(story.title, campaign.open_missions), 'or')}."
    )


def _party(campaign: Campaign) -> Party:
    """Seat the holders of the living Survivors' sheets, in the order of their first."""
    players: dict[int, Player] = {}
    for page in campaign.team.living:
        holder = campaign.keeper(page) if campaign.sheets_only else page.holder
        player = Player(*holder) if holder else seats.THE_COMPUTER
        player = players.get(player.id, player)
        players[player.id] = player._replace(survivors=(*player.survivors, page.survivor))
    party = Party(campaign.host.id, tuple(players.values()))
    if not party.people:
        raise RefusedError("Nobody holds a living Survivor's sheet. Take one from the computer, or use /campaign end.")
    return party if party.player(party.host) else replace(party, host=party.people[0].id)


def _table(campaign: Campaign, mission: str, party: Party) -> Table:
    story, team = campaign.story, campaign.team
    chapter = Chapter(
        story.outline.title, story.number(mission), len(story.missions), campaign.ironman, tuple(story.so_far(team))
    )
    chapter = chapter._replace(achievements=team.achievements, won=team.won)
    scenario = set_up(story.missions[mission], campaign.options)
    return Table(0, campaign.guild, campaign.channel, scenario, party, chapter=chapter, pacing=campaign.pacing)
