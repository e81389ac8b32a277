"""Making a Survivor, and bringing them into the campaign."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.chronicles import session_z
from bot.chronicles.character import Character
from bot.chronicles.naming import RuleError, new_name, one_line
from bot.chronicles.state import MOST_SURVIVORS, Chronicle
from bot.chronicles.tables import roll_on
from bot.chronicles.upkeep import refit
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, PROFICIENCIES, Archetype
from bot.content.names import listed, slug

LONGEST_NAME = 32
LONGEST_DETAIL = 100
LONGEST_PROLOGUE = 300
FAVORED, STRONG = 4, 2
BIO = ("name", "occupation", "habit", "looks")
PROLOGUE = (
    "first-news", "first-sighting", "first-kill", "loved-ones", "what-you-took", "what-you-left", "how-you-met"
)  # fmt: skip
_MOST_SHEETS = 40


@dataclass(frozen=True, slots=True)
class Draft:
    """A Survivor in the making. `attributes` run from 3 down to 1, the `strong` are at 3 and the `weak` at 1."""

    archetype: str
    attributes: tuple[str, ...] = ()
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    favored: tuple[str, ...] = ()
    bio: Mapping[str, str] = field(default_factory=dict)

    @property
    def model(self) -> Archetype:
        return book().archetypes[self.archetype]

    @property
    def faults(self) -> list[str]:
        return list(self._faults())

    def _faults(self) -> Iterator[str]:
        if sorted(self.attributes) != sorted(ATTRIBUTES):
            yield "Rank the three Attributes."
        if len({*self.strong} & {*PROFICIENCIES}) != STRONG:
            yield "Pick two Proficiencies to be at 3."
        if len({*self.weak} & {*PROFICIENCIES}) != 1:
            yield "Pick the Proficiency to be at 1."
        for name in {*self.weak} & {*self.strong}:
            yield f"{name.title()} cannot be at both 3 and 1. Change one of the two."
        if barred := [action.title() for action in self.favored if action not in self.model.favorable]:
            lines = f"{self.model.attribute.title()} or {self.model.proficiency.title()}"
            yield f"{listed(barred)} cannot be Favored. Pick Actions of {lines}."
        elif not len(self.favored) == len({*self.favored}) == FAVORED:
            yield "Pick four Favored Actions."


def ready_made(archetype: str, bio: Mapping[str, str]) -> Character:
    model = book().archetypes[archetype]
    return _sheet(model, dict(model.scores), list(model.favored), bio)


def finished(draft: Draft) -> Character:
    if draft.faults:
        raise RuleError(" ".join(draft.faults))
    scores = dict(zip(draft.attributes, (3, 2, 1), strict=True))
    scores |= {name: 2 + (name in draft.strong) - (name in draft.weak) for name in PROFICIENCIES}
    return _sheet(draft.model, scores, list(draft.favored), draft.bio)


def join(game: Chronicle, who: Character) -> None:
    """One who is new, as opposed to imported, is unhurt and picks starting gear."""
    who.name = new_name(who.name, LONGEST_NAME)
    _require_free(game, who.name)
    require_room(game)
    if len(game.characters) >= _MOST_SHEETS:
        raise RuleError(f"A campaign keeps {_MOST_SHEETS} sheets, the dead included. Export yours into a new one.")
    who.id = slug(who.name)[:LONGEST_NAME]
    if who.id in game.characters:  # someone has been renamed
        who.id += f"-{game.number()}"
    is_new, game.characters[who.id] = not who.max_hp, who
    game.tell("scene", f"{who.name}{f', {who.occupation},' * bool(who.occupation)} joins the Survivors")
    if is_new:
        who.hp = who.max_hp = 1  # both rise to the sheet's own
        game.ask(session_z.PickKit(who.id))
    refit(game)


def require_room(game: Chronicle) -> None:
    if len(game.party) >= MOST_SURVIVORS:
        raise RuleError(f"{MOST_SURVIVORS} Survivors are in play, which is the most. /character bench makes room.")


def bench(game: Chronicle, who: Character) -> None:
    """Take a Survivor out of play, or bring them back. They count for nothing meanwhile."""
    if who.standing == "dead":
        raise RuleError(f"{who.name} is dead. The GM can bring them back by giving them Hit Points with /amend sheet.")
    if who.standing == "benched":
        require_room(game)
    who.standing = "playing" if who.standing == "benched" else "benched"
    game.tell("move", "is back with the group." if who.standing == "playing" else "sits this one out.", who)


def edit(game: Chronicle, who: Character, bio: Mapping[str, str]) -> None:
    if not bio:
        raise RuleError(f"Fill in what should change: {listed(BIO, 'or')}.")
    bio = {key: _tidied(key, text) for key, text in bio.items()}
    if "name" in bio and slug(bio["name"]) != slug(who.name):
        _require_free(game, bio["name"])
    game.tell("move", f"changes their {listed(bio)}: {'; '.join(bio.values())}", who)
    for key, text in bio.items():
        setattr(who, key, text)


def prologue(game: Chronicle, who: Character, part: str | None = None, text: str | None = None) -> None:
    """Roll one part or all that are blank, or write one."""
    if text and not part:
        raise RuleError("Say which part of the prologue that is.")
    parts = [part] if part else [each for each in PROLOGUE if each not in who.prologue]
    if not parts:
        raise RuleError(f"{who.name}'s prologue is whole. Name a part to roll or write it again.")
    game.tell("scene", f"{who.name}'s prologue")
    for each in parts:
        who.prologue[each] = one_line(text or "", LONGEST_PROLOGUE, "text") or roll_on(game, each).text
        game.tell("table", who.prologue[each], f"{book().tables[each].name}:")


def _sheet(model: Archetype, scores: dict[str, int], favored: list[str], bio: Mapping[str, str]) -> Character:
    name, occupation, habit, looks = (_tidied(key, bio.get(key) or getattr(model, key)) for key in BIO)
    skills = {level: [skill] for level, skill in model.skills.items()}
    return Character("", name, model.id, scores, favored, skills, occupation, habit, looks)


def _tidied(key: str, text: str) -> str:
    return new_name(text, LONGEST_NAME) if key == "name" else one_line(text, LONGEST_DETAIL, f"text for {key}")


def _require_free(game: Chronicle, name: str) -> None:
    if any(slug(name) == slug(other.name) for other in game.characters.values()):
        raise RuleError(f"There is a Survivor called {name} already. Give yours another name.")
