"""Every move that a Survivor can make on their turn."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bot.chronicles import checks, inventory, recovery, tasks
from bot.chronicles.character import Character, Item
from bot.chronicles.combat import assault, attacks, budget, retreat
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.fight import Fight
from bot.chronicles.combat.weapons import Arm, arms, stock
from bot.chronicles.pools import Check, pool
from bot.chronicles.state import Chronicle, Option
from bot.chronicles.world import Ruling
from bot.engine.records import record

END = "end"


class Move(NamedTuple):
    """An option, the Actions that it costs, and what it does. An attack that `hurts` can harm something."""

    option: Option
    costs: tuple[str, ...]
    make: Callable[[], object]
    hurts: bool = False


class Moves:
    """What one Survivor could do now, the likeliest first."""

    def __init__(self, game: Chronicle, fight: Fight, who: Character) -> None:
        self.game, self.fight, self.who, self.fighter = game, fight, who, fight.fighters[who.id]
        self.distance = fight.range or int(self.fighter.distance == "away")
        self.others = [other for other in game.party if other is not who and game.fighter(other)]

    def volley(self) -> list[Move]:
        """Until their first shot, a Survivor may draw from the holster for free."""
        who, drawable = self.who, self.who.held("holster") * (not self.fighter.has_fired)
        every = (*arms(who), *(arm for item in drawable for arm in arms(who, [item])))
        usable = (arm for arm in every if not arm.melee and arm.reaches(who, self.distance))
        shots = [self._attack(arm, assault.Aim(), (), "Fire") for arm in usable]
        shots.sort(key=lambda move: not move.hurts)
        return [*shots, Move(Option(END, "Hold fire"), (), self._end)] * bool(shots)

    def turn(self) -> list[Move]:
        strikes = sorted(self._attacks(), key=lambda move: not move.hurts)
        useful = [move for move in strikes if move.hurts]
        rearming = list(self._rearming())
        rest = [*self._retreats(), *self._aid(), *self._gear(), *self._teamwork(), *self._improvised()]
        saves = self.fighter.turn != "late" and budget.payer(self.fight, self.who, "evade")
        end = Move(Option(END, "End turn", "What is left can be spent to Evade" * bool(saves)), (), self._end)
        return [*useful[:1], *rearming, *[end] * (not useful), *useful[1:2], *[end] * bool(useful), *useful[2:], *rest,
                *strikes[len(useful):]]  # fmt: skip

    def _move(self, value: str, label: str, paid: str, make: Callable[[], object], detail: str = "") -> Iterator[Move]:
        """Yield a move if there is an Action that pays for it."""
        if action := budget.payer(self.fight, self.who, paid):
            yield Move(Option(value, label, ". ".join(filter(None, [budget.name_of(action), detail]))), (action,), make)

    def _end(self) -> None:
        self.fighter.done = True

    # Attacks

    def _attacks(self) -> Iterator[Move]:
        ready = [arm for arm in arms(self.who) if arm.reaches(self.who, self.distance)]
        fallback = [stock("bare-hands")] * (not self.distance and not any(arm.melee for arm in ready))
        improvised = stock("improvised-weapon")
        for arm in (*ready, improvised, *fallback):
            kinds = ["improvised" if arm == improvised else "melee" if arm.melee else "ranged"]
            action = budget.payer(
                self.fight, self.who, *kinds, *["support"] * (arm.is_pair and self.who.has("dual-expert"))
            )
            for aim in assault.aims(self.game, self.fight, self.who, melee=arm.melee):
                yield from self._attacks_with(arm, aim, action)

    def _attacks_with(self, arm: Arm, aim: assault.Aim, action: str | None) -> Iterator[Move]:
        fight, who = self.fight, self.who
        if action:
            yield self._attack(arm, aim, (action,), "Throw" if arm.gear.blast else "Attack:", wraps_up=True)
            aiming = [each for each in budget.payers(fight, who, "aim") if each != action]
            if aiming and not (arm.melee or arm.gear.blast or self.fighter.aimed or "sniper" in arm.gear.traits):
                yield self._attack(arm, aim, (aiming[0], action), "Aim and fire", wraps_up=True, aimed=True)
            if aim.at is None:
                yield self._attack(arm, aim, (action,), "Attack, then more:")
        if arm.melee and arm.items and who.has("charge") and (support := budget.payer(fight, who, "support")):
            yield self._attack(arm, aim, (support,), "Charge:", wraps_up=True, charging=True)

    def _attack(
        self,
        arm: Arm,
        aim: assault.Aim,
        costs: tuple[str, ...],
        verb: str,
        *,
        wraps_up: bool = False,
        aimed: bool = False,
        charging: bool = False,
    ) -> Move:
        game, fight, who, fighter = self.game, self.fight, self.who, self.fighter
        holstered = next((item for item in who.held("holster") if item.id in arm.items), None)

        def make() -> None:
            if holstered:
                game.tell("gear", f"{inventory.draw(game, who, holstered, in_reach=True)}.", who)
            fighter.aimed |= aimed
            fighter.wrapping_up, fighter.done, fighter.post = wraps_up, not fight.round, aim.post or fighter.post
            attacks.attack(game, fight, who, arm, aim.at, charging=charging)

        dice = pool(game, attacks.attack_roll(fight, who, arm, aim.at, charging=charging)).dice
        targets = attacks.strike_of(fight, who, arm, aim.at, aimed=aimed).targets(fight)
        effect = f"Hits {targets[0].name} first" if targets else "It can hurt nothing that it would hit"
        if arm.gear.blast:
            effect = "It harms every enemy there, and any Survivor too close"
        detail = ". ".join([*map(budget.name_of, costs), effect, *["Noisy"] * arm.is_noisy(who)])
        value = "/".join(
            [
                verb.split()[0].strip(":,").lower() + "+" * (not wraps_up),
                str(arm.items[0] if arm.items else arm.gear.id),
                str(aim.at),
            ]
        )
        label = f"{'Draw and fire' if holstered else verb} {arm.name}{aim.words} ({dice} dice)"
        return Move(Option(value, label, detail), costs, make, hurts=bool(targets) and not arm.gear.blast)

    # Gear

    def _rearming(self) -> Iterator[Move]:
        empty = [item for item in self.who.held("ready") if item.empty and item.works]
        if empty:
            yield from self._move("reload", f"Reload {empty[0].name}", "reload", partial(self._reload, empty))
        for item in self.game.loose:
            if self.fight.dropped.get(item.id) == self.who.id and item.works:
                yield from self._pick_up(item)

    def _gear(self) -> Iterator[Move]:
        who = self.who
        for item in who.held("holster"):
            if inventory.size(item.gear) <= inventory.capacity(who, "ready"):
                yield from self._move(f"draw/{item.id}", f"Draw {item.label}", "draw", partial(self._draw, item))
        for item in self.game.loose:
            if self.fight.dropped.get(item.id) != who.id or not item.works:
                yield from self._pick_up(item)
        for item in who.held("ready", "holster"):
            for other in self.others:
                if other.able and self._is_beside(other) and inventory.room_for(other, item, in_reach=True):
                    give = partial(inventory.hand_over, self.game, who, item, other, in_reach=True)
                    yield from self._move(
                        f"give/{item.id}/{other.id}", f"Give {item.name} to {other.name}", "trade", give
                    )

    def _pick_up(self, item: Item) -> Iterator[Move]:
        def make() -> None:
            self.game.loose.remove(item)
            where = inventory.receive(self.game, self.who, item, in_reach=True)
            self.game.tell("gear", f"picks up {item.label}, {where}.", self.who)

        if inventory.room_for(self.who, item, in_reach=True):
            yield from self._move(f"pick-up/{item.id}", f"Pick up {item.label}", "pick-up", make)

    def _reload(self, empty: list[Item]) -> None:
        for item in empty:
            item.empty = False
        self.game.tell("gear", f"reloads {empty[0].name}.", self.who)

    def _draw(self, item: Item) -> None:
        self.game.tell("gear", f"{inventory.draw(self.game, self.who, item, in_reach=True)}.", self.who)

    def _is_beside(self, other: Character) -> bool:
        return self.fight.fighters[other.id].distance == self.fighter.distance

    # Getting away

    def _retreats(self) -> Iterator[Move]:
        game, fight, who = self.game, self.fight, self.who
        assets = game.shelter.assets if game.shelter and fight.assault else []
        if self.distance:
            yield from self._move(
                "flee", "Flee the fight", "flee", partial(retreat.withdraw, game, who, "fled", "flees")
            )
        elif fight.inside:
            yield from self._disengages()
        if fight.breached and "secret-exit" in assets:
            slip = partial(checks.roll, game, Check(who.id, "stunt", retreat.SlippingOut(), "to reach the Secret Exit"))
            yield from self._move("exit", "Escape by the Secret Exit", "exit", slip, "It takes one success")
        if "garage" in assets:
            drive = partial(retreat.withdraw, game, who, "fled", "gets away in the car from the Garage")
            yield from self._move("drive", "Get away in the car", "jump", drive, "If all leave, the shelter is lost")

    def _disengages(self) -> Iterator[Move]:
        fight, who = self.fight, self.who

        def offer(value: str, label: str, paid: str, freed: Character = who, hits: int = 0) -> Iterator[Move]:
            jumps = who.has("jump") and freed is who and budget.payer(fight, who, paid) == budget.MAIN
            check = retreat.disengage_roll(fight, who, freed, jumps=jumps, hits=hits)
            odds = f"{pool(self.game, check).dice} dice for {check.purpose.needs(self.game, who)}"
            odds = odds if fight.decoy in ("", who.id) else "no roll"
            return self._move(value, f"{label} ({odds})", paid, partial(retreat.disengage, self.game, fight, check))

        yield from offer("disengage", "Disengage", "disengage")
        if who.has("jump") and budget.payer(fight, who, "disengage") != budget.MAIN:
            yield from offer("jump", "Jump clear for two rounds", "jump")
        if who.has("hit-run") and self.fighter.hits:
            yield from offer("hit-run", "Hit & Run", "support", hits=self.fighter.hits)
        for other in self.others * who.has("shove"):
            if self._is_beside(other):
                yield from offer(f"shove/{other.id}", f"Shove them off {other.name}", "disengage", other)

    # Helping

    def _aid(self) -> Iterator[Move]:
        def is_clear(one: Character) -> bool:
            return self.fight.fighters[one.id].distance == "away" or not self.fight.inside

        for patient in (self.who, *self.others):
            if is_clear(self.who) and is_clear(patient) and not recovery.untreatable(self.game, patient):
                treat = partial(recovery.treat, self.game, Check(self.who.id, "heal"), patient)
                yield from self._move(f"first-aid/{patient.id}", f"First Aid for {patient.name}", "first-aid", treat)

    def _teamwork(self) -> Iterator[Move]:
        fight, who = self.fight, self.who
        if self.others and fight.inside and not fight.decoy:
            yield from self._move("noise", "Make Noise", "noise", self._make_noise, "The others Disengage with no roll")
        if any(pack.is_hidden_seeker for pack in fight.packs):
            spot = partial(checks.roll, self.game, Check(who.id, "spot", Spotting(), "for the Seeker"))
            yield from self._move("spot", "Spot the Seeker", "spot", spot)
        for other in (other for other in self.others if other.able):
            if who.has(budget.LED) and not fight.led:
                option = Option(f"lead/{other.id}", f"Lead {other.name}", "Free. They get an Extra Support Action")
                yield Move(option, (), partial(self._lend, other, budget.LED))
            if who.has(budget.RESCUED) and "rescue" not in self.fighter.spent and fight.inside:
                option = Option(f"rescue/{other.id}", f"Cover {other.name}", "Free. They get an Extra Disengage")
                yield Move(option, ("rescue",), partial(self._lend, other, budget.RESCUED))

    def _make_noise(self) -> None:
        self.fight.decoy = self.who.id
        self.fighter.noisy |= not self.who.has("taunt")
        self.game.tell("move", "makes noise. The others can Disengage with no roll this round.", self.who)

    def _lend(self, other: Character, action: str) -> None:
        self.fight.led |= action == budget.LED
        fighter = self.fight.fighters[other.id]
        fighter.lent.append(action)
        fighter.wrapping_up = False
        self.game.tell("skill", f"gives {other.name} an {budget.name_of(action)}.", self.who)

    def _improvised(self) -> Iterator[Move]:
        game, who = self.game, self.who
        for task in game.tasks:
            if check := tasks.effort(game, task, who):
                goal = task.goals[0]
                paid = "search" if goal.finds else task.action if task.action == "security" else "task"
                roll = partial(checks.roll, game, check)
                yield from self._move(f"task/{task.id}", f"Work on {goal.name}", paid, roll, tasks.progress(task))
        if who.has("break-in"):
            opens = partial(game.tell, "move", "opens a door, without a sound.", who)
            yield from self._move("door", "Open a door (Break-In)", "security", opens)
        acts = partial(game.tell, "move", "spends an Action on something else.", who)
        yield from self._move("improvise", "Do something else", "improvise", acts, "/check spends one and rolls")


@record
class Spotting(InFight):
    """Until it is picked out, a Seeker is the last of its Walkers to fall."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        seeker = next((pack for pack in game.fight.packs if pack.is_hidden_seeker), None) if game.fight else None
        if seeker and result.successes:
            seeker.spotted = True
            game.tell("move", "picks out the Seeker.", who)
