"""An optional rule: the cars are of no use until the story says so."""

from bot.content.model import Model
from bot.content.references import FlagName
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.verbs import Action
from bot.rules.cars.fleet import Cars
from bot.rules.crates import Crates
from bot.rules.flags import Flags


class Until(Model):
    """The flag that frees them."""

    until: FlagName


def rule_for(lock: Until) -> Rule:
    rule = Rule()

    @rule.forbids("drive")
    @rule.forbids("take-off")
    @rule.forbids("rummage")
    @rule.forbids("loot")
    def _(game: Game, action: Action) -> str | None:
        zone = game.state.figures[action.survivor].zone
        cars = game.get(Cars).at(zone)
        on_the_ground = game.get(Crates).zones.count(zone) > sum(car.crate for car in cars)
        if not cars or lock.until in game.get(Flags).raised or (action.verb == "loot" and on_the_ground):
            return None
        return f"The {cars[0].name} can be neither driven nor searched yet. Go on with the story."

    return rule
