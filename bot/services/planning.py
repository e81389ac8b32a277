"""Typed turns and what a team arranges ahead: queued lines, proposals, intents and Skills."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.content.model import LEVELS
from bot.content.names import listed
from bot.engine.events import Said
from bot.engine.game import Game
from bot.engine.seating import up
from bot.engine.state import Figure
from bot.render.cautions import hazard
from bot.render.markdown import plain
from bot.rules.adrenaline import skill_tree
from bot.rules.classic.competitive import is_competitive
from bot.rules.sheets import Sheets
from bot.services.caller import Caller, RefusedError
from bot.services.lines.checking import checked
from bot.services.lines.matching import action_for
from bot.services.lines.queue import changes, sighted
from bot.services.lines.reading import EXAMPLE, Order, read_line
from bot.services.lines.running import run
from bot.services.moves import Moves
from bot.services.orders import candidates
from bot.services.tables import Tables, require_hand, require_player, started
from bot.services.turns import UnsureError
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER
from bot.store.plans import BONUS, REWARD, Intent, Line
from bot.store.table import Table


class Done(NamedTuple):
    """The table afterwards, and in plain text whatever its player should know."""

    table: Table
    notice: str = ""


class Planning:
    """None of this outdates a teammate's panel, unless it plays a move."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def do(
        self, caller: Caller, text: str, survivor: str | None = None, said: str | None = None, *, ahead: bool = False
    ) -> Done:
        """Play a line now or, if the turn has not come, queue it. Only one meant `ahead` waits for next round."""
        async with self._tables.hold(caller) as table:
            orders = read_line(started(table), text, lambda: _whose(table, caller.user, survivor, ahead=ahead))
            moves = await Moves.of(self._tables, caller, table)
            return await self._follow(moves, text, orders, said, ahead=ahead)

    async def propose(self, caller: Caller, survivor: str, text: str) -> Table:
        async with self._tables.hold(caller) as table:
            require_player(table, caller.user)
            game, [named] = started(table), candidates(table, caller.user, survivor)
            if table.party.opposes(game, caller.user, named):
                raise RefusedError(f"{game.name(named)} is a rival. You can propose lines only to your own team.")
            orders, minder = read_line(game, text, lambda: named), _minder(table, named)
            if minder == caller.user:
                raise RefusedError(f"{game.name(named)} is yours to play. Use /do or /queue.")
            require_hand(table, minder, *(order.survivor for order in orders))
            line = await _written(table, caller.user, text, orders)
            others = (each for each in table.plans.proposed if each.survivor != line.survivor)
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, plans=replace(table.plans, proposed=(*others, line)))
            asked = f"💡 <@{minder}>, **{plain(caller.name)}** proposes for **{game.name(line.survivor)}**"
            if is_competitive(game):  # rivals read the channel
                moves.messages.append(Nudge("turn", f"{asked}. It is on your panel.", moves.now, (minder,)))
            else:
                steps = plain(", ".join(order.typed for order in orders))
                moves.messages.append(Nudge("proposal", f"{asked}: {steps}", moves.now, (minder,), number=line.number))
            return await moves.commit("propose", text)

    async def accept(self, caller: Caller, game: int, number: int) -> Done:
        async with self._tables.hold(caller, game) as table:
            line = _numbered(table.plans.proposed, number)
            require_hand(table, caller.user, line.survivor)
            if changed := " ".join(changes(started(table), line.sighting)):
                raise RefusedError(f"{changed} So nothing was done. If it still suits you, use /do {line.text}")
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, plans=table.plans.without(line))
            orders = read_line(started(table), line.text, lambda: line.survivor)
            return await self._follow(moves, line.text, orders, ahead=True)

    async def cancel(self, caller: Caller, game: int, number: int) -> Table:
        """Take a line out of the queue, or turn a proposal down."""
        async with self._tables.hold(caller, game) as table:
            line = _numbered((*table.plans.queued, *table.plans.proposed), number)
            if line.author != caller.user:
                require_hand(table, caller.user, line.survivor)
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, plans=table.plans.without(line))
            return await moves.commit("cancel", number)

    async def intend(self, caller: Caller, text: str | None) -> Table:
        """Say what one means to do, until the end of the round of one's next turn. With no text, unsay it."""
        async with self._tables.hold(caller) as table:
            require_player(table, caller.user)
            game = started(table)
            figures = (game.state.figures[name] for name in table.party.hand(caller.user))
            round_ = min((_next_turn(game, figure) for figure in figures if not figure.fate), default=game.state.round)
            intents = [intent for intent in table.plans.intents if intent.user != caller.user]
            intents += [Intent(caller.user, text, round_)] if text and text.strip() else []
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, plans=replace(table.plans, intents=tuple(intents)))
            return await moves.commit("plan", text)

    async def say(self, caller: Caller, text: str, survivor: str | None = None) -> Table:
        async with self._tables.hold(caller) as table:
            speaker = candidates(table, caller.user, survivor)[0]
            require_hand(table, caller.user, speaker)
            moves = await Moves.of(self._tables, caller, table)
            moves.tell(Said(speaker, text))
            return await moves.commit("say")

    async def pick(self, caller: Caller, game: int, survivor: str, slot: str, skill: str) -> Table:
        """Choose in advance for a Danger Level or the next milestone. With no Skill, be asked after all."""
        async with self._tables.hold(caller, game) as table:
            require_hand(table, caller.user, survivor)
            if skill and skill not in skills_ahead(started(table), survivor).get(slot, ()):
                raise RefusedError("That has been chosen already. /skills shows what is still to come.")
            picks = {**table.plans.picks, survivor: {**table.plans.picks.get(survivor, {}), slot: skill}}
            moves = await Moves.of(self._tables, caller, table)
            moves.table = replace(table, plans=replace(table.plans, picks=picks))
            return await moves.commit("pick", survivor, slot, skill)

    async def _follow(
        self, moves: Moves, text: str, orders: list[Order], said: str | None = None, *, ahead: bool
    ) -> Done:
        table, user, game = moves.table, moves.caller.user, moves.game
        require_hand(table, user, *(order.survivor for order in orders))
        figure = game.state.figures[orders[0].survivor]
        name, is_up = game.name(figure.id), figure in up(game)
        if not (is_up or ahead) and _next_turn(game, figure) > game.state.round and not figure.fate:
            raise RefusedError(f"{name} has already acted this round. /queue takes a line for the next one.")
        line = await _written(table, user, text, orders)
        if said:
            moves.tell(Said(figure.id, said), command=("say",))
        if not is_up:
            others = (each for each in table.plans.queued if each.survivor != figure.id)
            moves.table = replace(moves.table, plans=replace(table.plans, queued=(*others, line)))
            return Done(await moves.commit("queue", text), f"📝 {name} cannot go yet, so that is queued.")
        moves.require_running()
        stopped = await asyncio.to_thread(run, moves, user, orders)
        if not any(entry.played for entry in moves.entries):
            if len(orders) == 1 and (why := hazard(game, action := action_for(game, orders[0]))):
                raise UnsureError(why, table, action)
            raise RefusedError(stopped)
        return Done(await moves.commit("do", text), f"✋ {stopped}" * bool(stopped))


def skills_ahead(game: Game, survivor: str) -> dict[str, list[str]]:
    """Return the choices that a Survivor has yet to make, by Danger Level and for the next milestone."""
    tree = skill_tree(game, figure := game.state.figures[survivor])
    ahead = {str(level): list(tree[level]) for level in LEVELS[figure.level + 1 :] if len(tree[level]) > 1}
    if "campaign-sheets" in game.scenario.box.rules:
        sheet, printed = game.get(Sheets).of(survivor), game.components.sheet
        if len(sheet.skills) + sheet.bonus < len(printed.milestones):
            ahead[REWARD] = [BONUS, *printed.open_skills([grant.skill for grant in figure.learned])]
    return ahead


async def _written(table: Table, author: int, text: str, orders: list[Order]) -> Line:
    game = started(table)
    zones, first = await asyncio.to_thread(checked, game, orders), game.state.figures[orders[0].survivor]
    return Line(table.revision + 1, author, first.id, text, _next_turn(game, first), sighted(game, orders, zones))


def _next_turn(game: Game, figure: Figure) -> int:
    return game.state.round + (figure.acted or game.state.phase != "players")


def _whose(table: Table, user: int, typed: str | None, *, ahead: bool) -> str:
    """Return the Survivor that a line means if it names none: the only one of the user's whose turn comes next."""
    game, meant = started(table), candidates(table, user, typed)
    if not typed and not any(game.state.figures[name] in up(game) for name in meant):
        figures = [game.state.figures[name] for name in table.party.hand(user) if not game.state.figures[name].fate]
        soonest = min((_next_turn(game, figure) for figure in figures), default=0)
        meant = [figure.id for figure in figures if _next_turn(game, figure) == soonest] or meant
    if len(meant) > 1 and (ahead or not game.state.figures[meant[0]].acted):
        names = [game.name(name) for name in meant]
        raise RefusedError(f"Say whose turn it is, {listed(names, 'or')}. {EXAMPLE.replace(': ', f': {names[0]} ')}")
    return meant[0]


def _minder(table: Table, survivor: str) -> int:
    if survivor not in table.party.taken or (minder := table.party.minder(survivor).id) == COMPUTER:
        raise RefusedError(f"No person plays {started(table).name(survivor)}, so nobody could accept that.")
    return minder


def _numbered(lines: Iterable[Line], number: int) -> Line:
    for line in lines:
        if line.number == number:
            return line
    raise RefusedError("That line has been played, cancelled or replaced, or its turn is over.")
