"""Finds what parses in a mission's story but could never happen."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.content.causes import Fault, Where
from bot.content.components import Components
from bot.content.mission import Mission, flags_set_by
from bot.content.model import COLOURS
from bot.content.names import slug, unknown
from bot.content.references import ALL, UnreadError, unset_flag
from bot.content.story import Condition, Cue, Effect, Guarded, Note, Trigger, VoteOption

Line = Condition | Cue | Effect
# The rule without which a word would mean nothing.
_RULES = {
    **dict.fromkeys(("achieve", "achieved", "mark", "marked", "unmark", "cxp", "played"), "campaign-sheets"),
    "forced": "forced-doors",
    "died": "ko",
    **dict.fromkeys(("gauge", "stoke", "vent"), "steam-gauge"),
    "destroyed": "blowing-steam",
}
# The key without which it would.
_KEYS = {
    **dict.fromkeys(("aboard", "departed", "train"), "train"),
    **dict.fromkeys(("loaded", "hauled"), "wagon"),
    "barricaded": "barricades",
    "landed": "landing",
}
_WESTERN = ("herded", "boom", "refill", "bless", "spawn_token", "recruit", "is_a")


def story_checks(mission: Mission, components: Components) -> list[Iterator[Fault]]:
    return [_lock_faults(mission), _card_faults(mission), _flag_faults(mission), _line_faults(mission, components)]


def _lock_faults(mission: Mission) -> Iterator[Fault]:
    locks = set(COLOURS).difference(switch.colour for switch in mission.switches.values())
    for door, lock in mission.doors.items():
        if lock in locks and not any(lock == effect.unlock or door == effect.open for effect in mission.effects):
            advice = f"Add a trigger that does 'unlock: {lock}', or make it 'sealed'."
            yield ("doors", door), f"Nothing unlocks this door. {advice}"


def _flag_faults(mission: Mission) -> Iterator[Fault]:
    flags = flags_set_by(mission.effects)
    yield from ((where, unset_flag(flag)) for where, flag in _flags_used(mission) if flag and flag not in flags)
    if all(goal.after for goal in mission.win):
        yield ("win",), "Every goal waits for a flag. Give the players one to start with, without 'after'."


def _line_faults(mission: Mission, components: Components) -> Iterator[Fault]:
    for where, line in _lines(mission):
        with suppress(UnreadError):
            missing = _missing_piece(mission, line) or _missing_western_piece(mission, line)
            if cause := missing or _missing_text(mission, line) or _impossible(components, line):
                yield where, cause


def _card_faults(mission: Mission) -> Iterator[Fault]:
    names: set[str] = set()
    for key, name in (*(("cards", name) for name in mission.cards), *(("notes", name) for name in mission.notes)):
        if slug(name) in names:
            yield (key, name), "Another card or Note has this name. Rename one of them."
        elif key == "notes" and all(effect.note != slug(name) for effect in mission.effects):
            yield (key, name), f"Nothing reads this Note. Add 'note: {name}' to a card or a trigger."
        names.add(slug(name))
    places: dict[str | None, str] = {}
    for name, card in mission.cards.items():
        if (other := places.setdefault(card.zone or card.door, name)) != name:
            yield ("cards", name), f"{other} lies here already. Move one of them."
        if card.door and card.door not in mission.doors:
            yield ("cards", name, "door"), _no_door(card.door)


def _flags_used(mission: Mission) -> Iterator[tuple[Where, str | None]]:
    for index, goal in enumerate(mission.win):
        yield from ((("win", index), flag) for flag in (goal.after, goal.until))
    for key, notes in (("cards", mission.cards), ("notes", mission.notes)):
        yield from (((key, name, "until"), note.until) for name, note in notes.items())
    yield from ((("recruits", index), recruit.until) for index, recruit in enumerate(mission.recruits))
    yield from ((where, line.flag) for where, line in _lines(mission) if isinstance(line, Condition))


def _lines(mission: Mission) -> Iterator[tuple[Where, Line]]:
    yield from ((("win", index), goal) for index, goal in enumerate(mission.win))
    for number, trigger in enumerate(mission.triggers):
        yield ("triggers", number, "when"), trigger.when
        yield from _within(("triggers", number), trigger)
    for key, notes in (("cards", mission.cards), ("notes", mission.notes)):
        for name, note in notes.items():
            yield from _within((key, name), note)


def _within(where: Where, part: Trigger | Note | VoteOption | Effect) -> Iterator[tuple[Where, Line]]:
    guards: Iterable[tuple[str, tuple[Condition, ...]]] = ()
    if isinstance(part, Guarded):
        guards = ("if", part.conditions), ("unless", part.unless)
    for key, conditions in guards:
        yield from (((*where, key, index), condition) for index, condition in enumerate(conditions))
    if not isinstance(part, Effect):
        for index, effect in enumerate(part.do):
            yield (*where, "do", index), effect
            yield from _within((*where, "do", index), effect)
    elif part.vote:
        for index, option in enumerate(part.vote.options):
            yield from _within((*where, "vote", "options", index), option)


def _has_companions(mission: Mission) -> bool:
    return bool(mission.companions or mission.recruits)


def _no_door(wall: str) -> str:
    return f"There is no door at {wall}. Name it as it stands under 'doors'."


def _missing_piece(mission: Mission, line: Line) -> str | None:
    value = getattr(line, line.word)
    match line.word:
        case "taken" if not any(value in ("all", *token) for token in mission.objectives.items()):
            return f"No Objective matches '{value}'. Add one under 'objectives'."
        case "escaped" if not mission.exit:
            return "There is no Exit to escape through. Add 'exit' with its Zone."
        case "rallied" if not (mission.companions.get(value) or (value == ALL and _has_companions(mission))):
            return "There is no such Companion to rally. Add one under 'companions', with a Zone."
        case "parked" if not any(car.drivable for car in mission.cars.values()):
            return "There is no car to drive there. Add one under 'cars'."
        case "opened" | "open" if value not in mission.doors:
            return _no_door(value)
        case "unlock" if value not in mission.doors.values():
            return f"There is no {value} door. Add one under 'doors'."
        case "activate" | "deactivate" | "spawning" if value not in mission.spawns.values():
            return f"There is no {value} Spawn Zone. Add one under 'spawns'."
        case word if word in _RULES and _RULES[word] not in mission.rules:
            return f"'{word}' needs the rule '{_RULES[word]}'. Add that under 'rules'."
    return None


def _missing_western_piece(mission: Mission, line: Line) -> str | None:
    value = getattr(line, line.word)
    match line.word:
        case "shut" if odd := set(value) - {machine.switch for machine in mission.machines.values()}:
            return f"There is no Switch in {min(odd)}. Add one under 'machines'."
        case "rupture" | "mend" if odd := set(value) - {machine.nozzle for machine in mission.machines.values()}:
            return f"There is no Nozzle in {min(odd)}. Add one under 'machines'."
        case "blessed" if odd := set(value) - set(mission.corpse_piles):
            return f"There is no Corpse Pile in {min(odd)}. Add one under 'corpse_piles'."
        case word if word in _KEYS and not getattr(mission, _KEYS[word]):
            return f"'{word}' needs the key '{_KEYS[word]}'. Add that."
    return None


def _missing_text(mission: Mission, line: Line) -> str | None:
    if isinstance(line, Condition) and line.read and line.read not in (*mission.story, ALL):
        return unknown("card or Note", line.read, mission.titles.values())
    if isinstance(line, Effect) and line.note and line.note not in map(slug, mission.notes):
        return unknown("Note", line.note, mission.notes)
    return None


def _impossible(components: Components, line: Line) -> str | None:
    if line.word in _WESTERN and not components.spawn_tokens:
        return f"'{line.word}' means nothing in this edition. Remove it."
    if isinstance(line, Cue) and line.danger == "blue":
        return "Everyone starts at Blue, so nobody reaches it. Use 'round: 1' for the start of the game."
    if isinstance(line, Effect) and line.give and components.card[line.give].ambush:
        return f"{components.card[line.give].name} cannot be carried. Use 'spawn' to place a zombie."
    return None
