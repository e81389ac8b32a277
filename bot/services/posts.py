"""Cuts what happens into channel messages: one for the set-up, one a turn and one a Zombie Phase.

A turn's message first calls whoever is up, then grows as they act. An edit notifies nobody, so a message is also
cut short when the game comes to need someone who is not looking. A solo game has one message, which is edited, so
that nothing pushes the player's panel out of sight. A story card always opens a message, which then stays.
"""

from dataclasses import replace
from itertools import takewhile

from bot.engine.agenda import Outcome
from bot.engine.events import Announced, Event, GameEnded, PhaseBegan, RoundBegan, Spent, TurnBegan, TurnEnded
from bot.engine.game import Game
from bot.engine.state import State
from bot.rules.activation import ZombiesStayed
from bot.rules.reading import CardRead
from bot.rules.resolution import Landed
from bot.store.table import COMPUTER, Party, Post, Scene, Status, Table

Change = tuple[Table, list[Scene]]


def in_lobby(table: Table, party: Party, actor: int) -> Change:
    """Update the lobby. It is posted afresh to ping a host who is new, or whose team has just become complete."""
    seated, box = replace(table, party=party), table.scenario.box
    if party.host != actor and (
        party.host != table.party.host or party.is_complete(box) > table.party.is_complete(box)
    ):
        return reposted(seated, table.channel, Announced("The lobby goes on below."), ping=(party.host,))
    return seated, [Scene(table.post, party, None, open=True)]


def closed(table: Table, *last_words: Event) -> Scene:
    """Return the table's open post as it is left behind, with no controls."""
    post = replace(table.post, events=(*table.post.events, *last_words))
    return Scene(post, table.party, shown(table.game.state) if table.game else None, open=False)


def reposted(table: Table, channel: int, *last_words: Event, ping: tuple[int, ...] = ()) -> Change:
    """Close the open post, and open a fresh one in `channel`."""
    post = Post(table.post.number + 1, ping=ping)
    state = shown(table.game.state) if table.game else None
    fresh = Scene(post, table.party, state, open=True, board=True)
    return replace(table, channel=channel, post=post), [closed(table, *last_words), fresh]


def after_move(table: Table, party: Party, outcome: Outcome, actor: int) -> Change:
    """Return the table after a move by the user `actor`, with each post that the move has touched."""
    game, ending = outcome.game, outcome.game.state.ending
    scenes = (_one_post if party.solo else _post_by_post)(table, party, outcome, actor)
    post = scenes[-1].post
    if ending:
        post = Post(post.number + 1)
        scenes.append(Scene(post, party, scenes[-1].state, open=False, finale=True))
    status: Status = "playing" if not ending else "won" if ending.won else "lost"
    return replace(table, party=party, status=status, game=game, post=post), scenes


def _one_post(table: Table, party: Party, outcome: Outcome, actor: int) -> list[Scene]:
    """Tell the player's latest turn, and whatever the computer and the zombies have done since."""
    state, told = outcome.game.state, (*table.post.events, *filter(_is_told, outcome.events))
    own = party.people[0].survivors
    start = max((at for at, event in enumerate(told) if type(event) is TurnBegan and event.survivor in own), default=0)
    scene = Scene(Post(table.post.number), party, shown(state), open=not state.ending, board=True)
    if table.game and not table.party.solo and (absent := _absent(party, outcome.game, actor)):  # the others have left
        return [closed(table), replace(scene, post=Post(table.post.number + 1, tuple(outcome.events), absent))]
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


def _absent(party: Party, game: Game, actor: int) -> tuple[int, ...]:
    return tuple(user for user in party.needed(game) if user not in (actor, COMPUTER))


def _post_by_post(table: Table, party: Party, outcome: Outcome, actor: int) -> list[Scene]:
    game, public = outcome.game, shown(outcome.game.state)
    scenes: list[Scene] = []
    number, told = table.post.number, list(table.post.events)

    def close(state: State, *, board: bool) -> None:
        nonlocal number, told
        scenes.append(Scene(Post(number, tuple(told)), party, state, open=False, board=board))
        number, told = number + 1, []

    for index, event in enumerate(outcome.events):
        if index in outcome.moments:
            close(shown(outcome.moments[index]), board=True)
        if isinstance(event, CardRead) and any(not isinstance(each, TurnBegan) for each in told):
            close(public, board=False)
        if _is_told(event):
            told.append(event)
        if isinstance(event, RoundBegan):
            told.pop()  # the next turn's heading has the round
            if told:
                close(public, board=True)
        elif isinstance(event, TurnEnded) and _round_goes_on(outcome, index):
            close(public, board=False)

    waited_for = table.party.needed(table.game) if table.game else []
    absent = _absent(party, game, actor)
    if number == table.post.number and not set(absent).issubset(waited_for):
        close(public, board=False)
    post = Post(number, tuple(told), table.post.ping if number == table.post.number else absent)
    ending = game.state.ending
    return [*scenes, Scene(post, party, public, open=not ending, board=bool(ending) or _zombies_ask(game))]


def shown(state: State) -> State:
    """No post shows a deck, and they are half of a state's bytes."""
    return replace(state, decks={}).public()


def _round_goes_on(outcome: Outcome, index: int) -> bool:
    """Whether another turn follows the one that ends here. The last turn's message waits for its board."""
    return not any(isinstance(event, PhaseBegan) for event in outcome.events[index:]) and not outcome.game.state.ending


def _zombies_ask(game: Game) -> bool:
    """A question in the Zombie Phase comes with the board, since nobody has a panel open to judge by."""
    return bool(game.state.pause) and game.state.phase != "players"
