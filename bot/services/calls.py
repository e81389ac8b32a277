"""Works out whom a game is waiting for after each change, and pings whoever does not know yet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.questions import Question
from bot.pacing.paces import HALF_TURN, OFFER, Pace
from bot.pacing.waits import Call, Wait
from bot.rules.classic.allies.team_actions import aim_of
from bot.rules.sheets import ClaimRewards
from bot.rules.stakes import Stakes, stakes
from bot.rules.votes import DECISION, TOPIC
from bot.services import posts
from bot.services.caller import Caller
from bot.store.outbox import Nudge
from bot.store.party import COMPUTER, Party
from bot.store.table import Scene, Table

Message = Scene | Nudge


def called(
    caller: Caller, before: Table, table: Table, messages: Sequence[Message], *, played: bool
) -> tuple[Table, list[Message]]:
    """Return the table with its wait brought up to date, and its messages with any ping that is due."""
    now, game = caller.second, table.game
    wait = table.wait.renewed(_owed(table, now), now, caller.user if played else None)
    blocks = lock_limit(table) if table.live and game else 0
    if played and _is_only_visiting(table, caller.user):
        blocks = HALF_TURN
    wait = replace(wait, blocks=blocks, moved=now if played or not table.live else wait.moved)
    told = {caller.user, *(user for each in messages if isinstance(each, Nudge) for user in each.ping)}
    ping = tuple(user for user in wait.newly_called(table.wait, now) if user not in told)
    table = replace(table, wait=wait)
    if not (ping and game):  # a lobby does its own calling
        return table, list(messages)
    if table.pacing.compact and table.post.number == before.post.number:
        needs = "a choice" if game.state.pause else "your turn"
        return table, [*messages, Nudge("turn", f"⏳ {mentions(ping)}: {needs}.", now, ping)]
    table, scenes = posts.pinging(table, before.post, ping)
    return table, [*messages, *scenes]


def mentions(users: Sequence[int]) -> str:
    return listed(f"<@{user}>" for user in users)


def _owed(table: Table, now: float) -> Iterator[Call]:
    party, game, pace = table.party, table.game, table.pacing.pace
    if table.private or not table.live:
        return
    if game is None:
        yield Call(party.host, "lobby", pace, False, now)
        return
    state, needed = game.state, [user for user in party.needed(game) if user != COMPUTER]
    lapses = pace.covers and len(party.people) > 1  # alone, nobody is kept waiting
    if not (state.pause or _is_lent(game)):
        yield from (Call(user, f"round {state.round}", pace, lapses, now, (*party.hand(user),)) for user in needed)
    else:
        # Even a table with no deadlines does not let a turn lock others out for good.
        timing = (Pace.DAILY, True) if pace.free_order and _locked_out(party, game) else (pace, lapses)
        yield from (_interruption(party, game, user, Call(user, "", *timing, now)) for user in needed)
        needed = []
    for user in _locked_out(party, game, unless=needed) if state.free_order else ():
        yield Call(user, f"round {state.round}", pace, lapses, now, (*party.hand(user),), dormant=now)


def _interruption(party: Party, game: Game, user: int, call: Call) -> Call:
    if not game.state.pause:
        return replace(call, reason=f"action for {game.state.turns[-1].survivor}")
    number, question = next(iter(party.questions_for(game, user).items()))
    return replace(call, reason=f"question {number}", lapses=call.lapses and not _is_last_resort(party, question))


def _is_last_resort(party: Party, question: Question) -> bool:
    """A story choice goes from its player to the whole team, and from them to nobody."""
    minder = party.minder(question.survivor)
    return question.topic == DECISION and (minder.missed > 0 or not minder.present)


def _is_lent(game: Game) -> bool:
    return any(turn.lent is not None or turn.extra for turn in game.state.turns[-1:])


def _locked_out(party: Party, game: Game, unless: Sequence[int] = ()) -> list[int]:
    """Return who still has a turn to take this round, other than whoever is in the middle of one."""
    state = game.state
    playing = [party.minder(turn.survivor).id for turn in state.turns[:1]]
    minders = (party.minder(figure.id) for figure in game.team if not figure.acted and state.phase == "players")
    return list(dict.fromkeys(each.id for each in minders if each.present and each.id not in (*playing, *unless)))


def _is_only_visiting(table: Table, user: int) -> bool:
    """Someone who is away may stop in mid-turn, after which cover goes on with it."""
    player, game = table.party.player(user), table.game
    return bool(game and player and not player.present and game.state.turns and table.party.needed(game) == [user])


def is_a_teammates_part(game: Game) -> bool:
    """Whether the game waits for one player's part in another player's Team Action."""
    turns, figures = game.state.turns, game.state.figures
    if game.state.pause or not (turns and aim_of(turns[-1])):
        return False
    return figures[turns[-1].survivor].seat != figures[turns[0].survivor].seat


def has_been_played(game: Game, wait: Wait) -> bool:
    """Whether a person has played lately enough for cover. In the printed order, the others may not have had a turn."""
    return wait.acted >= game.state.round - (not game.state.free_order)


def lock_limit(table: Table) -> int:
    """Return how long the turn in hand may keep others out, or 0 if it keeps none out or waits on a weighty choice."""
    party, game = table.party, table.game
    assert game is not None
    if is_a_teammates_part(game) and table.pacing.pace.timing:
        return OFFER
    state, needed = game.state, party.needed(game)
    if not (state.free_order and state.turns and _locked_out(party, game, unless=needed)):
        return 0
    for number, question in state.pause.open.items() if state.pause else ():
        if (
            question.topic == TOPIC
            or isinstance(state.agenda[-1], ClaimRewards)
            or stakes(game, number) is Stakes.GRAVE
        ):
            return 0
    return HALF_TURN if needed == [party.minder(state.turns[0].survivor).id] else OFFER
