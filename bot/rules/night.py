"""Night: short sight, wild shots, and zombies that are roused by light."""

from collections.abc import Mapping

from bot.engine.events import Event
from bot.engine.game import KEEN, SIGHT, Game, Viewer
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.records import record
from bot.engine.terrain import SURVIVOR
from bot.rules.activation import Activate
from bot.rules.attacks import ACCURACY, Attack
from bot.rules.beams import lit_zones
from bot.rules.clock import is_night
from bot.rules.flashlights import lights_its_target
from bot.rules.horde import Group

NIGHT_ACCURACY: Value[Attack, int] = Value("the Accuracy of a shot into the dark")

rule = Rule()


@record
class Roused(Event):
    """These zombies see a Light Beam, and are about to have an extra Activation."""

    group: Group


def roused(game: Game) -> Group:
    """Return the zombies that see a light."""
    lit = lit_zones(game)
    return {
        zone: dict(horde)
        for zone, horde in (game.state.zombies.items() if lit else ())
        if not lit.isdisjoint(game.sight(Viewer(next(iter(horde)), zone)))
    }


def is_blind_shot(game: Game, attack: Attack) -> bool:
    if attack.style != "ranged" or not is_night(game) or attack.hooks(game).value(game, KEEN, None, False):
        return False
    return attack.zone not in lit_zones(game) and not lights_its_target(game, attack)


@rule.changes(SIGHT, Stage.CLAMP)
def _short_sight(game: Game, viewer: Viewer, ranges: Mapping[str, int]) -> Mapping[str, int]:
    if viewer.keen or not is_night(game):
        return ranges
    farthest, lit = int(viewer.kind == SURVIVOR), lit_zones(game)
    return {zone: far for zone, far in ranges.items() if far <= farthest or zone in lit}


@rule.changes(ACCURACY, Stage.SET)
def _wild_shots(game: Game, attack: Attack, accuracy: int) -> int:
    return attack.value(game, NIGHT_ACCURACY, 6) if is_blind_shot(game, attack) else accuracy


@rule.during("interlude")
def _drawn_to_the_light(game: Game) -> None:
    if group := roused(game):
        game.emit(Roused(group))
        game.then(Activate(group, extra=True))
