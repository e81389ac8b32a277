"""Random finds."""

from dataclasses import replace

from bot.chronicles import inventory
from bot.chronicles.character import Character, Item
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.chronicles.tables import roll_on
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear
from bot.engine.records import record

ANY = "any"
CATEGORIES = (ANY, "weapons", "health", "sports", "outdoors", "safety", "general")


def random_item(game: Chronicle, category: str = ANY) -> Item:
    """A broken find is rolled again, to see what it was."""
    table = roll_on(game, "search-category").id if category == ANY else category
    broken = False
    while (row := roll_on(game, table)).id == "broken" or (broken and _is_liquid(book().gear[row.id])):
        broken = True
    return inventory.make(game, book().gear[row.id], broken=broken)


def find(game: Chronicle, who: Character, category: str = ANY, *, searched: bool = True) -> None:
    item = random_item(game, category)
    game.ask(KeepFind(who.id, item.gear, item.broken, category, searched and who.has("destiny")))


def _is_liquid(gear: Gear) -> bool:
    return gear.component or bool(gear.blast)


@record
class KeepFind(OwnPrompt):
    """With Destiny, the first find may be turned down."""

    gear: Gear
    broken: bool
    category: str
    may_reroll: bool

    keeps = True

    def text(self, game: Chronicle) -> str:
        return f"keep the find, {self.gear.name}{' (broken)' * self.broken}?"

    def options(self, game: Chronicle) -> list[Option]:
        options = [Option("keep", "Keep it"), *[Option("again", "Roll again (Destiny)")] * self.may_reroll]
        return options[::-1] if self.broken else options

    def answer(self, game: Chronicle, value: str) -> None:
        who = game[self.survivor]
        if value == "again":
            game.tell("skill", f"passes over {self.gear.name}, and trusts in Destiny.", who)
            other = random_item(game, self.category)
            game.ask(replace(self, gear=other.gear, broken=other.broken, may_reroll=False))
            return
        item = inventory.make(game, self.gear, broken=self.broken)
        game.tell("gear", f"finds {item.label}, which goes {inventory.receive(game, who, item)}.", who)
