"""The three Shelter Actions, and Rumors."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chronicles import checks, inventory, levels
from bot.chronicles.character import Character, Item
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Bonus, Check, Purpose
from bot.chronicles.shelter.building import assets
from bot.chronicles.state import GM, Chronicle, Option, OwnPrompt, Prompt
from bot.chronicles.tables import fill, roll_on
from bot.chronicles.world import Ruling, Rumor
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear
from bot.engine.records import record

# Each with its Action, and the Asset that adds a die.
_ACTIONS = {
    "rumors": ("contacts", "source-of-rumors"),
    "study": ("education", "library"),
    "make": ("tinker", "workshop"),
}
_KEPT_RUMORS = 30
_FALSE_UP_TO = 2


def build_something(game: Chronicle, who: Character, name: str) -> None:
    """Spend the Make action on a simple item of the player's own choosing."""
    for number, prompt in game.prompts.items():
        if isinstance(prompt, Downtime) and prompt.survivor == who.id and "make" in prompt.left:
            del game.prompts[number]
            prompt.take(game, "make", Making("new", name), f"to make {name}")
            return
    raise RuleError(f"{who.name} has no Make action left. There is one in each Shelter Phase.")


def spread(game: Chronicle, text: str | None = None, *, true: bool | None = None) -> None:
    """Tell a Rumor, which settles one that is owed. What is not given is rolled."""
    owed = next((number for number, each in game.prompts.items() if isinstance(each, RumorOwed)), 0)
    game.prompts.pop(owed, None)
    _tell(game, text, true=true)


def _tell(game: Chronicle, text: str | None = None, *, true: bool | None = None) -> None:
    rumor = Rumor(text or fill(game, roll_on(game, "rumors").text), game.d6() > _FALSE_UP_TO if true is None else true)
    game.rumors = [*game.rumors, rumor][-_KEPT_RUMORS:]
    game.tell("world", rumor.text, "Rumor:")
    game.tell("note", f"That Rumor is {'true' if rumor.true else 'false'}.", secret=True)


def _within_reach(game: Chronicle) -> list[Item]:
    return [*(item for who in game.party for item in who.items), *game.pile]


def _projects(game: Chronicle, who: Character) -> Iterator[Option]:
    for at, opening in enumerate(game.shelter.openings if game.shelter else ()):
        if opening.hp < opening.max_hp:
            yield Option(f"make/opening/{at}", f"Repair {opening.name}")
    for item in (*who.items, *game.pile):
        if item.broken or item.wear:
            yield Option(f"make/mend/{item.id}", f"Repair {item.name}")
        elif item.gear.component:
            yield Option(f"make/molotov/{item.id}", f"Make a Molotov of {item.name}")


@record
class Downtime(OwnPrompt):
    """Each Survivor may take all three, once."""

    left: tuple[str, ...] = tuple(_ACTIONS)

    def text(self, game: Chronicle) -> str:
        return "Shelter Actions" + ". /shelter make builds something of your own" * ("make" in self.left)

    def options(self, game: Chronicle) -> list[Option]:
        who = game[self.survivor]
        projects = [*_projects(game, who)] * ("make" in self.left)
        single = [Option("rumors", "Gather Rumors"), Option("study", "Study or train")]
        single = [each for each in single if each.value in self.left]
        everything = [*single, *projects[:1]]
        together = [Option("all", "Do it all", ", ".join(each.label for each in everything))] * (len(everything) > 1)
        return [*together, *single, *projects, Option("done", "Done")] * (game.phase == "shelter" and who.able)

    def is_routine(self, game: Chronicle) -> bool:
        return False

    def answer(self, game: Chronicle, value: str) -> None:
        kind, _, project = value.partition("/")
        if kind == "all":
            for each in [option.value for option in self.options(game)[1:-1]][: len(self.left)]:
                replace(self, left=(each.partition("/")[0],)).answer(game, each)
        elif kind == "make":
            label = next(each.label for each in _projects(game, game[self.survivor]) if each.value == value)
            self.take(game, kind, Making(*project.split("/")), f"to {label[0].lower()}{label[1:]}")
        elif kind == "rumors":
            self.take(game, kind, Listening(), "to gather Rumors")
        elif kind == "study":
            self.take(game, kind, Studying(), "to study and train")

    def take(self, game: Chronicle, kind: str, purpose: Purpose, why: str) -> None:
        action, asset = _ACTIONS[kind]
        bonus = Bonus(assets()[asset].name, game.shelter.assets.count(asset) if game.shelter else 0)
        if left := tuple(each for each in self.left if each != kind):
            game.ask(replace(self, left=left))
        checks.roll(game, Check(self.survivor, action, purpose, why, bonuses=(bonus,)))


@record
class Listening(Purpose):
    """Gather Rumors."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes:
            game.ask(RumorOwed(who.id))


@record
class Studying(Purpose):
    """Study or train."""

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        if result.successes:
            levels.award(game, [who], result.successes, "from study")


@record
class Making(Purpose):
    """`what` is an opening's or an item's number, or the name of something new."""

    project: str
    what: str

    def settle(self, game: Chronicle, who: Character, result: Ruling) -> None:
        item = next((each for each in _within_reach(game) if str(each.id) == self.what), None)
        if not result.successes:
            return
        if self.project == "new":
            made = inventory.make(game, Gear(name=self.what))
            game.tell("gear", f"makes {made.name}, which goes {inventory.receive(game, who, made)}.", who)
        elif self.project == "opening":
            for opening in game.shelter.openings[int(self.what) :][:1] if game.shelter else ():
                opening.hp = opening.max_hp
                game.tell("shelter", "is as good as new.", opening.name)
        elif item and self.project == "molotov":
            item.gear = book().gear["molotov"]
            for holder in (each for each in game.party if item in each.items):
                holder.items.remove(item)
                inventory.receive(game, holder, item)
            game.tell("gear", "makes a Molotov.", who)
        elif item:
            item.broken, item.wear = False, 0
            game.tell("gear", f"repairs {item.name}.", who)


@record
class RumorOwed(Prompt):
    """A Survivor has earned one."""

    listener: str

    @property
    def owner(self) -> str:
        return GM

    def text(self, game: Chronicle) -> str:
        return f"{game[self.listener].name} has earned a Rumor. Roll one, or write it with /shelter rumor"

    def options(self, game: Chronicle) -> list[Option]:
        return [Option("roll", "Roll a Rumor"), Option("told", "I will tell it")]

    def answer(self, game: Chronicle, value: str) -> None:
        if value == "roll":
            _tell(game)
