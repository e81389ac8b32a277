"""What comes of searching, opening doors, taking Objectives, rallying and escaping."""

from bot.autoplay import weights
from bot.autoplay.gear import find
from bot.autoplay.goals import aims, wanted_cards, wanted_objectives
from bot.autoplay.hazards import would_strand
from bot.autoplay.leads.lead import CARD, FALLEN
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Setting, surely
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.buildings import SealedRooms
from bot.rules.companions import leaderless
from bot.rules.crates import Crates, Loot
from bot.rules.doors import closed_doors
from bot.rules.inventory import free_slots
from bot.rules.objectives import REWARD
from bot.rules.posse.recruits import entry_of
from bot.rules.reading import unread
from bot.rules.search import SEARCH_CARDS, SEARCH_DECK, Search
from bot.rules.western.track import is_aboard
from bot.rules.wounds import VITAL

_AT_HAND = 2


def _escape(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    if outlook.errand.what == FALLEN:
        return None
    # Whoever has yet to act can walk a turn's worth.
    late = sum(outlook.steps_left(other.zone) > (0 if other.acted else 3) for other in outlook.others)
    return surely(at.scene._replace(escaped=True), weights.ESCAPE - weights.ABANDON * late)


def _take(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    wanted = at.scene.zone == outlook.errand.place or at.scene.zone in wanted_objectives(at.game)
    scene = at.scene.after(action.verb)._replace(adrenaline=at.scene.adrenaline + REWARD)
    return surely(scene, weights.ERRAND * outlook.step if wanted else weights.CURIOSITY)


def _rally(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    """One whom the mission can do without is still worth their abilities, and a place in the Posse."""
    (scene, game, _), entry = at, entry_of(at.game, action.args[0])
    wanted = scene.zone == outlook.errand.place or game.value(VITAL, game.state.figures[action.args[0]], True)
    wanted = wanted or any(aim.rallied or aim.saved or aim.leads for aim in aims(game))
    wanted = wanted or bool(entry and entry.card in wanted_cards(game))
    return surely(scene.after(action.verb), weights.ERRAND * outlook.step if wanted else weights.COMPANION / 2)


def _rescue(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    return surely(at.scene.after(action.verb), weights.RESCUE + weights.ERRAND * outlook.step)


def _read(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A card on the Train may well start it, so that waits for the whole team."""
    if is_aboard(at.game, at.scene.zone) and would_strand(at.game):
        return None
    return surely(at.scene.after(action.verb), _card_worth(outlook, at, action.args[0]))


def _card_worth(outlook: Outlook, at: Setting, name: str) -> float:
    """What a card says is secret, so all that counts is whether the team came for it."""
    sought = outlook.errand.what == CARD and at.scene.zone == outlook.errand.place
    return weights.ERRAND * outlook.step if sought or name in wanted_cards(at.game) else weights.STORY


def _loot(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    errand = weights.DOOR * (at.scene.zone == outlook.errand.place)
    return surely(at.scene.after(action.verb), errand + _draw(outlook, "pimpweapon"))


def _search(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    scene, game, figure = at
    deck, cards = game.value_for(figure, SEARCH_DECK, "equipment"), game.value_for(figure, SEARCH_CARDS, 1)
    if action.verb != Search.name and Loot.name not in game.scenario.hooks.verbs:  # a car gives one card
        deck, cards = "pimpweapon" if scene.zone in game.get(Crates).zones else deck, 1
    gain = cards * _draw(outlook, deck, weapons_only=action.verb != Search.name)
    gain -= weights.NO_ROOM * max(0, cards - free_slots(game, figure))
    return surely(scene._replace(used=scene.used | {Search.name}), gain) if gain > 0 else None


def _draw(outlook: Outlook, deck: str, *, weapons_only: bool = False) -> float:
    found = find(outlook.game, outlook.bearer, outlook.carried, deck, weapons_only=weapons_only)
    return outlook.gear * found.gain - weights.AMBUSH * found.ambush


def _open(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """Only a door on the way or with a card is opened, the more willingly the more teammates can still act."""
    (scene, game, _), behind = at, action.args[0]
    door = closed_doors(game, scene.zone)[behind]
    gain = sum(_card_worth(outlook, at, name) for name, card in unread(game).items() if card.door == door)
    if outlook.errand.route.onward.get(scene.zone) == behind:
        gain += weights.DOOR * outlook.step
    if not gain:
        return None
    sealed = set(game.get(SealedRooms).rooms).intersection(game.board.building(behind))
    dark: float = sum(game.board.zones[room].place.dark for room in sealed)
    if outlook.is_frail:  # under those rules every room behind it draws a card, dark or not
        rooms = sealed.intersection(game.terrain.distances(SURVIVOR, behind))
        dark = len(rooms) + weights.TRAPPED * sum(each.zone in rooms for each in leaderless(game))
    walk = game.terrain.distances(SURVIVOR, scene.zone)
    absent = [other.acted or walk.get(other.zone, 0) > _AT_HAND for other in outlook.others]
    unready = sum(absent) / len(absent) if absent else 0
    return surely(scene._replace(opened=scene.opened | {door}), gain - weights.UNREADY * dark * unready)


VERBS = {
    "rally": _rally,
    "rescue": _rescue,
    "read": _read,
    "take": _take,
    "loot": _loot,
    "rummage": _search,
    "search": _search,
    "open": _open,
    "escape": _escape,
}
