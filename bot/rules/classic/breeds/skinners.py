"""Skinners leave a Crawler for each 1 in the roll that kills them, and the A-Bomb drags Survivors in."""

from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.activation import Activate
from bot.rules.cars.fleet import car_of
from bot.rules.horde import has_trait, with_trait
from bot.rules.movement import relocate
from bot.rules.noise import noticed
from bot.rules.resolution import Landed
from bot.rules.spawning import PlaceZombies

CRAWLER = "crawler"
GRAB = "grab"

rule = Rule()


@record
class Crawl(Step):
    """Places the Crawlers of one attack. A Zone that they are about to join is not clear."""

    zone: str
    count: int
    before_victory = True

    def run(self, game: Game) -> None:
        PlaceZombies(self.zone, CRAWLER, self.count).run(game)


@record
class Grab(Step):
    """Pulls in everyone on foot whom an A-Bomb sees at Range 1, but for those up a tower."""

    def run(self, game: Game) -> None:
        for zone, grabbers in with_trait(game, "grabs").items():
            sight = game.sight(Viewer(next(iter(grabbers)), zone))
            for figure in sorted(noticed(game), key=lambda figure: figure.companion):
                safe = car_of(game, figure) or figure.zone in game.mission.towers
                if sight.get(figure.zone) == 1 and not safe:  # a Companion may have come with their Leader by now
                    relocate(game, figure, (zone,), GRAB)


@rule.reacts(Landed)
def _half_dead(game: Game, event: Landed) -> None:
    kinds = game.components.zombie
    skinned = sum(count for kind, count in event.dead.items() if kinds[kind].breed == "skinner")
    if (count := min(skinned, event.ones)) and not event.attack.card(game).clean:
        game.then(Crawl(event.attack.zone, count))


@rule.intercepts(Activate)
def _then_grab(game: Game, step: Activate) -> Activate:
    if step.action == 1 and any(has_trait(game, kind, "grabs") for there in step.group.values() for kind in there):
        game.afterwards(Grab())
    return step
