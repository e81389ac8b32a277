"""Private answers about a game: its status, board and log, ending it, and the guide."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.render.figures import gear, vitals
from bot.render.guide import GUIDE
from bot.render.markdown import clipped, pages, plain
from bot.render.narration import narrate
from bot.render.preview import preview
from bot.render.teams import by_team
from bot.render.wording import goal_list, moment
from bot.services.motions import has_rivals
from bot.services.tables import started
from bot.services.tempo import in_words
from bot.store.table import Table
from bot.ui import pictures
from bot.ui.buttons import back_button, confirmation, resume_button, turn_button
from bot.ui.controls import Control, Kind
from bot.ui.layout import IN_TIME, TEXT_LIMIT, Message, Part, button, message, option, paged, rows, select
from bot.ui.waiting import waiting_line


def status(table: Table) -> Message:
    title, party = plain(table.scenario.box.mission.title), table.party
    if table.game is None:
        players = ", ".join(plain(player.name) for player in party.players)
        waiting = f"⏳ Waiting for <@{party.host}> to use `/game start`." if table.live else "The lobby was closed."
        return message(f"### {title} · not started\n👤 {players}\n{waiting}")
    game = table.game.public()
    team = {
        figure.id: f"**{game.name(figure.id)}** {vitals(game, figure)}"
        if figure.companion
        else f"**{game.name(figure.id)}** ({plain(party.owner(figure.id).name)}) {vitals(game, figure)}"
        f"\n-# {gear(game, figure)}"
        for figure in game.state.figures.values()
    }
    stage = f"Ended in round {game.state.round}" if table.status == "ended" else moment(game)
    board = button("Board", Control(Kind.BOARD, table.id))
    return message(
        f"### {title} · {stage}\n{goal_list(game)}",
        clipped("\n".join(by_team(game, team)), TEXT_LIMIT * 3 // 4),
        f"{waiting_line(game, party, table.wait)}\n-# ⏱️ {in_words(table.pacing, table.scenario.box)}"
        if table.live
        else None,
        *rows([*_way_in(table), board]),
    )


async def board(table: Table, back_to: str = "") -> Message:
    """With `back_to`, it stands in for that Survivor's panel."""
    if table.game is None:
        return message(await pictures.briefing_map(table.scenario))
    game = table.game.public()
    waiting = waiting_line(game, table.party, table.wait) if table.status == "playing" else None
    return message(await pictures.board(game), waiting, *rows([back_button(table.id, back_to)] * bool(back_to)))


def log_pages(table: Table, events: Sequence[Event]) -> list[str]:
    return pages(narrate(table.game or preview(table.scenario), events), TEXT_LIMIT // 2) or [
        "Nothing has happened yet."
    ]


def log_page(table: Table, every: list[str], number: int | None) -> Message:
    """Show one page, counted from the start so that a button keeps its meaning as the log grows."""
    here = Control(Kind.LOG, table.id, len(every) if number is None else number)
    return message(*paged(every, here, IN_TIME, numbered=True))


def recap(table: Table, events: Sequence[Event], page: int) -> Message:
    game = started(table).public()
    every = pages(narrate(game, events), TEXT_LIMIT // 2) or ["Nothing has happened."]
    return message(
        f"-# {plain(game.mission.title)} · from your last move on",
        *paged(every, Control(Kind.RECAP, table.id, page), IN_TIME),
        waiting_line(game, table.party, table.wait) if table.live else None,
        *rows(_way_in(table)),
    )


def _way_in(table: Table) -> list[Part]:
    return [resume_button(table.id) if table.wait.paused else turn_button(table.id)] * table.live


def confirm_end(table: Table, user: int) -> Message:
    cost, label = "It cannot be resumed.", "Ask to end it" if has_rivals(table, user) else "End the game"
    if table.chapter and table.game:
        cost += " In Ironman, this loses the campaign." if table.chapter.ironman else " The campaign can replay it."
    question = f"End **{plain(table.scenario.box.mission.title)}** for everyone? {cost}"
    return confirmation(question, label, Control(Kind.END, table.id))


def guide(topic: str) -> Message:
    topics = (option(page.title, name, page.summary) for name, page in GUIDE.items() if name != topic)
    return message(f"### {GUIDE[topic].title}\n{GUIDE[topic].text}", select("More help…", Control(Kind.HELP), topics))
