"""Choosing how far to rewind."""

from bot.content.names import counted
from bot.services.motions import has_rivals
from bot.services.rewinding import point
from bot.services.tables import started
from bot.store.snapshots import TurnStart
from bot.store.table import Table
from bot.ui.buttons import confirmation
from bot.ui.controls import Control, Kind
from bot.ui.layout import OPTION_LIMIT, Message, message, option, select


def choices(table: Table, starts: list[TurnStart], round_: int | None = None) -> Message:
    """Offer the latest turns, or those up to the end of a round."""
    game = started(table)
    offered = [start for start in starts if round_ is None or start.round <= round_][-OPTION_LIMIT:]
    options = (
        option(words[0].upper() + words[1:], str(start.revision), _lost(starts, start))
        for start in reversed(offered)
        for words in [point(game, starts, start)]
    )
    return message(
        "### ⏪ Rewind\nEvery deck is shuffled and all dice fall afresh. The channel is told.",
        select("Back to…", Control(Kind.REWIND_TO, table.id), options),
        "-# For an earlier one, give `/game rewind` its round." * (offered[0] != starts[0]),
    )


def confirm(table: Table, starts: list[TurnStart], start: TurnStart, user: int) -> Message:
    return confirmation(
        f"Rewind to **{point(started(table), starts, start)}**? {_lost(starts, start)}, for good.",
        "Ask to rewind" if has_rivals(table, user) else "Rewind",
        Control(Kind.REWIND, table.id, table.revision, str(start.revision)),
    )


def _lost(starts: list[TurnStart], start: TurnStart) -> str:
    return f"Takes back {counted(len(starts) - starts.index(start), 'turn')}"
