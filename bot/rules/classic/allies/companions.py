"""Companions take a slot of their Leader's, earn them XP, and act when their Leader spends an Action on it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.content.components import Role
from bot.content.names import listed
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Action, Args, Option, Verb
from bot.rules.adrenaline import GainAdrenaline
from bot.rules.attacks import Attack
from bot.rules.classic.places.barricades import barricaded, tear_down
from bot.rules.classic.teams import team_of
from bot.rules.combat import RunsOver
from bot.rules.companions import Company, Rallied, Rally, at_heel, followers
from bot.rules.doors import SwingOpen, closed_doors, lock_on
from bot.rules.escape import Escaped
from bot.rules.inventory import CAPACITY, Gain
from bot.rules.resolution import launch
from bot.rules.trade import FOLLOWERS

MOST, REWARD = 2, 5

rule = Rule()


@record
class Rescues(RuleState):
    """The Companions who have earned someone their reward."""

    companions: tuple[str, ...] = ()


def role(game: Game, companion: Figure) -> Role:
    return game.components.role[game.components.survivor[companion.id].role or ""]


@rule.forbids(Rally.name)
def _two_at_most(game: Game, action: Action) -> str | None:
    newcomer = game.state.figures.get(action.args[0]) if action.args else None
    people = [each for each in followers(game, game.state.figures[action.survivor]) if not role(game, each).dog]
    if newcomer and newcomer.companion and not role(game, newcomer).dog and len(people) >= MOST:
        return f"{game.name(action.survivor)} leads {MOST} Companions already. Someone else must take this one."
    return None


@rule.reacts(Rallied)
def _reward(game: Game, event: Rallied) -> None:
    game.then(Gain(event.survivor, ()))  # the Companion's card may leave no room for another
    rescued = game.get(Rescues).companions
    if event.companion in game.get(Company).found and event.companion not in rescued:
        game.put(Rescues((*rescued, event.companion)))
        game.then(GainAdrenaline(event.survivor, REWARD))


@rule.reacts(Escaped)
def _left_behind(game: Game, event: Escaped) -> None:
    for follower in followers(game, game.state.figures[event.survivor]):
        if follower.zone != event.zone:
            follower.leader = ""


@rule.intercepts(GainAdrenaline)
def _to_the_leader(game: Game, step: GainAdrenaline) -> GainAdrenaline | None:
    figure = game.state.figures[step.survivor]
    if not figure.companion:
        return step
    return replace(step, survivor=figure.leader) if figure.leader else None


@rule.changes(CAPACITY, Stage.ADD)
def _their_cards(game: Game, figure: Figure, slots: int) -> int:
    return slots - sum(role(game, each).slots for each in followers(game, figure))


rule.changes(FOLLOWERS, Stage.CLAMP)(lambda game, figure, tradable: ())


class Instruction(RunsOver):
    """An attack that Companions make for their Leader, with none of the Leader's Skills. No free Action pays for it."""

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(*map(Launch, self.attacks(game, figure, args)))


@record
class Launch(Step):
    """Begins one Companion's attack, if they and a target are still there."""

    attack: Attack

    def run(self, game: Game) -> None:
        if self.attack.zone in game.state.zombies and not game.state.figures[self.attack.survivor].fate:
            launch(game, self.attack)


@rule.offers
class Volley(Instruction):
    """Have all the team's Gunmen in the Zone fire, or all its Snipers."""

    name = "volley"
    slots = ("zone", "class")

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        for shooters in dict.fromkeys(role(game, each) for each in at_heel(game, figure)):
            if shooters.weapon and (line := game.components.card[shooters.weapon].ranged):
                for zone, far in game.sight(Viewer(SURVIVOR, figure.zone)).items():
                    if zone in game.state.zombies and line.range[0] <= far <= line.range[1]:
                        yield (zone, shooters.id), ONE_ACTION

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return "That takes a Gunman with zombies in sight at Range 0 to 1, or a Sniper with some at Range 1 to 3."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Have {listed(game.name(each.survivor) for each in self.attacks(game, figure, args))} fire at {args[0]}"

    def attacks(self, game: Game, figure: Figure, args: Args) -> list[Attack]:
        zone, shooters = args[0], game.components.role[args[1]]
        led = (each for each in game.survivors_in(figure.zone) if each.leader and role(game, each) == shooters)
        ours = (each for each in led if team_of(game, each) == team_of(game, figure))
        return [Attack(each.id, "ranged", shooters.weapon, zone) for each in ours]


@rule.offers
class Pry(Verb):
    """Have a Handyman open a door or break a barricade, silently."""

    name = "pry"
    slots = ("zone",)

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        if self._handyman(game, figure):
            doors = (
                zone for zone, door in closed_doors(game, figure.zone).items() if not lock_on(game, door, figure.zone)
            )
            yield from (((zone,), ONE_ACTION) for zone in (*doors, *barricaded(game, figure.zone)))

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        return f"That takes a Handyman, and a barricade or an unlocked door on a way out of {figure.zone}."

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        job = "open the door to" if args[0] in closed_doors(game, figure.zone) else "break the barricade towards"
        return f"Have the Handyman {job} {args[0]}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        if door := closed_doors(game, figure.zone).get(args[0]):
            game.then(SwingOpen(door, self._handyman(game, figure), "lockpicks"))
        else:
            tear_down(game, barricaded(game, figure.zone)[args[0]], self._handyman(game, figure))

    def _handyman(self, game: Game, figure: Figure) -> str | None:
        return next((each.id for each in at_heel(game, figure) if role(game, each).id == "handyman"), None)
