"""Seats and the host's role changing hands."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.campaign.team import Person
from bot.content.names import listed
from bot.engine.events import Announced
from bot.services import seats
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns import keeper
from bot.services.campaigns.notices import updated
from bot.services.lobby import update_lobby
from bot.services.moves import Moves
from bot.services.orders import candidates
from bot.services.tables import Tables, require_player, started
from bot.store.party import COMPUTER, Player
from bot.store.table import Table


class Handover:
    """A player hands on what is theirs, and the host anything. So may anyone, for a player who has stopped coming."""

    def __init__(self, tables: Tables, campaigns: keeper.Keeper) -> None:
        self._tables = tables
        self._campaigns = campaigns

    async def seat(
        self,
        caller: Caller,
        to: Person | None,
        survivor: str | None = None,
        user: int | None = None,
        gone: Collection[int] = (),
    ) -> str:
        """Give one Survivor, or else all of a user's or the caller's, to a person or else the computer, for good."""
        async with self._tables.hold(caller) as table:
            game, party = started(table), table.party
            named = (
                [name for name in candidates(table, caller.user, survivor) if name in party.taken] if survivor else []
            )
            owner = party.owner(named[0]) if named else None if survivor else party.player(user or caller.user)
            if owner is None:
                raise RefusedError("Name a player of this game, or a Survivor whom someone plays.")
            _require_say_over(table, caller, owner, gone)
            heir = (party.player(to.id) or Player(*to)) if to else seats.THE_COMPUTER
            given = named or list(owner.survivors)
            if heir.id == owner.id:
                raise RefusedError(f"{owner.name} plays {listed(map(game.name, given))} already.")
            _require_fair(table, caller, owner, heir, given, gone)
            party = seats.handed(party, given, heir)
            news = f"{caller.name} handed {listed(map(game.name, given))} from {owner.name} to {heir.name}."
            news += f" {party.host_name} is now the host." * (party.host != table.party.host)
            moves = await Moves.of(self._tables, caller, table)
            moves.reseat(party, Announced(news))
            await moves.commit("seat", heir.id, *given)
            return news

    async def host(self, caller: Caller, to: Person, gone: Collection[int] = ()) -> str:
        if await self._campaigns.is_between_missions(caller):
            async with self._campaigns.hold(caller) as campaign:
                if not (campaign.wait.idle or campaign.host.id in (*gone, *campaign.wait.away)):
                    keeper.require_host(campaign, caller, "pass that role on")
                keeper.require_player(campaign, caller)
                to, news = _new_host(caller, to, campaign.host.id, campaign.team.people)
                await self._campaigns.commit(updated(caller, replace(campaign, host=to), [news], news))
                return news
        async with self._tables.hold(caller) as table:
            host = table.party.player(table.party.host)
            assert host is not None
            _require_say_over(table, caller, host, [host.id] if host.away else gone)
            to, news = _new_host(caller, to, host.id, table.party.people)
            party = replace(table.party, host=to.id)
            if table.game is None:
                await update_lobby(self._tables, caller, table, ("host", to.id), party)
                return news
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, party=party)
            moves.tell(Announced(news))
            await moves.commit("host", to.id)
            return news


def _require_say_over(table: Table, caller: Caller, player: Player, gone: Collection[int]) -> None:
    if caller.moderator or caller.user in (player.id, table.party.host):
        return
    require_player(table, caller.user)
    if not (player.missed or table.wait.idle or player.id in (*gone, COMPUTER)):
        host = f"the host, {table.party.host_name}, " * (player.id != table.party.host)
        raise RefusedError(f"That is for {player.name}, {host}or a server moderator, until they miss a deadline.")


def _require_fair(
    table: Table, caller: Caller, owner: Player, heir: Player, given: Sequence[str], gone: Collection[int]
) -> None:
    """Nobody gains a seat on another team, or picks who does. A rival can only let the computer take an empty one."""
    game, party = started(table), table.party
    if heir.id != COMPUTER and any(party.opposes(game, heir.id, name) for name in given):
        raise RefusedError(
            f"{heir.name} plays for another team. Name a teammate or a newcomer, or nobody for the computer."
        )
    if not any(party.opposes(game, caller.user, name) for name in given):
        return
    nobodys = all(party.opposes(game, each.id, name) for each in party.people for name in given)
    absent = owner.missed or owner.id in gone or (table.wait.idle and owner.id in party.needed(game))
    if not (nobodys or (heir.id == COMPUTER and absent)):
        raise RefusedError(
            f"{owner.name} is your rival. You can hand their seat only to the computer, once they miss a deadline."
        )


def _new_host(caller: Caller, to: Person, host: int, players: Iterable[Person | Player]) -> tuple[Person, str]:
    """Return them under the name that they play with, since /privacy could not find any other, and the news."""
    if to.id == host:
        raise RefusedError(f"{to.name} is the host already.")
    if not (name := next((each.name for each in players if each.id == to.id), None)):
        raise RefusedError(f"The host has to be one of the players, and {to.name} is not. Give them a Survivor first.")
    news = f"{caller.name} made {name} the host." if to.id != caller.user else f"{name} is now the host."
    return Person(to.id, name), news
