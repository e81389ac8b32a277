"""Optional rules for Companions who wait for rescue: they shoot back, and leave as soon as they are rallied."""

from bot.content.model import Count, Model
from bot.engine.events import Event
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Horde
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.rules import horde
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import Profile
from bot.rules.companions import Company, Rallied, leaderless, send_off
from bot.rules.hits import Killed, killable, worst_first

RANGE = 2
_ONE_HIT = Profile(dice=1, accuracy=2, damage=2, free_aim=False, rerolls=())

armed = Rule()


class Reward(Model):
    """What a Leader earns for each Companion saved."""

    adrenaline: Count = 3


@record
class CompanionFired(Event):
    """A Companion with no Leader took their shot. The kill follows."""

    survivor: str
    zone: str


@record
class FireBack(Step):
    """One sure hit on a Zone of the players' choice, by default the nearest. It earns nobody anything."""

    companion: str

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.companion]
        sight = game.sight(Viewer(SURVIVOR, figure.zone))
        shots: dict[str, tuple[str, Horde]] = {}
        for zone in sorted((zone for zone in sight if sight[zone] <= RANGE), key=lambda zone: (sight[zone], zone)):
            for rank in killable(game, zone, _ONE_HIT)[:1]:
                shots |= {f"{zone}:{kind}": (zone, {kind: 1}) for kind in worst_first(game, rank)}
        if not (shots and game.team):
            return
        labels = ((value, f"{horde.describe(game.components, dead)} in {at}") for value, (at, dead) in shots.items())
        prompt = f"{game.name(figure.id)} in {figure.zone} has one sure shot. At what?"
        question = Question("covering", first_in_order(game, game.team).id, prompt, tuple(Choice(*e) for e in labels))
        zone, dead = shots[game.ask(question)]
        game.emit(CompanionFired(figure.id, zone))
        horde.remove(game.state.zombies, zone, dead)
        game.emit(Killed(figure.id, zone, dead))


@armed.during("end")
def _open_fire(game: Game) -> None:
    game.then(*(FireBack(figure.id) for figure in leaderless(game)))


def saving(reward: Reward) -> Rule:
    rule = Rule()

    @rule.reacts(Rallied)
    def _to_safety(game: Game, event: Rallied) -> None:
        if event.companion in game.get(Company).found:
            send_off(game, game.state.figures[event.companion])
            game.then(GainAdrenaline(event.survivor, reward.adrenaline))

    return rule
