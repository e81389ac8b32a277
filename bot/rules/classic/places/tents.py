"""Tents, whose card is drawn when someone first walks in. Until then zombies go round them."""

from collections.abc import Mapping
from dataclasses import field

from bot.content.grid import tile_of
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR, Barrier
from bot.rules import decks
from bot.rules.classic.rooms import BARE
from bot.rules.classic.spawns import HATCHES, Hatch
from bot.rules.movement import Moved
from bot.rules.paths import STOPS
from bot.rules.spawning import DrawZombieCard

DECK = "tents"
# The beds of each card. A tent with none can be searched.
BEDS: dict[str, tuple[str, ...]] = {
    "administrative": (),
    "infirmary": (),
    "one-blue": ("blue",),
    "two-blue": ("blue", "blue"),
    "one-green": ("green",),
    "two-green": ("green", "green"),
    "blue-and-green": ("blue", "green"),
}
CARDS = (*BEDS, "one-blue", "two-blue", "one-green", "two-green")

rule = Rule()

FLAP = rule.defines(
    Barrier(
        "flap",
        lambda game, edge, goal: "A tent is in the way.",
        lets_through=lambda mover, edge, into: mover == SURVIVOR,
    )
)


@record
class Camp(RuleState):
    """The card of each tent that has been entered, by Zone."""

    tents: Mapping[str, str] = field(default_factory=dict)


@record
class TentRevealed(Event):
    """A Survivor found out what a tent is, and it is about to get a zombie card."""

    survivor: str
    zone: str
    card: str


def hidden_tents(game: Game) -> list[str]:
    return [zone for zone in game.mission.tents if zone not in game.get(Camp).tents]


def _set_flaps(game: Game, tent: str, barrier: str | None) -> None:
    for edge, _ in game.board.exits[tent]:
        if game.state.barriers.get(edge.id, FLAP.name) == FLAP.name and edge.kind != "door":
            game.set_barrier(edge.id, barrier)


@rule.during("setup")
def _pitch(game: Game) -> None:
    decks.shuffle(game, DECK, CARDS)
    for tent in game.mission.tents:
        _set_flaps(game, tent, FLAP.name)


@record
class RevealTent(Step):
    """Draws a tent's card, and then a zombie card for it."""

    survivor: str
    zone: str

    def run(self, game: Game) -> None:
        if self.zone in hidden_tents(game) and (card := decks.draw(game, DECK)):
            game.put(Camp({**game.get(Camp).tents, self.zone: card}))
            _set_flaps(game, self.zone, None)
            game.emit(TentRevealed(self.survivor, self.zone, card))
            game.then(DrawZombieCard(self.zone))


@rule.reacts(Moved)
def _look_inside(game: Game, event: Moved) -> None:
    if event.path[-1] in hidden_tents(game):
        game.then(RevealTent(event.survivor, event.path[-1]))


@rule.changes(HATCHES, Stage.ADD)
def _camp_beds(game: Game, effect: str, others: list[Hatch]) -> list[Hatch]:
    beds = (zone for zone, card in game.get(Camp).tents.items() for bed in BEDS[card] if effect == f"{bed}-beds")
    return [*others, *(Hatch(zone, tile_of(game.board.zones[zone].cells[0])) for zone in beds)]


rule.changes(STOPS, Stage.ADD)(lambda game, _, zones: zones.union(hidden_tents(game)))
rule.changes(BARE, Stage.ADD)(
    lambda game, _, zones: zones | {at for at, card in game.get(Camp).tents.items() if BEDS[card]}
)
