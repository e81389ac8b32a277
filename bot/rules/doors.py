"""Doors: closed until someone forces them, and locked until the mission says otherwise if they have a colour."""

from collections.abc import Iterator

from bot.content.names import listed
from bot.engine.board import Edge
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR, Barrier
from bot.engine.verbs import ONE_ACTION, Args, Option, Verb
from bot.rules.inventory import in_backpack, in_hand
from bot.rules.noise import AddNoise

TOOLS: Value[Figure, tuple[str, ...]] = Value("the cards that a Survivor opens doors with")

_HELD = {"barred": "It is barred, and opens only from indoors.", "sealed": "It is sealed, and no tool will open it."}

rule = Rule()


@record
class Locks(RuleState):
    """The colours that have been unlocked."""

    unlocked: tuple[str, ...] = ()


@record
class Unlocked(Event):
    """Doors of this colour can now be forced like any other."""

    colour: str


@record
class DoorOpened(Event):
    """A door was opened, by a Survivor with a tool or else by the mission."""

    door: str
    survivor: str | None = None
    tool: str | None = None


@record
class SwingOpen(Step):
    """Opens a door if it is still closed."""

    door: str
    survivor: str | None = None
    tool: str | None = None

    def run(self, game: Game) -> None:
        if is_closed(game, self.door):
            game.set_barrier(self.door, None)
            game.emit(DoorOpened(self.door, self.survivor, self.tool))


def is_closed(game: Game, edge: str) -> bool:
    return game.state.barriers.get(edge) == DOOR.name


def lock_on(game: Game, door: str, side: str | None = None) -> str | None:
    """Return what holds a door, if anything does: a colour, "sealed" or, unless `side` is a room, "barred"."""
    lock = game.mission.doors[door]
    if lock == "barred" and side and game.board.zones[side].indoors:
        return None
    return None if lock == "closed" or lock in game.get(Locks).unlocked else lock


def unlock(game: Game, colour: str) -> None:
    game.put(Locks((*game.get(Locks).unlocked, colour)))
    game.emit(Unlocked(colour))


def closed_doors(game: Game, zone: str) -> dict[str, str]:
    """Return the closed doors of a Zone, by the Zone behind each."""
    barriers = game.state.barriers
    return {other: edge.id for edge, other in game.board.exits[zone] if barriers.get(edge.id) == DOOR.name}


def tools(game: Game, figure: Figure) -> list[str]:
    """Return the cards in Hand that open doors, the quietest first."""
    cards = game.components.card
    held = tuple(item.card for item in in_hand(game, figure) if cards[item.card].door)
    found = dict.fromkeys(game.value_for(figure, TOOLS, held))
    return sorted(found, key=lambda tool: cards[tool].door == "noisy")


def _how_to_open(game: Game, door: str, side: str | None = None) -> str:
    if lock := lock_on(game, door, side):
        if switches := [zone for zone, switch in game.mission.switches.items() if switch.colour == lock]:
            return f"The switch in {listed(switches, 'or')} opens it."
        return _HELD.get(lock, f"It has a {lock} lock, which holds until the mission opens it.")
    cards = game.components.card
    carried = [
        f"{game.name(figure.id)}'s {cards[item.card].name}"
        for figure in game.survivors
        for item in figure.inventory
        if cards[item.card].door
    ]
    if carried:
        return f"{listed(carried[:3], 'or')} can open it."
    findable = {cards[card].id: cards[card] for deck in game.components.decks if deck.reshuffles for card in deck.cards}
    return f"Search for a {listed((card.name for card in findable.values() if card.door), 'or')} to open it."


def _explain(game: Game, edge: Edge, goal: str) -> str:
    return f"{goal} is behind a closed door, between {listed(edge.sides)}. {_how_to_open(game, edge.id)}"


DOOR = rule.defines(Barrier("door", _explain))


@rule.offers
class OpenDoor(Verb):
    """Force the door to a neighbouring Zone with a tool in Hand."""

    name = "open"
    slots = ("zone", "tool")
    kinds = ("door",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for zone, door in closed_doors(game, figure.zone).items():
            if not lock_on(game, door, figure.zone):
                for tool in tools(game, figure):
                    yield (zone, tool), ONE_ACTION

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Open {game.board.zones[args[0]].label} with the {game.components.card[args[1]].name}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        zone, tool = args
        if game.components.card[tool].door == "noisy":
            game.then(AddNoise(figure.zone))
        game.then(SwingOpen(closed_doors(game, figure.zone)[zone], figure.id, tool))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        name, doors = game.name(figure.id), closed_doors(game, figure.zone)
        if not doors:
            walk = game.terrain.distances(SURVIVOR, figure.zone)
            nearest = next((zone for zone in walk if closed_doors(game, zone)), None)
            advice = f"Try {nearest}." if nearest else "None is left within reach."
            return f"There is no closed door in {figure.zone}, where {name} stands. {advice}"
        zone = args[0] if args else next(iter(doors))
        if zone not in doors:
            return f"The closed doors in {figure.zone} lead to {listed(doors)}, not to '{zone}'."
        stowed = next((item.card for item in figure.backpack if game.components.card[item.card].door), None)
        if stowed and not lock_on(game, doors[zone], figure.zone):
            return in_backpack(game, figure, stowed)
        advice = _how_to_open(game, doors[zone], figure.zone)
        return f"{name} cannot open the door to {zone} with what is in Hand. {advice}"


@rule.during("setup")
def _close_doors(game: Game) -> None:
    for door in game.mission.doors:
        game.set_barrier(door, DOOR.name)
