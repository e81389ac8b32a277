"""Cuts what happens into channel messages: one for the set-up, one a turn and one a Zombie Phase.

A turn's message first calls whoever is up, then grows as they act. An edit notifies nobody, so a message is also
cut short when the game comes to need someone who is not looking. A solo game has one message, which is edited, so
that nothing pushes the player's panel out of sight. A compact game has one a round, from a Zombie Phase to the next.
A story card always opens a message, which then stays.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.engine.agenda import Outcome
from bot.engine.events import (
    Announced,
    Event,
    GameEnded,
    PhaseBegan,
    RoundBegan,
    Said,
    Spent,
    TurnBegan,
    TurnEnded,
    TurnSetAside,
)
from bot.engine.game import Game
from bot.engine.state import State
from bot.rules.activation import ZombiesStayed
from bot.rules.reading import CardRead
from bot.rules.resolution import Landed
from bot.services.lineup import is_ready
from bot.store.party import Party
from bot.store.table import Post, Scene, Status, Table

Change = tuple[Table, list[Scene]]

UNDO = "↩️"


def in_lobby(table: Table, party: Party, actor: int) -> Change:
    """Update the lobby. It is posted afresh to ping a host who is new, or whose team has just become complete."""
    seated, box = replace(table, party=party), table.scenario.box
    if party.host != actor and (party.host != table.party.host or is_ready(party, box) > is_ready(table.party, box)):
        return reposted(seated, table.channel, Announced("The lobby goes on below."), ping=(party.host,))
    return seated, [Scene(table.post, party, None, open=True)]


def closed(table: Table, *last_words: Event) -> Scene:
    """Return the table's open post as it is left behind, with no controls."""
    post = replace(table.post, events=(*table.post.events, *last_words))
    return Scene(post, table.party, shown(table.game.state) if table.game else None, open=False)


def reposted(
    table: Table, channel: int, *last_words: Event, news: Sequence[Event] = (), ping: tuple[int, ...] = ()
) -> Change:
    """Close the open post, and open a fresh one in `channel`."""
    post = Post(table.post.number + 1, (*news,) * bool(table.game), ping)
    state = shown(table.game.state) if table.game else None
    fresh = Scene(post, table.party, state, open=True, board=True)
    return replace(table, channel=channel, post=post), [closed(table, *last_words), fresh]


def telling(table: Table, events: Sequence[Event]) -> Change:
    """Add to the open post of a game that has not moved."""
    return _showing(table, replace(table.post, events=(*table.post.events, *events)))


def pinging(table: Table, earlier: Post, users: tuple[int, ...]) -> Change:
    """Ping from the open post if it is newer than the `earlier` one, and otherwise from a new one, which says why."""
    post = table.post
    if post.number != earlier.number:
        return _showing(table, replace(post, ping=users))
    fresh = takewhile(lambda event: isinstance(event, Announced) and event not in earlier.events, reversed(post.events))
    why = tuple(fresh)[::-1]
    after, scenes = _showing(table, Post(post.number + 1, why, users))
    return after, [
        closed(replace(table, post=replace(post, events=post.events[: len(post.events) - len(why)]))),
        *scenes,
    ]


def undone(table: Table, earlier: Post, news: Announced) -> Change:
    """Strike a move from the open post, if that has it. Whatever has been said there meanwhile stays."""
    if earlier.number != table.post.number:
        return telling(table, [news])
    spoken = (each for each in table.post.events if isinstance(each, Said | Announced) and each not in earlier.events)
    kept = (each for each in spoken if not (isinstance(each, Announced) and each.sign == UNDO))
    return _showing(table, replace(table.post, events=(*earlier.events, *kept, news)))


def rewound(table: Table, restored: Table, news: Announced) -> Change:
    """Leave what was told as it is, and begin a post with the board as it stood."""
    after, scenes = _showing(restored, Post(table.post.number + 1, (news,)))
    return after, [*[closed(table)] * table.live, *scenes]


def _showing(table: Table, post: Post) -> Change:
    assert table.game is not None
    return replace(table, post=post), [_open_scene(table, table.game, post)]


def _open_scene(table: Table, game: Game, post: Post) -> Scene:
    """A question in the Zombie Phase comes with the board, since nobody has a panel open to judge by."""
    state, rearranged = game.state, any(isinstance(each, Announced) and each.board for each in post.events)
    always = table.party.solo or table.pacing.compact
    board = bool(always or rearranged or state.ending or (state.pause and state.phase != "players"))
    return Scene(post, table.party, shown(state), open=not state.ending, board=board)


def after_move(table: Table, outcome: Outcome) -> Change:
    """Return the table after a move, with each post that the move has touched."""
    game, party, ending = outcome.game, table.party, outcome.game.state.ending
    scenes = (_one_post if party.solo else _post_by_post)(table, outcome)
    post = scenes[-1].post
    if ending:
        post = Post(post.number + 1)
        scenes.append(Scene(post, party, scenes[-1].state, open=False, finale=True))
    status: Status = "playing" if not ending else "won" if ending.won else "lost"
    return replace(table, status=status, game=game, post=post), scenes


def _one_post(table: Table, outcome: Outcome) -> list[Scene]:
    """Tell the player's latest turn, and whatever the computer and the zombies have done since."""
    party, told = table.party, (*table.post.events, *filter(_is_told, outcome.events))
    own = party.people[0].survivors
    start = max((at for at, event in enumerate(told) if type(event) is TurnBegan and event.survivor in own), default=0)
    scene = _open_scene(table, outcome.game, table.post)
    scenes, number = [], table.post.number
    for first in (at for at, event in enumerate(told) if isinstance(event, CardRead)):
        piece = (told[first], *takewhile(_goes_with_a_card, told[first + 1 :]))
        scenes.append(Scene(Post(number, piece), party, scene.state, open=False))
        number, start = number + 1, max(start, first + len(piece))
    return [*scenes, replace(scene, post=Post(number, told[start:]))]


def _goes_with_a_card(event: Event) -> bool:
    return not isinstance(event, CardRead | TurnBegan | PhaseBegan | RoundBegan | GameEnded)


def _is_told(event: Event) -> bool:
    """A post is written twice with every action, so it leaves out the commonest events that have no words."""
    return not isinstance(event, Spent | Landed | ZombiesStayed)


def _post_by_post(table: Table, outcome: Outcome) -> list[Scene]:
    party, now = table.party, outcome.game.state
    scenes: list[Scene] = []
    post, told = table.post, list(table.post.events)

    def close(state: State, *, board: bool) -> None:
        nonlocal post, told
        scenes.append(Scene(replace(post, events=tuple(told)), party, shown(state), open=False, board=board))
        post, told = Post(post.number + 1), []

    for index, event in enumerate(outcome.events):
        if index in outcome.moments:
            close(outcome.moments[index], board=True)
        if isinstance(event, CardRead) and any(not isinstance(each, TurnBegan) for each in told):
            close(next((state for at, state in outcome.moments.items() if at > index), now), board=False)
        if _is_told(event):
            told.append(event)
        if table.pacing.compact:
            continue
        if isinstance(event, RoundBegan):
            told.pop()  # the next turn's heading has the round
            if told:
                close(now, board=True)
        elif isinstance(event, TurnEnded | TurnSetAside) and _round_goes_on(outcome, index):
            close(now, board=False)

    return [*scenes, _open_scene(table, outcome.game, replace(post, events=tuple(told)))]


def shown(state: State) -> State:
    """No post shows a deck, and they are half of a state's bytes."""
    return replace(state, decks={}).public()


def _round_goes_on(outcome: Outcome, index: int) -> bool:
    """Whether another turn follows the one that ends here. The last turn's message waits for its board."""
    return not any(isinstance(event, PhaseBegan) for event in outcome.events[index:]) and not outcome.game.state.ending
