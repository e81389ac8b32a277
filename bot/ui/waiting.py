"""Says who is needed, for what and until when."""

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.seating import up
from bot.pacing.waits import Wait
from bot.render.figures import actions_left
from bot.render.markdown import plain, timestamp
from bot.rules.votes import open_ballots
from bot.services.calls import has_been_played, is_a_teammates_part
from bot.store.party import COMPUTER, Party

WAITING = 0xFFD84D


def waiting_line(game: Game, party: Party, wait: Wait) -> str:
    if wait.paused:
        return paused_line(wait)
    return "\n".join(filter(None, [_needed(game, party), "" if game.state.pause else _clock(game, party, wait)]))


def paused_line(wait: Wait) -> str:
    return f"⏸️ {plain(wait.paused)} Any player can resume it."


def default_due(wait: Wait) -> float | None:
    """Return when an open question gets its default, if it ever does."""
    return min(filter(None, (wait.lapses_at, wait.set_aside_at())), default=None)


def _needed(game: Game, party: Party) -> str:
    users = {user: "the computer" if user == COMPUTER else f"<@{user}>" for user in party.needed(game)}
    if game.state.pause:
        shared = any(len(party.answerers(game, question)) > 1 for question in game.state.pause.open.values())
        everyone = listed(users.values(), "or" if shared else "and")
        return f"⏳ Waiting for {everyone} to {'vote' if open_ballots(game.state) else 'choose'}."
    figures = up(game)
    hands = {
        mention: listed(f"**{game.name(figure.id)}**" for figure in figures if party.minder(figure.id).id == user)
        for user, mention in users.items()
    }
    if len(hands) > 1:
        return "\n".join(["⏳ Still to play, in any order:", *(f"- {who}: {names}" for who, names in hands.items())])
    [(who, names)] = hands.items()
    if is_a_teammates_part(game):
        caller = game.name(game.state.turns[0].survivor)
        return f"⏳ {who} is needed for {caller}'s Team Action, with {names}: {actions_left(game, figures[0])}."
    if game.state.turns:
        return f"⏳ {who} is playing {names}: {actions_left(game, figures[0])} left."
    return f"⏳ {who} is up, with {names}."


def _clock(game: Game, party: Party, wait: Wait) -> str:
    notes = []
    if (set_aside := wait.set_aside_at()) and is_a_teammates_part(game):
        notes.append(f"Play goes on without this Action {timestamp(set_aside)}.")
    elif set_aside:
        notes.append(f"If this turn lies idle, others can go {timestamp(set_aside)}.")
    elif (deadline := wait.lapses_at) and any(turn.lent for turn in game.state.turns):
        notes.append(f"Play goes on without this Action {timestamp(deadline)}.")
    elif deadline:
        acted = has_been_played(game, wait)
        notes.append(f"The computer covers {timestamp(deadline)}{'' if acted else ', once anyone has played'}.")
    if away := [plain(player.name) for player in party.people if not player.present]:
        notes.append(f"Away: {listed(away)}.")
    return f"-# {' '.join(notes)}" * bool(notes)
