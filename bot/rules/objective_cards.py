"""Taking Objective cards: in a Zone for an Action, and on a door by opening it."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.content.story import ObjectiveCard
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.conditions import allowed
from bot.rules.doors import DoorOpened, closed_doors, lock_on
from bot.rules.effects import ReadCard
from bot.rules.flags import Flags
from bot.rules.reading import Reading, unread

rule = Rule()


def waits_for(game: Game, card: ObjectiveCard, survivor: str | None = None) -> str | None:
    """Say why a card cannot be taken yet, if it cannot."""
    return None if allowed(game, card, survivor) else card.wait or "Something else must be done first."


def reminders(game: Game) -> list[str]:
    """Return what the cards that stay revealed say."""
    notes = (game.mission.story[name] for name in game.get(Reading).read)
    return [note.keep for note in notes if note.keep and note.until not in game.get(Flags).raised]


def place_of(game: Game, card: ObjectiveCard) -> str:
    return f"on the door between {listed(game.board.edges[card.door].sides)}" if card.door else f"in {card.zone}"


@rule.offers
class TakeStoryCard(Verb):
    """Take the card in one's Zone, or look at the one on a door that will not open."""

    name = "read"
    slots = ("story",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for name, card in game.mission.card.items():
            within_reach = _is_shut_out(game, figure, card.door) if card.door else card.zone == figure.zone
            if within_reach and name in unread(game):
                yield (name,), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        cards = (f"{game.mission.titles[name]} {place_of(game, card)}" for name, card in unread(game).items())
        elsewhere = listed(list(cards)[:4], "or")
        advice = f"Try {elsewhere}. One on a door is read by opening it." if elsewhere else "None is left."
        return f"There is no such card to take in {figure.zone}. {advice}"

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"{'Examine' if game.mission.card[args[0]].door else 'Take'} {game.mission.titles[args[0]]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(ReadCard(args[0], figure.id))


def _is_shut_out(game: Game, figure: Figure, door: str) -> bool:
    return figure.zone in game.board.edges[door].sides and bool(lock_on(game, door, figure.zone))


def _not_yet(game: Game, name: str, survivor: str) -> str | None:
    why = waits_for(game, game.mission.card[name], survivor)
    return why and f"{game.mission.titles[name]} cannot be taken yet. {why}"


@rule.forbids("read")
def _in_its_time(game: Game, action: Action) -> str | None:
    name = next(iter(action.args), "")
    return _not_yet(game, name, action.survivor) if name in unread(game) else None


@rule.forbids("open")
def _nor_its_door(game: Game, action: Action) -> str | None:
    door = closed_doors(game, game.state.figures[action.survivor].zone).get(next(iter(action.args), ""))
    name = next((name for name, card in unread(game).items() if door and card.door == door), None)
    return name and _not_yet(game, name, action.survivor)


@rule.forbids("loot")
def _the_card_first(game: Game, action: Action) -> str | None:
    zone = game.state.figures[action.survivor].zone
    name = next((name for name, card in unread(game).items() if card.guards_crate and card.zone == zone), None)
    return name and f"The crate cannot be reached before the card {game.mission.titles[name]}. Take that first."


@rule.reacts(DoorOpened)
def _comes_with_its_door(game: Game, event: DoorOpened) -> None:
    game.then(*(ReadCard(name, event.survivor) for name, card in unread(game).items() if card.door == event.door))
