"""What is particular to a fight for the shelter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chronicles.character import Character
from bot.chronicles.combat import hordes
from bot.chronicles.combat.fight import Fight, Pack
from bot.chronicles.naming import RuleError
from bot.chronicles.shelter.building import assets, require_shelter
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Shelter
from bot.dice.action_dice import HEAD

_AT_A_WINDOW = 2
_ADMITS = {"door": 15, "window": 5}
_SHOOTING_POINT = "shooting-point"


class Aim(NamedTuple):
    """Where an attack can go: `at` an opening's crowd, from a `post`. The usual one is at those within reach."""

    at: int | None = None
    post: str = ""
    words: str = ""


def begin(game: Chronicle, packs: Sequence[Pack], staging: hordes.Staging) -> None:
    game.require_calm("start an assault")
    shelter = require_shelter(game)
    if game.district != shelter.district:
        raise RuleError(f"The Survivors are not at {shelter.name}. Bring them home with /world travel first.")
    hordes.meet(game, packs, staging._replace(title=staging.title or f"The assault on {shelter.name}", assault=True))


def aims(game: Chronicle, fight: Fight, who: Character, *, melee: bool) -> Iterator[Aim]:
    """A Shooting Point has a line of fire to every opening."""
    if fight.inside:
        yield Aim()
    if not (game.shelter and fight.assault):
        return
    taken = [fighter.post for name, fighter in fight.fighters.items() if name != who.id]
    for at, opening in enumerate(game.shelter.openings):
        if all(pack.at != at for pack in fight.packs):
            continue
        if (opening.kind == "window" or not opening.hp) and taken.count(opening.name) < _AT_A_WINDOW:
            yield Aim(at, opening.name, f" through {opening.name}")
        elif not melee and taken.count(_SHOOTING_POINT) < _AT_A_WINDOW * game.shelter.assets.count(_SHOOTING_POINT):
            yield Aim(at, _SHOOTING_POINT, f" at {opening.name}")


def is_free_round(game: Chronicle, fight: Fight) -> bool:
    return bool(fight.assault and fight.round == 1 and game.shelter and "security-alarm" in game.shelter.assets)


def batter(game: Chronicle, fight: Fight, *, rushing: bool) -> None:
    for at, opening in enumerate(game.shelter.openings if game.shelter and fight.assault else ()):
        crowd = [pack for pack in fight.packs if pack.at == at]
        if loss := min(opening.hp, sum(pack.strength * pack.rushes if rushing else pack.attacks for pack in crowd)):
            opening.hp -= loss
            left = f"({opening.hp}/{opening.max_hp})." if opening.hp else "and gives way!"
            game.tell("shelter", f"takes {loss} damage {left}", opening.name)


def swarm(game: Chronicle, fight: Fight) -> None:
    """Let zombies in through each broken opening, its own crowd first."""
    for at, opening in enumerate(game.shelter.openings if game.shelter and fight.assault else ()):
        room, entered = _ADMITS[opening.kind] * (not opening.hp), list[Pack]()
        for pack in sorted((each for each in fight.packs if each.at is not None), key=lambda each: each.at != at):
            if many := min(pack.size, room // pack.foe.strength):
                entered.append(replace(pack, health=pack.health[:many], at=None))
                pack.health, room = pack.health[many:], room - many * pack.foe.strength
        fight.packs = [pack for pack in fight.packs if pack.health]
        for pack in entered:
            hordes.enlist(game, fight, pack)
        if entered:
            fight.breached = True
            game.tell("enemy", f"In through {opening.name}: {hordes.roster(entered)}.")


def aftermath(game: Chronicle, fight: Fight, shelter: Shelter, *, abandoned: bool) -> None:
    had_assets = bool(shelter.assets)
    for asset in [] if abandoned else [*shelter.assets]:
        faces = game.chance.roll(1 + fight.breached)
        if HEAD in faces:
            shelter.assets.remove(asset)
        fate = "is destroyed" if HEAD in faces else "comes through"
        game.tell("shelter", f"{fate} (rolled {' and '.join(map(str, faces))}).", assets()[asset].name)
    if abandoned or (had_assets and not shelter.assets):
        game.shelter = None
        game.loose += shelter.store * (not abandoned)
        game.tell("death", "is lost. The Survivors must seek a new shelter.", shelter.name)
