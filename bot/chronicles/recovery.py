"""Healing, breaks, pep talks, repairs, rest and camp."""

from bot.chronicles import adrenaline, checks, city, harm
from bot.chronicles.character import Character, Item
from bot.chronicles.clock import HOUR, day, pass_time, tell_time
from bot.chronicles.combat import hordes
from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, Purpose
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Ruling
from bot.content.names import listed
from bot.engine.records import record

CAMP = "camp"
_NIGHT = 8 * HOUR
_REST, _QUICK_REST = 6 * HOUR, 3 * HOUR


def untreatable(game: Chronicle, patient: Character) -> str:
    """Say why a Heal roll would be refused, if it would."""
    if patient.standing != "playing" or harm.is_dying(game, patient):
        return f"{patient.name} is beyond a Heal roll. The GM has the last word."
    if patient.hp == patient.max_hp:
        return f"{patient.name} is not hurt."
    if patient.used.get("heal") == day(game):
        return f"{patient.name} has been treated today. A rest heals too."
    return ""


def treat(game: Chronicle, check: Check, patient: Character) -> None:
    """Make the day's Heal roll for a patient."""
    if why := untreatable(game, patient):
        raise RuleError(why)
    patient.used["heal"] = day(game)
    purpose = Treatment(patient.id, FIGHT * bool(game.fighter(patient)))
    checks.roll(game, check.aimed(purpose, f"for {patient.name}" * (patient.id != check.survivor)))


def catch_a_break(game: Chronicle, who: Character, points: int | None = None) -> None:
    """Spend so much Adrenaline, or else all that can be."""
    game.require_calm("catch a break")
    checks.require_able(who)
    level = adrenaline.section(game, who)
    spare = who.adrenaline - adrenaline.floors(game)[level]
    most = min(who.stress, spare)
    if who.used.get("break") == day(game):
        raise RuleError(f"{who.name} has had a break today. A rest lowers Stress too.")
    if not who.stress:
        raise RuleError(f"{who.name} has no Stress to shed.")
    if not spare:
        raise RuleError(f"{who.name} has no Adrenaline to spend within {level.title()}. A rest lowers Stress too.")
    if points is not None and not 0 < points <= most:
        raise RuleError(f"{who.name} has {who.stress} Stress and {spare} Adrenaline to spare. Spend up to {most}.")
    who.used["break"], points = day(game), points or most
    who.adrenaline -= points
    who.stress -= points
    game.tell("heal", f"catches a break. Stress {who.stress}/{who.max_stress}, Adrenaline {who.adrenaline}.", who)
    if who.habit:
        game.tell("detail", who.habit)


def hearten(game: Chronicle, check: Check) -> None:
    game.require_calm("give a pep talk")
    if game.phase != "mission":
        raise RuleError("Adrenaline is gained only in the Mission Phase. Keep the speech for then.")
    if game.used.get("hearten") == day(game):
        raise RuleError("The group has had its pep talk today. One a day is the limit.")
    game.used["hearten"] = day(game)
    checks.roll(game, check.aimed(PepTalk(), "to rally the others"))


def repair(game: Chronicle, check: Check, item: Item) -> None:
    game.require_calm("repair anything")
    game.require_attention()
    if not item.wear or item.broken:
        raise RuleError("Only a shield or armor that has lost HP is patched up. Make, at the shelter, mends the rest.")
    pass_time(game, HOUR)
    checks.roll(game, check.aimed(Patching(item.id), f"to patch up {item.name}"))


def rest(game: Chronicle, minutes: int) -> None:
    """Pass unbroken hours of sleep, with food."""
    game.require_calm("rest")
    pass_time(game, minutes)
    too_short, rested = [], []
    for who in game.party:
        if minutes < (_QUICK_REST if who.has("regeneration") else _REST):
            too_short.append(who.name)
        elif who.used.get("rest") == day(game):
            rested.append(who.name)
        else:
            _sleep(game, who)
    if too_short:
        game.tell("detail", f"That is too short a rest for {listed(too_short)}.")
    if rested:
        game.tell("detail", f"A second rest today does nothing for {listed(rested)}.")
    tell_time(game)


def _sleep(game: Chronicle, who: Character) -> None:
    who.used["rest"] = day(game)
    harm.heal(game, who, who.max_hp if who.has("regeneration") else who.score("muscle"))
    who.stress = max(0, who.stress - who.score("brains"))
    lifted = listed(dict.fromkeys(each.name for each in who.conditions if each.until == "rest"))
    who.conditions = [each for each in who.conditions if each.until != "rest"]
    figures = f"{who.hp}/{who.max_hp} HP, Stress {who.stress}/{who.max_stress}"
    game.tell("heal", f"rests: {figures}{f', and no longer {lifted}' if lifted else ''}.", who)


def camp(game: Chronicle) -> None:
    game.require_calm("make camp")
    if game.is_open(CAMP):
        raise RuleError("They are looking for a camp already. /gm cover makes the roll.")
    city.set_out(game)
    threat = city.threat(game)
    game.tell("scene", "Making camp")
    if not threat:
        rest(game, _NIGHT)
        return
    scouts = (Check(who.id, "scout", Camping(), "for a safe camp", min(2, threat - 1)) for who in game.able)
    checks.call_a_volunteer(game, f"who looks for a safe spot? A failure brings a Horde (x{threat + 1})", scouts)


@record
class Treatment(Purpose):
    """The daily Heal roll."""

    patient: str
    during: str

    @property
    def matter(self) -> str:
        return self.during

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        patient = game[self.patient]
        wakes = not patient.hp
        if patient.standing == "playing" and (regained := harm.heal(game, patient, result.successes)):
            news = f"regains {regained} HP ({patient.hp}/{patient.max_hp})."
            game.tell("heal", f"comes to, and {news}" if wakes else news, patient)


@record
class PepTalk(Purpose):
    """The daily Hearten roll."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes:
            game.tell("skill", f"Everyone else gains {result.successes} Adrenaline.")
            for other in game.able:
                if other is not who:
                    adrenaline.gain(game, other, result.successes)


@record
class Patching(Purpose):
    """An hour's work on a shield or armor."""

    item: int

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if item := game.item(self.item):
            item.wear = max(0, item.wear - result.successes)
            game.tell("gear", f"After an hour: {item.label}.")


@record
class Camping(Purpose):
    """The search for a safe spot."""

    matter = CAMP

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if not result.successes:
            game.tell("enemy", "Something has found the camp.")
            hordes.meet(game, hordes.horde(game))
        elif game.fight:
            game.tell("detail", "Nobody can sleep until the fight is over.")
        else:
            rest(game, _NIGHT)
