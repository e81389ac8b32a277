"""The three Shelter Actions, and Rumors."""

from bot.chronicles import checks, inventory, levels
from bot.chronicles.character import Character
from bot.chronicles.naming import RuleError, new_name
from bot.chronicles.pools import Bonus, Check, Purpose
from bot.chronicles.shelter.building import assets
from bot.chronicles.state import GM, Chronicle, Option, OwnPrompt, Prompt
from bot.chronicles.tables import fill, roll_on
from bot.chronicles.world import Ruling, Rumor
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Gear
from bot.content.names import slug
from bot.engine.records import record

# Each with its Action, and the Asset that adds a die.
_ACTIONS = {
    "rumors": ("contacts", "source-of-rumors"),
    "study": ("education", "library"),
    "make": ("tinker", "workshop"),
}
_KEPT_RUMORS = 30
_FALSE_UP_TO = 2


def begin(game: Chronicle) -> None:
    for who in game.party:
        who.downtime = [*_ACTIONS]


def offer(game: Chronicle) -> None:
    for who in game.able:
        game.ask_once(Downtime(who.id))


def build_something(game: Chronicle, who: Character, name: str) -> None:
    """Spend the Make action on a simple item of the player's own choosing."""
    checks.require_able(who)
    inventory.require_pile_room(game)
    if "make" not in who.downtime:
        raise RuleError(f"{who.name} has no Make action left. There is one in each Shelter Phase.")
    name = new_name(name)
    if (known := book().gear.get(slug(name))) and inventory.figures(known):
        raise RuleError(f"{known.name} is no simple thing to make. Name something else, or ask the GM for it.")
    _take(game, who, "make", Making("new", name), f"to make {name}")


def spread(game: Chronicle, text: str | None = None, *, true: bool | None = None) -> None:
    """Tell a Rumor, which settles one that is owed. What is not given is rolled."""
    if owed := game.owed(RumorOwed):
        game.withdraw(owed[0])
    _tell(game, text, true=true)


def _tell(game: Chronicle, text: str | None = None, *, true: bool | None = None) -> None:
    rumor = Rumor(text or fill(game, roll_on(game, "rumors").text), game.d6() > _FALSE_UP_TO if true is None else true)
    game.rumors = [*game.rumors, rumor][-_KEPT_RUMORS:]
    game.tell("world", rumor.text, "Rumor:")
    game.tell("note", f"That Rumor is {'true' if rumor.true else 'false'}.", secret=True)


def _take(game: Chronicle, who: Character, kind: str, purpose: Purpose, why: str) -> None:
    action, asset = _ACTIONS[kind]
    bonus = Bonus(assets()[asset].name, game.shelter.assets.count(asset) if game.shelter else 0)
    who.downtime.remove(kind)
    checks.roll_through(game, Check(who.id, action, purpose, why, bonuses=(bonus,)))


def _projects(game: Chronicle, who: Character) -> list[Option]:
    """Return what there is to Make, with things that are alike listed once."""
    projects: dict[str, str] = {}
    for at, opening in enumerate(game.shelter.openings if game.shelter else ()):
        if opening.hp < opening.max_hp:
            projects[f"Repair {opening.name}"] = f"make/opening/{at}"
    for item in (*who.items, *game.pile):
        if item.broken or item.wear:
            projects.setdefault(f"Repair {item.name}", f"make/mend/{item.id}")
        elif item.gear.component:
            projects.setdefault(f"Make a Molotov of {item.name}", f"make/molotov/{item.id}")
    return [Option(value, label) for label, value in projects.items()]


@record
class Downtime(OwnPrompt):
    """Each Survivor may take all three, once."""

    def text(self, game: Chronicle) -> str:
        may_make = "make" in game[self.survivor].downtime
        return f"take your Shelter Actions{'. /shelter make builds something of your own' * may_make}"

    def options(self, game: Chronicle) -> list[Option]:
        plain, projects = self._choices(game)
        if not (game[self.survivor].able and (plain or projects)):
            return []
        everything = plain + projects[:1]
        together = Option("all", "Do it all", ", ".join(each.label for each in everything))
        return [*[together] * (len(everything) > 1), *plain, *projects, Option("done", "Skip the rest")]

    def answer(self, game: Chronicle, value: str) -> None:
        who, (plain, projects) = game[self.survivor], self._choices(game)
        chosen = plain + projects[:1] if value == "all" else [each for each in plain + projects if each.value == value]
        for option in chosen:
            kind, *project = option.value.split("/")
            purpose = Making(*project) if kind == "make" else Listening() if kind == "rumors" else Studying()
            _take(game, who, kind, purpose, f"to {option.label[0].lower()}{option.label[1:]}")
        if value == "done":
            who.downtime = []
            game.tell("detail", f"{who.name} takes it easy.")

    def _choices(self, game: Chronicle) -> tuple[list[Option], list[Option]]:
        who = game[self.survivor]
        plain = [Option("rumors", "Gather Rumors"), Option("study", "Study or train")]
        projects = _projects(game, who) if "make" in who.downtime else []
        return [each for each in plain if each.value in who.downtime], projects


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
        if not result.successes:
            return
        if self.project == "new":
            made = inventory.make(game, book().gear.get(slug(self.what)) or Gear(name=self.what))
            game.tell("gear", f"makes {made.name}, which goes {inventory.receive(game, who, made)}.", who)
        elif self.project == "opening":
            if game.shelter and int(self.what) < len(game.shelter.openings):
                opening = game.shelter.openings[int(self.what)]
                opening.hp = opening.max_hp
                game.tell("shelter", "is as good as new.", opening.name)
        elif (item := game.item(int(self.what))) and self.project == "molotov":
            holder = next((each for each in game.party if item in each.items), None)
            (holder.items if holder else game.pile).remove(item)
            where = inventory.receive(game, who, inventory.make(game, book().gear["molotov"]))
            game.tell("gear", f"makes a Molotov, which goes {where}.", who)
        elif item:
            item.broken, item.wear = False, 0
            game.tell("gear", f"repairs {item.name}.", who)


@record
class RumorOwed(Prompt):
    """A Survivor has earned one."""

    listener: str

    owner = GM

    def text(self, game: Chronicle) -> str:
        return f"{game[self.listener].name} has earned a Rumor. Roll one, or write it with /shelter rumor"

    def options(self, game: Chronicle) -> list[Option]:
        return [Option("roll", "Roll a Rumor"), Option("told", "I will tell it")]

    def answer(self, game: Chronicle, value: str) -> None:
        if value == "roll":
            _tell(game)
