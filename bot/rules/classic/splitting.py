"""A horde that splits gets more zombies from the box, until every way has as many."""

from dataclasses import replace

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.rules import horde
from bot.rules.activation import ActivateAll, ZombiesAdvance, still_standing
from bot.rules.noise import noise_levels
from bot.rules.routes import lure_of
from bot.rules.spawning import OutOfMiniatures

rule = Rule()


@record
class SplitEvened(Event):
    """So many zombies joined those about to split in a Zone."""

    zone: str
    zombie: str
    count: int


@rule.intercepts(ZombiesAdvance)
def _even_out(game: Game, step: ZombiesAdvance) -> ZombiesAdvance:
    group, noise = still_standing(game, step.group), noise_levels(game)
    movers = [Viewer(kind, zone) for zone in group if zone not in step.attacked_in for kind in group[zone]]
    short = []
    for mover in movers:
        kind, zone = mover.kind, mover.zone
        ways = len(lure_of(game, mover, noise, step.prey, step.action).ways)
        if ways < 2 or game.components.zombie[kind].family or not (missing := -group[zone][kind] % ways):
            continue
        if added := min(missing, horde.spare_miniatures(game, kind)):
            group[zone][kind] += added
            horde.add(game.state.zombies, zone, {kind: added})
            game.emit(SplitEvened(zone, kind, added))
        if added < missing and kind not in short:
            short.append(kind)
    # An extra Activation that ran short in its turn could go on for ever, so it earns no other.
    for kind in () if step.extra else short:
        game.emit(OutOfMiniatures(kind))
        game.afterwards(ActivateAll(kind))
    return replace(step, group=group)
