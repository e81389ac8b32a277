"""What comes of walking, dashing and driving."""

from collections import Counter

from bot.autoplay import weights
from bot.autoplay.hazards import scalds_on, waking
from bot.autoplay.outlook import Outlook
from bot.autoplay.riding import left_standing
from bot.autoplay.scenes import Prospect, Setting, performed, surely
from bot.autoplay.sides import friends_first
from bot.autoplay.verbs.fighting import friendly_fire, killing, victims
from bot.engine.verbs import Action
from bot.rules.beams import WALL
from bot.rules.cars.fleet import Cars
from bot.rules.classic.places.tents import FLAP, hidden_tents
from bot.rules.combat import attacks_of
from bot.rules.companions import followers
from bot.rules.conditions import in_force
from bot.rules.kids import SLIP
from bot.rules.odds import odds
from bot.rules.paths import short_trips
from bot.rules.skills.dashing import FieldMedic
from bot.rules.western.balconies import Drop
from bot.rules.western.corpse_piles import Piles

# To keep plans few, any Move is taken to use up all that could have helped it.
_SPENT_BY_A_MOVE = frozenset({"sprint", SLIP})
_PEEK = "peek"


def walk(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    """Imagine a Move, or a Skill that carries the Survivor to the Zone that it names first."""
    spent = _SPENT_BY_A_MOVE if action.verb == "move" else {action.verb}
    (scene, game, figure), zone = at, action.args[0]
    gain = weights.HEAL * (action.verb == FieldMedic.name and bool(action.args[1]))
    if outlook.fire and outlook.fire in short_trips(game, figure, len(game.board.zones)).get(zone, (zone,)):
        gain -= outlook.scorching + weights.DEATH * bool(followers(game, figure))
    if outlook.jets or game.get(Piles).dormant:
        path = short_trips(game, figure, len(game.board.zones)).get(zone, ()) if action.verb == "move" else (zone,)
        planned = (scene.zone, *outlook.errand.route.way_from(outlook.start.zone))
        gain -= waking(game, path, planned)
        scene = scene._replace(wounds=scene.wounds + scalds_on(game, figure, path))
    if zone in hidden_tents(game) and (_PEEK, zone) not in scene.done:  # its card is taken to be one Walker
        scene = scene._replace(zone=zone).after(_PEEK).with_zombies(zone, {game.components.zombies[0].id: 1})
        flaps = {edge.id for edge, _ in game.board.exits[zone] if game.state.barriers.get(edge.id) == FLAP.name}
        scene, gain = scene._replace(opened=scene.opened | flaps), gain - weights.AMBUSH
    return surely(scene._replace(zone=zone, used=scene.used | spent, beam=scene.beam and WALL), gain)


def _leap(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    return surely(at.scene._replace(zone=at.game.mission.balconies[at.scene.zone], wounds=at.scene.wounds + 1))


def _change_seats(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    if not at.scene.fleet:
        return None
    return surely(at.scene._replace(fleet=performed(at, action.verb, action.args).get(Cars).fleet))


def _drive(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A drive may run into two hordes, so each is taken to lose its mean and no more rolls are followed."""
    (scene, game, figure), zone = at, action.args[0]
    car = scene.car_of(figure.id)
    assert car is not None
    gain = -weights.EMPTY_SEAT * left_standing(outlook.others, figure, car)
    if friends_first(game) and zone != car.zone and any(goal.parked == car.zone for goal in in_force(game)):
        return None
    for attack in dict.fromkeys(attacks_of(game, action)):
        chances = odds(game, attack)
        if chances.friendly_fire and friends_first(game):
            return None
        gain -= friendly_fire(game, attack, chances)
        scene = killing(game, scene, attack.zone, Counter(victims(game, attack)[: int(chances.mean_kills + 0.3)]))
    fleet = tuple(car._replace(zone=zone) if other is car else other for other in scene.fleet)
    return surely(scene._replace(zone=zone, fleet=fleet), gain)


VERBS = {
    "move": walk,
    Drop.name: _leap,
    "drive": _drive,
    "get-in": _change_seats,
    "get-out": _change_seats,
    "change-seat": _change_seats,
}
