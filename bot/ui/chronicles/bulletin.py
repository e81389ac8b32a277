"""What the channel sees of a Chronicles campaign."""

from bot.chronicles.combat.glance import Glance
from bot.render.chronicles.encounter_picture import draw_encounter
from bot.render.chronicles.lines import markdown
from bot.render.chronicles.reports import fight_in_words
from bot.render.markdown import clipped, timestamp
from bot.services.calls import mentions
from bot.store.chronicles.table import Bulletin
from bot.ui.chronicles.asks import controls
from bot.ui.controls import Control, Kind
from bot.ui.layout import PART_LIMIT, TEXT_LIMIT, Message, Part, Picture, button, drawn, message, rows
from bot.ui.waiting import WAITING

# The card, the lines, the picture, the footer and its button.
_OTHER_PARTS = 6
_FOOTER = 400


async def draw_bulletin(bulletin: Bulletin, *, unsent: bool = False) -> Message:
    """One that was closed while still `unsent` carries its ping after all, since no later one repeats it."""
    told = clipped("\n".join(map(markdown, bulletin.lines)), TEXT_LIMIT - _FOOTER // 2)
    picture = await fight_picture(bulletin.glance)
    if not bulletin.open:
        ping = f"-# 🔔 {mentions(bulletin.ping)}: see below." * bool(unsent and bulletin.ping)
        return message(told or "-# The story goes on below.", picture, ping)
    asks, shown = controls(
        bulletin.chronicle, bulletin.asks, PART_LIMIT - _OTHER_PARTS, TEXT_LIMIT - len(told) - _FOOTER
    )
    others = [*dict.fromkeys(user for ask in bulletin.asks[shown:] for user in ask.users)]
    footer = [f"There is more for {mentions(others)}, under **My moves**."] * bool(others)
    footer += [f"The bot takes the defaults {timestamp(bulletin.deadline or 0)}."] * bool(bulletin.deadline)
    more = rows([my_moves(bulletin.chronicle)] * bool(others))
    return message(told, picture, *asks, f"-# {' '.join(footer)}" * bool(footer), *more, accent=WAITING)


def my_moves(chronicle: int) -> Part:
    return button("My moves", Control(Kind.MY_MOVES, chronicle))


async def fight_picture(seen: Glance | None) -> Picture | str | None:
    if seen is None:
        return None
    return await drawn("fight.png", lambda: draw_encounter(seen), fight_in_words(seen))
