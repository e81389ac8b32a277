"""Crossing the city."""

from bot.chronicles import checks, city, harm, levels
from bot.chronicles.character import HINDERING, Character, Condition
from bot.chronicles.clock import HOUR, pass_time, tell_time
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Purpose
from bot.chronicles.recovery import CAMP
from bot.chronicles.state import Chronicle, Option, OwnPrompt, Sequel
from bot.chronicles.tables import roll_on
from bot.chronicles.world import Ruling
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import MATRIX, Proficiency
from bot.content.names import counted, listed
from bot.engine.records import record

TRAVEL = "travel"
# The Proficiency that each event tests, and what is at stake.
_EVENTS: dict[str, tuple[Proficiency, str]] = {
    "fight": ("combat", "A failure costs them 1 HP"),
    "delay": ("perception", "A failure adds 1 to their Stress"),
    "accident": ("athletics", "A failure leaves them Tired"),
    "encounter": ("attitude", "A failure leaves them Demoralized"),
    "risk": ("survival", "A failure costs them an item"),
    "opportunity": ("background", "A success earns everyone 1 XP"),
}
_CHALLENGING_CROWD, _HARD_CROWD = 4, 6
_MOST_NAMED = 10


def set_off(game: Chronicle, district: str, place: str = "", via: list[str] | None = None) -> None:
    """Travel through the districts in `via`, or else by the safest route."""
    game.require_calm("travel")
    if game.is_open(TRAVEL):
        raise RuleError("The Survivors are still on their way. /gm cover makes the rolls that are owed.")
    city.set_out(game)
    start = game.district or district
    route = city.safest_route(game, start, district) if via is None else [*dict.fromkeys([start, *via, district])]
    total = sum(city.threat_at(game, each) for each in route)
    crossed = " → ".join(f"{city.name_of(each)} ({city.threat_at(game, each)})" for each in route)
    game.tell("scene", f"To {city.name_of(district, place)}")
    game.tell("world", f"{crossed}: a total Threat Level of {total}, and {counted(total, 'hour')} on foot.")
    leave(game)
    game.sequels.append(Arrival(district, place, total))
    if total > 1:
        scouts = (Check(who.id, "scout", Pathfinding(total), "to find the way") for who in game.able)
        checks.call_a_volunteer(game, "who finds the way? Each success is one event fewer, down to 1", scouts)
    elif total:  # no pathfinder could better that
        _roll_events(game, 1)


def arrive(game: Chronicle, district: str, place: str = "") -> None:
    """Put the Survivors somewhere, with no journey."""
    game.drop(TRAVEL)
    if game.phase == "mission" and not game.fight:
        leave(game)
    game.district, game.location = district, place
    game.tell("world", f"· Threat Level {city.threat(game)}", city.name_of(district, place))
    found = city.here(game)
    game.tell("prose", (found or book().districts[district]).text)
    for note in found.notes if found else ():
        game.tell("note", note, secret=True)


def leave(game: Chronicle) -> None:
    """Give up the gear and the work that belong to this place."""
    if game.loose:
        labels = [item.label for item in game.loose]
        rest = [f"{len(labels) - _MOST_NAMED} more"] if len(labels) > _MOST_NAMED else []
        game.tell("detail", f"Left behind: {listed(labels[:_MOST_NAMED] + rest)}.")
    game.loose, game.tasks = [], []
    game.drop(CAMP)


def _roll_events(game: Chronicle, events: int) -> None:
    """Put every event to the team at once, so that nobody waits for another's."""
    difficulty = sum(len(game.party) >= crowd for crowd in (_CHALLENGING_CROWD, _HARD_CROWD))
    game.tell("world", f"The way holds {counted(events, 'event')}.")
    for row in [roll_on(game, "travel-events") for _ in range(events)]:
        proficiency, stake = _EVENTS[row.id]
        rolls = (
            Check(who.id, action, TravelEvent(row.id), f"on the way ({row.name})", difficulty)
            for who in game.able
            for action in MATRIX[proficiency]
        )
        checks.call_a_volunteer(game, f"{row.name}: {row.text} Who rolls {proficiency.title()}? {stake}", rolls)


@record
class Arrival(Sequel):
    """The end of a journey."""

    district: str
    place: str
    hours: int

    matter = TRAVEL

    def is_due(self, game: Chronicle) -> bool:
        return not (game.is_open(TRAVEL) or game.fight)

    def run(self, game: Chronicle) -> None:
        pass_time(game, self.hours * HOUR)
        arrive(game, self.district, self.place)
        tell_time(game)


class _OnTheWay(Purpose):
    __slots__ = ()

    matter = TRAVEL


@record
class Pathfinding(_OnTheWay):
    """The Scout roll that shortens a journey's list of events."""

    total: int

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        _roll_events(game, max(1, self.total - result.successes))


@record
class TravelEvent(_OnTheWay):
    """Whoever rolls bears a failure alone."""

    event: str

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        match self.event, bool(result.successes):
            case "opportunity", True:
                levels.award(game, game.party, 1, "for the Opportunity")
            case "fight", False:
                harm.hurt(game, who, 1, "a scuffle on the way")
            case "delay", False:
                harm.strain(who, 1)
                game.tell("hurt", f"frets at the delay (Stress {who.stress}/{who.max_stress}).", who)
            case "accident", False:
                harm.suffer(game, who, Condition("Tired", HINDERING, "travel"))
            case "encounter", False:
                harm.suffer(game, who, Condition("Demoralized", HINDERING, "travel"))
            case "risk", False:
                game.ask(LoseItem(who.id))


@record
class LoseItem(OwnPrompt):
    """The player says which."""

    matter = TRAVEL

    def text(self, game: Chronicle) -> str:
        return "which item is lost on the way?"

    def options(self, game: Chronicle) -> list[Option]:
        least_first = sorted(game[self.survivor].items, key=lambda each: (each.works, each.gear.is_weapon))
        return [Option(str(item.id), item.label) for item in least_first]

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.survivor]
        if item := who.item(int(value)):
            who.items.remove(item)
            game.tell("gear", f"loses {item.name} on the way.", who)
