"""The Objective cards that lie on the board, as far as their backs and the goals give them away."""

from typing import Literal, NamedTuple

from bot.engine.game import Game
from bot.rules.conditions import in_force, progress
from bot.rules.objective_cards import waits_for
from bot.rules.reading import face_up, unread


class LaidCard(NamedTuple):
    """A card in a `zone` or on a `door`. It is `wanted` if an open goal names it."""

    title: str
    zone: str | None
    door: str | None
    state: Literal["ready", "waiting", "read"]
    wanted: bool = False


def laid_cards(game: Game) -> list[LaidCard]:
    """Return those that are wanted first, and then by place, since the file's order may tell the story's."""
    titles, takers = game.mission.titles, [figure.id for figure in game.team]
    wanted = {goal.read for goal in in_force(game) if not progress(game, goal).met}
    cards = [LaidCard(titles[name], None, card.door, "read") for name, card in face_up(game).items()]
    for name, card in unread(game).items():
        waits = waits_for(game, card) and all(waits_for(game, card, taker) for taker in takers)
        cards.append(LaidCard(titles[name], card.zone, card.door, "waiting" if waits else "ready", name in wanted))
    return sorted(cards, key=lambda card: (not card.wanted, card.zone or card.door))
