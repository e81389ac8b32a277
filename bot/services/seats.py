"""Who sits at a table and which Survivors they play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.content.components import Components
from bot.content.mission import LARGEST_TEAM, Box
from bot.content.names import hint, slug
from bot.engine.game import Game
from bot.services.caller import Caller, RefusedError
from bot.store.table import COMPUTER, Party, Player

THE_COMPUTER = Player(COMPUTER, "Computer")


def survivor_named(components: Components, typed: str, among: Sequence[str] | None = None) -> str:
    among = list(components.survivor) if among is None else among
    if slug(typed) not in among:
        names = (components.survivor[survivor].name for survivor in among)
        raise RefusedError(f"There is no Survivor called '{typed}' here. {hint(typed, names)}")
    return slug(typed)


def joined(party: Party, newcomer: Player, box: Box) -> Party:
    if party.player(newcomer.id):
        return party
    if party.spoken_for >= _most(box):
        raise RefusedError(f"All {_most(box)} Survivors are spoken for. Ask someone who has several to put one back.")
    return replace(party, players=(*party.players, newcomer))


def picked(party: Party, caller: Caller, survivor: str, box: Box) -> Party:
    name = box.components.survivor[survivor].name
    if survivor in party.taken:
        owner = party.owner(survivor)
        raise RefusedError(f"{name} is already {'yours' if owner.id == caller.user else f'played by {owner.name}'}.")
    party = _given(joined(party, Player(caller.user, caller.name), box), caller.user, [survivor])
    if party.spoken_for > _most(box):
        raise RefusedError("That would leave another player without a Survivor. Put one of yours back first.")
    return party


def put_back(party: Party, caller: Caller, survivor: str, box: Box) -> Party:
    name = box.components.survivor[survivor].name
    if survivor not in party.taken:
        raise RefusedError(f"{name} is already free.")
    owner = party.owner(survivor)
    if owner.id != caller.user:
        raise RefusedError(f"{name} is played by {owner.name}. Pick a Survivor who is free.")
    lighter = owner._replace(survivors=tuple(other for other in owner.survivors if other != survivor))
    return replace(party, players=tuple(lighter if player is owner else player for player in party.players))


def without(party: Party, user: int) -> Party:
    """Return the party after one of several players has left. If they were the host, the next person is."""
    players = tuple(player for player in party.players if player.id != user)
    heir = next(player.id for player in players if player.id != COMPUTER)
    return Party(heir if user == party.host else party.host, players)


def filled(party: Party, box: Box) -> Party:
    """Deal out free Survivors until the team is whole and every player has one."""
    free = [survivor for survivor in box.playable if survivor not in party.taken]
    return dealt(party, free[: max(len(box.team), party.spoken_for) - len(party.taken)])


def with_computer(party: Party, survivors: Sequence[str]) -> Party:
    seated = party if party.player(COMPUTER) else replace(party, players=(*party.players, THE_COMPUTER))
    return _given(seated, COMPUTER, survivors)


def dealt(party: Party, survivors: Sequence[str]) -> Party:
    """Give each of these Survivors to whoever has the fewest by then."""
    for survivor in survivors:
        party = _given(party, min(party.players, key=lambda player: len(player.survivors)).id, [survivor])
    return party


def reseated(game: Game, party: Party, survivors: Sequence[str]) -> Game:
    """Move Survivors who changed hands to their new player's seat, which decides turn order and who is asked."""
    game = game.fork()
    for name in survivors:
        game.state.figures[name].seat = game.state.figures[party.owner(name).survivors[0]].seat
    return game


def _given(party: Party, user: int, survivors: Sequence[str]) -> Party:
    players = (
        player._replace(survivors=(*player.survivors, *survivors)) if player.id == user else player
        for player in party.players
    )
    return replace(party, players=tuple(players))


def _most(box: Box) -> int:
    return min(LARGEST_TEAM, len(box.playable))
