"""What a game does about those who have not come in time."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.content.names import listed
from bot.engine.agenda import resolve
from bot.engine.events import Announced, Covered
from bot.engine.play import Answer
from bot.engine.questions import Question
from bot.engine.rounds import SetTurnAside, can_be_set_aside
from bot.engine.verbs import Action
from bot.pacing.waits import Outage
from bot.render.markdown import plain
from bot.rules.votes import DECISION, default_of
from bot.services.calls import has_been_played, is_a_teammates_part, lock_limit
from bot.services.ledger import Ledger
from bot.services.standing_orders import answer_all
from bot.services.steward import Steward
from bot.services.tables import started
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER, MOST_MISSED
from bot.store.table import Table

IDLE = "Nobody has played for a while, so the game is paused."


def enforce(ledger: Ledger, outages: Sequence[Outage]) -> None:
    wait, now = ledger.table.wait, ledger.now
    overdue = [call for call in wait.active if call.is_overdue(now)]
    if (set_aside := wait.set_aside_at(outages)) and set_aside <= now and _pass_over(ledger):
        return
    late = {call.user for call in overdue if call.lapses}
    if late and goes_on(ledger.table):
        _go_on_without(ledger, late)
    elif overdue and overdue == wait.active:
        ledger.table = replace(ledger.table, wait=replace(wait, paused=IDLE, idle=True))
        ledger.tell(command=("idle",))
        title = plain(ledger.game.mission.title)
        ledger.messages.append(Nudge("paused", f"⏸️ **{title}**: {IDLE} It keeps for as long as you like.", now))


def goes_on(table: Table) -> bool:
    """Whether a deadline would move the game on. Turns are covered only in a round that a person has played in."""
    game = started(table)
    return bool(game.state.pause) or has_been_played(game, table.wait)


def _pass_over(ledger: Ledger) -> bool:
    """Set a half-done turn aside, once its small questions have had their defaults. Return whether it moved."""
    entries = len(ledger.entries)
    if is_a_teammates_part(ledger.game):
        _skip_their_part(ledger)
        return True
    while ledger.table.live and lock_limit(ledger.table):
        game = ledger.game
        if pause := game.state.pause:
            _take_default(ledger, *next(iter(pause.open.items())))
        elif can_be_set_aside(game):
            ledger.add(resolve(game, SetTurnAside()), ("set aside",))
        else:
            ledger.play(Action(game.state.turns[-1].survivor, "end"), COMPUTER)
    return len(ledger.entries) > entries


def _skip_their_part(ledger: Ledger) -> None:
    """Go on with a Team Action without one player. Whoever comes next gets their own time."""
    late, name = ledger.party.needed(ledger.game), ledger.party.minder(ledger.game.state.turns[-1].survivor).name
    ledger.tell(Announced(f"The Team Action goes on without {name}.", "⏰"), command=("deadline",))
    while ledger.table.live and is_a_teammates_part(ledger.game) and ledger.party.needed(ledger.game) == late:
        ledger.play(Action(ledger.game.state.turns[-1].survivor, "end"), COMPUTER)


def _go_on_without(ledger: Ledger, late: set[int]) -> None:
    party, game, state = ledger.party, ledger.game, ledger.game.state
    asked = state.pause.open.items() if state.pause else ()
    lapsed = {number: each for number, each in asked if {p.id for p in party.answerers(game, each)} <= late}
    if asked and not lapsed:
        return
    _note_missed(ledger, late)
    for number, question in lapsed.items():
        pause = ledger.game.state.pause
        if pause and number in pause.open and question.topic != DECISION:
            _take_default(ledger, number, question)
    if ledger.table.pacing.pace.covers and has_been_played(game, ledger.table.wait):
        Steward(ledger, late, state.round).carry_on()
    elif not asked:  # an Action that they were lent
        ledger.play(Action(state.turns[-1].survivor, "end"), COMPUTER)
    else:
        answer_all(ledger, late)


def _note_missed(ledger: Ledger, late: Collection[int]) -> None:
    """Misses add up only at a pace that has cover."""
    counts = ledger.table.pacing.pace.covers
    players = [each._replace(missed=each.missed * counts + 1) for each in ledger.party.people if each.id in late]
    for player in players:
        ledger.table = replace(ledger.table, party=ledger.party.with_player(player))
    ledger.tell(Announced(f"Time is up for {listed(player.name for player in players)}.", "⏰"), command=("deadline",))
    for player in (player for player in players if player.missed == MOST_MISSED):
        text = (
            f"🤖 <@{player.id}> has missed {MOST_MISSED} deadlines in a row, so the game no longer waits for them. "
            "Any move of theirs, or `/back`, undoes that. Any player can hand their Survivors on with `/game seat`."
        )
        ledger.messages.append(Nudge("turn", text, ledger.now, (player.id,)))


def _take_default(ledger: Ledger, number: int, question: Question) -> None:
    choice = default_of(question)
    player = ledger.party.minder(question.survivor)
    ledger.introduce(Covered(player.name, choice.label), "default", player.id)
    ledger.play(Answer(number, choice.value), COMPUTER)
