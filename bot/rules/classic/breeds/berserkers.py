"""Berserkers shrug off shots, and their Abomination moves two Zones."""

from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.activation import ZombiesMoved, move_zombies
from bot.rules.attacks import IMMUNE, Attack
from bot.rules.horde import has_trait
from bot.rules.noise import noise_levels, noticed
from bot.rules.routes import lure_of, split

rule = Rule()


@record
class Lunge(Step):
    """The second Zone of a move, unless there are Survivors in the first."""

    zombie: str
    zone: str

    def run(self, game: Game) -> None:
        mover, there = Viewer(self.zombie, self.zone), game.state.zombies.get(self.zone, {})
        if self.zombie not in there or any(figure.zone == self.zone for figure in noticed(game)):
            return
        lure = lure_of(game, mover, noise_levels(game), action=2)
        for zone, count in split(game, mover, 1, list(lure.ways)).items() if lure.ways else ():
            if count:
                move_zombies(game, self.zone, zone, {self.zombie: count}, 2, (lure,))


@rule.changes(IMMUNE, Stage.ADD)
def _thick_hides(game: Game, attack: Attack, kinds: tuple[str, ...]) -> tuple[str, ...]:
    if attack.style != "ranged" or attack.card(game).piercing:
        return kinds
    return (*kinds, *(zombie.id for zombie in game.components.zombies if zombie.breed == "berserker"))


@rule.reacts(ZombiesMoved)
def _lunge(game: Game, event: ZombiesMoved) -> None:
    game.then(
        *(Lunge(kind, event.zone) for kind in event.horde if event.action == 1 and has_trait(game, kind, "lunges"))
    )
