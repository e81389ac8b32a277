"""What comes of pulling a switch, turning the gate, and building or breaking a barricade."""

from bot.autoplay import weights
from bot.autoplay.goals import wanted_objectives
from bot.autoplay.leads.classic import BARRICADE, CONTROLS, best_turn, building_sites, would_shut_out
from bot.autoplay.outlook import Outlook
from bot.autoplay.scenes import Prospect, Setting, surely
from bot.autoplay.verbs import chores
from bot.engine.verbs import Action
from bot.rules.classic.places import barricades
from bot.rules.classic.places.switches import would_open
from bot.rules.doors import closed_doors
from bot.rules.objectives import REWARD, Objectives


def _pull(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """A switch is pulled to open its doors, and to shut them only for an Objective that a goal wants."""
    scene, game, _ = at
    wanted = scene.zone in wanted_objectives(game)
    if not (wanted or (scene.zone == outlook.errand.place and would_open(game, scene.zone))):
        return None
    return _worked(outlook, at, action)


def _rotate(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, _), errand = at, outlook.errand
    here = scene.zone == errand.place
    if scene.zone in wanted_objectives(game) or (here and scene.zone in game.get(Objectives).left):
        turn = best_turn(game, (1, -1))
    elif not (here and errand.what == CONTROLS and (turn := best_turn(game, (0, 1, -1, 2)))):
        return None
    return _worked(outlook, at, action) if action.args == ("left" if turn < 0 else "right",) else None


def _worked(outlook: Outlook, at: Setting, action: Action) -> Prospect:
    points = at.scene.adrenaline + REWARD * (at.scene.zone in at.game.get(Objectives).left)
    return surely(at.scene.after(action.verb)._replace(adrenaline=points), weights.ERRAND * outlook.step)


def _build(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    """Only what a goal asks for is built: from the inside, when its turn has come, and with nobody shut out."""
    (scene, game, _), [outside] = at, action.args
    edge = game.board.between(scene.zone, outside)
    if outlook.errand.what != BARRICADE or not edge or (scene.zone, outside) not in building_sites(game):
        return None
    if would_shut_out(game, edge, scene.zone):
        return None
    return surely(scene.after(action.verb), weights.ERRAND * outlook.step)


def _smash(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    (scene, game, _), beyond = at, action.args[0]
    edge = barricades.barricaded(game, scene.zone)[beyond]
    if outlook.errand.route.onward.get(scene.zone) != beyond or not barricades.is_blocked(game, edge):
        return None
    return surely(scene._replace(opened=scene.opened | {edge}), weights.DOOR * outlook.step)


def _pry(outlook: Outlook, at: Setting, action: Action) -> Prospect | None:
    is_a_door = action.args[0] in closed_doors(at.game, at.scene.zone)
    return (chores.VERBS["open"] if is_a_door else _smash)(outlook, at, action)


VERBS = {"pull": _pull, "rotate": _rotate, "pry": _pry, "barricade": _build, "smash": _smash}
