"""The attacks that a Survivor could make now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bot.chronicles.combat import assault, attacks, budget
from bot.chronicles.combat.assault import WITHIN_REACH, Vantage
from bot.chronicles.combat.budget import MAIN, SUPPORT
from bot.chronicles.combat.fight import Pack
from bot.chronicles.combat.moves import Actor, Move, Rank
from bot.chronicles.combat.weapons import Arm, arms, stock
from bot.chronicles.pools import dice_told
from bot.chronicles.state import Option
from bot.content.names import listed


@dataclass(frozen=True)
class Attack:
    """One way to attack. One that takes the Main Action wraps the turn up, unless it `keeps_turn`."""

    actor: Actor
    arm: Arm
    vantage: Vantage = WITHIN_REACH
    costs: tuple[str, ...] = ()
    aimed: bool = False
    charging: bool = False
    keeps_turn: bool = False

    @cached_property
    def targets(self) -> list[Pack]:
        fight = self.actor.fight
        return attacks.strike_of(fight, self.actor.who, self.arm, self.vantage.at, aimed=self.aimed).targets(fight)

    @property
    def rank(self) -> Rank:
        if self.keeps_turn or self.arm.gear.blast:  # nobody's one Molotov is thrown by default
            return Rank.OTHER
        if not self.targets:
            return Rank.FUTILE
        return Rank.PUNCH if self.arm.is_bare else Rank.ATTACK

    def as_move(self) -> Move:
        game, fight, who = self.actor.game, self.actor.fight, self.actor.who
        check = attacks.attack_roll(fight, who, self.arm, self.vantage.at, charging=self.charging)
        dice = dice_told(game, check)
        style = "more" if self.keeps_turn else "charge" if self.charging else "aim" if self.aimed else "attack"
        weapon = self.arm.items[0] if self.arm.items else self.arm.gear.id
        label = f"{self._verb()} {self.arm.name}{self.vantage.words}{', then do more' * self.keeps_turn} ({dice})"
        detail = [*map(budget.name_of, self.costs), self._effect(), *["Noisy"] * self.arm.is_noisy(who)]
        option = Option(f"{style}/{weapon}/{self.vantage.at}", label, ". ".join(detail))
        return Move(option, self.costs, self._make, self.rank)

    def _verb(self) -> str:
        verb = "throw" if self.arm.gear.blast else "fire"
        if any(item.id in self.arm.items for item in self.actor.who.held("holster")):
            return f"Draw and {verb}"
        if self.arm.gear.blast or not self.actor.fight.round:
            return verb.title()
        return "Charge with" if self.charging else "Aim and fire" if self.aimed else "Attack with"

    def _effect(self) -> str:
        if self.arm.gear.blast:
            spares = self.arm.gear.blast == "molotov" and not (self.actor.fight.round and self.vantage.at is None)
            return "Harms every enemy there" if spares else "Harms every enemy there, and Survivors too close"
        if not self.targets:
            return "Cannot hurt what it would hit"
        return f"Hits {listed(dict.fromkeys(pack.name for pack in self.targets), 'or')}"

    def _make(self) -> None:
        actor, fighter = self.actor, self.actor.fighter
        for item in actor.who.held("holster"):
            if item.id in self.arm.items:
                actor.draw(item)
        fighter.aimed |= self.aimed
        fighter.post = self.vantage.post or fighter.post
        if not actor.fight.round:
            fighter.done = True
        elif MAIN in self.costs:
            fighter.wrapping_up = not self.keeps_turn
        attacks.attack(actor.game, actor.fight, actor.who, self.arm, self.vantage.at, charging=self.charging)


def opening_shots(actor: Actor) -> list[Move]:
    """Until their first shot, a Survivor may draw from the holster for free."""
    who = actor.who
    every = {arm.name: arm for arm in arms(who)}
    for item in [] if actor.fighter.has_fired else who.held("holster"):
        twins = [other for other in who.held("ready", "holster") if other is not item and other.gear == item.gear]
        for arm in arms(who, [item, *twins[:1]]):
            every.setdefault(arm.name, arm)
    return [Attack(actor, arm).as_move() for arm in every.values() if arm.reaches(who, actor.distance)]


def in_a_round(actor: Actor, *, has_more_to_do: bool) -> list[Move]:
    """The best attack is offered twice if there is more to do: once to wrap the turn up, and once to keep it."""
    ready = arms(actor.who)
    fists = [] if any(arm.melee for arm in ready) else [stock("bare-hands")]
    every = [each for arm in (*ready, stock("improvised-weapon"), *fists) for each in _attacks_with(actor, arm)]
    every.sort(key=lambda each: each.rank)
    best = next((each for each in every if MAIN in each.costs and each.rank < Rank.FUTILE), None)
    if best and has_more_to_do and SUPPORT not in best.costs:
        every.append(replace(best, keeps_turn=True))
    return [each.as_move() for each in every]


def _attacks_with(actor: Actor, arm: Arm) -> Iterator[Attack]:
    who, payers = actor.who, _payers(actor, arm)
    for vantage in assault.vantages(actor.game, actor.fight, who, melee=arm.melee):
        # A crowd outside is at arm's length, or a shooter can step back from it.
        if not (arm.reaches(who, actor.distance) or (vantage.at is not None and arm.reaches(who, 1))):
            continue
        if payers:
            plain = Attack(actor, arm, vantage, (payers[0],))
            aimed = _aimed(plain, payers)
            aims_for_free = aimed and aimed.costs[0] == "sniper"
            yield from filter(None, [aimed] if aims_for_free else [plain, aimed])
        if arm.melee and not arm.is_bare and who.has("charge") and (support := actor.payer("support")):
            yield Attack(actor, arm, vantage, (support,), charging=True)


def _payers(actor: Actor, arm: Arm) -> list[str]:
    """Return the Actions that could pay for an attack, the one to spend first."""
    fight, who = actor.fight, actor.who
    kind = "melee" if arm.melee else "ranged" if arm.items else "improvised"
    if not (arm.is_pair and who.has("dual-expert")):
        return budget.payers(fight, who, kind)
    payers = budget.payers(fight, who, kind, "support")
    needs_support = who.has("hit-run") or who.has("charge")
    return sorted(payers, key=lambda each: needs_support and each == SUPPORT)


def _aimed(plain: Attack, payers: list[str]) -> Attack | None:
    """Return the same shot with Aim, if that can be paid for and would change anything."""
    actor, arm = plain.actor, plain.arm
    if arm.melee or arm.gear.blast or attacks.is_careful(actor.fighter, arm):
        return None
    pairs = ((aim, shot) for aim in budget.payers(actor.fight, actor.who, "aim") for shot in payers if aim != shot)
    if (costs := next(pairs, None)) is None:
        return None
    aimed = replace(plain, costs=costs, aimed=True)
    endangers = plain.vantage.at is None and attacks.bystanders(actor.game, actor.who)
    return aimed if endangers or aimed.targets != plain.targets else None
