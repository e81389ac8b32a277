"""The enemy's Attacks: splitting them, Evading, and what lands."""

from collections.abc import Mapping

from bot.chronicles import checks, harm
from bot.chronicles.character import Character
from bot.chronicles.combat import budget, hordes
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.fight import FIGHT, Fight
from bot.chronicles.combat.retreat import slippery
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check, dice_told, pool
from bot.chronicles.state import TEAM, Chronicle, Option, OwnPrompt, Prompt
from bot.chronicles.world import Ruling
from bot.content.names import counted
from bot.engine.records import record

# About so many dice make one success, with a little forcing.
_DICE_A_SUCCESS = 4


def exposed(game: Chronicle) -> list[Character]:
    return [who for who in game.able if (fighter := game.fighter(who)) and fighter.distance == "contact"]


def assail(game: Chronicle, fight: Fight) -> None:
    """Have the enemy attack: while they are `rushing`, only the Runners and their like."""
    attackers = [pack for pack in fight.inside if pack.rushes or not fight.rushing]
    if not attackers:
        return
    if not (targets := exposed(game)):
        game.tell("enemy", f"{hordes.doing(attackers, 'find')} nobody within reach.")
        return
    attacks = sum(pack.strength if fight.rushing else pack.attacks for pack in attackers)
    _share_out(game, fight, attacks, targets)
    strike = f"{hordes.doing(attackers, 'strike')} first, with" if fight.rushing else hordes.doing(attackers, "make")
    split = f": {shares(game, fight)}" if len(targets) > 1 else f" on {targets[0].name}"
    game.tell("enemy", f"{strike} {counted(attacks, 'Attack')}{split}.")
    fight.stages[:0] = ["evade", "land"]
    in_danger = any(_margin(fight, who) <= 0 for who in targets)
    if len(targets) > 1 and {"always": True, "danger": in_danger, "never": False}[game.settings.ask_split]:
        game.ask(SplitAttacks())


def resplit(game: Chronicle, split: Mapping[str, int]) -> None:
    """Share the Attacks anew, at any time before they land."""
    fight, targets = game.fight, [who.id for who in exposed(game)]
    if not (fight and (total := sum(each.attacks for each in fight.fighters.values()))):
        raise RuleError("No Attacks are waiting to land. To be asked every time, see /chronicle settings.")
    if any(share < 0 for share in split.values()):
        raise RuleError("Nobody can take fewer than 0 Attacks. Give each Survivor 0 or more.")
    if outside := [game[name].name for name in split if split[name] and name not in targets]:
        raise RuleError(f"{outside[0]} is not standing in contact, and so can take no Attacks.")
    if sum(split.values()) != total:
        raise RuleError(f"That makes {sum(split.values())}, and there are {total} Attacks: {shares(game, fight)}.")
    for name, fighter in fight.fighters.items():
        fighter.attacks = split.get(name, 0)
    game.prompts = {at: each for at, each in game.prompts.items() if not isinstance(each, SplitAttacks | Defend)}
    if fight.stages[0] != "evade":
        fight.stages.insert(0, "evade")
    game.tell("move", f"The Attacks are split anew: {shares(game, fight)}.")


def offer_evades(game: Chronicle, fight: Fight) -> None:
    for who in exposed(game)[::-1]:
        game.ask_once(Defend(who.id))


def land(game: Chronicle, fight: Fight) -> None:
    losses = {}
    for name, fighter in fight.fighters.items():
        who, evaded = game[name], min(fighter.attacks, fighter.evaded)
        losses[name] = _loss(fight, who)
        if evaded:
            game.tell("move", f"Evades {counted(evaded, 'Attack')}.", who)
        if losses[name] < fighter.attacks - evaded:
            game.tell("skill", "is a Dreadnought, and ignores 1 damage.", who)
        fighter.attacks, fighter.evaded = 0, fighter.evaded - evaded
    cause = "the enemy" if fight.people else "the dead"
    for name in reversed(losses):  # the newest harm is settled first
        harm.hurt(game, game[name], losses[name], cause)


def shares(game: Chronicle, fight: Fight) -> str:
    return ", ".join(f"{each.attacks} on {game[name].name}" for name, each in fight.fighters.items() if each.attacks)


def _evade_roll(fight: Fight, who: Character) -> Check:
    return Check(who.id, "cool", Evading(), "to Evade", fight.resolve, (slippery(who),))


def _ignored(fight: Fight, who: Character) -> bool:
    """Whether a Dreadnought ignores 1 of what is coming."""
    return who.has("dreadnought") and not fight.rushing and any(not pack.foe.living for pack in fight.inside)


def _loss(fight: Fight, who: Character) -> int:
    """Count the damage that would land now. If the enemy has gone meanwhile, none does."""
    fighter = fight.fighters[who.id]
    return max(0, fighter.attacks - fighter.evaded - _ignored(fight, who)) if fight.inside else 0


def _margin(fight: Fight, who: Character) -> int:
    """Count the Hit Points that would be left if every Evade failed."""
    fighter, guard = fight.fighters[who.id], max((item.protection for item in harm.guards(who)), default=0)
    return who.hp + guard + fighter.evaded + _ignored(fight, who) - fighter.attacks


def _hoped_margin(game: Chronicle, fight: Fight, who: Character) -> float:
    saved = [each for each in budget.payers(fight, who, "evade") if each != budget.MAIN or fight.fighters[who.id].done]
    rolls = 0 if who.orders.evade == "never" else len(saved)
    return _margin(fight, who) + rolls * pool(game, _evade_roll(fight, who)).dice / _DICE_A_SUCCESS


def _share_out(game: Chronicle, fight: Fight, attacks: int, targets: list[Character]) -> None:
    """Keep everyone standing if that can be done, and let the rest fall on one."""
    margins = {who.id: _hoped_margin(game, fight, who) for who in targets}
    for _ in range(attacks):
        name = max(margins, key=margins.__getitem__)
        if margins[name] <= 1:
            name = min(margins, key=lambda each: (margins[each], -game[each].hp))
        margins[name] -= 1
        fight.fighters[name].attacks += 1


@record
class SplitAttacks(Prompt):
    """Anyone may accept the split, and each player may take more of it."""

    owner = TEAM
    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        return f"accept or change the split: {shares(game, game.fight)}" if game.fight else ""

    def options(self, game: Chronicle) -> list[Option]:
        if not (game.fight and game.fight.inside):
            return []
        fighters, options = game.fight.fighters, [Option("accept", "Accept the split")]
        for who in exposed(game):
            if donor := self._donor(game, who):
                options.append(Option(f"one/{who.id}", f"{who.name} takes one from {donor.name}", survivor=who.id))
            if sum(each.attacks for name, each in fighters.items() if name != who.id) > 1:
                options.append(Option(f"all/{who.id}", f"{who.name} takes them all", survivor=who.id))
        return options

    def answer(self, game: Chronicle, value: str) -> None:
        fight, (many, _, name) = game.fight, value.partition("/")
        if not (fight and name):
            return
        while donor := self._donor(game, game[name]):
            fight.fighters[donor.id].attacks -= 1
            fight.fighters[name].attacks += 1
            if many == "one":
                game.ask(self)
                break
        game.tell("move", f"steps in: {shares(game, fight)}.", game[name])

    def _donor(self, game: Chronicle, taker: Character) -> Character | None:
        if (fight := game.fight) is None:
            return None
        others = (who for who in exposed(game) if who is not taker and fight.fighters[who.id].attacks)
        return min(others, key=lambda who: _margin(fight, who), default=None)


@record
class Defend(OwnPrompt):
    """One Evade roll for each Action spent. By default the Main Action is kept for the turn, unless they would fall."""

    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        who = game[self.survivor]
        return f"{_loss(game.fight, who)} damage is coming, and you have {who.hp} HP" if game.fight else ""

    def options(self, game: Chronicle) -> list[Option]:
        who, fight = game[self.survivor], game.fight
        if not (fight and who.able and _loss(fight, who) and (action := budget.payer(fight, who, "evade"))):
            return []
        dice = dice_told(game, _evade_roll(fight, who))
        evade = Option("evade", f"Evade with your {budget.name_of(action)} ({dice})")
        return [evade, Option("take", f"Take {_loss(fight, who)} damage")]

    def default(self, game: Chronicle) -> str:
        who, fight = game[self.survivor], game.fight
        assert fight is not None
        costs_the_turn = not fight.fighters[who.id].done and budget.payer(fight, who, "evade") == budget.MAIN
        return "take" if who.orders.evade == "never" or (costs_the_turn and _margin(fight, who) > 0) else "evade"

    def is_routine(self, game: Chronicle) -> bool:
        who = game[self.survivor]
        is_spare = bool(game.fight and game.fight.fighters[who.id].done)
        return is_spare if who.orders.evade == "spare" else who.orders.evade != "ask"

    def answer(self, game: Chronicle, value: str) -> None:
        who, fight = game[self.survivor], game.fight
        if fight and value == "evade" and (action := budget.payer(fight, who, "evade")):
            budget.spend(fight.fighters[who.id], action)
            checks.roll(game, _evade_roll(fight, who))


@record
class Evading(InFight):
    """Successes to spare last for the round."""

    gradual = True

    def needs(self, game: Chronicle, who: Character) -> int:
        return _loss(game.fight, who) if game.fight else 0

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if fighter := game.fighter(who):
            fighter.evaded += result.successes
            game.ask_once(Defend(who.id))
