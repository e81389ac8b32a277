"""Warnings of what the zombies are about to do, and of moves that would surely hurt. All are plain text."""

from bot.content.names import listed
from bot.engine.budget import budget, turn_of
from bot.engine.game import Game
from bot.engine.legal import check
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.render.wording import counted, percent
from bot.rules.abominations import smothers_fire
from bot.rules.attacks import Attack, profile
from bot.rules.cars.fleet import car_of
from bot.rules.combat import attacks_of, bystanders
from bot.rules.companions import followers
from bot.rules.forecast import Forecast, forecast
from bot.rules.molotov import Throw
from bot.rules.odds import odds
from bot.rules.skills.herding import Taunt, taunted
from bot.rules.trade import Trade
from bot.rules.wounds import can_bear


def coming(game: Game, figure: Figure, zone: str | None = None) -> str:
    """Say what a Survivor's Zone would suffer if the Zombie Phase began now, with them there or in `zone`."""
    foreseen = _foreseen(game, figure, zone or figure.zone)
    if foreseen is None:
        return ""
    here = {other.id for other in foreseen.game.state.figures.values() if other.zone == (zone or figure.zone)}
    if dead := [game.name(death.survivor) for death in foreseen.deaths if death.survivor in here]:
        return f"{listed(dead)} {'would die there' if zone else 'will die here'}"
    wounds = {name: count for name, count in foreseen.wounds.items() if name in here}
    total = counted(sum(wounds.values()), "Wound")
    if not wounds or zone:
        return f"{total} coming" * bool(wounds)
    return f"You will take {total} here" if len(here) == 1 else f"The {len(here)} of you will share {total} here"


def hazard(game: Game, action: Action) -> str:
    """Say why a player should think twice about a legal action, if they should."""
    figure = game.state.figures[action.survivor]
    if attacks := attacks_of(game, action):
        return next(filter(None, (_lethal_miss(game, attack) for attack in attacks)), "") or _stranded(game, action)
    if action.verb == Throw.name:
        burnt = () if smothers_fire(game, action.args[0]) else game.survivors_in(action.args[0])
        return f"The fire will kill {listed(game.name(each.id) for each in burnt)}." * bool(burnt)
    if action.verb == Taunt.name:
        dies = forecast(game, taunted(game, figure, action.args[0])).deaths
        return f"Those zombies will kill {game.name(figure.id)}." * bool(dies)
    return _stranded(game, action)


def team_hazard(game: Game) -> str:
    dead = listed(game.name(death.survivor) for death in forecast(game).deaths)
    return f"As things stand, the zombies will kill {dead}." * bool(dead)


def _lethal_miss(game: Game, attack: Attack) -> str:
    figures = profile(game, attack)
    friends = bystanders(game, attack, figures)
    bearable = sum(can_bear(game, friend) // figures.damage for friend in friends) * figures.damage
    chance = odds(game, attack).wounds.between(bearable + 1) if friends else 0
    names = listed((game.name(friend.id) for friend in friends), "or")
    return f"Friendly Fire has a {percent(chance)} chance of killing {names}." * bool(chance)


def _stranded(game: Game, action: Action) -> str:
    """Warn of ending a turn where someone will die. A last attack is left alone: it may be the way out."""
    figure = game.state.figures[action.survivor]
    verb, left = game.hooks(figure).verbs[action.verb], budget(game, figure)
    zone = verb.destination(game, figure, action.args)
    last = action.verb == "end" or 0 < left.ordinary == left.price(verb, check(game, action))
    if not last or action.verb == Trade.name or turn_of(game, figure).lent is not None:
        return ""
    foreseen = _foreseen(game, figure, zone or figure.zone) if zone or "combat" not in verb.kinds else None
    dead = (
        [game.name(each.survivor) for each in foreseen.deaths if each.zone == (zone or figure.zone)] if foreseen else []
    )
    helpers = any(not other.acted and other is not figure for other in game.team)
    unless = " unless someone helps" * helpers
    return f"That ends the turn in {zone or figure.zone}, where the zombies will kill {listed(dead)}{unless}." * bool(
        dead
    )


def _foreseen(game: Game, figure: Figure, zone: str) -> Forecast | None:
    """Return nothing if no zombie could get to the Zone with an Action to spare."""
    kinds, distances = game.components.zombie, game.terrain.distances
    near = (
        distances(kind, zone).get(where, kinds[kind].actions) < kinds[kind].actions
        for where, horde in game.state.zombies.items()
        for kind in horde
    )
    if not any(near):
        return None
    there, car = game.fork(), car_of(game, figure)
    for rider in car.riders if car else [figure.id]:
        for each in (there.state.figures[rider], *followers(there, there.state.figures[rider])):
            each.zone = zone
    return forecast(there)
