"""A horde that splits gets more zombies from the box, until every way has as many."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.activation import ActivateAll, ZombiesAdvance, still_standing
from bot.rules.horde import Group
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


@record
class EvenOut(Step):
    """Adds zombies to a group before it advances. A step of its own, so that they show while a split is asked about."""

    added: Group
    advance: ZombiesAdvance

    def run(self, game: Game) -> None:
        group = still_standing(game, self.advance.group)
        for zone, joining in self.added.items():
            horde.add(group, zone, joining)
            horde.add(game.state.zombies, zone, joining)
            for kind, count in joining.items():
                game.emit(SplitEvened(zone, kind, count))
        game.then(replace(self.advance, group=group))


def _missing(game: Game, step: ZombiesAdvance) -> Iterator[tuple[Viewer, int]]:
    group, noise = still_standing(game, step.group), noise_levels(game)
    for mover in (Viewer(kind, zone) for zone in group if zone not in step.attacked_in for kind in group[zone]):
        ways = len(lure_of(game, mover, noise, step.prey, step.action).ways)
        if ways and not game.components.zombie[mover.kind].family and (odd := group[mover.zone][mover.kind] % ways):
            yield mover, ways - odd


@rule.intercepts(ZombiesAdvance)
def _even_out(game: Game, step: ZombiesAdvance) -> Step:
    added: Group = {}
    wanted = Counter[str]()
    for (kind, zone, _), missing in _missing(game, step):
        spare = max(0, horde.spare_miniatures(game, kind) - wanted[kind])
        horde.add(added, zone, {kind: min(missing, spare)})
        wanted[kind] += missing
    if added:
        return EvenOut(added, step)
    # An extra Activation that ran short in its turn could go on for ever, so it earns no other.
    for kind in () if step.extra else wanted:
        game.emit(OutOfMiniatures(kind))
        game.afterwards(ActivateAll(kind))
    return step
