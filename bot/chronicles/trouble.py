"""Trouble that the rules leave to the GM."""

from bot.chronicles import harm
from bot.chronicles.character import HINDERING, IMPAIRING, Character, Condition
from bot.chronicles.combat import hordes
from bot.chronicles.state import GM, Chronicle, Option, Prompt
from bot.engine.records import record

TROUBLE = "trouble"


def cause(game: Chronicle, who: Character) -> None:
    """In a fight it is noise, so that nobody waits for the GM."""
    if fighter := game.fighter(who):
        fighter.noisy = True
        game.tell("trouble", "makes a racket, which may draw more of them.", who)
    else:
        game.ask_once(TroubleFor(who.id))


@record
class TroubleFor(Prompt):
    """A consequence for each severity, in one tap. Play goes on meanwhile."""

    culprit: str

    owner = GM
    matter = TROUBLE

    def text(self, game: Chronicle) -> str:
        return f"what does {game[self.culprit].name}'s Trouble bring?"

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.culprit]
        options = [
            Option("told", "I will tell it", "Annoying: no rule applies"),
            Option("noise", "Noise draws a Horde (x1)", "A fight begins"),
            Option("shaken", "Shaken", "Worrisome: a hindering Condition until a rest"),
            Option("stunned", "Stunned", "Distressing: an impairing Condition until a rest"),
            Option("hurt", "Lose 1 HP", "Traumatic"),
            *(Option(str(item.id), f"{item.name} breaks", "Traumatic") for item in who.items if item.works),
            Option("out", "Lose every HP", "Catastrophic: unconscious, with a Major Injury"),
        ]
        return options * who.able

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.culprit]
        match value:
            case "told":
                game.tell("detail", f"The GM tells what comes of {who.name}'s Trouble.")
            case "noise":
                game.tell("trouble", "has been heard.", who)
                hordes.meet(game, hordes.horde(game, 1))
            case "shaken" | "stunned":
                grade = HINDERING if value == "shaken" else IMPAIRING
                harm.suffer(game, who, Condition(value.title(), grade, "Trouble"))
            case "hurt" | "out":
                harm.hurt(game, who, 1 if value == "hurt" else who.hp, "Trouble", physical=value == "hurt")
            case _ if item := who.item(int(value)):
                item.broken = True
                game.tell("trouble", f"breaks {item.name}.", who)
