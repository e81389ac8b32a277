"""Story decisions: each player has a vote, and whoever took the card breaks a tie."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, State

TOPIC, DECISION = "vote", "decision"
ABSTAIN = Choice("abstain", "Leave it to the others")


@record
class Decided(Event):
    """The team chose `label`. `votes` is the tally by label, where several players had a say."""

    prompt: str
    label: str
    votes: Mapping[str, int]


def open_ballots(state: State) -> dict[int, Question]:
    asked = state.pause.open.items() if state.pause else ()
    return {number: question for number, question in asked if question.topic == TOPIC}


def default_of(question: Question) -> Choice:
    """Return what silence means. A ballot that is not cast is an abstention."""
    return ABSTAIN if question.topic == TOPIC else question.choices[0]


def decide(game: Game, taker: Figure, prompt: str, choices: tuple[Choice, ...]) -> str:
    """Return the value of the choice that wins. The vote closes as soon as those still silent cannot turn it."""
    seats: dict[int, list[Question]] = {}
    for figure in (taker, *(other for other in game.state.figures.values() if other is not taker)):
        if not figure.companion:
            seats.setdefault(figure.seat, []).append(Question(TOPIC, figure.id, prompt, (*choices, ABSTAIN)))
    ballots = [each[0] for each in seats.values()] if len(seats) > 1 and len(choices) > 1 else []
    # A vote cast through any of a player's Survivors counts, since they may have taken over someone else's.
    cast = [next(filter(None, map(game.answer_to, each)), None) for each in seats.values() if ballots]
    tally = Counter(vote for vote in cast if vote and vote != ABSTAIN.value)
    if not _is_settled(tally, cast):
        game.together(partial(game.ask, ballot) for ballot, vote in zip(ballots, cast, strict=True) if not vote)
    ahead = tuple(choice for choice in choices if tally[choice.value] == max(tally.values(), default=0))
    own = [choice for choice in ahead if choice.value in cast[:1]]
    winner = own[0].value if own else game.ask(Question(DECISION, taker.id, prompt, ahead))
    labels = {choice.value: choice.label for choice in choices}
    game.emit(Decided(prompt, labels[winner], {labels[value]: votes for value, votes in tally.most_common()}))
    return winner


def _is_settled(tally: Counter[str], cast: list[str | None]) -> bool:
    """`cast` begins with the vote that breaks a tie."""
    (leader, most), (_, second), *_ = (*tally.most_common(2), ("", 0), ("", 0))
    silent = cast.count(None)
    return not silent or most - second + (cast[0] == leader) > silent
