"""The course of a fight, from the Opening Shots to its end."""

from collections.abc import Callable
from contextlib import suppress

from bot.chronicles import checks, finds, harm, inventory
from bot.chronicles.character import Character
from bot.chronicles.clock import pass_time
from bot.chronicles.combat import assault, defence, hordes, retreat, turns
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.fight import FIGHT, Fight, Fighter, Turn
from bot.chronicles.pools import Check
from bot.chronicles.state import GM, Chronicle, Option, Prompt
from bot.chronicles.world import Ruling
from bot.dice.action_dice import HEAD
from bot.engine.records import record

_ROUND = ("first", "rush", "early", "grab", "strike", "late", "end", "round")
_STRENGTH_A_DIE = 3


def proceed(game: Chronicle) -> bool:
    """Take the fight one stage on if nobody is waited for, and return whether anything happened."""
    if (fight := game.fight) is None:
        return False
    for who in game.party:
        fight.fighters.setdefault(who.id, Fighter())
    _waver(game, fight)
    if turns.offer(game):
        return True
    if game.is_open(FIGHT):
        return False
    if not fight.packs or not any(game.fighter(who) for who in game.able):
        finish(game, fight, lost=bool(fight.packs))
    else:
        fight.stage = fight.stages.pop(0)
        _STAGES.get(fight.stage, lambda *_: None)(game, fight)
    return True


def finish(game: Chronicle, fight: Fight, *, lost: bool = False) -> None:
    """If it is `lost`, nobody is left standing between the enemy and those who lie there."""
    game.drop(FIGHT)
    left_behind = [who for who in game.party if lost and game.fighter(who)]
    game.tell("scene", f"{fight.title} is over")
    if lost:
        game.tell("enemy", f"The field is left to {hordes.roster(fight.packs)}.")
    game.fight = None
    for who in left_behind * any(not pack.foe.living for pack in fight.packs):
        harm.doom(game, who, "left among the dead")
    for item in [item for item in game.loose if item.id in fight.dropped]:
        game.loose.remove(item)
        if not lost:
            inventory.receive(game, game[fight.dropped[item.id]], item)
    for item in (item for who in game.party for item in who.items):
        item.empty = False
    pass_time(game, fight.round)
    for who in game.able if fight.horde and not fight.packs else ():
        if who.has("hold-your-nose") and "nose" not in who.used:
            who.used["nose"] = game.minute
            game.tell("skill", "holds their nose, and goes through the remains.", who)
            finds.find(game, who, searched=False)
    if fight.assault and game.shelter:
        assault.aftermath(game, fight, game.shelter, abandoned=lost)


def _volley(game: Chronicle, fight: Fight) -> None:
    fight.range = fight.volleys.pop(0)
    for fighter in fight.fighters.values():
        fighter.done = False


def _initiative(game: Chronicle, fight: Fight) -> None:
    for who in game.able:
        if not who.has("tactician"):
            fight.fighters[who.id].outpaced = True
            if not fight.surprised:
                checks.roll(game, Check(who.id, "cool", Initiative(), "for Initiative", fight.resolve))


def _round(game: Chronicle, fight: Fight) -> None:
    fight.round += 1
    fight.range, fight.decoy, fight.led, fight.stages = 0, "", False, [*_ROUND]
    if fight.round > 1 or any(fighter.has_fired for fighter in fight.fighters.values()):
        game.tell("round", f"Round {fight.round}")
    fight.fighters = {name: fighter.afresh(fight.round) for name, fighter in fight.fighters.items()}
    for who in game.party:
        fight.fighters[who.id].turn = _turn_of(fight, who)
        if fight.round == 1 and who.has("sidestep") and fight.inside:
            game.ask(retreat.MaySidestep(who.id))


def _turn_of(fight: Fight, who: Character) -> Turn:
    if who.has("tactician"):  # going first by themselves would only hold the others up, but for Runners
        return "first" if any(pack.rushes for pack in fight.packs) else "early"
    is_late = (fight.surprised and fight.round == 1) or (fight.people and fight.fighters[who.id].outpaced)
    return "late" if is_late else "early"


def _rush(game: Chronicle, fight: Fight) -> None:
    fight.rushing = True
    if not assault.is_free_round(game, fight):
        assault.batter(game, fight, rushing=True)
        rushers = [pack for pack in fight.inside if pack.rushes]
        defence.assail(game, fight, sum(pack.strength for pack in rushers), "The fast ones strike first, and")


def _grab(game: Chronicle, fight: Fight) -> None:
    for who in game.able if any("grabbing" in pack.abilities for pack in fight.inside) else ():
        if (fighter := game.fighter(who)) and fighter.distance == "away":
            checks.roll(game, Check(who.id, "stunt", retreat.BreakingFree(), "not to be grabbed"))


def _strike(game: Chronicle, fight: Fight) -> None:
    fight.rushing = False
    if assault.is_free_round(game, fight):
        game.tell("shelter", "The Security Alarm has bought a round.")
        return
    assault.batter(game, fight, rushing=False)
    defence.assail(game, fight, sum(pack.attacks for pack in fight.inside), "The enemy" if fight.people else "The dead")


def _end(game: Chronicle, fight: Fight) -> None:
    hungry = any(not pack.foe.living for pack in fight.inside)
    for who in game.party:
        if (fighter := game.fighter(who)) is None:
            continue
        if who.hp:
            fighter.fell_in = None
            if who.has("mindfulness") and who.stress:
                who.stress -= 1
                game.tell("detail", f"Mindfulness lowers {who.name}'s Stress to {who.stress}.")
        elif fighter.fell_in is None:
            fighter.fell_in = fight.round
        elif hungry and fighter.distance == "contact" and fighter.fell_in < fight.round:
            harm.doom(game, who, "the dead have reached them")
    assault.swarm(game, fight)
    _wave(game, fight)


def _wave(game: Chronicle, fight: Fight) -> None:
    dice = sum(fighter.noisy for fighter in fight.fighters.values())
    dice += sum(pack.strength for pack in fight.people) // _STRENGTH_A_DIE
    if not dice or sum(pack.size for pack in fight.packs) > hordes.MOST_ENEMIES // 2:
        return
    faces = game.chance.roll(dice)
    game.tell("detail", f"The noise rolls {' '.join(map(str, faces))}{'' if HEAD in faces else ', and draws nothing'}.")
    if HEAD in faces:
        with suppress(hordes.TooManyError):  # the limit is on what the GM adds
            hordes.meet(game, hordes.pack_of("walker", len(game.party)) if fight.people else hordes.horde(game, 1, 0))


def _waver(game: Chronicle, fight: Fight) -> None:
    if 0 < 2 * sum(pack.size for pack in fight.people) <= fight.people_at_first:
        fight.people_at_first = 0
        game.ask(Wavering())


_STAGES: dict[str, Callable[[Chronicle, Fight], None]] = {
    "volley": _volley,
    "initiative": _initiative,
    "round": _round,
    "rush": _rush,
    "grab": _grab,
    "strike": _strike,
    "evade": defence.offer_evades,
    "land": defence.land,
    "end": _end,
}


@record
class Initiative(InFight):
    """It is rolled once, and holds for the fight."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if fighter := game.fighter(who):
            fighter.outpaced = not result.successes


@record
class Wavering(Prompt):
    """Half of the living are down. The fight goes on while the GM decides."""

    @property
    def owner(self) -> str:
        return GM

    def text(self, game: Chronicle) -> str:
        return "half of their people are down. What do the rest do?"

    def options(self, game: Chronicle) -> list[Option]:
        people = game.fight.people if game.fight else []
        options = [Option("surrender", "They surrender"), Option("withdraw", "They withdraw")]
        if any(pack.kind in ("dangerous", "formidable") for pack in people):
            options.reverse()
        return [*options, Option("fight", "They fight on")] * bool(people)

    def answer(self, game: Chronicle, value: str) -> None:
        if game.fight and value != "fight":
            game.tell("enemy", f"The rest {value}: {hordes.roster(game.fight.people)}.")
            game.fight.packs = [pack for pack in game.fight.packs if not pack.foe.living]
        else:
            game.tell("enemy", "They fight on.")
