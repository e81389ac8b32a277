"""Who sits at a table and which Survivors they play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.content.components import Components
from bot.content.names import hint, slug
from bot.services.caller import Caller, RefusedError
from bot.store.table import TEAM, Party, Player


def survivor_named(components: Components, typed: str, among: Sequence[str] | None = None) -> str:
    among = list(components.survivor) if among is None else among
    if slug(typed) not in among:
        names = (components.survivor[survivor].name for survivor in among)
        raise RefusedError(f"There is no Survivor called '{typed}' here. {hint(typed, names)}")
    return slug(typed)


def joined(party: Party, caller: Caller) -> Party:
    if party.player(caller.user):
        return party
    if _spoken_for(party) >= TEAM:
        raise RefusedError(f"All {TEAM} Survivors are spoken for. Ask someone who has several to put one back.")
    return replace(party, players=(*party.players, Player(caller.user, caller.name)))


def picked(party: Party, caller: Caller, survivor: str, name: str) -> Party:
    if survivor in party.taken:
        owner = party.owner(survivor)
        raise RefusedError(f"{name} is already {'yours' if owner.id == caller.user else f'played by {owner.name}'}.")
    party = _given(joined(party, caller), caller.user, [survivor])
    if _spoken_for(party) > TEAM:
        raise RefusedError("That would leave another player without a Survivor. Put one of yours back first.")
    return party


def put_back(party: Party, caller: Caller, survivor: str, name: str) -> Party:
    if survivor not in party.taken:
        raise RefusedError(f"{name} is already free.")
    owner = party.owner(survivor)
    if owner.id != caller.user:
        raise RefusedError(f"{name} is played by {owner.name}. Pick a Survivor who is free.")
    lighter = owner._replace(survivors=tuple(other for other in owner.survivors if other != survivor))
    return replace(party, players=tuple(lighter if player is owner else player for player in party.players))


def without(party: Party, user: int) -> Party:
    """Return the party after one of several players has left. If they were the host, the next in order is."""
    players = tuple(player for player in party.players if player.id != user)
    return Party(players[0].id if user == party.host else party.host, players)


def dealt(party: Party, survivors: Sequence[str]) -> Party:
    """Give each of these Survivors to whoever has the fewest by then."""
    for survivor in survivors:
        party = _given(party, min(party.players, key=lambda player: len(player.survivors)).id, [survivor])
    return party


def _given(party: Party, user: int, survivors: Sequence[str]) -> Party:
    players = (
        player._replace(survivors=(*player.survivors, *survivors)) if player.id == user else player
        for player in party.players
    )
    return replace(party, players=tuple(players))


def _spoken_for(party: Party) -> int:
    """Count the Survivors picked, and one for each player who has yet to pick."""
    return sum(max(1, len(player.survivors)) for player in party.players)
