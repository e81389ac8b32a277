"""What comes of attacking, throwing, reloading and shoving."""

from collections import Counter

from bot.autoplay import weights
from bot.autoplay.danger import harm
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Scene, Setting, performed, surely
from bot.engine.game import Game
from bot.engine.state import Horde
from bot.engine.verbs import Action
from bot.rules.abominations import smothers_fire
from bot.rules.attacks import Attack, profile
from bot.rules.combat import attack_of
from bot.rules.hits import killable, worst_first
from bot.rules.horde import count_in
from bot.rules.inventory import take_out
from bot.rules.odds import Odds, odds
from bot.rules.resolution import Attacked, bystanders
from bot.rules.wounds import can_bear_together

# A luckier roll that is rarer than this is counted as the next best, which keeps the search small.
_FLUKE = 0.25


def victims(game: Game, attack: Attack) -> list[str]:
    """Return the kind of each zombie that the attack could kill, in the order that they would fall."""
    ranks = killable(game, attack.zone, profile(game, attack))
    return [kind for rank in ranks for kind in worst_first(game, rank) for _ in range(rank[kind])]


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


def killing(game: Game, scene: Scene, zone: str, dead: Horde) -> Scene:
    points = sum(game.components.zombie[kind].adrenaline * count for kind, count in dead.items())
    return scene.with_zombies(zone, dead, -1)._replace(adrenaline=scene.adrenaline + points) if dead else scene


def _attack(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    scene, game, figure = at
    attack = attack_of(game, action)
    if not attack or _opens_another_front(scene, attack) or not (mortal := victims(game, attack)):
        return None
    if attack.line(game).reload:
        after = game.fork()
        after.emit(Attacked(attack))
        scene = scene._replace(hands=after.state.figures[figure.id].hands)
    chances, outcomes, pending = odds(game, attack), [], 0.0
    for kills, chance in sorted(chances.kills.items(), reverse=True):
        pending += chance
        if pending >= _FLUKE or kills <= 1:
            outcomes.append((pending, killing(game, scene, attack.zone, Counter(mortal[:kills]))))
            pending = 0
    return Prospect(-friendly_fire(game, attack, chances), outcomes)


def _opens_another_front(scene: Scene, attack: Attack) -> bool:
    """Whether a plan already has a target elsewhere. Each multiplies the scenes, and a later plan will find it."""
    fronts = {zone for (zone, _), change in scene.zombies if change < 0}
    return attack.zone not in fronts and bool(fronts - {scene.zone})


def _throw(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, figure), (zone, weapon) = at, action.args
    if game.survivors_in(zone):
        return None
    smotherer, thrower = smothers_fire(game, zone), figure.copy()
    take_out(thrower, weapon, from_hand=True)
    burnt = killing(
        game, scene._replace(hands=thrower.hands), zone, {smotherer: 1} if smotherer else game.state.zombies[zone]
    )
    return surely(burnt, -outlook.gear * weights.MOLOTOV * weights.THRIFT)


def _reload(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    return surely(at.scene._replace(hands=performed(at, action.verb, action.args).state.figures[at.figure.id].hands))


def _shove(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    horde = at.game.state.zombies[at.scene.zone]
    scene = at.scene.with_zombies(at.scene.zone, horde, -1).with_zombies(action.args[0], horde)
    return surely(scene._replace(used=scene.used | {action.verb}))


VERBS = {"throw": _throw, "melee": _attack, "shoot": _attack, "reload": _reload, "shove": _shove}
