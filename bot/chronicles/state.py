"""A Chronicles campaign as plain data, the prompts that it waits on, and the lines that it tells."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from bot.chronicles.character import Character, Item
from bot.chronicles.combat.fight import Fight, Fighter
from bot.chronicles.naming import RuleError, named
from bot.chronicles.world import Mission, Ruling, Rumor, Settings, Shelter, Task
from bot.content.chronicles.city import Group, Stranger
from bot.dice.action_dice import Fall
from bot.engine.chance import Chance
from bot.engine.records import Stored, record

# Who owes a prompt, if no one Survivor does. No Survivor's id has capitals.
GM, TEAM = "GM", "TEAM"
# The matter of a Supply Check, which must be settled before a mission.
SUPPLIES = "supplies"
MOST_SURVIVORS = 8
MOST_PROMPTS = 60

Topic = Literal[
    "scene", "round", "speech", "prose", "detail", "roll", "success", "failure", "trouble", "hurt", "death", "heal",
    "skill", "gear", "move", "kill", "enemy", "world", "time", "mission", "shelter", "xp", "gm", "note", "whisper",
    "table", "undo",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Line:
    """One thing told, in plain text that follows its `lead`. A `secret` one is for the GMs and the users in `to`."""

    topic: Topic
    text: str
    lead: str = ""
    fall: Fall | None = None
    secret: bool = False
    to: tuple[int, ...] = ()

    @property
    def words(self) -> str:
        return f"{self.lead} {self.text}".strip()


class Option(NamedTuple):
    """An answer to a prompt. Where the team is asked, one that commits a `survivor` is for their player to give."""

    value: str
    label: str
    detail: str = ""
    survivor: str = ""


class Prompt:
    """Something that a Survivor, the team or the GM owes. Subclasses are records. One with no options lapses."""

    __slots__ = ()

    @property
    def owner(self) -> str:
        raise NotImplementedError

    @property
    def matter(self) -> str:
        """What it is part of, such as a fight, which goes on once no prompt of that matter is open."""
        return ""

    @property
    def secret(self) -> bool:
        return False

    @property
    def keeps(self) -> bool:
        """Whether it is still owed when its Survivor comes back into play."""
        return False

    def text(self, game: "Chronicle") -> str:
        raise NotImplementedError

    def options(self, game: "Chronicle") -> list[Option]:
        """Return the likeliest first."""
        raise NotImplementedError

    def answer(self, game: "Chronicle", value: str) -> None:
        raise NotImplementedError

    def default(self, game: "Chronicle") -> str:
        """Return the answer for someone who does not come."""
        return self.options(game)[0].value

    def is_routine(self, game: "Chronicle") -> bool:
        """Whether the default is taken unasked, for want of a choice or by a standing order."""
        return len(self.options(game)) == 1


P = TypeVar("P", bound=Prompt)


@record
class OwnPrompt(Prompt):
    """A prompt for one Survivor's player."""

    survivor: str

    @property
    def owner(self) -> str:
        return self.survivor


class Sequel:
    """What happens once no prompt of its matter is open. Subclasses are records."""

    __slots__ = ()

    @property
    def matter(self) -> str:
        raise NotImplementedError

    def is_due(self, game: "Chronicle") -> bool:
        return not game.is_open(self.matter)

    def run(self, game: "Chronicle") -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Chronicle:
    """`minute` counts from the first midnight, and `issued` the numbers given to prompts, items and packs.

    `loose` gear lies where the Survivors are. `threats` shifts Threat Levels, and `used` has the day or the count of
    what the group may do only so often. The seed, `plan`, `strangers`, `groups` and `rulings` are the GM's secrets.
    `shelved` prompts wait for a Survivor who is out of play. `lines` gathers what one step tells, and is stored empty.
    """

    title: str
    chance: Chance
    settings: Settings = field(default_factory=Settings)
    phase: Literal["session-z", "mission", "shelter"] = "session-z"
    minute: int = 8 * 60
    issued: int = 0
    characters: dict[str, Character] = field(default_factory=dict)
    prompts: dict[int, Stored[Prompt]] = field(default_factory=dict)
    sequels: list[Stored[Sequel]] = field(default_factory=list)
    district: str = ""
    location: str = ""
    threats: dict[str, int] = field(default_factory=dict)
    searched: list[str] = field(default_factory=list)
    loose: list[Item] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)
    supplies: dict[str, int] = field(default_factory=dict)
    fight: Fight | None = None
    mission: Mission | None = None
    plan: Mission | None = None
    shelter: Shelter | None = None
    rumors: list[Rumor] = field(default_factory=list)
    strangers: dict[str, Stranger] = field(default_factory=dict)
    groups: dict[str, Group] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    shelved: list[Stored[Prompt]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def __getitem__(self, survivor: str) -> Character:
        return self.characters[survivor]

    @property
    def party(self) -> list[Character]:
        return [who for who in self.characters.values() if who.standing == "playing"]

    @property
    def able(self) -> list[Character]:
        return [who for who in self.characters.values() if who.able]

    @property
    def pile(self) -> list[Item]:
        """The gear that anyone can pick up."""
        return self.shelter.store if self.shelter and self.phase == "shelter" else self.loose

    def survivor(self, typed: str) -> Character:
        """Go by the names that they have now: an id is the name that someone joined with."""
        return named(typed, self.characters, "Survivor")

    def fighter(self, who: Character) -> Fighter | None:
        """Return their place in the fight, unless there is none or they have left it."""
        fighter = self.fight.fighters.get(who.id) if self.fight and who.standing == "playing" else None
        return fighter if fighter and fighter.distance != "fled" else None

    def item(self, number: int) -> Item | None:
        """Return an item that is carried or in the pile."""
        within_reach = (*(item for who in self.party for item in who.items), *self.pile)
        return next((item for item in within_reach if item.id == number), None)

    def require_party(self) -> None:
        if not self.able:
            raise RuleError(
                "No Survivor is on their feet. /character pick adds one, and /amend sheet changes Hit Points."
            )

    def require_calm(self, deed: str) -> None:
        if self.fight:
            raise RuleError(f"There is no time to {deed} during a fight. The GM can end it with /encounter end.")

    def require_attention(self) -> None:
        """Call this before people start anything that asks more of the table. What is under way always goes on."""
        if len(self.prompts) >= MOST_PROMPTS:
            raise RuleError(f"{len(self.prompts)} things await an answer. Settle some first, or use /gm cover.")

    def number(self) -> int:
        self.issued += 1
        return self.issued

    def d6(self) -> int:
        return self.chance.roll(1)[0]

    def ask(self, prompt: Prompt) -> None:
        self.prompts[self.number()] = prompt

    def ask_once(self, prompt: Prompt) -> bool:
        """Ask unless it is open already or has no answer, and return whether it was asked."""
        if new := prompt not in self.prompts.values() and bool(prompt.options(self)):
            self.ask(prompt)
        return new

    def is_open(self, matter: str, owner: str | None = None) -> bool:
        return any(each.matter == matter and owner in (None, each.owner) for each in self.prompts.values())

    def withdraw(self, prompt: Prompt) -> None:
        """Close the oldest prompt that is like this one."""
        del self.prompts[next(number for number, each in self.prompts.items() if each == prompt)]

    def owed(self, kind: type[P], owner: str | None = None) -> list[P]:
        return [each for each in self.prompts.values() if isinstance(each, kind) and owner in (None, each.owner)]

    def drop(self, matter: str) -> None:
        self.prompts = {number: each for number, each in self.prompts.items() if each.matter != matter}
        self.sequels = [each for each in self.sequels if each.matter != matter]

    def tell(self, topic: Topic, text: str, lead: Character | str = "", *, secret: bool = False) -> None:
        self.lines.append(Line(topic, text, lead if isinstance(lead, str) else lead.name, secret=secret))
