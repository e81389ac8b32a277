"""A horde that splits gets more zombies from the box, until every way has as many."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Horde
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.activation import ActivateAll, ZombiesAdvance, before_setting_off, still_standing
from bot.rules.horde import Group
from bot.rules.routes import Lure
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


def _missing(game: Game, group: Group, lures: Mapping[Viewer, Lure]) -> Iterator[tuple[Viewer, int]]:
    for mover, lure in lures.items():
        ways = len(lure.ways)
        if ways and (odd := group[mover.zone][mover.kind] % ways) and not game.components.zombie[mover.kind].family:
            yield mover, ways - odd


@rule.replaces(before_setting_off)
def _even_out(game: Game, step: ZombiesAdvance, group: Group, lures: Mapping[Viewer, Lure]) -> Step | None:
    added: Group = {}
    wanted: Horde = {}
    for (kind, zone, _), missing in _missing(game, group, lures):
        spare = max(0, horde.spare_miniatures(game, kind) - wanted.setdefault(kind, 0))
        horde.add(added, zone, {kind: min(missing, spare)})
        wanted[kind] += missing
    if added:
        return EvenOut(added, step)
    # An extra Activation that ran short in its turn could go on for ever, so it earns no other.
    for kind in () if step.extra else wanted:
        game.emit(OutOfMiniatures(kind))
        game.afterwards(ActivateAll(kind))
    return None
