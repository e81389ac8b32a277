"""Warnings of what the zombies are about to do, and of moves that would surely hurt. All are plain text."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile

from bot.content.names import counted, listed
from bot.engine.budget import budget
from bot.engine.events import GameEnded, Spent, TurnEnded
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.verbs import FREE, Action
from bot.render.wording import percent
from bot.rules import horde
from bot.rules.attacks import Attack, Manner, profile
from bot.rules.beams import carry, has_light
from bot.rules.burning_zone import BravedFire, Burning
from bot.rules.cars.fleet import car_of
from bot.rules.classic.breeds.toxic import spraying
from bot.rules.classic.competitive import are_rivals
from bot.rules.classic.places.security import PUSHED
from bot.rules.classic.zombivors import LaidLow
from bot.rules.clock import is_night
from bot.rules.combat import attack_of, attacks_of
from bot.rules.companions import at_heel
from bot.rules.conditions import in_force
from bot.rules.do_nothing import EndTurn
from bot.rules.escape import Escape
from bot.rules.forced_doors import Breaches
from bot.rules.forecast import Fall, Forecast, forecast, rehearse
from bot.rules.hits import killable
from bot.rules.ko import KnockedOut
from bot.rules.molotov import Throw
from bot.rules.movement import Moved
from bot.rules.odds import odds
from bot.rules.resolution import bystanders, hits_to_fell, in_the_way
from bot.rules.skills.herding import Taunt
from bot.rules.steam.machines import scalding
from bot.rules.trade import Trade
from bot.rules.western.balconies import Drop
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.track import has_left, is_aboard, speed
from bot.rules.western.train import in_its_path
from bot.rules.wounds import VITAL, Eliminated, Wounded, can_bear, can_bear_together

STEAM, TRAIN = "steam", "the Train"


def coming(game: Game, figure: Figure, zone: str | None = None) -> str:
    """Say what a Survivor's Zone would suffer if the Zombie Phase began now, with them there or in `zone`."""
    foreseen = _foreseen(game, figure, zone or figure.zone)
    if foreseen is None:
        return ""
    figures = (other for other in foreseen.game.state.figures.values() if not game.state.figures[other.id].fate)
    here = {other.id for other in figures if other.zone == (zone or figure.zone)}
    if falls := [fall for fall in foreseen.falls if fall.survivor in here]:
        dead = [fall for fall in falls if not isinstance(fall, KnockedOut)]
        fate = f"{'would' if zone else 'will'} {'die' if dead else 'be knocked out'} {'there' if zone else 'here'}"
        return f"{_names(game, dead or falls)} {fate}" + ", under the Train" * (falls[0].cause == TRAIN)
    if zone and zone != figure.zone and is_aboard(game, zone) and (why := loss(foreseen)):
        return why.removesuffix(".")
    wounds = {name: count for name, count in foreseen.wounds.items() if name in here}
    total = counted(sum(wounds.values()), "Wound")
    if not wounds or zone:
        return f"{total} coming" * bool(wounds)
    return f"You will take {total} here" if len(here) == 1 else f"The {len(here)} of you will share {total} here"


def hazard(game: Game, action: Action) -> str:
    """Say why a player should think twice about a legal action, if they should."""
    figure = game.state.figures[action.survivor]
    verb = game.hooks(figure).verbs[action.verb]
    checks = (_friend_first, _lethal_miss, _toxic_blood)
    mishaps = (check(game, attack) for attack in attacks_of(game, action) for check in checks)
    if risk := _blast(game, action) or next(filter(None, mishaps), "") or _scalds(game, action):
        return risk
    if risk := _bad_footing(game, action):
        return risk
    # A last attack may be the way out, and a trade has been through a form already.
    if attack_of(game, action) or action.verb == Trade.name or verb.at_any_time(game, figure):
        return ""
    left, goal = budget(game, figure), verb.destination(game, figure, action.args)
    rough_going = game.get(Burning).zone or (goal and game.get(Piles).dormant)
    risky = rough_going or action.verb in (Throw.name, Taunt.name, Drop.name)
    kills_or_ends = risky or action.verb in (EndTurn.name, Escape.name)
    if not kills_or_ends and left.price(verb, verb.cost(game, figure, action.args) or FREE) < left.ordinary:
        return ""
    zones = {goal or figure.zone, *(other.zone for other in game.survivors)}
    if not (risky or _team_at_risk(game, zones)):
        return ""
    after = rehearse(game, action)
    if after.falls:
        by_luck = any(isinstance(event, BravedFire) for event in after.events)
        return f"The {_threat(game, after.falls, 'may' if by_luck else 'will')}."
    if why := loss(after):
        return f"That loses the mission. {why}"
    # No story is told in a rehearsal, so its win is sure only if no goal is yet to be revealed.
    wins = any(isinstance(each, GameEnded) for each in after.events) and len(in_force(game)) == len(game.mission.win)
    closes = TurnEnded(figure.id) in after.events and not wins
    return _stranded(after.game, after.game.state.figures[figure.id]) if closes else ""


def team_hazard(game: Game, apart_from: str | None = None) -> str:
    """Name whom the zombies or the Train would kill, in any Zone but one, or how else the mission would be lost."""
    if not _team_at_risk(game, {figure.zone for figure in game.survivors if figure.zone != apart_from}):
        return ""
    foreseen = forecast(game)
    if falls := [fall for fall in foreseen.falls if fall.zone != apart_from]:
        return f"As things stand, the {_threat(game, falls)}."
    return f"As things stand, this round loses the mission. {loss(foreseen)}" * bool(loss(foreseen))


def loss(foreseen: Forecast) -> str:
    """Return why the mission would be lost, if that is not for someone's fall."""
    ending = next((event for event in foreseen.events if isinstance(event, GameEnded)), None)
    return ending.reason if ending and not ending.won and not foreseen.falls else ""


def _threat(game: Game, falls: list[Fall], will: str = "will") -> str:
    """Return "Train will kill Jeb, and the zombies will kill May"."""
    culprits: dict[str, list[Fall]] = {}
    for fall in falls:
        culprit = re.sub("^(a|the) ", "", fall.cause)
        culprits.setdefault("zombies" if culprit == "gunfire" else culprit, []).append(fall)
    return ", and the ".join(f"{culprit} {will} {_fell(game, fallen)}" for culprit, fallen in culprits.items())


def _blast(game: Game, action: Action) -> str:
    attack = attack_of(game, action)
    if not (attack and attack.made(Manner.AT_BOTTLE) and game.survivors_in(attack.zone)):
        return ""
    return f"If the bottle bursts, the {_threat(game, rehearse(game, action, face=6).falls)}."


def _scalds(game: Game, action: Action) -> str:
    """Warn of a Wound from steam, other than the one that begins a turn in it whatever is done."""
    figure = game.state.figures[action.survivor]
    if not scalding(game) or game.hooks(figure).verbs[action.verb].at_any_time(game, figure):
        return ""
    after = rehearse(game, action)
    if falls := [fall for fall in after.falls if fall.cause == STEAM]:
        return f"The {_threat(game, falls)}."
    paid = dropwhile(lambda event: not isinstance(event, Spent), after.events)
    wounds = sum(event.wounds for event in paid if isinstance(event, Wounded) and event.cause == STEAM)
    return f"The Steam Jet will deal {game.name(figure.id)} {counted(wounds, 'Wound')} for that." * bool(wounds)


def _names(game: Game, falls: Sequence[Fall]) -> str:
    return listed(game.name(fall.survivor) for fall in falls)


def _fell(game: Game, falls: list[Fall]) -> str:
    """Return "knock out Karl and kill Penny"."""
    kinds: dict[str, tuple[type[Fall], ...]] = {"knock out": (KnockedOut,), "kill": (Eliminated, LaidLow)}
    groups = {deed: [fall for fall in falls if isinstance(fall, kind)] for deed, kind in kinds.items()}
    return listed(f"{deed} {_names(game, group)}" for deed, group in groups.items() if group)


def shielded_by(game: Game, attack: Attack) -> list[Figure]:
    """Return the attacker's friends who would be hit before any zombie."""
    if not in_the_way(game, attack):
        return []
    figures, attacker = profile(game, attack), game.state.figures[attack.survivor]
    struck = bystanders(game, attack, figures) * figures.friends_first
    return [figure for figure in struck if not are_rivals(game, attacker, figure)]


def _friend_first(game: Game, attack: Attack) -> str:
    if not (friends := shielded_by(game, attack)):
        return ""
    figures, names = profile(game, attack), listed((game.name(friend.id) for friend in friends), "or")
    what = f"The car runs over everyone on foot in {attack.zone}" if attack.style == "car" else "Shots hit Survivors"
    deadly = figures.pool >= min(hits_to_fell(game, friend, figures.damage) for friend in friends)
    chance = f"a {percent(odds(game, attack).hit)} chance of a hit on {names}"
    return f"{what}{', Survivors' * (attack.style == 'car')} first. That is {chance}{', and it could kill' * deadly}."


def sprays(game: Game, attack: Attack) -> bool:
    """Whether an attack could kill a zombie whose blood would wound the attacker."""
    if not spraying(game, attack, game.state.zombies.get(attack.zone, {})):
        return False
    figures = profile(game, attack)
    hits = figures.pool + figures.reaper if not figures.six_dice else horde.count_in(game, attack.zone)
    for rank in killable(game, attack.zone, figures):
        if hits > 0 and spraying(game, attack, rank):
            return True
        hits -= sum(rank.values())
    return False


def _toxic_blood(game: Game, attack: Attack) -> str:
    if not sprays(game, attack):
        return ""
    figure = game.state.figures[attack.survivor]
    last = " One more is fatal." * (not can_bear(game, figure))
    return f"Each Toxic zombie that dies in {attack.zone} sprays {game.name(figure.id)} for a Wound.{last}"


def _bad_footing(game: Game, action: Action) -> str:
    """Warn of a walk into a hole, and of a turn that ends in a Security Zone."""
    figure, mission = game.state.figures[action.survivor], game.mission
    verb = game.hooks(figure).verbs[action.verb]
    zone = verb.destination(game, figure, action.args) or figure.zone
    if zone not in (*mission.holes, *mission.security) or verb.at_any_time(game, figure):
        return ""
    after, name = rehearse(game, action), game.name(figure.id)
    for moved in (event for event in after.events if isinstance(event, Moved) and event.survivor == figure.id):
        if moved.how == PUSHED:
            return f"That ends the turn in the Security Zone {zone}, so {name} is pushed back to {moved.path[-1]}."
        if moved.path[-1] in mission.holes:
            return f"{moved.path[-1]} is a hole. Climbing out will take {name} 3 Actions, and 1 for each zombie in it."
    return ""


def _lethal_miss(game: Game, attack: Attack) -> str:
    if not in_the_way(game, attack) or profile(game, attack).friends_first:
        return ""
    figures = profile(game, attack)
    friends = bystanders(game, attack, figures)
    bearable = can_bear_together(game, friends, figures.damage)
    chance = odds(game, attack).wounds.between(bearable + 1) if friends else 0
    names = listed((game.name(friend.id) for friend in friends), "or")
    deed = "killing" if any(game.value(VITAL, friend, True) for friend in friends) else "knocking out"
    return f"Friendly Fire has a {percent(chance)} chance of {deed} {names}." * bool(chance)


def _stranded(game: Game, figure: Figure) -> str:
    """Warn, after a turn, of a death in its Zone. If nobody is left to act, a death anywhere counts."""
    foreseen = forecast(game)
    falls, lost = foreseen.falls, loss(foreseen)
    if all(other.acted for other in game.team):
        fate = f"the {_threat(game, falls)}." if falls else f"loses the mission. {lost}"
        return f"That ends the last turn of the round, and {fate}" * bool(falls or lost)
    if lost and is_aboard(game, figure.zone) and foreseen.game.state.figures[figure.id].fate:
        return f"That ends the turn on the Train, and as things stand this round loses the mission. {lost}"
    falls = [fall for fall in falls if fall.zone == figure.zone]
    hope = " unless someone helps" * any(fall.cause != TRAIN for fall in falls)
    return f"That ends the turn in {figure.zone}, where the {_threat(game, falls)}{hope}." * bool(falls)


def _team_at_risk(game: Game, zones: Iterable[str]) -> bool:
    """Whether a forecast could hold bad news, for those in these Zones or for the mission."""
    return _train_runs(game) or "sanctuary" in game.scenario.box.rules or any(_in_reach(game, zone) for zone in zones)


def _train_runs(game: Game) -> bool:
    return bool(game.mission.train) and speed(game) != "stopped" and not has_left(game)


def _in_reach(game: Game, zone: str) -> bool:
    """Whether any zombie could get to the Zone with an Action to spare."""
    kinds, distances = game.components.zombie, game.terrain.distances
    activations = 2 if is_night(game) and any(has_light(game, figure) for figure in game.team) else 1
    return bool(game.get(Breaches).weak and activations > 1) or any(
        distances(kind, zone).get(where, 99) < kinds[kind].actions * activations
        for where, there in game.state.zombies.items()
        for kind in there
    )


def _foreseen(game: Game, figure: Figure, zone: str) -> Forecast | None:
    by_the_train = _train_runs(game) and (zone in in_its_path(game) or is_aboard(game, zone))
    if not (by_the_train or _in_reach(game, zone)):
        return None
    there, car = game.fork(), car_of(game, figure)
    for rider in car.riders if car else [figure.id]:
        for each in (there.state.figures[rider], *at_heel(there, there.state.figures[rider])):
            each.zone = zone
            if zone != figure.zone:
                carry(there, each.id, zone)
    return forecast(there)
