"""What comes of attacking, throwing, reloading, shoving and putting out a light."""

from collections import Counter

from bot.autoplay import weights
from bot.autoplay.breeds import crawling
from bot.autoplay.danger import harm, heft
from bot.autoplay.gear import break_loss
from bot.autoplay.goals import wanted_fires
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Scene, Setting, Toll, performed, surely
from bot.autoplay.sides import friends_first
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.engine.verbs import Action
from bot.rules.abominations import smothers_fire
from bot.rules.attacks import Attack, Manner, key_of, profile
from bot.rules.beams import WALL
from bot.rules.classic.breeds.toxic import TOXIC, spraying
from bot.rules.combat import attacks_of
from bot.rules.flashlights import OFF, lights_its_target
from bot.rules.hits import killable, worst_first
from bot.rules.horde import count_in
from bot.rules.inventory import card_of, take_out
from bot.rules.odds import Odds, odds
from bot.rules.resolution import Attacked, bystanders, screen
from bot.rules.steam.bottles import carried_bottle
from bot.rules.western.gatling import GATLING, burst
from bot.rules.wounds import can_bear_together

# A luckier roll that is rarer than this is counted as the next best, which keeps the search small.
_FLUKE = 0.25


def victims(game: Game, attack: Attack) -> list[str]:
    """Return the kind of each zombie that the attack could kill, in the order that they would fall."""
    ranks = killable(game, attack.zone, profile(game, attack))
    fallen = []
    for rank in ranks:
        kinds = worst_first(game, rank)
        if TOXIC in game.scenario.box.rules:
            kinds.sort(key=lambda kind: spraying(game, attack, {kind: 1}))
        fallen += [kind for kind in kinds for _ in range(rank[kind])]
    return fallen


def friendly_fire(game: Game, attack: Attack, chances: Odds) -> float:
    """Weigh an attack's misses, on top of the Wounds that the zombies which outlive it will deal."""
    if not chances.friendly_fire:
        return 0
    figures = profile(game, attack)
    spare = can_bear_together(game, bystanders(game, attack, figures), figures.damage)
    risk = 0.0
    for wounds, chance in chances.wounds.items():
        hits = figures.dice - wounds // figures.damage
        bites = min(spare, max(0, count_in(game, attack.zone) - hits))
        risk += chance * (harm(spare, bites + wounds) - harm(spare, bites))
    return weights.FRIENDLY_FIRE * risk


def bulk(game: Game, zombies: Horde) -> int:
    """Return about how many Walkers a horde is as bad as."""
    kinds = game.components.zombie
    return sum(count * kinds[kind].actions * heft(kinds[kind]) ** 2 for kind, count in zombies.items())


def killing(game: Game, scene: Scene, zone: str, dead: Horde) -> Scene:
    points = sum(game.components.zombie[kind].adrenaline * count for kind, count in dead.items())
    return scene.with_zombies(zone, dead, -1)._replace(adrenaline=scene.adrenaline + points) if dead else scene


def _attack(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    scene, game, figure = at
    attack = next(iter(attacks_of(game, action)), None)  # of a volley, only the first shot is counted on
    if not attack or attack.zone not in game.state.zombies or _opens_another_front(scene, attack):
        return None
    key = attack, scene.zone, scene.hands, scene.beam, scene.cranked, *game.state.zombies[attack.zone].items()
    if key not in outlook.tolls:
        outlook.tolls[key] = _toll(outlook, game, attack)
    price, kills = outlook.tolls[key]
    if attack.weapon == GATLING:  # a shot that can kill nothing still winds it up
        again = tuple(shot for shot in scene.cranked if shot == burst(attack.zone))
        scene, kills = scene._replace(cranked=(*again, burst(attack.zone))), kills or [(1, {})]
    if not kills:
        return None
    if attack.style == "ranged" and lights_its_target(game, attack):
        scene = scene._replace(beam=attack.zone if attack.zone != scene.zone else scene.beam or WALL)
    if attack.line(game).reload or attack.made(Manner.FANNED) or attack.key != card_of(attack.key):
        after = game.fork()
        after.emit(Attacked(attack))
        scene = scene._replace(hands=after.state.figures[figure.id].hands)
    outcomes = [(chance, killing(game, scene, attack.zone, dead)) for chance, dead in kills]
    if TOXIC in game.scenario.box.rules:
        sprays = (spraying(game, attack, dead) for _, dead in kills)
        outcomes = [
            (chance, then._replace(wounds=then.wounds + wounds))
            for (chance, then), wounds in zip(outcomes, sprays, strict=True)
        ]
    return Prospect(-price, outcomes)


def _toll(outlook: Outlook, game: Game, attack: Attack) -> Toll:
    if not (mortal := victims(game, attack)) or _kills_a_friend(outlook, game, attack):
        return Toll(0, [])
    chances, kills, pending = odds(game, attack), list[tuple[float, Horde]](), 0.0
    for count, chance in sorted(chances.kills.items(), reverse=True):
        pending += chance
        if pending >= _FLUKE or count <= 1:
            kills.append((pending, Counter(mortal[:count])))
            pending = 0
    crawlers = sum(chance * crawling(game, attack, dead) for chance, dead in kills)
    return Toll(friendly_fire(game, attack, chances) + breakage(outlook, attack, chances) + crawlers, kills)


def _kills_a_friend(outlook: Outlook, game: Game, attack: Attack) -> bool:
    """Where hits go to Survivors first, none gets past a living one. A dog would not outlive a Toxic's spray."""
    if not friends_first(game):
        return False
    doomed = attack.survivor != outlook.figure.id and spraying(game, attack, game.state.zombies[attack.zone])
    return bool(doomed or screen(game, attack, profile(game, attack)))


def breakage(outlook: Outlook, attack: Attack, chances: Odds) -> float:
    """Weigh the risk dice. A Break is for good, but a Depleted weapon can be Refilled, soonest from a Steam Bottle."""
    if not chances.mishap:
        return 0
    price = weights.BREAK
    if attack.made(Manner.STEAM):
        price = weights.DEPLETION / (2 if carried_bottle(outlook.game, outlook.figure) else 1)
    return chances.mishap * (price * break_loss(outlook.bearer, outlook.carried, card_of(attack.key)))


def _opens_another_front(scene: Scene, attack: Attack) -> bool:
    """Whether a plan already has a target elsewhere. Each multiplies the scenes, and a later plan will find it."""
    fronts = {zone for (zone, _), change in scene.zombies if change < 0}
    return attack.zone not in fronts and bool(fronts - {scene.zone})


def _throw(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, figure), (zone, weapon) = at, action.args
    if game.survivors_in(zone):
        return None
    smotherer, thrower = smothers_fire(game, zone), figure.copy()
    take_out(thrower, key_of(weapon), from_hand=Manner.STOWED not in weapon)  # one shot a plan, if it burns fuel
    dead = {smotherer: 1} if smotherer else game.state.zombies.get(zone, {})
    burnt = killing(game, scene._replace(hands=thrower.hands), zone, dead)
    if zone in wanted_fires(game) and not smotherer and ("burn", zone) not in scene.done:
        return surely(burnt._replace(done=scene.done | {("burn", zone)}), weights.ERRAND * outlook.step)
    return surely(burnt, -outlook.gear * (weights.MOLOTOV + outlook.bearer.fire) * weights.THRIFT)


def _switch_off(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A shot switches a Flashlight on for free, so no Action is spent on that."""
    return surely(at.scene._replace(beam="")) if action.args == (OFF,) else None


def _reload(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    return surely(at.scene._replace(hands=performed(at, action.verb, action.args).state.figures[at.figure.id].hands))


def _shove(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    horde = at.game.state.zombies[at.scene.zone]
    scene = at.scene.with_zombies(at.scene.zone, horde, -1).with_zombies(action.args[0], horde)
    return surely(scene._replace(used=scene.used | {action.verb}))


VERBS = {
    "throw": _throw,
    "melee": _attack,
    "shoot": _attack,
    GATLING: _attack,
    "volley": _attack,
    "bite": _attack,
    "reload": _reload,
    "shove": _shove,
    "light": _switch_off,
}
