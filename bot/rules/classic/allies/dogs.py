"""Dogs: Companions that can be sent off on their own, to bite, search and bark."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from bot.content.names import listed
from bot.engine.budget import is_used, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.attacks import DICE, Attack
from bot.rules.cars.seats import TAKES_A_SEAT
from bot.rules.classic.allies.companions import Instruction, role
from bot.rules.classic.rooms import is_bare
from bot.rules.companions import Rallied, at_heel, followers
from bot.rules.equipment import DrawEquipment
from bot.rules.inventory import Gain, take_out
from bot.rules.movement import Moved, relocate
from bot.rules.noise import AddNoise
from bot.rules.paths import short_trips
from bot.rules.resolution import LOW_PROFILE
from bot.rules.search import Search

RUN = 3
SENT = "sent"

rule = Rule()


@record
class Fetched(Event):
    """A dog gave its Handler the card that it had found."""

    survivor: str
    dog: str
    card: str


def is_dog(game: Game, figure: Figure) -> bool:
    return figure.companion and bool(game.components.survivor[figure.id].role) and role(game, figure).dog > 0


def pack(game: Game, handler: Figure) -> list[Figure]:
    return [each for each in followers(game, handler) if is_dog(game, each)]


rule.changes(LOW_PROFILE, Stage.SET)(lambda game, figure, low: low or is_dog(game, figure))
rule.changes(TAKES_A_SEAT, Stage.SET)(lambda game, figure, takes: not is_dog(game, figure))


@rule.changes(DICE, Stage.ADD)
def _snapping_at_heels(game: Game, attack: Attack, dice: int) -> int:
    helpers = at_heel(game, game.state.figures[attack.survivor]) if attack.style == "melee" else ()
    return dice + sum(role(game, each).dog for each in helpers)


class _Command(Verb):
    """An Instruction to one dog, wherever it is. `needs` says when it is possible."""

    slots: ClassVar[tuple[str, ...]] = ("dog",)
    needs: ClassVar[str] = ""

    def ways(self, game: Game, handler: Figure, dog: Figure) -> Iterable[Args]:
        return [()]

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for dog in pack(game, figure):
            if dog.zone not in game.mission.security or self.name == Send.name:
                yield from (((dog.id, *more), ONE_ACTION) for more in self.ways(game, figure, dog))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        dogs = listed((f"{game.name(dog.id)} in {dog.zone}" for dog in pack(game, figure)), "or")
        return f"{game.name(figure.id)} can tell {dogs}{self.needs}." if dogs else f"{game.name(figure.id)} has no dog."


@rule.offers
class Send(_Command):
    """Send a dog up to three Zones. Zombies do not hold it, but it stops where they are."""

    name = "send"
    slots = ("dog", "zone")
    needs = " to run up to three Zones, by an open way"

    def ways(self, game: Game, handler: Figure, dog: Figure) -> Iterable[Args]:
        return ((zone,) for zone in short_trips(game, dog, RUN))

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Send {game.name(args[0])} to {game.board.zones[args[1]].label}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        dog = game.state.figures[args[0]]
        relocate(game, dog, short_trips(game, dog, RUN)[args[1]], SENT)


@rule.offers
class Bite(_Command, Instruction):
    """Have a dog attack the zombies in its Zone."""

    name = "bite"
    needs = " to bite zombies in its own Zone"

    def ways(self, game: Game, handler: Figure, dog: Figure) -> Iterable[Args]:
        return [()] * (dog.zone in game.state.zombies)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Have {game.name(args[0])} bite in {game.state.figures[args[0]].zone}"

    def attacks(self, game: Game, figure: Figure, args: Args) -> list[Attack]:
        dog = game.state.figures[args[0]]
        return [Attack(dog.id, "melee", role(game, dog).weapon, dog.zone)]


@rule.offers
class Sniff(_Command):
    """Have a dog search its room, once a turn. It keeps the card until it is with its Handler."""

    name = "sniff"
    needs = " to search a room with no zombies, once a turn and with an empty mouth. A Bulldog never does"

    def ways(self, game: Game, handler: Figure, dog: Figure) -> Iterable[Args]:
        room = game.board.zones[dog.zone].indoors and not is_bare(game, dog.zone) and dog.zone not in game.state.zombies
        able = role(game, dog).sniffs and not (dog.inventory or is_used(game, handler, f"{self.name}:{dog.id}"))
        return [()] * (room and able)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Have {game.name(args[0])} search {game.state.figures[args[0]].zone}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        use_up(game, f"{self.name}:{args[0]}")
        game.then(DrawEquipment(args[0], "equipment", Search.name), HandOver())


@rule.offers
class Bark(_Command):
    """Have a dog make Noise."""

    name = "bark"
    needs = " to bark"

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Have {game.name(args[0])} bark in {game.state.figures[args[0]].zone}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(AddNoise(game.state.figures[args[0]].zone, survivor=args[0]))


@record
class HandOver(Step):
    """Has each dog that is with its Handler give up its find."""

    def run(self, game: Game) -> None:
        for handler in game.team:
            for dog in (each for each in at_heel(game, handler) if each.inventory):
                item = take_out(dog, dog.inventory[0].key)
                game.then(Gain(handler.id, (item,)))
                game.emit(Fetched(handler.id, dog.id, item.card))


def _on_meeting(game: Game, event: Event) -> None:
    if any(figure.companion and figure.inventory for figure in game.survivors):
        game.then(HandOver())


rule.reacts(Moved)(_on_meeting)
rule.reacts(Rallied)(_on_meeting)
