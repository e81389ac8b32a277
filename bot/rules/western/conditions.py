"""What the western words of a mission's conditions mean."""

from bot.content.names import listed
from bot.content.story import Condition
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.companions import Company, followers
from bot.rules.progress import Progress
from bot.rules.steam.gauge import pressure
from bot.rules.steam.machines import Pipework
from bot.rules.western.classes import is_a
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.spawn_tokens import ABOMINATION, MOBILE, SpawnTokens, starting_zone, strays
from bot.rules.western.track import has_left, is_aboard
from bot.rules.western.wagon import Freight


def measure(game: Game, condition: Condition, party: list[Figure]) -> Progress | None:
    """`party` is whom "everyone" means, or the one Survivor that a condition is asked about."""
    return _of_things(game, condition) or _of_people(game, condition, party)


def _of_things(game: Game, condition: Condition) -> Progress | None:
    match condition:
        case Condition(gauge=int(wanted)):
            return Progress(f"Get the Steam Gauge to {wanted}", min(wanted, pressure(game)), wanted)
        case Condition(shut=tuple(zones)):
            off = set(zones).intersection(game.get(Pipework).off)
            return Progress(f"Switch Off {listed(zones)}", len(off), len(zones))
        case Condition(blessed=tuple(zones)):
            safe = set(zones).intersection(game.get(Piles).safe)
            return Progress(f"Use Holy Water on the Corpse Pile in {listed(zones)}", len(safe), len(zones))
        case Condition(herded="all"):
            tokens = sum(token.kind in (MOBILE, ABOMINATION) for token in game.get(SpawnTokens).tokens) or 1
            return Progress("Drive the Spawn tokens to the Starting one", tokens - len(strays(game)), tokens)
        case Condition(destroyed="all"):
            return Progress("Then burst a Steam Bottle in the Starting Spawn Zone", starting_zone(game) is None)
        case Condition(departed="all"):
            return Progress("Leave on the Train, with everyone aboard and no zombie", has_left(game))
        case Condition(loaded="all"):
            return Progress("Load the Objectives into the Wagon", game.get(Freight).load, len(game.mission.objectives))
        case Condition(hauled=str(zone)):
            return Progress(f"Haul the Wagon to {zone}", game.get(Freight).wagon == zone)
    return None


def _of_people(game: Game, condition: Condition, party: list[Figure]) -> Progress | None:
    match condition:
        case Condition(aboard="all"):
            aboard = sum(bool(figure.fate) or is_aboard(game, figure.zone) for figure in party)
            return Progress("Get everyone aboard the Train", aboard, len(party) or 1)
        case Condition(saved=int(wanted)):
            found = (game.state.figures[name] for name in game.get(Company).found)
            saved = sum(bool(figure.leader) and figure.fate != "dead" for figure in found)
            return Progress(f"Rally {wanted} of the Companions", min(saved, wanted), wanted)
        case Condition(leads=int(wanted)):
            most = max((len(followers(game, figure)) for figure in party), default=0)
            return Progress(f"Have one Survivor lead {wanted} of the Companions", min(most, wanted), wanted)
        case Condition(is_a=str(role)):
            return Progress(f"Have any {role.title()}", any(is_a(game, figure, role) for figure in party))
    return None
