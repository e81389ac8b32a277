"""Skills that answer a zombie card, in anyone's turn."""

from bot.content.components import Skill
from bot.engine.budget import turn_of
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.legal import affordable
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.rounds import AwaitActions, ExtraTurn
from bot.engine.state import Figure, Turn
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.movement import relocate
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import SkillUsed
from bot.rules.skills.moving import free_steps
from bot.rules.spawning import ZombieCardDrawn, ZombiesPlaced

_STAY = "stay"
# Noted in a lent turn, before the one Zone that it may attack.
_ONLY = "only:"


@record
class StrikeBack(Step):
    """Lends a Combat Action against one Zone, if the Survivor has any way to attack it."""

    survivor: str
    zone: str

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        game.state.turns.append(Turn(figure.id, used=(_ONLY + self.zone,), lent=("combat",)))
        if any(
            affordable(game, figure, [verb for verb in game.hooks(figure).verbs.values() if "combat" in verb.kinds])
        ):
            game.emit(SkillUsed(figure.id, "Combat reflexes"))
        game.then(AwaitActions())


@record
class StepAside(Step):
    """Offers one free Move."""

    survivor: str
    zone: str

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        paths = {} if figure.fate else free_steps(game, figure)
        choices = (Choice(_STAY, "Stay"), *(Choice(zone, game.board.zones[zone].label) for zone in paths))
        prompt = f"Zombies have appeared in {self.zone}. Does {game.name(figure.id)} Sidestep?"
        if (zone := game.ask(Question("sidestep", figure.id, prompt, choices))) != _STAY:
            game.emit(SkillUsed(figure.id, "Sidestep"))
            relocate(game, figure, paths[zone], "sidestep")


def _spawned_near(game: Game, figure: Figure, event: ZombiesPlaced) -> bool:
    return event.drawn and game.sight(Viewer(SURVIVOR, figure.zone), figure).get(event.zone) in (0, 1)


@effect
def combat_reflexes(rule: Rule, skill: Skill) -> None:
    @rule.watches(ZombiesPlaced)
    def _react(game: Game, figure: Figure, event: ZombiesPlaced) -> None:
        if _spawned_near(game, figure, event):
            game.then(StrikeBack(figure.id, event.zone))

    @rule.forbids("combat")
    def _only_there(game: Game, action: Action) -> str | None:
        figure = game.state.figures[action.survivor]
        only = [mark.removeprefix(_ONLY) for mark in turn_of(game, figure).used if mark.startswith(_ONLY)]
        if only and game.hooks(figure).verbs[action.verb].aim(figure, action.args) not in only:
            return f"{skill.name} only answers the zombies that have just appeared in {only[0]}."
        return None


@effect
def sidestep(rule: Rule, skill: Skill) -> None:
    @rule.watches(ZombiesPlaced)
    def _(game: Game, figure: Figure, event: ZombiesPlaced) -> None:
        if _spawned_near(game, figure, event):
            game.then(StepAside(figure.id, event.zone))


@effect
def zombie_link(rule: Rule, skill: Skill) -> None:
    @rule.watches(ZombieCardDrawn)
    def _(game: Game, figure: Figure, event: ZombieCardDrawn) -> None:
        # With an `amount`, it needs a card that really does something at this Danger Level.
        if game.components.zombie_card[event.card].effect == "activation" and event.amount >= skill.amount:
            game.emit(SkillUsed(figure.id, skill.name))
            game.then(ExtraTurn(figure.id))
