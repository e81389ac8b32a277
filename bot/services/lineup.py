"""Dealing Survivors out for the start, and who is on which team where a mission has several."""

from dataclasses import replace

from bot.content.mission import LARGEST_TEAM, Box
from bot.rules.classic import teams
from bot.services.caller import RefusedError
from bot.services.seats import THE_COMPUTER, dealt
from bot.store.party import COMPUTER, Party, Player


def team_count(box: Box) -> int:
    given = box.rules.get(teams.NAME)
    return 1 if given is None else teams.Teams.model_validate(given).count


def squads(party: Party, box: Box) -> list[list[Player]]:
    return [[player for player in party.players if player.team == team] for team in range(team_count(box))]


def smallest_team(party: Party, box: Box) -> int:
    sizes = [len(squad) for squad in squads(party, box)]
    return sizes.index(min(sizes))


def switched(party: Party, user: int, team: int, box: Box) -> Party:
    player = party.player(user)
    if player is None or not 0 <= team < team_count(box):
        raise RefusedError("There is no such team. Choose one from the lobby's list.")
    return party.with_player(player._replace(team=team))


def lined_up(party: Party, box: Box) -> Party:
    """Return the party seated team by team, with teams of one size dealt out. One person alone plays them all."""
    count, free = team_count(box), [name for name in box.playable if name not in party.taken]
    if count == 1 or len(party.players) == 1:
        size = _share(max(len(box.team), party.spoken_for), count)
        _require_room(box, size)
        return dealt(party, free[: size * count - len(party.taken)])
    groups = [Party(party.host, tuple(squad)) for squad in _with_every_team_played(party, box)]
    size = max(_share(len(box.team), count), *(group.spoken_for for group in groups))
    _require_room(box, size)
    players: list[Player] = []
    for group in groups:
        missing = size - len(group.taken)
        players += dealt(group, free[:missing]).players
        del free[:missing]
    assert not teams.seating_fault(box, [player.survivors for player in players])
    return replace(party, players=tuple(players))


def fault(party: Party, box: Box) -> str:
    """Say why Quick start cannot make up the teams, if it cannot."""
    try:
        lined_up(party, box)
    except RefusedError as error:
        return str(error)
    return ""


def is_ready(party: Party, box: Box) -> bool:
    """Whether every Survivor has been picked."""
    return not fault(party, box) and len(lined_up(party, box).taken) == len(party.taken)


def _share(survivors: int, count: int) -> int:
    return -(-survivors // count)


def _with_every_team_played(party: Party, box: Box) -> list[list[Player]]:
    """The computer takes a team that has nobody, unless it is on one already."""
    groups = squads(party, box)
    empty = [team for team, squad in enumerate(groups) if not squad]
    if len(empty) > (party.player(COMPUTER) is None):
        raise RefusedError(f"Team {empty[0] + 1} has no player. Someone must join it, or switch to it.")
    return [squad or [THE_COMPUTER._replace(team=team)] for team, squad in enumerate(groups)]


def _require_room(box: Box, size: int) -> None:
    if size > (most := min(LARGEST_TEAM, len(box.playable)) // team_count(box)):
        raise RefusedError(f"Teams are of one size, and {most} Survivors at most. Put some back, or switch teams.")
