"""A player's private panel: where things stand, and only what they can do about it."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption, ui

from bot.engine.events import Event, RoundBegan
from bot.engine.game import Game
from bot.engine.seating import needed
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Action
from bot.render.narration import narrate
from bot.render.offers import Offer, offers, trade_partners
from bot.render.sheets import actions_left, gear, vitals
from bot.render.wording import goal_list, latest, moment, plain
from bot.rules.attacks import PAIR
from bot.rules.inventory import may_reorganize_free
from bot.rules.trade import Trade
from bot.services.orders import candidates
from bot.services.tables import started
from bot.store.table import Table
from bot.ui import pictures
from bot.ui.controls import Control, Kind, spell
from bot.ui.layout import ROW_LIMIT, Message, Part, button, message, option, rows, select
from bot.ui.posts import WAITING, waiting_line
from bot.ui.questions import answers, question_text

_RECAP = 1100
_ATTACKS = 4
# The verbs that get a button, and how it looks. Everything else is under More.
_BUTTONS = {
    "escape": ButtonStyle.success,
    "take": ButtonStyle.success,
    "loot": ButtonStyle.success,
    "search": ButtonStyle.primary,
    "open": ButtonStyle.primary,
    "reload": ButtonStyle.primary,
}


async def draw_panel(table: Table, user: int, news: Sequence[Event], notice: str = "", focus: str = "") -> Message:
    """Draw a player's panel, on the Survivor `focus` if that is one of theirs and else on whoever is needed."""
    game = started(table).public()
    told = narrate(game, (event for event in news if not isinstance(event, RoundBegan)))
    recap = f"-# Since you last acted\n{latest(told, _RECAP)}" if told else ""
    if not table.live:
        return message(notice, recap, "-# This game is over. `/game new` starts another.")
    player = table.party.player(user)
    mine = [survivor for survivor in player.survivors if not game.state.figures[survivor].fate] if player else []
    if not mine:
        why = "Your Survivors are off the board." if player else "You are not playing in this game."
        return message(notice, recap if player else None, f"{why}\n{waiting_line(game, table.party)}")
    figure = game.state.figures[focus if focus in mine else candidates(table, user)[0]]
    my_move = user in table.party.needed(game)
    return message(
        notice,
        f"-# {plain(game.mission.title)} · {moment(game)}\n{goal_list(game)}",
        ui.Separator() if recap else None,
        recap,
        await pictures.close_up(game, figure),
        _standing(table, game, figure, my_move=my_move),
        *(_question(table, game, mine) or _actions(table, game, figure)),
        *rows(_switcher(table, game, figure, mine)),
        accent=WAITING if my_move else None,
    )


def _standing(table: Table, game: Game, figure: Figure, *, my_move: bool) -> str:
    is_up = figure.id in needed(game) and not game.state.pause
    status = f"your move, {actions_left(game, figure)}" if is_up else "done this round" if figure.acted else "waiting"
    title = game.name(figure.id) if my_move and game.state.pause else f"{game.name(figure.id)}: {status}"
    lines = [f"### {title}", vitals(game, figure), gear(game, figure)]
    if may_reorganize_free(game, figure) and offers(game, figure.id, "reorganize"):
        lines.append("-# Changing what is in Hand is free until the next Action. It is under More.")
    if not (is_up or (my_move and game.state.pause)):
        lines.append(waiting_line(game, table.party))
    return "\n".join(lines)


def _question(table: Table, game: Game, mine: list[str]) -> list[Part | str | None]:
    asked = game.state.pause.open.items() if game.state.pause else ()
    for number, question in asked:
        if question.survivor in mine:
            return [question_text(question), answers(table.id, number, question)]
    return []


def _actions(table: Table, game: Game, figure: Figure) -> list[Part | str | None]:
    def control(value: str) -> Control:
        return Control(Kind.ACT, table.id, table.revision, value)

    every = offers(game, figure.id)
    moves = [offer for offer in every if offer.action.verb == "move"]
    attacks, common = _best_attacks(every), _common(every)
    ending = [offer for offer in every if offer.action.verb == "end"]
    more = [offer for offer in every if offer not in (*moves, *attacks, *common, *ending)]
    buttons = [
        *(button(_priced(offer), control(spell(offer.action)), _BUTTONS[offer.action.verb]) for offer in common),
        # Named, because the panel goes straight on to the player's next Survivor.
        *(button(f"End {game.name(figure.id)}'s turn", control(spell(offer.action))) for offer in ending),
    ]
    return [
        *(_attack(offer, control(spell(offer.action))) for offer in attacks),
        select("Move to…", control("move"), (_option(offer, offer.label.removeprefix("Move to ")) for offer in moves)),
        *rows(buttons),
        select("More…", control("more"), [*_trades(game, figure), *(_option(offer, offer.label) for offer in more)]),
    ]


def _best_attacks(every: list[Offer]) -> list[Offer]:
    """Return the attacks worth a button. One weapon of a Dual pair is seldom wanted, so it is under More."""
    actions = {spell(offer.action) for offer in every}
    sound = (offer for offer in every if offer.promise and spell(offer.action) + PAIR not in actions)
    return sorted(sound, key=lambda offer: -offer.promise)[:_ATTACKS]


def _common(every: list[Offer]) -> list[Offer]:
    """Return what gets a button beside End turn: of several tools for a door, the first, which is the quietest."""
    distinct: dict[tuple[str, ...], Offer] = {}
    for offer in every:
        if offer.action.verb in _BUTTONS:
            distinct.setdefault((offer.action.verb, *offer.action.args[:1]), offer)
    return list(distinct.values())[: ROW_LIMIT - 1]


def _priced(offer: Offer) -> str:
    """Label a button, with whatever sets it apart from one plain Action."""
    free = offer.price != ONE_ACTION.actions and offer.action.verb != "escape"
    notes = ", ".join(filter(None, [offer.cost * free, offer.outlook]))
    return f"{offer.label} ({notes})" if notes else offer.label


def _attack(offer: Offer, control: Control) -> Part:
    short = offer.label.partition(" with ")[0].partition(" the ")[0]
    return ui.Section(f"**{offer.label}**\n-# {offer.detail}", accessory=button(short, control, ButtonStyle.danger))


def _option(offer: Offer, label: str) -> SelectOption:
    return option(label, spell(offer.action), offer.detail)


def _trades(game: Game, figure: Figure) -> list[SelectOption]:
    return [
        option(
            f"Trade with {game.name(partner.id)}",
            spell(Action(figure.id, Trade.name, (partner.id,))),
            f"1 Action · {gear(game, partner)}",
        )
        for partner in trade_partners(game, figure)
    ]


def _switcher(table: Table, game: Game, figure: Figure, mine: list[str]) -> list[Part]:
    others = [
        button(
            f"{'Play' if survivor in needed(game) and not game.state.pause else 'See'} {game.name(survivor)}",
            Control(Kind.PANEL, table.id, value=survivor),
        )
        for survivor in mine
        if survivor != figure.id
    ]
    refresh = [] if figure.id in needed(game) else [button("Refresh", Control(Kind.PANEL, table.id))]
    return [*others, *refresh, button("Whole board", Control(Kind.BOARD, table.id))]
