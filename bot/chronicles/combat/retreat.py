"""Disengaging, fleeing and being dragged back."""

from bot.chronicles import checks
from bot.chronicles.character import Character
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.fight import FIGHT, Distance, Fight
from bot.chronicles.pools import Bonus, Check
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.chronicles.world import Ruling
from bot.content.names import listed
from bot.dice.action_dice import tally
from bot.engine.records import record


def slippery(who: Character) -> Bonus:
    return Bonus("Slippery", who.has("slippery"))


def needed(fight: Fight, who: Character) -> int:
    against = (pack.foe.strength if who.has("shove") else pack.speed or 1 for pack in fight.inside)
    return max(1, max(against, default=1) - who.has("sprint"))


def disengage_roll(fight: Fight, who: Character, freed: Character, *, jumps: bool = False, hits: int = 0) -> Check:
    purpose = Disengaging(freed.id, needed(fight, who), jumps)
    why = "to Disengage" if freed is who else f"to Shove them off {freed.name}"
    return Check(who.id, "stunt", purpose, why, fight.resolve, (slippery(who), Bonus("Hit & Run", hits)))


def disengage(game: Chronicle, fight: Fight, check: Check) -> None:
    who = game[check.survivor]
    fight.fighters[who.id].wrapping_up = False  # they may want to flee next
    if decoy := fight.decoy_for(who.id):
        game.tell("detail", f"{game[decoy].name} has their attention, so no roll is needed.")
        check.purpose.settle(game, who, Ruling(check.purpose.needs(game, who)))
    else:
        checks.roll(game, check)


def withdraw(game: Chronicle, who: Character, to: Distance, how: str, rounds: int = 0) -> None:
    """Move away for this round and so many more, taking along the unconscious who lie in the same place."""
    fight, fighter = game.fight, game.fighter(who)
    if not (fight and fighter):
        return
    down = [each for each in game.party if not each.hp and each is not who]
    carried = [each for each in down if (other := game.fighter(each)) and other.distance == fighter.distance]
    for each in (who, *carried):
        fight.fighters[each.id].distance, fight.fighters[each.id].away_till = to, fight.round + rounds
    dragging = f", dragging {listed(each.name for each in carried)} along" if carried else ""
    game.tell("move", f"{how}{dragging}.", who)


@record
class Disengaging(InFight):
    """It takes so many successes."""

    freed: str
    against: int
    jumps: bool

    def needs(self, game: Chronicle, who: Character) -> int:
        return self.against

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes >= self.against:
            until = "the end of the next round" if self.jumps else "the end of the round"
            withdraw(game, game[self.freed], "away", f"is at Range 1 until {until}", rounds=self.jumps)
        else:
            game.tell("move", f"stays in contact: it needed {tally(self.against)}.", game[self.freed])


@record
class SlippingOut(InFight):
    """A shelter's Secret Exit."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes:
            withdraw(game, who, "fled", "escapes through the Secret Exit")


@record
class BreakingFree(InFight):
    """The roll against a Grabbing zombie."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if not result.successes and (fighter := game.fighter(who)):
            fighter.distance, fighter.away_till = "contact", 0
            game.tell("enemy", "is dragged back into contact.", who)


@record
class MaySidestep(OwnPrompt):
    """Asked as the first round begins."""

    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        return "Sidestep, and spend this round at Range 1?"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        return [Option("stay", "Stand my ground"), Option("step", "Sidestep")] if who.able and game.fighter(who) else []

    def answer(self, game: Chronicle, value: str) -> None:
        if value == "step" and (fighter := game.fighter(game[self.survivor])):
            fighter.distance, fighter.away_till = "away", 1
            game.tell("move", "Sidesteps to Range 1.", game[self.survivor])
