"""Changing the pace, pausing and resuming: of the channel's game or, between missions, of its campaign."""

from collections.abc import Callable
from dataclasses import replace

from bot.content.mission import Box
from bot.engine.agenda import Outcome
from bot.engine.events import Announced
from bot.pacing.paces import Pace, Pacing
from bot.pacing.waits import Wait
from bot.rules.classic import competitive
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns import keeper
from bot.services.campaigns.notices import moved_on, updated
from bot.services.lobby import update_lobby
from bot.services.moves import Moves
from bot.services.tables import Tables, require_host, require_player, started
from bot.store.table import Table


class Tempo:
    """Each method returns what was announced."""

    def __init__(self, tables: Tables, campaigns: keeper.Keeper) -> None:
        self._tables = tables
        self._campaigns = campaigns

    async def set(self, caller: Caller, pace: Pace | None, compact: bool | None, game: int | None = None) -> str:
        """Change whichever of the two is given."""

        def changed(old: Pacing, box: Box) -> tuple[Pacing, str]:
            new = Pacing(pace or old.pace, old.compact if compact is None else compact)
            if new == old:
                raise RefusedError(f"Nothing was changed. The pace is {in_words(old, box)}.")
            return new, f"{caller.name} set the pace to {in_words(new, box)}."

        if game is None and await self._campaigns.is_between_missions(caller):
            async with self._campaigns.hold(caller) as campaign:
                keeper.require_host(campaign, caller, "change the pace")
                pacing, news = changed(campaign.pacing, campaign.story.box)
                await self._campaigns.commit(updated(caller, replace(campaign, pacing=pacing), [news], news))
                return news
        async with self._tables.hold(caller, game) as table:
            require_host(table, caller, "change the pace")
            pacing, news = changed(table.pacing, table.scenario.box)
            await self._pace_game(caller, table, pacing, news)
            return news

    async def pause(self, caller: Caller) -> str:
        news = f"{caller.name} has paused the game."

        def paused(wait: Wait) -> Wait:
            if wait.paused:
                raise RefusedError(f"{wait.paused} /game resume goes on with it.")
            return replace(wait, paused=news)

        return await self._switch(caller, None, paused, Announced(news, "⏸️"))

    async def resume(self, caller: Caller, game: int | None = None) -> str:
        def resumed(wait: Wait) -> Wait:
            if not wait.paused:
                raise RefusedError("The game is not paused.")
            return wait.afresh(caller.at.timestamp())

        return await self._switch(caller, game, resumed, Announced(f"{caller.name} has resumed the game.", "▶️"))

    async def _switch(self, caller: Caller, game: int | None, switch: Callable[[Wait], Wait], news: Announced) -> str:
        if game is None and await self._campaigns.is_between_missions(caller):
            async with self._campaigns.hold(caller) as campaign:
                keeper.require_player(campaign, caller)
                changed = replace(campaign, wait=switch(campaign.wait))
                if changed.wait.paused:
                    await self._campaigns.commit(updated(caller, changed, [news.text], news.text))
                else:  # posted afresh, to ping those who are needed
                    await self._campaigns.commit(moved_on(caller, campaign, changed, [news.text], news.text))
                return news.text
        async with self._tables.hold(caller, game) as table:
            if not caller.moderator:
                require_player(table, caller.user)
            started(table)
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, wait=switch(table.wait))
            moves.tell(news)
            await moves.commit("pause" if moves.table.wait.paused else "resume")
            return news.text

    async def _pace_game(self, caller: Caller, table: Table, pacing: Pacing, news: str) -> None:
        changed = replace(table, pacing=pacing)
        if table.game is None:
            await update_lobby(self._tables, caller, table, ("pace", *pacing), changed=changed)
            return
        moves, game = await Moves.of(self._tables, caller, table), table.game.fork()
        game.state.free_order = changed.free_order
        players = tuple(player._replace(missed=player.missed * pacing.pace.covers) for player in table.party.players)
        moves.table = replace(changed, party=replace(table.party, players=players))
        moves.add(Outcome(game, [Announced(news, "⏱️")], {}))
        await moves.commit("pace", *pacing)


def in_words(pacing: Pacing, box: Box) -> str:
    return f"{pacing.pace.title()}: {summary(pacing.pace, box)}" + "; one message a round" * pacing.compact


def summary(pace: Pace, box: Box) -> str:
    return pace.summary.replace("any order", "printed turn order") if competitive.NAME in box.rules else pace.summary
