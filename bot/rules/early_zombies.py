"""An optional rule: a Zombie Phase comes before the first round."""

from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.rounds import BeginPhase
from bot.engine.step import Step

rule = Rule()


@record
class EarlyZombiePhase(Step):
    """Comes when everything else is set up."""

    def run(self, game: Game) -> None:
        game.then(BeginPhase("activation"), BeginPhase("spawn"))


@rule.during("setup")
def _once_set_up(game: Game) -> None:
    game.afterwards(EarlyZombiePhase())
