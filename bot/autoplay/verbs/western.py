"""What comes of Switches, Refills, Steam Bottles, Holy Water, Vade Retro and the Wagon."""

from bot.autoplay import weights
from bot.autoplay.cards import cards_of, with_cards
from bot.autoplay.gear import kit_worth
from bot.autoplay.goals import due_bursts, wanted_blessings, wanted_herding, wanted_switches
from bot.autoplay.leads.lead import SWITCH
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Setting, performed, surely
from bot.autoplay.verbs.fighting import breakage, bulk, killing
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules import abominations, horde
from bot.rules.attacks import key_of
from bot.rules.combat import attack_of
from bot.rules.inventory import card_of, take_out
from bot.rules.objectives import REWARD
from bot.rules.odds import odds
from bot.rules.steam.bottles import carried_bottle
from bot.rules.steam.gauge import RISE
from bot.rules.steam.machines import Pipework, jets, machine_at, scalding
from bot.rules.western.spawn_tokens import MOBILE, PILE, SpawnTokens, Token, strays

_WORTH_A_BOTTLE = 4
_WITHIN_A_RUN = 2


def _switch(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A Switch is only ever turned Off: for a goal, or to stop a Jet that scalds or is going to."""
    (scene, game, _), errand = at, outlook.errand
    machine = machine_at(game, scene.zone)
    if not machine or scene.zone in game.get(Pipework).off:
        return None
    if scene.zone in wanted_switches(game) or (errand.what, errand.place) == (SWITCH, scene.zone):
        return surely(scene.after(action.verb), weights.ERRAND * outlook.step)
    harmful = machine.nozzle in (jets(game) if game.value(RISE, None, 0) else scalding(game))
    return surely(scene.after(action.verb), weights.JET) if harmful else None


def _refill(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    if action.verb in at.scene.used:
        return None
    before, after = at.figure, performed(at, action.verb, action.args).state.figures[at.figure.id]
    gain = kit_worth(outlook.bearer, cards_of(after.inventory)) - kit_worth(outlook.bearer, cards_of(before.inventory))
    return surely(at.scene._replace(hands=after.hands, used=at.scene.used | {action.verb}), outlook.gear * gain)


def _plant(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A bottle is put down for a goal, or among zombies that are worth it."""
    (scene, game, figure), [zone] = at, action.args
    bottle = carried_bottle(game, figure)
    if not bottle or action.verb in scene.used or zone in scene.bottles or game.survivors_in(zone):
        return None
    planted = scene._replace(bottles=(*scene.bottles, zone), used=scene.used | {action.verb})
    if zone in due_bursts(game):
        return surely(planted, weights.ERRAND * outlook.step / 2)
    if bulk(game, game.state.zombies.get(zone, {})) < _WORTH_A_BOTTLE:
        return None
    return surely(planted, -weights.THRIFT * _loss(outlook, bottle.card))


def _detonate(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, _), zone = at, action.args[0]
    attack = attack_of(game, action)
    if not attack or game.survivors_in(zone):
        return None
    chances, left = odds(game, attack), list(scene.bottles)
    left.remove(zone)
    burst = killing(game, scene._replace(bottles=tuple(left)), zone, game.state.zombies.get(zone, {}))
    if zone in due_bursts(game):
        burst = burst._replace(deeds=scene.deeds + 1)
    return Prospect(-breakage(outlook, attack, chances), [(chances.hit, burst), (1 - chances.hit, scene)])


def _sprinkle(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, figure), (zone, weapon) = at, action.args
    if action.verb in scene.used:
        return None
    thrower, card = figure.copy(), card_of(key_of(weapon))
    take_out(thrower, key_of(weapon), from_hand=any(item.key == key_of(weapon) for item in figure.hands))
    monsters = horde.on_board(game, game.components.kinds(abominations.FAMILY)).get(zone, {})
    scene = killing(game, scene._replace(hands=thrower.hands, used=scene.used | {action.verb}), zone, monsters)
    stray = Token(MOBILE, zone) in strays(game)
    if (stray and zone in wanted_herding(game)) or zone in wanted_blessings(game):
        return surely(scene, weights.ERRAND * outlook.step)
    gain = weights.PILE * (Token(PILE, zone) in game.get(SpawnTokens).tokens) + weights.HERDING * stray
    return surely(scene, gain - _loss(outlook, card))


def _loss(outlook: Outlook, card: str) -> float:
    who, cards = outlook.bearer, outlook.carried
    return outlook.gear * (kit_worth(who, cards) - kit_worth(who, with_cards(cards, lost=[card])))


def _vade_retro(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, _), [zone] = at, action.args
    walk = game.terrain.distances(SURVIVOR, zone)
    near = any(walk.get(each.zone, _WITHIN_A_RUN + 1) <= _WITHIN_A_RUN for each in game.survivors)
    return surely(scene._replace(halted=zone, used=scene.used | {action.verb})) if near else None


def _haul(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """The errand is the Wagon, wherever it stands, so to leave with it is not to stray."""
    scene, [zone], way = at.scene, action.args, outlook.errand.haul
    if scene.wagon or way.onward.get(scene.zone) != zone:
        return None
    gain = weights.HAUL * outlook.step + outlook.place(scene.zone) - outlook.place(zone)
    return surely(scene._replace(zone=zone, wagon=zone), gain)


def _load(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    scene = at.scene.after(action.verb)._replace(adrenaline=at.scene.adrenaline + REWARD)
    return surely(scene, weights.ERRAND * outlook.step if outlook.errand.haul.steps else weights.CURIOSITY)


VERBS = {
    "load": _load,
    "switch": _switch,
    "sprinkle": _sprinkle,
    "detonate": _detonate,
    "plant": _plant,
    "refill": _refill,
    "vade-retro": _vade_retro,
    "haul": _haul,
}
