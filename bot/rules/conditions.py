"""What each word of a mission's conditions means."""

from bot.content.classic import HELICOPTER
from bot.content.model import LEVELS
from bot.content.names import listed, slug
from bot.content.references import ALL, ANYWHERE
from bot.content.story import Condition, Goal, Guarded
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.rules.cars.fleet import Cars
from bot.rules.classic import conditions as classic
from bot.rules.classic.airways import aloft
from bot.rules.companions import is_stranded
from bot.rules.flags import Flags
from bot.rules.hits import Killed
from bot.rules.ko import FALLEN
from bot.rules.molotov import Ashes
from bot.rules.objectives import Objectives, matching
from bot.rules.progress import Progress
from bot.rules.reading import Reading, unread
from bot.rules.sheets import Sheets
from bot.rules.spawning import ActiveSpawns
from bot.rules.western import conditions as western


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


def progress(game: Game, goal: Goal) -> Progress:
    found = _measure(game, goal)
    done = found.needed if goal.until and goal.until in game.get(Flags).raised else found.done
    return Progress(goal.text or found.text, done, found.needed)


def in_force(game: Game) -> list[Goal]:
    """Return the goals that the players know of, which are all that they need."""
    return [goal for goal in game.mission.win if not goal.after or goal.after in game.get(Flags).raised]


def holds(game: Game, condition: Condition, survivor: str | None = None) -> bool:
    if condition.marked and survivor:
        return game.get(Sheets).of(survivor).times(condition.marked) > 0
    if (condition.leads or condition.is_a) and survivor:
        found = western.measure(game, condition, [game.state.figures[survivor]])
        return bool(found and found.met)
    return _measure(game, condition).met


def allowed(game: Game, part: Guarded, survivor: str | None) -> bool:
    if not all(holds(game, condition, survivor) for condition in part.conditions):
        return False
    return not any(holds(game, condition, survivor) for condition in part.unless)


def goals(game: Game) -> list[Progress]:
    return [progress(game, goal) for goal in in_force(game)]


def party(game: Game) -> list[Figure]:
    """Return whom "everyone" means: not the fallen, nor a Companion with no Leader whom the team can do without."""
    return [
        figure
        for figure in game.state.figures.values()
        if figure.fate not in FALLEN and (figure.leader or not figure.companion or is_stranded(game, figure))
    ]


def gathering(game: Game, zone: str) -> Progress:
    figures, flying = party(game), aloft(game)
    zones = [figure.zone for figure in figures if figure not in flying]
    there = max(map(zones.count, zones), default=0) if zone == ANYWHERE else zones.count(zone)
    return Progress(f"Gather everyone in {'one Zone' if zone == ANYWHERE else zone}", there, len(figures) or 1)


def _measure(game: Game, condition: Condition) -> Progress:
    figures = party(game)
    return (
        _on_the_board(game, condition, figures)
        or western.measure(game, condition, figures)
        or classic.measure(game, condition, figures)
        or _in_the_story(game, condition)
    )


def _on_the_board(game: Game, condition: Condition, figures: list[Figure]) -> Progress | None:
    match condition:
        case Condition(taken=str(which)):
            placed = matching(game.mission.objectives, which)
            left = matching(game.get(Objectives).left, which)
            text = f"Take the Objective{'s' * (len(placed) > 1)} in {listed(placed)}"
            return Progress(text, len(placed) - len(left), len(placed))
        case Condition(escaped="all"):
            gone = sum(figure.fate == "escaped" for figure in figures)
            return Progress(f"Get everyone out through the Exit in {game.mission.exit}", gone, len(figures) or 1)
        case Condition(gathered=str(zone)):
            return gathering(game, zone)
        case Condition(cleared=tuple(zones)):
            clear = sum(zone not in game.state.zombies for zone in zones)
            return Progress(f"Clear {listed(zones)} of zombies", clear, len(zones))
        case Condition(rallied="all"):
            alive = [figure for figure in game.state.figures.values() if figure.companion and figure.fate != "dead"]
            who = "every Companion" if game.mission.recruits else listed(map(game.name, game.mission.companions))
            return Progress(f"Rally {who}", sum(bool(figure.leader) for figure in alive), len(alive))
        case Condition(parked=str(zone)):
            return Progress(f"Drive a car to {zone}", any(car.kind != HELICOPTER for car in game.get(Cars).at(zone)))
        case Condition(burned=str(zone)):
            return Progress(f"Set {zone} on fire", zone in game.get(Ashes).zones)
        case Condition(occupied=str(zone)):
            return Progress(f"Get someone to {zone}", bool(game.survivors_in(zone)))
        case Condition(spawning=str(colour)):
            return Progress(f"Wake the {colour} Spawn Zones", colour in game.get(ActiveSpawns).colours)
    return None


def _in_the_story(game: Game, condition: Condition) -> Progress:
    sheets = game.get(Sheets)
    match condition:
        case Condition(killed=str(kind)):
            return Progress(f"Kill any {kind.replace('-', ' ').title()}", kind in game.get(Trophies).kinds)
        case Condition(read=str(card)) if card == ALL:
            cards = len(game.mission.cards)
            return Progress("Take every Objective card", cards - len(unread(game)), cards)
        case Condition(read=str(card)):
            return Progress(f"Take the card {game.mission.titles[card]}", card in game.get(Reading).read)
        case Condition(achieved=str(name)):
            return Progress(f"Achieve {name}", slug(name) in map(slug, sheets.achievements))
        case Condition(marked=str(name)):
            return Progress(f"Earn {name}", any(sheets.of(figure.id).times(name) for figure in party(game)))
        case Condition(played=str(mission)):
            return Progress(f"Win {mission}", mission in sheets.played)
        case Condition(round=int(number)):
            return Progress(f"Hold out until round {number}", min(number, game.state.round), number)
        case Condition(danger=str(level)):
            # Those who have escaped still count, or their leaving would shut the Exit on the others.
            reached = any(figure.level >= LEVELS.index(level) for figure in game.state.figures.values())
            return Progress(f"Reach the {level.title()} Danger Level", reached)
    flag = str(condition.flag)
    return Progress(flag.replace("-", " ").capitalize(), flag in game.get(Flags).raised)
