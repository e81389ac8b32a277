"""Reminders and other short messages that are sent once."""

from discord import ButtonStyle, ui

from bot.render.markdown import clipped
from bot.store.outbox import Nudge
from bot.ui.buttons import resume_button, turn_button
from bot.ui.campaign.posse import answers
from bot.ui.chronicles.bulletin import my_moves
from bot.ui.chronicles.status import secrets_button
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, Part, button, message, rows

SNOOZE_HOURS = 6


def draw_nudge(nudge: Nudge, link_to: int | None = None) -> Message:
    """In a DM no button can reach the game, so there is a link to its channel instead."""
    turn = [turn_button(nudge.game)] * bool(nudge.game)
    turn += [my_moves(nudge.chronicle)] * bool(nudge.chronicle)
    if link_to:
        turn = [ui.Button(label="Go to the game", url=f"https://discord.com/channels/{nudge.guild}/{link_to}")]
    buttons: dict[str, list[Part]] = {
        "turn": [*turn],
        "reminder": [*turn, button(f"Snooze {SNOOZE_HOURS} hours", Control(Kind.SNOOZE))],
        "proposal": [
            button("Accept", Control(Kind.ACCEPT, nudge.game, nudge.number), ButtonStyle.success),
            button("Decline", Control(Kind.CANCEL, nudge.game, nudge.number)),
        ],
        "motion": [
            button("Agree", Control(Kind.AGREE, nudge.game, nudge.number), ButtonStyle.success),
            button("Refuse", Control(Kind.REFUSE, nudge.game, nudge.number)),
        ],
        "trade": answers(nudge.game, nudge.number),
        "secret": [secrets_button(nudge.chronicle, "Read")],
        "paused": [resume_button(nudge.game)],
    }
    return message(clipped(nudge.text, TEXT_LIMIT), *rows(buttons[nudge.kind]))
