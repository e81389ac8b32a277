"""Coming home: recovery and the Supply Check."""

from dataclasses import replace

from bot.chronicles import checks, harm, missions, opposed, travel
from bot.chronicles.character import SHORTAGES, Character, Shortage
from bot.chronicles.clock import MORNING, pass_time, tell_time, until
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Purpose
from bot.chronicles.recovery import CAMP
from bot.chronicles.shelter import building, downtime
from bot.chronicles.state import SUPPLIES, TEAM, Chronicle, Option, Prompt, Sequel
from bot.chronicles.tables import roll_on
from bot.chronicles.trouble import TROUBLE
from bot.chronicles.upkeep import refit
from bot.chronicles.world import Ruling
from bot.dice.action_dice import tally
from bot.engine.records import record

# By row of the table: the Action, and what a failure brings.
_CHECKS: dict[str, tuple[str, Shortage]] = {
    "food-and-water": ("scavenge", "weakened"),
    "parts-and-ammo": ("tinker", "unreliable-gear"),
    "medicine": ("heal", "medication-shortage"),
}


def settle_in(game: Chronicle, name: str = "", site: str = "", district: str = "", openings: int = 0) -> None:
    """Make a shelter. The first one ends Session Z, with a Supply Check."""
    game.require_party()
    building.build(game, name, site, district, openings)
    if game.phase != "mission":
        _move_in(game)
    if game.phase == "session-z":
        game.phase = "shelter"
        _check_supplies(game)


def come_home(game: Chronicle, xp: int | None = None) -> None:
    """End the mission and begin a Shelter Phase, which lasts at least until the next morning."""
    game.require_calm("go home")
    if game.phase != "mission":
        raise RuleError("The Survivors are not out on a mission. /world mission draws one up.")
    if game.is_open(harm.DEATH):
        raise RuleError("Someone is dying. Approve the death or spare them first, in /gm status.")
    for matter in (travel.TRAVEL, TROUBLE, CAMP):
        game.drop(matter)
    for prompt in game.prompts.values():
        if isinstance(prompt, checks.OpenRoll | opposed.Outbid | harm.Soak):
            raise RuleError(f"{game[prompt.survivor].name} has a roll or a wound to settle first. /gm cover does it.")
    game.require_attention()
    game.tell("scene", "The Shelter Phase")
    is_stocked = missions.conclude(game, xp)
    if game.shelter and (game.district, game.location) != (game.shelter.district, ""):
        travel.leave(game)
    game.phase, game.tasks, game.used = "shelter", [], {}
    _move_in(game)
    pass_time(game, until(game, MORNING))
    _recover(game)
    tell_time(game)
    if game.shelter is None:
        game.tell("hurt", "There is no shelter. Without one, everyone starts the next mission short of everything.")
    elif is_stocked:
        game.tell("shelter", "The Supply Run has filled the shelves, so there is no Supply Check.")
    else:
        _check_supplies(game)
    downtime.begin(game)


def _move_in(game: Chronicle) -> None:
    if game.shelter:
        game.district, game.location = game.shelter.district, ""
        game.shelter.store += game.loose
        game.loose = []


def _recover(game: Chronicle) -> None:
    living = [who for who in game.characters.values() if who.standing != "dead"]
    for who in living:
        who.stress = who.adrenaline = 0
        who.active, who.shares, who.conditions, who.shortages, who.used = {}, "", [], [], {}
    refit(game)
    for who in living:
        who.hp = who.max_hp
    for item in (*game.pile, *(item for who in living for item in who.items)):
        item.ruined = False
    game.tell("heal", "Everyone is back at full Hit Points, with no Stress, Adrenaline or Conditions.")


def _check_supplies(game: Chronicle) -> None:
    row = roll_on(game, "supply-shortage")
    action, shortage = _CHECKS[row.id]
    free = building.require_shelter(game).assets.count(f"easy-access-{action}")
    head_start = f", and Easy Access gives {free}" * bool(free)
    needed = tally(len(game.party))
    game.tell("shelter", f"{row.name.lower()}. It takes {needed} on {action.title()}{head_start}.", "Supply Check:")
    game.supplies = {}
    game.sequels.append(Stocktaking(shortage, len(game.party) - free))
    for who in game.able:
        checks.roll_through(game, Check(who.id, action, Foraging()))


@record
class Foraging(Purpose):
    """One Survivor's share of a Supply Check."""

    matter = SUPPLIES

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        game.supplies[who.id] = result.successes


@record
class Stocktaking(Sequel):
    """Adds a Supply Check up."""

    shortage: Shortage
    needed: int

    matter = SUPPLIES

    def run(self, game: Chronicle) -> None:
        missing = self.needed - sum(game.supplies.values())
        if missing <= 0:
            game.tell("success", "There is enough for everyone.")
        else:
            game.tell("failure", f"The Supply Check is {tally(missing)} short.")
            game.ask(GoShort(self.shortage, missing))


@record
class GoShort(Prompt):
    """By default it falls on those who brought the least."""

    shortage: Shortage
    missing: int

    owner = TEAM
    matter = SUPPLIES

    def text(self, game: Chronicle) -> str:
        return f"who goes short on the next mission ({SHORTAGES[self.shortage]})? {self.missing} of you must"

    def options(self, game: Chronicle) -> list[Option]:
        spared = (who for who in game.party if self.shortage not in who.shortages)
        least_first = sorted(spared, key=lambda who: game.supplies.get(who.id, 0))
        return [Option(who.id, f"{who.name} goes short", survivor=who.id) for who in least_first]

    def is_routine(self, game: Chronicle) -> bool:
        return len(self.options(game)) <= self.missing

    def answer(self, game: Chronicle, value: str) -> None:
        game[value].shortages.append(self.shortage)
        game.tell("hurt", f"goes short: {SHORTAGES[self.shortage]}, for the next mission.", game[value])
        if self.missing > 1:
            game.ask(replace(self, missing=self.missing - 1))
