"""The computer standing in for a player, who should come back to no surprise of its making."""

from collections.abc import Collection

from bot.autoplay.hazards import hot_jets
from bot.autoplay.player import choose
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules.attacks import profile
from bot.rules.burning_zone import BravedFire
from bot.rules.classic.breeds.toxic import spraying
from bot.rules.classic.competitive import rivals_in
from bot.rules.classic.places.tents import TentRevealed
from bot.rules.classic.rooms import EventTriggered
from bot.rules.classic.vehicles.helicopter import Fly
from bot.rules.combat import attacks_of
from bot.rules.companions import followers
from bot.rules.forecast import forecast, rehearse
from bot.rules.inventory import free_slots
from bot.rules.resolution import bystanders
from bot.rules.search import SEARCH_CARDS
from bot.rules.steam.machines import scalding
from bot.rules.steam.refills import NOZZLE, Refill
from bot.rules.western.balconies import Drop
from bot.rules.western.last_stand import BarricadeFell
from bot.rules.western.spawn_tokens import SpawnTokenAdded
from bot.rules.western.train import TrainStarted
from bot.rules.western.wagon import Haul
from bot.rules.wounds import Wounded

# Listed, so that a new verb is left alone until someone has judged it harmless. Ways of moving need no entry.
_HARMLESS = frozenset(
    ("end", "melee", "shoot", "reload", "reorganize", "shove", "light", "rescue", "escape", "get-in", "get-out")
) | {"gatling", "vade-retro", "volley", "bite", "heal"}
# Ways of moving that cost Health, or take something of the team's along.
_BOLD = frozenset((Drop.name, Haul.name, Fly.name))
# What a walk may set off, for good.
_UPSETS = (SpawnTokenAdded, BarricadeFell, TrainStarted, TentRevealed, EventTriggered)
_FINDING = frozenset(("search", "rummage", "loot"))


def cover(game: Game, among: Collection[str]) -> Action:
    """Return the best cautious action for one of these Survivors, of whom one must be up."""
    public, vetoed = game.public(), set[Action]()
    while True:
        move = choose(public, among, lambda scene, action: action not in vetoed and _is_cautious(scene, action))
        assert isinstance(move, Action)
        if not (_endangers_a_companion(public, move) or _stirs_trouble(public, move)):
            return move
        vetoed.add(move)


def _is_cautious(game: Game, action: Action) -> bool:
    figure = game.state.figures[action.survivor]
    for attack in attacks_of(game, action):
        figures = profile(game, attack)
        if figures.risk or bystanders(game, attack, figures) or rivals_in(game, figure, attack.zone):
            return False
        if spraying(game, attack, game.state.zombies.get(attack.zone, {})):
            return False
    if action.verb in _FINDING:  # a find must not force a card out, nor an ambush fall on a Companion
        guarded = any(other.companion for other in game.survivors_in(figure.zone))
        return not guarded and free_slots(game, figure) >= game.value_for(figure, SEARCH_CARDS, 1)
    if action.verb == Refill.name:
        return action.args[1] == NOZZLE
    if action.verb in _BOLD:
        return False
    zone = game.hooks(figure).verbs[action.verb].destination(game, figure, action.args)
    if zone in game.mission.holes:
        return False
    return not (followers(game, figure) and zone in game.state.zombies) if zone else action.verb in _HARMLESS


def _stirs_trouble(game: Game, action: Action) -> bool:
    """Whether this wakes a Corpse Pile, a tent or a wing, fells a barricade, starts the Train or earns a scalding."""
    figure = game.state.figures[action.survivor]
    zone = game.hooks(figure).verbs[action.verb].destination(game, figure, action.args)
    if not zone:
        return figure.zone in scalding(game) and action.verb != "end"
    events = rehearse(game, action).events
    scalds = sum(isinstance(event, Wounded) and event.cause == "steam" for event in events)
    unavoidable = (figure.zone in scalding(game)) * (1 + (not game.state.turns))
    return zone in hot_jets(game) or scalds > unavoidable or any(isinstance(event, _UPSETS) for event in events)


def _endangers_a_companion(game: Game, action: Action) -> bool:
    """Whether this takes one through fire, or to a death that staying put would spare."""
    if action.verb == "end" or not (companions := [figure for figure in game.survivors if figure.companion]):
        return False
    after = rehearse(game, action)
    burnt = {event.survivor for event in after.events if isinstance(event, BravedFire)}
    if any(figure.id in burnt for figure in companions):
        return True
    return not _doomed(after.game, companions) <= _doomed(game, companions)


def _doomed(game: Game, companions: list[Figure]) -> set[str]:
    return {fall.survivor for fall in forecast(game).falls} & {figure.id for figure in companions}
