"""Who sits at a table and which Survivors they play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.content.components import Components
from bot.content.mission import LARGEST_TEAM, Box
from bot.content.names import hint, slug
from bot.engine.game import Game
from bot.services.caller import Caller, RefusedError
from bot.store.party import COMPUTER, Party, Player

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
    return party.with_player(lighter)


def among(party: Party, playable: Sequence[str]) -> Party:
    """Put back the Survivors who can no longer be played."""
    kept = (
        each._replace(survivors=tuple(name for name in each.survivors if name in playable)) for each in party.players
    )
    return replace(party, players=tuple(kept))


def without(party: Party, user: int) -> Party:
    """Return the party after one of several players has left. If they were the host, the next person is."""
    players = tuple(player for player in party.players if player.id != user)
    heir = max((player for player in players if player.id != COMPUTER), key=lambda player: player.present).id
    return Party(heir if user == party.host else party.host, players)


def with_computer(party: Party, survivors: Sequence[str]) -> Party:
    seated = party if party.player(COMPUTER) else replace(party, players=(*party.players, THE_COMPUTER))
    return _given(seated, COMPUTER, survivors)


def dealt(party: Party, survivors: Sequence[str]) -> Party:
    """Give each of these Survivors to whoever has the fewest by then, of those who are there to play them."""
    for survivor in survivors:
        heir = min(party.players, key=lambda each: (not each.present and each.id != COMPUTER, len(each.survivors)))
        party = _given(party, heir.id, [survivor])
    return party


def inherited(game: Game, party: Party, survivors: Sequence[str]) -> Party:
    """Share a leaver's Survivors among their teammates. With none left, the computer takes them."""
    for survivor in survivors:
        mates = tuple(each for each in party.players if not party.opposes(game, each.id, survivor))
        heir = dealt(replace(party, players=mates), [survivor]).owner(survivor) if mates else None
        party = party.with_player(heir) if heir else with_computer(party, [survivor])
    return party


def handed(party: Party, survivors: Sequence[str], heir: Player) -> Party:
    """Give Survivors to a player, old or new. Whoever is left with none gives up their chair, and the host's role."""
    giver = party.owner(survivors[0])
    kept = giver._replace(survivors=tuple(name for name in giver.survivors if name not in survivors))
    players = list(party.with_player(kept).players)
    if not party.player(heir.id):
        players.insert(len(players) if kept.survivors else players.index(kept), heir)
    party = _given(replace(party, players=tuple(players)), heir.id, survivors)
    if kept.survivors:
        return party
    if party.people == [kept]:
        raise RefusedError("That would leave the computer playing alone. Keep a Survivor, or use /game end.")
    return without(replace(party, host=heir.id) if party.host == giver.id and heir.id != COMPUTER else party, giver.id)


def reseated(game: Game, before: Party, party: Party) -> Game:
    """Move Survivors who changed hands to their new player's seat, which decides turn order and who is asked."""
    game = game.fork()
    figures = game.state.figures
    seat_of = {each.id: figures[each.survivors[0]].seat for each in before.players if party.player(each.id)}
    for player in party.players:
        vacated = [figures[name].seat for name in player.survivors if figures[name].seat not in seat_of.values()]
        seat = seat_of.setdefault(player.id, next(iter(vacated), max(figure.seat for figure in figures.values()) + 1))
        for name in player.survivors:
            figures[name].seat = seat
    return game


def _given(party: Party, user: int, survivors: Sequence[str]) -> Party:
    players = (
        player._replace(survivors=(*player.survivors, *survivors)) if player.id == user else player
        for player in party.players
    )
    return replace(party, players=tuple(players))


def _most(box: Box) -> int:
    return min(LARGEST_TEAM, len(box.playable))
