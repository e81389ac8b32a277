"""Starting equipment."""

from bot.chronicles import finds, inventory
from bot.chronicles.state import GM, Chronicle, Option, OwnPrompt, Prompt
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear
from bot.engine.records import record

_WEAPONS = ("baseball-bat", "crowbar", "fire-axe", "pistol")


@record
class PickKit(OwnPrompt):
    """A weapon and a random item for the team, or else one iconic item."""

    refused: bool = False

    keeps = True

    def text(self, game: Chronicle) -> str:
        return "pick a starting weapon, which comes with a random item for the team's pile"

    def options(self, game: Chronicle) -> list[Option]:
        model = book().archetypes[game[self.survivor].archetype]
        weapons = [book().gear[each] for each in sorted(_WEAPONS, key=lambda each: each != model.weapon)]
        iconic = Option("iconic", f"{model.iconic} instead", "An iconic item and nothing else, if the GM approves")
        return [
            *(Option(each.id, each.name, inventory.figures(each)) for each in weapons),
            *[iconic] * (not self.refused),
        ]

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.survivor]
        if value == "iconic":
            game.ask(ApproveIconic(who.id, book().archetypes[who.archetype].iconic))
            return
        weapon, found = inventory.make(game, book().gear[value]), finds.random_item(game)
        game.pile.append(found)
        where = inventory.receive(game, who, weapon)
        game.tell("gear", f"has {weapon.name} {where}, and adds {found.label} to the team's pile.", who)


@record
class ApproveIconic(Prompt):
    """The GM can give any other item instead."""

    wisher: str
    item: str

    owner = GM

    def text(self, game: Chronicle) -> str:
        return f"may {game[self.wisher].name} start with an iconic item, {self.item}?"

    def options(self, game: Chronicle) -> list[Option]:
        return [Option("yes", "Approve"), Option("no", "Refuse")]

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.wisher]
        if value == "no":
            game.tell("gm", f"The GM turns down {who.name}'s {self.item}.")
            game.ask(PickKit(who.id, refused=True))
        else:
            where = inventory.receive(game, who, inventory.make(game, Gear(name=self.item)))
            game.tell("gear", f"has {self.item} {where}.", who)
