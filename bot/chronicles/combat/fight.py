"""The state of a fight."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import Foe

# The matter of every prompt that holds a fight up.
FIGHT = "fight"

Distance = Literal["contact", "away", "fled"]
# When a Survivor acts: before the Runners, before the enemy, or after.
Turn = Literal["first", "early", "late"]
TURNS: tuple[Turn, ...] = get_args(Turn)


@dataclass(slots=True)
class Pack:
    """Enemies that are alike, with the Hit Points left to each, the most hurt first.

    Walkers are `frenzied` while a Seeker stands. In an assault, those outside are `at` an opening.
    """

    kind: str
    health: list[int]
    max_hp: int
    given_name: str = ""
    mutation: str = ""
    abilities: tuple[str, ...] = ()
    frenzied: bool = False
    spotted: bool = False
    at: int | None = None
    id: int = 0

    @property
    def foe(self) -> Foe:
        return book().foes[self.kind]

    @property
    def size(self) -> int:
        return len(self.health)

    @property
    def speed(self) -> int | None:
        return book().foes["runner"].speed if self.frenzied else self.foe.speed

    @property
    def rushes(self) -> bool:
        return self.frenzied or self.foe.rushes

    @property
    def strength(self) -> int:
        return self.size * self.foe.strength

    @property
    def attacks(self) -> int:
        """What the pack deals in the enemy's own phase."""
        more = 2 if "very-fast" in self.abilities else 1 if "fast" in self.abilities else 0
        return self.strength + self.size * more

    @property
    def attacks_a_round(self) -> int:
        return self.attacks + self.strength * self.rushes

    @property
    def is_hidden_seeker(self) -> bool:
        return self.mutation == "seeker" and not self.spotted

    @property
    def name(self) -> str:
        return self.called(self.size)

    def called(self, many: int) -> str:
        if self.given_name:
            return self.given_name
        noun = f"{self.foe.name} person" if self.foe.living else self.foe.name
        adjective = self.mutation if self.mutation and not self.is_hidden_seeker else "frenzied" * self.frenzied
        return f"{adjective.title()} {noun if many == 1 else self.foe.plural}".strip()

    def tally(self, many: int | None = None) -> str:
        many = self.size if many is None else many
        if self.given_name:
            return self.given_name + f" ×{many}" * (many != 1)
        return f"{many} {self.called(many)}"


@dataclass(slots=True)
class Fighter:
    """A Survivor in one round. Actions are `spent` by what gave them, and others' Skills have `lent` more.

    `attacks` are on their way, less those `evaded`. One who is `wrapping_up` ends their turn once they cannot attack,
    and one who is `waiting` until they can.
    """

    turn: Turn = "early"
    spent: list[str] = field(default_factory=list)
    lent: list[str] = field(default_factory=list)
    done: bool = False
    wrapping_up: bool = False
    aimed: bool = False
    noisy: bool = False
    hits: int = 0
    attacks: int = 0
    evaded: int = 0
    post: str = ""
    # These outlast the round.
    distance: Distance = "contact"
    away_till: int = 0
    fell_in: int | None = None
    outpaced: bool = False
    has_fired: bool = False
    waiting: bool = False

    def afresh(self, round_: int) -> "Fighter":
        returns = self.distance == "away" and self.away_till < round_
        return Fighter(
            noisy=self.noisy and round_ == 1,  # Opening Shots are heard in the first round
            distance="contact" if returns else self.distance,
            away_till=self.away_till,
            fell_in=self.fell_in,
            outpaced=self.outpaced,
            waiting=self.waiting,
        )


@dataclass(slots=True)
class Fight:
    """`stages` are those to come, and `volleys` the Ranges of the Opening Shots, of which one is at `range`.

    `dark` is a grade of Condition. The `decoys` have made noise this round, and a Born Leader has `led`. While
    Runners are `rushing`, it is not yet the Zombie Phase. `dropped` has the owner of each fallen weapon.
    """

    title: str
    stages: list[str]
    volleys: list[int]
    packs: list[Pack] = field(default_factory=list)
    fighters: dict[str, Fighter] = field(default_factory=dict)
    stage: str = ""
    round: int = 0
    range: int = 0
    dark: int = 0
    surprised: bool = False
    horde: bool = False
    assault: bool = False
    breached: bool = False
    decoys: list[str] = field(default_factory=list)
    led: bool = False
    rushing: bool = False
    people_at_first: int = 0
    dropped: dict[int, str] = field(default_factory=dict)

    @property
    def inside(self) -> list[Pack]:
        """The enemies that can reach the Survivors, which is all of them but in an assault."""
        return self.crowd(None)

    @property
    def people(self) -> list[Pack]:
        return [pack for pack in self.packs if pack.foe.living]

    @property
    def resolve(self) -> int:
        return max((pack.foe.resolve for pack in self.people), default=0)

    def crowd(self, at: int | None) -> list[Pack]:
        """Return the enemies at an opening or, with none, those within reach."""
        return [pack for pack in self.packs if pack.at == at]

    def is_turn_of(self, survivor: str) -> bool:
        return self.fighters[survivor].turn == self.stage and not self.fighters[survivor].done

    def decoy_for(self, survivor: str) -> str | None:
        return next((each for each in self.decoys if each != survivor), None)
