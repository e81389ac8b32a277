"""Private views of a Chronicles campaign."""

from collections.abc import Iterable, Sequence

from bot.chronicles.character import Character
from bot.chronicles.combat.glance import glance
from bot.content.names import listed
from bot.render.chronicles import reports, sheet
from bot.render.chronicles.lines import markdown
from bot.render.chronicles.sheet_picture import draw_sheet
from bot.render.markdown import clipped, latest, pages, plain, timestamp
from bot.services.calls import mentions
from bot.services.chronicles.sitting import Sitting, is_owed_by
from bot.services.chronicles.waiting import owing
from bot.store.chronicles.table import GmTable
from bot.ui.buttons import confirmation
from bot.ui.chronicles.asks import controls
from bot.ui.chronicles.bulletin import fight_picture
from bot.ui.controls import Control, Kind
from bot.ui.layout import PART_LIMIT, TEXT_LIMIT, Message, Part, button, drawn, message, paged, rows

SHELTER = "shelter"
_SUMMARY = 2200
_FOOTER = 700
# The card, the summary, the picture, the footer and its buttons.
_OTHER_PARTS = 9


async def status(sitting: Sitting, notice: str = "") -> Message:
    """The caller's prompts have their controls. For a GM those are all of them, their own first."""
    table, game = sitting.table, sitting.game
    benched = (who for who in game.characters.values() if who.standing == "benched")
    party = (_seat_line(table, who) for who in (*game.party, *benched))
    summary = clipped(
        "\n".join(filter(None, [notice, *reports.situation(game, for_gm=sitting.is_gm), *party])), _SUMMARY
    )
    every = [*owing(table, secret=True) * sitting.is_gm, *owing(table)]
    own = sorted(
        (ask for ask in every if sitting.is_gm or is_owed_by(game.prompts[ask.number], sitting.hand)),
        key=lambda ask: sitting.caller.user not in ask.users,
    )
    asks, shown = controls(table.id, own, PART_LIMIT - _OTHER_PARTS, TEXT_LIMIT - len(summary) - _FOOTER)
    others = [*dict.fromkeys(user for ask in every if ask not in own for user in ask.users)]
    footer = [f"Waiting for {mentions(others)}."] * bool(others)
    footer += [f"{len(own) - shown} more come once these are answered."] * (shown < len(own))
    footer += ["Nobody owes anything."] * (table.live and not every) + ["This campaign is over."] * (not table.live)
    footer += [reports.next_step(game)] * (sitting.is_gm and table.live)
    buttons = [button("Recap", Control(Kind.TALE, table.id, value="recap")), secrets_button(table.id)]
    buttons += [button("My sheet", Control(Kind.MY_SHEET, table.id, value=each)) for each in sitting.hand[:1]]
    picture = await fight_picture(glance(game))
    return message(summary, picture, *asks, f"-# {' '.join(footer)}" * bool(footer), *rows(buttons))


def outcome(sitting: Sitting, missing: Sequence[str] = ()) -> Message:
    """Answer a command with whatever it told that is for the caller alone. The bot may be `missing` permissions."""
    table = sitting.table
    secrets = [markdown(line) for line in sitting.told if line.secret and table.shows(line, sitting.caller.user)]
    public = any(not line.secret for line in sitting.told)
    where = "here" if sitting.place == sitting.caller.channel else f"in <#{sitting.place}>"
    said = f"-# Posted {where}." if public else "-# The channel was not shown this." if secrets else "Done."
    if public and missing:
        said = f"⚠️ It is done, but cannot be posted until a moderator gives the bot {listed(missing)} here."
    asks, _ = controls(table.id, owing(table, secret=True) * (sitting.is_gm and bool(secrets)), _OTHER_PARTS, _FOOTER)
    undo = [button("Undo", Control(Kind.TAKE_BACK, table.id, table.revision))] * (sitting.is_gm and sitting.undoable)
    return message(
        latest(secrets, TEXT_LIMIT - 2 * _FOOTER, "-# …the rest is in `/chronicle log`"), *asks, said, *rows(undo)
    )


def secrets_button(chronicle: int, label: str = "Secrets") -> Part:
    return button(label, Control(Kind.TALE, chronicle, value="secrets"))


def report(lines: Iterable[str]) -> Message:
    return message(pages(lines, TEXT_LIMIT)[0])


async def drawn_sheet(table: GmTable, who: Character) -> Message:
    game = table.game
    alt = f"The Identity Sheet of {who.name}. The button below tells it in words."
    picture = await drawn("sheet.png", lambda: draw_sheet(who, game.settings.thresholds), alt)
    in_words = button("As text", Control(Kind.SHEET_TEXT, table.id, value=who.id))
    return message(f"{sheet.headline(who)}\n{sheet.vitals(game, who)}", picture, *rows([in_words]))


def text_sheet(table: GmTable, who: Character, page: int = 0) -> Message:
    return _paged(sheet.sheet(table.game, who), Control(Kind.SHEET_TEXT, table.id, page, who.id))


def shelter(sitting: Sitting, page: int = 0) -> Message:
    lines = reports.shelter(sitting.game, for_gm=sitting.is_gm)
    return _paged(lines, Control(Kind.TALE, sitting.table.id, page, SHELTER))


def confirm_end(table: GmTable) -> Message:
    question = f"End **{plain(table.game.title)}** for everyone? It cannot be resumed, but it can still be exported."
    return confirmation(question, "End the campaign", Control(Kind.END_CHRONICLE, table.id))


def _paged(lines: Iterable[str], here: Control) -> Message:
    return message(*paged(pages(lines, TEXT_LIMIT - 100), here))


def _seat_line(table: GmTable, who: Character) -> str:
    player = table.party.owner(who.id)
    since = min((call.since for call in table.wait.active if call.user == player.id), default=None)
    note = (
        f", away until {timestamp(player.away.until, 'd')}"
        if player.away
        else f", asked {timestamp(since)}"
        if since
        else ""
    )
    return f"**{plain(who.name)}** ({plain(player.name)}{note})\n-# {sheet.vitals(table.game, who)}"
