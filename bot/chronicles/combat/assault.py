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
from bot.chronicles.world import Opening, Shelter
from bot.dice.action_dice import HEAD

_AT_A_WINDOW = 2
_ADMITS = {"door": 15, "window": 5}
_SHOOTING_POINT = "shooting-point"


class Vantage(NamedTuple):
    """Where an attack can go: `at` an opening's crowd, from a `post`."""

    at: int | None = None
    post: str = ""
    words: str = ""


WITHIN_REACH = Vantage()


def begin(game: Chronicle, packs: Sequence[Pack], staging: hordes.Staging) -> None:
    game.require_calm("start an assault")
    shelter = require_shelter(game)
    if game.district != shelter.district:
        raise RuleError(f"The Survivors are not at {shelter.name}. Bring them home with /world travel first.")
    hordes.meet(game, packs, staging._replace(title=staging.title or f"The assault on {shelter.name}", assault=True))


def assets_in_play(game: Chronicle, fight: Fight) -> list[str]:
    return game.shelter.assets if game.shelter and fight.assault else []


def openings(game: Chronicle, fight: Fight) -> list[Opening]:
    return game.shelter.openings if game.shelter and fight.assault else []


def vantages(game: Chronicle, fight: Fight, who: Character, *, melee: bool) -> Iterator[Vantage]:
    """A Survivor keeps to one post for a round. A Shooting Point has a line of fire to every opening."""
    held = fight.fighters[who.id].post

    def has_room(post: str, places: int) -> bool:
        return held == post if held else sum(each.post == post for each in fight.fighters.values()) < places

    if fight.inside:
        yield WITHIN_REACH
    shooting_points = 0 if melee else assets_in_play(game, fight).count(_SHOOTING_POINT)
    for at, opening in enumerate(openings(game, fight)):
        if not fight.crowd(at):
            continue
        if (opening.kind == "window" or not opening.hp) and has_room(opening.name, _AT_A_WINDOW):
            yield Vantage(at, opening.name, f" through {opening.name}")
        elif shooting_points and has_room(_SHOOTING_POINT, _AT_A_WINDOW * shooting_points):
            yield Vantage(at, _SHOOTING_POINT, f" at the crowd by {opening.name}")


def is_free_round(game: Chronicle, fight: Fight) -> bool:
    return fight.round == 1 and "security-alarm" in assets_in_play(game, fight)


def batter(game: Chronicle, fight: Fight, *, rushing: bool) -> None:
    for at, opening in enumerate(openings(game, fight)):
        blows = sum(pack.strength * pack.rushes if rushing else pack.attacks for pack in fight.crowd(at))
        if loss := min(opening.hp, blows):
            opening.hp -= loss
            left = f"({opening.hp}/{opening.max_hp})." if opening.hp else "and gives way!"
            game.tell("shelter", f"takes {loss} damage {left}", opening.name)


def swarm(game: Chronicle, fight: Fight) -> None:
    """Let zombies in through each broken opening, its own crowd first."""
    for at, opening in enumerate(openings(game, fight)):
        if opening.hp:
            continue
        room, entered = _ADMITS[opening.kind], list[Pack]()
        for pack in sorted((each for each in fight.packs if each.at is not None), key=lambda each: each.at != at):
            if many := min(pack.size, room // pack.foe.strength):
                entered.append(replace(pack, health=pack.health[:many], at=None, id=0))
                pack.health = pack.health[many:]
                room -= many * pack.foe.strength
        fight.packs = [pack for pack in fight.packs if pack.health]
        for pack in entered:
            hordes.enlist(game, fight, pack)
        if entered:
            fight.breached = True
            game.tell("enemy", f"{hordes.doing(entered, 'come')} in through {opening.name}.")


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
        game.loose += [] if abandoned else shelter.store
        game.tell("death", "is lost. The Survivors must seek a new shelter.", shelter.name)
