"""The course of a fight, from the Opening Shots to its end."""

from collections.abc import Callable
from contextlib import suppress

from bot.chronicles import checks, finds, harm, inventory
from bot.chronicles.character import Character
from bot.chronicles.clock import pass_time
from bot.chronicles.combat import assault, attacks, defence, hordes, living, retreat, turns
from bot.chronicles.combat.fight import FIGHT, Fight, Fighter, Turn
from bot.chronicles.pools import Check
from bot.chronicles.state import Chronicle
from bot.dice.action_dice import HEAD

_ROUND = ("first", "rush", "early", "grab", "strike", "late", "end", "round")
_STRENGTH_A_DIE = 3


def proceed(game: Chronicle) -> bool:
    """Take the fight one stage on if nobody is waited for, and return whether anything happened."""
    if (fight := game.fight) is None:
        return False
    for who in game.party:
        fight.fighters.setdefault(who.id, Fighter())
    living.waver(game, fight)
    if turns.offer(game):
        return True
    if game.is_open(FIGHT):
        return False
    if not fight.packs or not any(game.fighter(who) for who in game.able):
        finish(game, fight, lost=bool(fight.packs))
    else:
        fight.stage = fight.stages.pop(0)
        if fight.stage in _STAGES:  # in the others, Survivors take their turns
            _STAGES[fight.stage](game, fight)
    return True


def finish(game: Chronicle, fight: Fight, *, lost: bool = False) -> None:
    """If it is `lost`, nobody is left standing between the enemy and those who lie there."""
    game.drop(FIGHT)
    present = _present(game)
    if "end" in fight.stages:  # the last round ends too
        _calm_down(game)
    game.tell("scene", f"{fight.title} is over")
    game.fight = None
    if lost:
        game.tell("enemy", f"The field is left to {hordes.roster(fight.packs)}.")
        for who in present if any(not pack.foe.living for pack in fight.packs) else ():
            harm.doom(game, who, "left among the dead")
    _gather_weapons(game, fight, lost=lost)
    pass_time(game, fight.round)
    for who in present if fight.horde and not fight.packs else ():
        if who.able and who.has("hold-your-nose") and "nose" not in who.used:
            who.used["nose"] = game.minute
            game.tell("skill", "holds their nose, and goes through the remains.", who)
            finds.find(game, who, searched=False)
    if fight.assault and game.shelter:
        assault.aftermath(game, fight, game.shelter, abandoned=lost)


def _present(game: Chronicle) -> list[Character]:
    return [who for who in game.party if game.fighter(who)]


def _gather_weapons(game: Chronicle, fight: Fight, *, lost: bool) -> None:
    """What was dropped is picked up, unless the enemy holds the field, and everything is reloaded."""
    for item in [item for item in game.loose if item.id in fight.dropped]:
        owner = game.characters.get(fight.dropped[item.id])
        if lost:
            game.loose.remove(item)
            game.tell("gear", f"{item.name} is left behind.")
        elif owner and owner.standing == "playing":
            game.loose.remove(item)
            game.tell("gear", f"recovers {item.label}, now {inventory.receive(game, owner, item)}.", owner)
    for item in (*game.loose, *(item for who in game.characters.values() for item in who.items)):
        item.empty = False


def _volley(game: Chronicle, fight: Fight) -> None:
    fight.range = fight.volleys.pop(0)
    for who in game.party:
        fight.fighters[who.id].done = fight.surprised and not who.has("tactician")


def _round(game: Chronicle, fight: Fight) -> None:
    fight.round += 1
    fight.range, fight.decoys, fight.led, fight.stages = 0, [], False, [*_ROUND]
    if fight.round > 1 or fight.people or any(fighter.has_fired for fighter in fight.fighters.values()):
        game.tell("round", f"Round {fight.round}")
    if fight.round == 1:
        _warn(game, fight)
    fight.fighters = {name: fighter.afresh(fight.round) for name, fighter in fight.fighters.items()}
    for who in game.party:
        fight.fighters[who.id].turn = _turn_of(fight, who)
        if fight.round == 1 and who.has("sidestep") and fight.inside:
            game.ask(retreat.MaySidestep(who.id))


def _warn(game: Chronicle, fight: Fight) -> None:
    if proof := [pack for pack in fight.packs if not any(attacks.can_hurt(fight, who, pack) for who in game.able)]:
        game.tell("enemy", f"No blade or gun at hand can hurt {hordes.roster(proof)}.")


def _turn_of(fight: Fight, who: Character) -> Turn:
    if who.has("tactician"):  # only Runners make it worth holding the others up
        return "first" if any(pack.rushes for pack in fight.packs) else "early"
    is_late = (fight.surprised and fight.round == 1) or (fight.people and fight.fighters[who.id].outpaced)
    return "late" if is_late else "early"


def _rush(game: Chronicle, fight: Fight) -> None:
    fight.rushing = True
    if not assault.is_free_round(game, fight):
        assault.batter(game, fight, rushing=True)
        defence.assail(game, fight)


def _grab(game: Chronicle, fight: Fight) -> None:
    for who in game.able if any("grabbing" in pack.abilities for pack in fight.inside) else ():
        if (fighter := game.fighter(who)) and fighter.distance == "away":
            checks.roll_through(game, Check(who.id, "stunt", retreat.BreakingFree(), "not to be grabbed"))


def _strike(game: Chronicle, fight: Fight) -> None:
    fight.rushing = False
    if assault.is_free_round(game, fight):
        game.tell("shelter", "The Security Alarm has bought a round.")
        return
    assault.batter(game, fight, rushing=False)
    defence.assail(game, fight)


def _end(game: Chronicle, fight: Fight) -> None:
    _calm_down(game)
    hungry = any(not pack.foe.living for pack in fight.inside)
    for who in _present(game):
        fighter = fight.fighters[who.id]
        if who.hp:
            fighter.fell_in = None
        elif fighter.fell_in is None:
            fighter.fell_in = fight.round
        elif hungry and fighter.distance == "contact" and fighter.fell_in < fight.round:
            harm.doom(game, who, "the dead have reached them")
    assault.swarm(game, fight)
    _wave(game, fight)


def _calm_down(game: Chronicle) -> None:
    for who in _present(game):
        if who.able and who.has("mindfulness") and who.stress:
            who.stress -= 1
            game.tell("detail", f"Mindfulness lowers {who.name}'s Stress to {who.stress}.")


def _wave(game: Chronicle, fight: Fight) -> None:
    dice = sum(fighter.noisy for fighter in fight.fighters.values())
    dice += sum(pack.strength for pack in fight.people) // _STRENGTH_A_DIE
    if not dice or sum(pack.size for pack in fight.packs) > hordes.MOST_ENEMIES // 2:
        return
    faces = game.chance.roll(dice)
    outcome = "more of the dead are coming" if HEAD in faces else "nothing comes"
    game.tell("detail", f"The roll for noise is {' '.join(map(str, faces))}: {outcome}.")
    if HEAD in faces:
        wave = hordes.pack_of("walker", len(_present(game))) if fight.people else hordes.horde(game, 1, 0)
        with suppress(hordes.TooManyError):  # the limit is on what the GM adds
            hordes.meet(game, wave, is_horde=not fight.people)


_STAGES: dict[str, Callable[[Chronicle, Fight], None]] = {
    "volley": _volley,
    "initiative": living.roll_initiative,
    "round": _round,
    "rush": _rush,
    "grab": _grab,
    "strike": _strike,
    "evade": defence.offer_evades,
    "land": defence.land,
    "end": _end,
}
