"""What a Survivor could do now, other than attack."""

from collections.abc import Iterator
from functools import partial

from bot.chronicles import checks, inventory, recovery, tasks
from bot.chronicles.character import Character, Item
from bot.chronicles.combat import assault, attacks, budget, defence, retreat
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.budget import LED, MAIN, RESCUED
from bot.chronicles.combat.moves import Actor, Move, Rank
from bot.chronicles.combat.weapons import Arm, arms
from bot.chronicles.pools import Check, dice_told
from bot.chronicles.state import Chronicle, Option
from bot.chronicles.world import Ruling
from bot.engine.records import record


def every(actor: Actor) -> list[Move]:
    kinds = _disengage, _flee, _first_aid, _reload, _draw, _pick_up, _aim, _noise, _spot, _lend, _improvise, _give
    return [move for kind in kinds for move in kind(actor)]


def _disengage(actor: Actor) -> Iterator[Move]:
    game, fight, who = actor.game, actor.fight, actor.who
    if actor.distance or not fight.inside:
        return

    def offer(value: str, label: str, kind: str, freed: Character = who, hits: int = 0) -> Iterator[Move]:
        action = actor.payer(kind)
        jumps = who.has("jump") and freed is who and action == MAIN
        check = retreat.disengage_roll(fight, who, freed, jumps=jumps, hits=hits)
        odds = f"{dice_told(game, check)}, needs {check.purpose.needs(game, who)}"
        lasts = "Lasts through the next round" if jumps else ""
        option = Option(value, f"{label} ({'no roll' if fight.decoy_for(who.id) else odds})", lasts)
        rank = Rank.BONUS if freed is who and action != MAIN else Rank.OTHER
        rank = Rank.RETREAT if freed is who and _is_outmatched(actor, who) else rank
        return actor.offer(kind, option, partial(retreat.disengage, game, fight, check), rank)

    yield from offer("disengage", "Disengage", "disengage")
    if who.has("jump") and actor.payer("disengage") != MAIN:
        yield from offer("jump", "Jump clear", "main")
    if who.has("hit-run") and actor.fighter.hits:
        yield from offer("hit-run", "Hit & Run", "support", hits=actor.fighter.hits)
    for other in filter(actor.is_beside, actor.others) if who.has("shove") else ():
        yield from offer(f"shove/{other.id}", f"Shove them off {other.name}", "disengage", other)


def _flee(actor: Actor) -> Iterator[Move]:
    game, fight, who = actor.game, actor.fight, actor.who
    assets = assault.assets_in_play(game, fight)
    warning = "If all leave, the shelter is lost" if fight.assault else "There is no coming back"
    leave = partial(retreat.withdraw, game, who, "fled")
    if actor.distance:
        rank = Rank.RETREAT if not fight.assault and _is_outmatched(actor, who, *actor.others) else Rank.OTHER
        yield from actor.offer("flee", Option("flee", "Flee the fight", warning), partial(leave, "flees"), rank)
    if fight.breached and "secret-exit" in assets:
        slip = partial(checks.roll, game, Check(who.id, "stunt", retreat.SlippingOut(), "to reach the Secret Exit"))
        yield from actor.offer("flee", Option("exit", "Escape by the Secret Exit (Stunt)", warning), slip)
    if "garage" in assets:
        drive = partial(leave, "gets away in the car from the Garage")
        yield from actor.offer("main", Option("drive", "Get away in the car", warning), drive)


def _first_aid(actor: Actor) -> Iterator[Move]:
    game, fight, who = actor.game, actor.fight, actor.who
    for patient in (who, *actor.others):
        are_clear = not fight.inside or (actor.distance and actor.is_beside(patient))
        if are_clear and not recovery.untreatable(game, patient):
            option = Option(f"first-aid/{patient.id}", f"First Aid for {patient.name}")
            yield from actor.offer("first-aid", option, partial(recovery.treat, game, Check(who.id, "heal"), patient))


def _reload(actor: Actor) -> Iterator[Move]:
    """One Action reloads both of a Dual pair."""
    empty = [item for item in actor.who.held("ready") if item.empty and item.works]

    def reload() -> None:
        for item in empty:
            item.empty = False
        actor.game.tell("gear", f"reloads {empty[0].name}.", actor.who)

    if empty:
        yield from actor.offer("reload", Option("reload", f"Reload {empty[0].name}"), reload, Rank.REARM)


def _draw(actor: Actor) -> Iterator[Move]:
    fight, who = actor.fight, actor.who

    def bites(arm: Arm) -> bool:
        return arm.reaches(who, actor.distance) and bool(attacks.strike_of(fight, who, arm, None).targets(fight))

    can_attack_after = MAIN not in actor.fighter.spent and actor.payer("draw") != MAIN
    wants_a_weapon = can_attack_after and not any(map(bites, arms(who)))
    for item in who.held("holster"):
        rank = Rank.REARM if wants_a_weapon and any(map(bites, arms(who, [item]))) else Rank.OTHER
        yield from actor.offer("draw", Option(f"draw/{item.id}", f"Draw {item.label}"), partial(actor.draw, item), rank)


def _pick_up(actor: Actor) -> Iterator[Move]:
    """A weapon that was dropped lies among the enemy, out of reach from Range 1."""
    game, fight, who = actor.game, actor.fight, actor.who

    def pick_up(item: Item) -> None:
        game.loose.remove(item)
        fight.dropped.pop(item.id, None)
        game.tell("gear", f"picks up {item.label}, now {inventory.receive(game, who, item, in_reach=True)}.", who)

    for item in game.loose:
        if inventory.room_for(who, item, in_reach=True) and not (actor.distance and item.id in fight.dropped):
            rank = Rank.REARM if fight.dropped.get(item.id) == who.id and item.works else Rank.OTHER
            option = Option(f"pick-up/{item.id}", f"Pick up {item.label}")
            yield from actor.offer("pick-up", option, partial(pick_up, item), rank)


def _give(actor: Actor) -> Iterator[Move]:
    for item in actor.who.held("ready", "holster"):
        for other in actor.others:
            if other.able and actor.is_beside(other) and inventory.room_for(other, item, in_reach=True):
                give = partial(inventory.hand_over, actor.game, actor.who, item, other, in_reach=True)
                option = Option(f"give/{item.id}/{other.id}", f"Give {item.label} to {other.name}")
                yield from actor.offer("trade", option, give)


def _aim(actor: Actor) -> Iterator[Move]:
    """Aim comes with the shot, unless a Born Leader lends the Action before the shooter's turn."""
    fighter = actor.fighter

    def aim() -> None:
        fighter.aimed = True
        actor.game.tell("move", "takes Aim.", actor.who)

    is_waiting = not (fighter.done or actor.fight.is_turn_of(actor.who.id))
    if is_waiting and not fighter.aimed and any(not (arm.melee or arm.gear.blast) for arm in arms(actor.who)):
        yield from actor.offer("aim", Option("aim", "Aim", "For your shots this round"), aim)


def _noise(actor: Actor) -> Iterator[Move]:
    fight, who = actor.fight, actor.who

    def make_noise() -> None:
        fight.decoys.append(who.id)
        actor.fighter.noisy |= not who.has("taunt")
        actor.game.tell("move", "makes noise. The others can Disengage with no roll this round.", who)

    if any(not fight.decoy_for(other.id) for other in _beset(actor)):
        yield from actor.offer("noise", Option("noise", "Make Noise", "The others Disengage with no roll"), make_noise)


def _spot(actor: Actor) -> Iterator[Move]:
    if any(pack.is_hidden_seeker for pack in actor.fight.packs):
        spot = partial(checks.roll, actor.game, Check(actor.who.id, "spot", Spotting(), "for the Seeker"))
        yield from actor.offer("spot", Option("spot", "Spot the Seeker"), spot)


def _lend(actor: Actor) -> Iterator[Move]:
    fight, who = actor.fight, actor.who

    def lend(other: Character, action: str) -> None:
        fight.led |= action == LED
        fight.fighters[other.id].lent.append(action)
        fight.fighters[other.id].wrapping_up = False
        actor.game.tell("skill", f"gives {other.name} an {budget.name_of(action)}.", who)

    if not fight.is_turn_of(who.id):
        return
    for other in actor.others if who.has(LED) and not fight.led else ():
        if other.able:
            option = Option(f"lead/{other.id}", f"Lead {other.name}", "Free. They get an Extra Support Action")
            yield Move(option, (), partial(lend, other, LED))
    for other in _beset(actor) if who.has(RESCUED) and "rescue" not in actor.fighter.spent else ():
        option = Option(f"rescue/{other.id}", f"Cover {other.name}", "Free. They get an Extra Disengage")
        yield Move(option, ("rescue",), partial(lend, other, RESCUED))


def _improvise(actor: Actor) -> Iterator[Move]:
    game, who = actor.game, actor.who
    for task in game.tasks:
        if check := tasks.effort(game, task, who):
            goal = task.goals[0]
            option = Option(f"task/{task.id}", f"Work on {goal.name}", tasks.progress(task))
            kind = "search" if goal.finds else budget.kind_of_roll(task.action)
            yield from actor.offer(kind, option, partial(checks.roll, game, check))
    if who.has("break-in"):
        opens = partial(game.tell, "move", "opens a door without a sound.", who)
        yield from actor.offer("security", Option("door", "Open a door (Break-In)"), opens)
    option = Option("improvise", "Do something else", "If it needs a roll, use /check instead")
    yield from actor.offer("improvise", option, partial(game.tell, "move", "spends an Action on something else.", who))


def _is_outmatched(actor: Actor, *survivors: Character) -> bool:
    return not any(
        attacks.can_hurt(actor.fight, who, pack) for who in survivors if who.able for pack in actor.fight.inside
    )


def _beset(actor: Actor) -> list[Character]:
    """Return the others who have something to Disengage from."""
    return [other for other in defence.exposed(actor.game) if other is not actor.who and actor.fight.inside]


@record
class Spotting(InFight):
    """Until it is picked out, a Seeker is the last of its Walkers to fall."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        seeker = next((pack for pack in game.fight.packs if pack.is_hidden_seeker), None) if game.fight else None
        if seeker and result.successes:
            seeker.spotted = True
            game.tell("move", "picks out the Seeker.", who)
