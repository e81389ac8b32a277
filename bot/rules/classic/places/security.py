"""Security Zones, where one can only Move and nobody may stay."""

from collections.abc import Mapping
from dataclasses import field

from bot.engine.events import TurnEnded
from bot.engine.game import Game, Viewer
from bot.engine.hooks import EVERY_VERB, Rule, Stage
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.verbs import Action
from bot.rules.classic.airways import aloft
from bot.rules.companions import at_heel
from bot.rules.do_nothing import EndTurn
from bot.rules.movement import Move, Moved, relocate
from bot.rules.noise import noise_levels
from bot.rules.routes import WAYS_ON, Advance, lure_of
from bot.rules.skills.herding import Shove

PUSHED = "pushed back"

rule = Rule()


@record
class WaysBack(RuleState):
    """For each Survivor who has entered a Security Zone, the Zone that they came from."""

    zones: Mapping[str, str] = field(default_factory=dict)


def only_moves(game: Game, action: Action) -> bool:
    figure = game.state.figures[action.survivor]
    verb = game.hooks(figure).verbs[action.verb]
    goes = len(action.args) == len(verb.slots) and verb.destination(game, figure, action.args)
    return bool(action.verb in (Move.name, EndTurn.name) or goes or verb.at_any_time(game, figure))


@rule.forbids(EVERY_VERB)
def _keep_moving(game: Game, action: Action) -> str | None:
    security, zone = game.mission.security, game.state.figures[action.survivor].zone
    if zone in security and not only_moves(game, action):
        return f"{zone} is a Security Zone, where one can only Move. Go on, or be pushed back when the turn ends."
    if action.verb == Shove.name and action.args and action.args[0] in security:
        return f"No zombie can stay in the Security Zone {action.args[0]}. Shove them elsewhere."
    return None


@rule.reacts(Moved)
def _note_the_way(game: Game, event: Moved) -> None:
    if event.path[-1] in game.mission.security:
        figure, before = game.state.figures[event.survivor], (event.origin, *event.path)[-2]
        came = dict.fromkeys((figure.id, *(each.id for each in at_heel(game, figure))), before)
        game.put(WaysBack({**game.get(WaysBack).zones, **came}))


def _push_back(game: Game) -> None:
    for figure in sorted(game.survivors, key=lambda figure: figure.companion):
        back = game.get(WaysBack).zones.get(figure.id)
        if back and figure.zone in game.mission.security and figure not in aloft(game):
            relocate(game, figure, (back,), PUSHED)


rule.reacts(TurnEnded)(lambda game, event: _push_back(game))
rule.during("end")(_push_back)  # after an extra turn


@rule.changes(WAYS_ON, Stage.CLAMP)
def _only_straight_through(game: Game, advance: Advance, ways: tuple[str, ...]) -> tuple[str, ...]:
    """A zombie would be pushed back at once, so it enters only with a step left that takes it out."""
    zombie = game.components.zombie[advance.zombie.kind]
    steps_left = zombie.actions + (zombie.trait == "lunges") - advance.action

    def gets_across(zone: str) -> bool:
        inside = Viewer(zombie.id, zone)
        return steps_left > 0 and bool(lure_of(game, inside, noise_levels(game), action=advance.action + 1).ways)

    return tuple(zone for zone in ways if zone not in game.mission.security or gets_across(zone))
