"""Among rivals nobody undoes, rewinds, fixes or ends alone. They ask, and a player of each other team must agree."""

from dataclasses import replace

from bot.render.markdown import plain
from bot.services.caller import Caller
from bot.services.calls import mentions
from bot.services.moves import Moves
from bot.services.tables import require_host, started
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER, Player
from bot.store.plans import Motion
from bot.store.table import Table

ASKED = "Your rivals have been asked. Nothing changes unless they agree."


def has_rivals(table: Table, user: int) -> bool:
    """The bot acts under the computer's id, but not for its seat."""
    return bool(table.game and user != COMPUTER and table.party.rivals(table.game, user))


def require_authority(table: Table, caller: Caller, deed: str) -> None:
    """Where rivals have to agree anyway, any player may ask."""
    if not has_rivals(table, caller.user):
        require_host(table, caller, deed)


async def put(moves: Moves, motion: Motion) -> Table:
    """Ask the rivals, in place of anything that was asked before."""
    table = moves.table = with_motion(moves.table, motion)
    users = tuple(player.id for player in undecided(table, motion))
    text = f"🗳️ {mentions(users)}: **{plain(moves.caller.name)}** asks {plain(motion.request)}."
    text += "\n-# It takes one player of each other team, and lapses when anyone plays."
    moves.messages.append(Nudge("motion", text, moves.now, users, number=motion.number))
    return await moves.commit("motion", motion.request)


def with_motion(table: Table, motion: Motion | None) -> Table:
    return replace(table, plans=replace(table.plans, motion=motion))


def undecided(table: Table, motion: Motion) -> list[Player]:
    """Return the rivals for whose team nobody has agreed yet."""
    game, party = started(table), table.party
    settled = {side for user in motion.agreed for side in party.sides(game, user)}
    return [rival for rival in party.rivals(game, motion.author) if not party.sides(game, rival.id) <= settled]
