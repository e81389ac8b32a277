"""The answers of `/privacy`."""

import json
from collections.abc import Sequence

from bot.content.names import counted
from bot.render.markdown import latest, plain
from bot.services.hosting.directory import Playing, players, title
from bot.services.hosting.settings import Hosting
from bot.store.alias import Alias
from bot.store.chronicles.table import GmTable
from bot.store.personal import Dossier
from bot.ui.buttons import confirmation
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Download, Message, button, message, rows, text


def overview(dossier: Dossier, hosting: Hosting) -> Message:
    seen = dossier.appearances
    entries, words = sum(each.entries for each in seen), sum(len(each.words) for each in seen)
    held = {
        f"Your id and name in {counted(len(seen), 'game')}, campaigns included, with {counted(entries, 'move')} and "
        f"{counted(words, 'text')} of yours": seen,
        "Your time zone, reminders, standing orders and absences": dossier.settings,
        counted(len(dossier.saved_rolls), "saved roll"): dossier.saved_rolls,
        "Which rules have been explained to you": dossier.lessons,
    }
    listing = [f"- {what}" for what, there in held.items() if there]
    whole = {**dossier._asdict(), "appearances": [each._asdict() for each in seen]}
    return message(
        "\n".join(["### What the bot has stored about you", *(listing or ["Nothing."])]),
        Download("my-data.json", json.dumps(whole, indent=1, ensure_ascii=False).encode()) if listing else None,
        "-# It reads no messages, and stores no dice rolls outside games. A server's games are deleted "
        f"{counted(hosting.days_after_removal, 'day')} after it removes the bot. {contact(hosting)}",
        *rows([button("Delete my data…", Control(Kind.FORGET_ME))] * bool(listing)),
    )


def confirm(playing: Sequence[Playing]) -> Message:
    fates = (f"- **{plain(title(each))}** in <#{each.channel}> {_fate(each)}" for each in playing)
    question = (
        f"Delete your data on every server? It cannot be undone. In the games of others you become “{Alias.name}”, "
        "and what you wrote goes. Moves and Survivors stay, since the games are made of them. So do the messages "
        "that are already in Discord."
    )
    listing = latest(fates, TEXT_LIMIT // 2, "-# …and more")
    return confirmation(f"{question}\n{listing}".strip(), "Delete my data", Control(Kind.ERASE), "Keep it")


def done(hosting: Hosting) -> Message:
    backups = (
        f" The host's backups lose it within {counted(hosting.vault.days_remembered, 'day')}." if hosting.vault else ""
    )
    return text(f"Your data has been deleted.{backups}")


def contact(hosting: Hosting) -> str:
    """The host's own words are not escaped, or an address could not be copied."""
    return f"Questions and problems: {hosting.contact}" if hosting.contact else ""


def _fate(playing: Playing) -> str:
    if len(players(playing)) == 1:
        return "ends, since you are its only player."
    if isinstance(playing, GmTable) and len(playing.affairs.gms) == 1:
        return "goes on without you. If you are its GM, name another first, or a moderator has to."
    return "goes on without you."
