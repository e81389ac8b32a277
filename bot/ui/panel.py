"""A player's private panel: where things stand, and only what they can do about it."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.autoplay.player import Suggestion
from bot.content.names import listed
from bot.engine.budget import turn_of
from bot.engine.events import Event, PhaseBegan
from bot.engine.game import Game
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.render.cautions import TRAIN, coming, team_hazard
from bot.render.figures import about_to_rise, actions_left, gear, progress_line, rescues, vitals
from bot.render.lessons import lesson_lines
from bot.render.markdown import latest, plain
from bot.render.narration import narrate
from bot.render.offers import offers
from bot.render.story import in_view
from bot.render.teams import drills, score
from bot.render.western import bulletins, steam_warning
from bot.render.wording import goal_list, moment
from bot.rules.classic.airways import aloft
from bot.rules.classic.allies.team_actions import FROM_HERE, aim_of
from bot.rules.effects import Tip
from bot.rules.inventory import may_reorganize_free
from bot.rules.reading import CardRead
from bot.rules.resolution import Attacked
from bot.services.motions import has_rivals
from bot.services.orders import candidates
from bot.services.tables import started
from bot.store.party import Player
from bot.store.table import Table
from bot.ui import pictures, plans
from bot.ui.actions import action_controls
from bot.ui.buttons import resume_button
from bot.ui.controls import Control, Kind
from bot.ui.layout import (
    ID_LIMIT,
    PART_LIMIT,
    ROW_LIMIT,
    TEXT_LIMIT,
    Message,
    Part,
    Picture,
    button,
    message,
    option,
    rows,
    select,
    size,
)
from bot.ui.posts import why_button
from bot.ui.questions import answers, question_text
from bot.ui.spelling import spell
from bot.ui.waiting import WAITING, default_due, waiting_line

_RECAP = 1100
# Text kept free for the attacks and a suggestion.
_FOR_SECTIONS = 900
# `/queue` lists the rest.
_LINES_AT_ONCE, _FOR_A_LINE = 2, 260


async def draw_panel(
    table: Table,
    user: int,
    news: Sequence[Event],
    notice: str = "",
    focus: str = "",
    advice: Suggestion | None = None,
    lessons: Sequence[str] = (),
) -> Message:
    """Draw a player's panel, on the Survivor `focus` if that is one of theirs and else on whoever is needed."""
    game = started(table).public()
    if not table.live:
        back = " After a slip, the host can go back with `/game rewind`." * (table.status == "lost")
        return message(notice, _recap(game, news), f"-# This game is over. `/game new` starts another.{back}")
    player, waiting = table.party.player(user), waiting_line(game, table.party, table.wait)
    if table.wait.paused:
        return message(notice, _recap(game, news) if player else None, waiting, *rows([resume_button(table.id)]))
    mine = [survivor for survivor in table.party.hand(user) if not game.state.figures[survivor].fate]
    if not mine:
        why = _out_of_play(game, player) if player else "You are not playing in this game."
        standing = "\n".join([why, *filter(None, [score(game)]), *rescues(game), waiting, *lesson_lines(game, lessons)])
        return message(notice, _recap(game, news) if player else None, standing, *_question(table, game, user))
    focus = advice.move.survivor if advice and isinstance(advice.move, Action) else focus
    figure = game.state.figures[focus if focus in mine else candidates(table, user)[0]]
    my_move = user in table.party.needed(game) or not set(needed(game)).isdisjoint(mine)
    title = f"-# {plain(game.mission.title)} · {moment(game)}"
    heads = [
        notice,
        title,
        goal_list(game),
        *bulletins(game),
        *rescues(game),
        *in_view(game),
        plans.intents(table, user),
    ]
    head = "\n".join(heads).strip()
    standing = "\n".join([_standing(table, game, figure, my_move=my_move), *lesson_lines(game, lessons)])
    last = next((event.attack for event in reversed(news) if isinstance(event, Attacked)), None)
    controls = _question(table, game, user) or action_controls(table, game, figure, last if game.state.turns else None)
    lines = list(plans.own_lines(table, user))[:_LINES_AT_ONCE]
    written = sum(len(part) for part in (head, standing, *controls) if isinstance(part, str))
    wanted = TEXT_LIMIT if any(isinstance(event, CardRead) for event in news) else _RECAP
    recap = _recap(game, news, min(wanted, TEXT_LIMIT - _FOR_SECTIONS - written - _FOR_A_LINE * len(lines)))
    parts: list[Part | Picture | str | None] = [
        head,
        ui.Separator() if recap else None,
        recap,
        await pictures.close_up(game, figure),
        standing,
        _advice(table, game, advice) if advice else None,
        *controls,
    ]
    undo = [
        button("Ask to undo" if has_rivals(table, user) else "Undo", Control(Kind.UNDO, table.id, table.revision))
    ] * _can_undo(table, user)
    tools = rows([*_tools(table, game, figure, mine, news), *undo])
    while lines and size([*parts, *lines, *tools]) > PART_LIMIT - 2:  # which leaves room for another Survivor
        lines.pop()
    parts[5:5] = lines
    switcher = _switcher(table, game, figure, mine, room=PART_LIMIT - size([*parts, *tools]))
    return message(*parts, *switcher, *tools, accent=WAITING if my_move else None)


def _out_of_play(game: Game, player: Player) -> str:
    figures = [game.state.figures[name] for name in player.survivors]
    if down := [game.name(figure.id) for figure in figures if figure in about_to_rise(game)]:
        return f"{listed(down)} can rise when the next Player Phase begins."
    if all(figure.fate == "dead" for figure in figures):
        return "Your Survivors are dead, so nobody waits for you. A teammate can hand you one with `/game seat`."
    return "Your Survivors are off the board."


def _can_undo(table: Table, user: int) -> bool:
    return table.undoable.user == user and bool(table.undoable.moves)


def _recap(game: Game, news: Sequence[Event], room: int = _RECAP) -> str:
    told = narrate(game, news)
    if told and told[-1].startswith("### Round"):  # the panel's own heading has it
        told.pop()
    return f"-# Since you last acted\n{latest(told, room)}" if told and room > 0 else ""


def _standing(table: Table, game: Game, figure: Figure, *, my_move: bool) -> str:
    is_up = figure.id in needed(game) and not game.state.pause
    status = f"your move, {actions_left(game, figure)}" if is_up else "done this round" if figure.acted else "waiting"
    title = game.name(figure.id) if my_move and game.state.pause else f"{game.name(figure.id)}: {status}"
    lines = [f"### {title}", vitals(game, figure), gear(game, figure), *filter(None, [progress_line(game, figure)])]
    lines += filter(None, [_part(game, figure) or drills(game, figure)])
    if figure.zone in game.mission.security and figure not in aloft(game):
        lines.append("⚠️ This is a Security Zone. You can only Move, and are pushed back if the turn ends here.")
    if game.state.phase == "players" and (harm := coming(game, figure)):
        lines.append(f"⚠️ **{harm}**{' in the Zombie Phase' * (TRAIN not in harm)}, as things stand.")
    if steam := steam_warning(game, figure):
        lines.append(f"♨️ **{steam}**")
    if game.state.phase == "players" and (elsewhere := team_hazard(game, figure.zone)):
        lines.append(f"⚠️ {plain(elsewhere)}")
    if may_reorganize_free(game, figure) and offers(game, figure.id, "reorganize"):
        lines.append("-# Changing what is in Hand is free until the next Action. Any that has no button is under More.")
    if not (is_up or (my_move and game.state.pause)):
        lines.append(waiting_line(game, table.party, table.wait))
    if tip := game.get(Tip).text:
        lines.append(f"> 🎓 {plain(tip)}")
    return "\n".join(lines)


def _part(game: Game, figure: Figure) -> str:
    if not (zone := aim_of(turn_of(game, figure))):
        return ""
    aimed = f", aimed at {zone}" * (zone != FROM_HERE)
    return f"🤝 This is part of {game.name(game.state.turns[0].survivor)}'s Team Action{aimed}. It uses up no turn."


def _question(table: Table, game: Game, user: int) -> list[Part | str | None]:
    for number, question in table.party.questions_for(game, user).items():
        return [question_text(question, default_due(table.wait)), answers(table.id, number, question)]
    return []


def _advice(table: Table, game: Game, advice: Suggestion) -> Part | str:
    move, why = advice.move, f"\n-# {plain(advice.reason)}"
    if not isinstance(move, Action):
        assert game.state.pause is not None
        label = next(each.label for each in game.state.pause.open[move.number].choices if each.value == move.value)
        return f"💡 **{label}**{why}"
    figure = game.state.figures[move.survivor]
    text = f"💡 **{plain(game.hooks(figure).verbs[move.verb].describe(game, figure, move.args))}**{why}"
    follow = Control(Kind.FOLLOW, table.id, table.revision, spell(move))
    return (
        ui.Section(text, accessory=button("Do it", follow, ButtonStyle.success)) if len(follow.id) <= ID_LIMIT else text
    )


def _switcher(table: Table, game: Game, figure: Figure, mine: list[str], room: int) -> list[Part | None]:
    ready = () if game.state.pause else needed(game)
    others = {name: f"{'Play' if name in ready else 'See'} {game.name(name)}" for name in mine if name != figure.id}
    if len(others) > min(ROW_LIMIT, room - 1):
        choices = (option(label, name, vitals(game, game.state.figures[name])) for name, label in others.items())
        return [select("Another Survivor…", Control(Kind.PANEL, table.id), choices)]
    return [*rows([button(label, Control(Kind.PANEL, table.id, value=name)) for name, label in others.items()])]


def _tools(table: Table, game: Game, figure: Figure, mine: list[str], news: Sequence[Event]) -> list[Part]:
    my_move = not set(needed(game)).isdisjoint(mine)
    to_act = sum(not game.state.figures[name].acted for name in mine)
    can_end = my_move and to_act > 1 and game.state.phase == "players" and not game.state.pause
    can_end = can_end and not any(map(aim_of, game.state.turns))
    return [
        button("Suggest", Control(Kind.SUGGEST, table.id))
        if my_move
        else button("Refresh", Control(Kind.PANEL, table.id, 1)),
        *[button("Forecast", Control(Kind.FORECAST, table.id, value=figure.id))] * (game.state.phase == "players"),
        button("Whole board", Control(Kind.BOARD, table.id, value=figure.id)),
        *[why_button(table.id, game)] * (PhaseBegan("activation") in news),
        *[button("End all", Control(Kind.END_ALL, table.id, table.revision))] * can_end,
    ]
