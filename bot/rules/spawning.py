"""Spawn Zones, zombie cards and running out of miniatures."""

from collections.abc import Iterator, Mapping

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure, Rule, Value
from bot.engine.records import record
from bot.engine.state import Horde, RuleState
from bot.engine.step import Step
from bot.rules import decks, horde
from bot.rules.activation import Activate, ActivateAll
from bot.rules.adrenaline import danger

DECK = "zombies"

ZOMBIE_DECK: Value[None, list[str]] = Value("the cards of the zombie deck")
SPAWN_CARDS: Value[None, list[str]] = Value("the Zone of each card of a Spawn Step")

rule = Rule()


@record
class ActiveSpawns(RuleState):
    """The colours whose Spawn Zones draw cards. Blue and green ones start dormant."""

    colours: tuple[str, ...] = ("red",)


@record
class SpawnsSwitched(Event):
    """The mission woke or silenced some Spawn Zones."""

    zones: tuple[str, ...]
    active: bool


@record
class ZombieCardDrawn(Event):
    """A card was drawn for a Zone, and shows `amount` at the Danger Level with the index `level`."""

    zone: str
    card: str
    amount: int
    level: int = 0


@record
class ZombiesPlaced(Event):
    """New zombies entered the board. They were `drawn` if a zombie card brought them."""

    zone: str
    zombie: str
    count: int
    rush: bool = False
    drawn: bool = False


@record
class ZombiesRemoved(Event):
    """The story took these zombies off the board."""

    zone: str
    horde: Horde


@record
class OutOfMiniatures(Event):
    """More of a kind were called for than the box holds."""

    zombie: str


@record
class DrawZombieCard(Step):
    """Draws one card for a Zone, unless its `card` was drawn beforehand."""

    zone: str
    card: str | None = None

    def run(self, game: Game) -> None:
        card = self.card or draw_zombie_card(game)
        level = danger(game)
        amount = game.components.zombie_card[card].amounts[level]
        game.emit(ZombieCardDrawn(self.zone, card, amount, level))
        game.then(ResolveZombieCard(self.zone, card, amount, level))


@record
class ResolveZombieCard(Step):
    """Does what a drawn card says."""

    zone: str
    card: str
    amount: int
    level: int = 0

    def run(self, game: Game) -> None:
        card = game.components.zombie_card[self.card]
        zombie = card.zombie_at(self.level)
        if not self.amount:
            return
        if card.effect == "activation":
            game.then(ActivateAll(zombie))
        else:
            game.then(PlaceZombies(self.zone, zombie, self.amount, card.effect == "rush", drawn=True))


@record
class PlaceZombies(Step):
    """Puts zombies on the board, as far as the miniatures go. With a Rush, those and only those then activate."""

    zone: str
    zombie: str
    count: int
    rush: bool = False
    drawn: bool = False

    def run(self, game: Game) -> None:
        placed = min(self.count, horde.spare_miniatures(game, self.zombie))
        if placed:
            horde.add(game.state.zombies, self.zone, {self.zombie: placed})
            game.emit(ZombiesPlaced(self.zone, self.zombie, placed, self.rush, self.drawn))
            if self.rush:
                game.then(Activate({self.zone: {self.zombie: placed}}))
        if placed < self.count:
            game.emit(OutOfMiniatures(self.zombie))
            run_short(game, self.zombie, self.zone)


@Procedure
def run_short(game: Game, zombie: str, zone: str) -> None:
    """What happens when the box has too few of a kind for a Zone."""
    game.then(ActivateAll(zombie))


@Procedure
def spawn_in(game: Game, zones: list[str]) -> None:
    """Play the Spawn Step, with a card for each entry."""
    game.then(*map(DrawZombieCard, zones))


def draw_zombie_card(game: Game) -> str:
    card = decks.draw(game, DECK, reshuffle=True)
    assert card is not None
    decks.discard(game, DECK, card)
    return card


def placing(hordes: Mapping[str, Mapping[str, int]]) -> Iterator[Step]:
    return (PlaceZombies(zone, zombie, count) for zone, kinds in hordes.items() for zombie, count in kinds.items())


@Procedure
def active_spawns(game: Game) -> list[str]:
    """Return the Zones that draw a card each round, in order."""
    colours = game.get(ActiveSpawns).colours
    return [zone for zone, colour in game.mission.spawns.items() if colour in colours]


def switch_spawns(game: Game, colour: str, *, active: bool) -> None:
    others = tuple(other for other in game.get(ActiveSpawns).colours if other != colour)
    game.put(ActiveSpawns((*others, colour) if active else others))
    game.emit(SpawnsSwitched(tuple(zone for zone, its in game.mission.spawns.items() if its == colour), active))


@rule.during("setup")
def _set_up(game: Game) -> None:
    decks.shuffle(game, DECK, game.value(ZOMBIE_DECK, None, list(game.components.zombie_card)))
    game.then(*placing(game.mission.zombies))


@rule.during("spawn")
def _spawn(game: Game) -> None:
    spawn_in(game, game.value(SPAWN_CARDS, None, active_spawns(game)))
