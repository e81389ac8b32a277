"""What each word of a mission's conditions means."""

from typing import NamedTuple

from bot.content.model import LEVELS
from bot.content.names import listed
from bot.content.story import Condition
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.rules.cars.fleet import Cars
from bot.rules.hits import Killed
from bot.rules.objectives import Objectives, matching


@record
class Flags(RuleState):
    """What the story has noted so far."""

    raised: tuple[str, ...] = ()


@record
class FlagRaised(Event):
    """A trigger noted something."""

    flag: str


@record
class Trophies(RuleState):
    """The kinds and families of zombie that have been killed."""

    kinds: tuple[str, ...] = ()


rule = Rule()


@rule.reacts(Killed)
def _note_trophies(game: Game, event: Killed) -> None:
    known = game.get(Trophies).kinds
    slain = {name for kind in event.horde for name in (kind, game.components.zombie[kind].family) if name}
    if not slain.issubset(known):
        game.put(Trophies(tuple(sorted(slain.union(known)))))


class Progress(NamedTuple):
    """How far along a condition is."""

    text: str
    done: int
    needed: int = 1

    @property
    def met(self) -> bool:
        return self.done >= self.needed


def progress(game: Game, condition: Condition) -> Progress:
    found = _measure(game, condition)
    return found._replace(text=condition.text) if condition.text else found


def goals(game: Game) -> list[Progress]:
    return [progress(game, goal) for goal in game.mission.win]


def _measure(game: Game, condition: Condition) -> Progress:
    figures = [figure for figure in game.state.figures.values() if figure.leader or not figure.companion]
    match condition:
        case Condition(taken=str(which)):
            placed = matching(game.mission.objectives, which)
            left = matching(game.get(Objectives).left, which)
            text = f"Take the Objective{'s' * (len(placed) > 1)} in {listed(placed)}"
            return Progress(text, len(placed) - len(left), len(placed))
        case Condition(escaped="all"):
            gone = sum(figure.fate == "escaped" for figure in figures)
            return Progress(f"Get everyone out through the Exit in {game.mission.exit}", gone, len(figures))
        case Condition(gathered=str(zone)):
            return Progress(f"Gather everyone in {zone}", sum(figure.zone == zone for figure in figures), len(figures))
        case Condition(cleared=tuple(zones)):
            clear = sum(zone not in game.state.zombies for zone in zones)
            return Progress(f"Clear {listed(zones)} of zombies", clear, len(zones))
        case Condition(rallied="all"):
            lost = [game.state.figures.get(name) for name in game.mission.companions]
            text = f"Rally {listed(map(game.name, game.mission.companions))}"
            return Progress(text, sum(bool(figure and figure.leader) for figure in lost), len(lost))
        case Condition(parked=str(zone)):
            return Progress(f"Drive a car to {zone}", any(car.zone == zone for car in game.get(Cars).fleet))
        case Condition(killed=str(kind)):
            return Progress(f"Kill any {kind.replace('-', ' ').title()}", kind in game.get(Trophies).kinds)
        case Condition(round=int(number)):
            return Progress(f"Hold out until round {number}", min(number, game.state.round), number)
        case Condition(danger=str(level)):
            # Those who have escaped still count, or their leaving would shut the Exit on the others.
            reached = any(figure.level >= LEVELS.index(level) for figure in figures)
            return Progress(f"Reach the {level.title()} Danger Level", reached)
    flag = str(condition.flag)
    return Progress(flag.replace("-", " ").capitalize(), flag in game.get(Flags).raised)
