"""Toxic zombies spray whoever kills them at close quarters, and their Abomination makes more of them."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure, Horde
from bot.rules import horde
from bot.rules.activation import HARMLESS
from bot.rules.attacks import Attack
from bot.rules.classic.spawns import cousin
from bot.rules.horde import with_trait
from bot.rules.resolution import Landed
from bot.rules.wounds import Wound

TOXIC = "toxic"

PROOF: Value[Figure, bool] = Value("whether toxic blood leaves a Survivor unharmed")

rule = Rule()


@record
class Tainted(Event):
    """The zombies that were `before` in a Zone turned into those `after`."""

    zone: str
    before: Horde
    after: Horde


def spraying(game: Game, attack: Attack, dead: Horde) -> int:
    """Return the Wounds that these kills would deal their killer."""
    figure = game.state.figures[attack.survivor]
    if attack.style == "car" or attack.zone != figure.zone or game.value_for(figure, PROOF, False):
        return 0
    kinds, harmless = game.components.zombie, game.value_for(figure, HARMLESS, ())
    return sum(count for kind, count in dead.items() if kinds[kind].breed == TOXIC and kind not in harmless)


@rule.reacts(Landed)
def _spray(game: Game, event: Landed) -> None:
    if wounds := spraying(game, event.attack, event.dead):
        game.then(Wound(event.attack.survivor, wounds, "toxic blood"))


@rule.during("end")
def _taint(game: Game) -> None:
    for zone in with_trait(game, "taints"):
        standard = {kind: cousin(game, TOXIC, kind) for kind in ("walker", "fatty", "runner")}
        there = game.state.zombies[zone]
        turning = {kind: min(there.get(kind, 0), horde.spare_miniatures(game, new)) for kind, new in standard.items()}
        if before := {kind: count for kind, count in turning.items() if count}:
            after = {standard[kind]: count for kind, count in before.items()}
            horde.add(game.state.zombies, zone, after)
            horde.remove(game.state.zombies, zone, before)
            game.emit(Tainted(zone, before, after))
