"""Attack rolls, thrown fire and explosives, and the Trouble that they bring."""

from dataclasses import replace

from bot.chronicles import checks, harm, hazards, trouble
from bot.chronicles.character import Character
from bot.chronicles.combat import hits
from bot.chronicles.combat.fight import FIGHT, Fight, Fighter, Pack
from bot.chronicles.combat.hits import Strike
from bot.chronicles.combat.weapons import Arm, stock
from bot.chronicles.pools import Bonus, Check, Purpose
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.chronicles.world import Ruling
from bot.engine.records import record


class InFight(Purpose):
    """A roll that the fight waits for."""

    __slots__ = ()

    matter = FIGHT


def is_careful(fighter: Fighter, arm: Arm) -> bool:
    """Whether a shot picks its targets and risks no Friendly Fire."""
    return fighter.aimed or "sniper" in arm.gear.traits


def strike_of(fight: Fight, who: Character, arm: Arm, at: int | None, *, aimed: bool = False) -> Strike:
    fighter = fight.fighters[who.id]
    point_blank = who.has("point-blank") and bool(fight.round) and fighter.distance == "contact"
    return Strike(arm.damage(who), arm.melee, arm.melee or aimed or is_careful(fighter, arm) or point_blank, at)


def can_hurt(fight: Fight, who: Character, pack: Pack) -> bool:
    """Whether a Survivor has a weapon within reach that could, explosives aside."""
    held = (Arm(item.gear, (item.id,)) for item in who.held("ready", "holster") if item.gear.is_weapon and item.works)
    every = (*held, stock("bare-hands"), stock("improvised-weapon"))
    return any(strike_of(fight, who, arm, None).hurts(pack) for arm in every if not arm.gear.blast)


def attack_roll(fight: Fight, who: Character, arm: Arm, at: int | None = None, *, charging: bool = False) -> Check:
    check = Check(who.id, "stunt", why=f"to throw {arm.name}", difficulty=fight.resolve, accuracy=arm.accuracy(who))
    if arm.gear.blast:
        return replace(check, purpose=Throwing(arm.gear.blast, at))
    purpose = Attacking(strike_of(fight, who, arm, at), arm.items, is_careful(fight.fighters[who.id], arm))
    enemies = sum(pack.size for pack in fight.crowd(at))
    bonuses = (*arm.dice(who, enemies), Bonus("Charge", arm.damage(who) if charging else 0))
    action = "fight" if arm.melee else "shoot"
    return replace(check, action=action, purpose=purpose, why=f"with {arm.name}", bonuses=bonuses, tools=arm.items)


def attack(game: Chronicle, fight: Fight, who: Character, arm: Arm, at: int | None, *, charging: bool = False) -> None:
    fighter, check = fight.fighters[who.id], attack_roll(fight, who, arm, at, charging=charging)
    fighter.noisy |= arm.is_noisy(who)
    fighter.has_fired = True
    for item in filter(None, map(who.item, arm.items)):
        item.empty = "reload" in item.gear.traits
        if item.gear.blast:
            who.items.remove(item)
    checks.roll(game, check)


def explode(game: Chronicle, fight: Fight, level: str, at: int | None = None) -> None:
    """Set off a blast among the enemy, or among those at one opening."""
    game.tell("enemy", f"A {level} explosion tears through the enemy.")
    loss = hazards.blast_at(level, 0)
    hits.scorch(game, fight, fight.crowd(at), loss, loss)
    for who in game.able:
        if fighter := game.fighter(who):
            distance = fight.range or int(at is not None or fighter.distance == "away")
            if hazards.blast_at(level, distance):
                hazards.expose(game, who, level, distance)


@record
class Attacking(InFight):
    """Trouble drops a melee weapon, or turns a shot that is not `careful` on a friend. Failing that, it is noise."""

    strike: Strike
    items: tuple[int, ...]
    careful: bool

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if (fighter := game.fighter(who)) is None:
            return
        scored = result.successes
        if scored and who.has("reaper"):
            scored += 1
            game.tell("detail", "Reaper adds a hit.")
        fighter.hits = scored or fighter.hits
        if result.trouble and self._is_past_friends(game, who):
            if scored and not self.careful and bystanders(game, who):
                game.ask(StrayShot(who.id))
                scored -= 1
            else:
                game.tell("detail", "Nobody is hit by Friendly Fire.")
        hits.land(game, who, self.strike, scored)

    def troubled(self, game: Chronicle, who: Character) -> None:
        if not (game.fight and game.fight.packs and game.fighter(who)) or self._is_past_friends(game, who):
            return
        if self.strike.melee and self.items and (item := who.item(self.items[0])):
            who.items.remove(item)
            game.loose.append(item)
            game.fight.dropped[item.id] = who.id
            game.tell("trouble", f"loses hold of {item.label}. Picking it up takes an Action.", who)
        else:
            trouble.cause(game, who)

    def _is_past_friends(self, game: Chronicle, who: Character) -> bool:
        """Whether this is a shot in a Combat Round, with another Survivor in the fight and no wall between."""
        is_shot = not self.strike.melee and self.strike.at is None and bool(game.fight and game.fight.round)
        return is_shot and any(other is not who and game.fighter(other) for other in game.able)


def bystanders(game: Chronicle, shooter: Character) -> list[Character]:
    """Return whom Friendly Fire could strike, the sturdiest first."""
    others = (who for who in game.able if who is not shooter and game.fighter(who) and not who.has("low-profile"))
    return sorted(others, key=lambda who: -who.hp - sum(item.protection for item in harm.guards(who)))


@record
class StrayShot(OwnPrompt):
    """Friendly Fire: the first hit strikes another Survivor."""

    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        return "whom does the Friendly Fire strike?"

    def options(self, game: Chronicle) -> list[Option]:
        return [Option(who.id, f"{who.name} ({who.hp} HP)") for who in bystanders(game, game[self.survivor])]

    def is_routine(self, game: Chronicle) -> bool:
        return game[self.survivor].orders.targets == "auto" or len(self.options(game)) == 1

    def answer(self, game: Chronicle, value: str) -> None:
        harm.hurt(game, game[value], 1, f"{game[self.survivor].name}'s Friendly Fire")


@record
class Throwing(InFight):
    """A Molotov burns by the success, and an explosive needs only one."""

    blast: str
    at: int | None

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if (fight := game.fight) is None:
            return
        if not result.successes:
            game.tell("detail", "The throw goes wide.")
            return
        if self.blast != "molotov":
            explode(game, fight, self.blast, self.at)
            return
        hits.scorch(game, fight, fight.crowd(self.at), dead=2 * result.successes, living=result.successes)
        for other in game.able if fight.round and self.at is None else ():
            if (fighter := game.fighter(other)) and fighter.distance == "contact":
                harm.hurt(game, other, result.successes, "the flames")

    def troubled(self, game: Chronicle, who: Character) -> None:
        harm.hurt(game, who, 1, "a fumbled throw")
