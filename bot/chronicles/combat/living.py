"""What is particular to a fight with people: Initiative, and their nerve."""

from bot.chronicles import checks
from bot.chronicles.character import Character
from bot.chronicles.combat import hordes
from bot.chronicles.combat.attacks import InFight
from bot.chronicles.combat.fight import Fight
from bot.chronicles.pools import Check
from bot.chronicles.state import GM, Chronicle, Option, Prompt
from bot.chronicles.world import Ruling
from bot.engine.records import record


def roll_initiative(game: Chronicle, fight: Fight) -> None:
    """A Tactician passes without a roll, and the surprised fail without one."""
    for who in game.able if fight.people else ():
        if (fighter := game.fighter(who)) and not who.has("tactician"):
            fighter.outpaced = True
            if fight.round or not fight.surprised:
                checks.roll_through(game, Check(who.id, "cool", Initiative(), "for Initiative", fight.resolve))


def waver(game: Chronicle, fight: Fight) -> None:
    if 0 < 2 * sum(pack.size for pack in fight.people) <= fight.people_at_first:
        fight.people_at_first = 0
        game.ask(Wavering())


@record
class Initiative(InFight):
    """It is rolled once, and holds for the fight."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if fighter := game.fighter(who):
            fighter.outpaced = not result.successes
            game.tell("move", f"acts {'after' if fighter.outpaced else 'before'} the enemy.", who)


@record
class Wavering(Prompt):
    """Half of the living are down. The fight goes on while the GM decides."""

    owner = GM

    def text(self, game: Chronicle) -> str:
        return "half of the enemy's people are down. What do the rest do?"

    def options(self, game: Chronicle) -> list[Option]:
        people = game.fight.people if game.fight else []
        options = [Option("surrender", "They surrender"), Option("withdraw", "They withdraw")]
        if any(pack.kind in ("dangerous", "formidable") for pack in people):
            options.reverse()
        return [*options, Option("fight", "They fight on")] if people else []

    def answer(self, game: Chronicle, value: str) -> None:
        if game.fight and value != "fight":
            game.tell("enemy", f"The rest {value}: {hordes.roster(game.fight.people)}.")
            game.fight.packs = [pack for pack in game.fight.packs if not pack.foe.living]
        else:
            game.tell("enemy", "They fight on.")
