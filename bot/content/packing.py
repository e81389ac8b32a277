"""Checks a pack's pieces against their edition, and works out what they change in it."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.content.causes import Fault, Where, faults_in
from bot.content.changes import Changes, Patches, Spares, changed, patched
from bot.content.components import Card, Components, Survivor, ZombieCard
from bot.content.model import LEVELS, Model
from bot.content.names import hint, listed, slug, unknown
from bot.content.pack import Equipment, IdCard, Pack, Ranged, SpawnCard

M = TypeVar("M", bound=Model)

# The effects of the Skills that change a single attack, which are all that a weapon's Skills can do.
WEAPON_EFFECTS = (
    *("extra_die", "roll_bonus", "extra_damage", "six_adds_die", "six_adds_damage", "reaper", "reroll"),
    *("sniper", "steady_hand", "night_fighter", "night_vision"),
)
_NO_RANGE = "'range' is missing. Write it like 0-1."
# By whether a Survivor has a class, and whether they have Skills.
_SHAPES = {
    (False, True): "'skills' and no 'class'",
    (True, True): "a 'class' and 'skills'",
    (True, False): "only a 'class', as a Companion",
    (False, False): "neither, as a Companion",
}


class Packing:
    """`core` is the edition by itself, and `every` the same with all of its expansions."""

    def __init__(self, pack: Pack, core: Components, every: Components) -> None:
        self._pack, self._core, self._every = pack, core, every
        self._zombie_cards = core.zombie_card | every.zombie_card
        self.faults: list[Fault] = []
        cards = tuple(self._cards())
        survivors = tuple(self._survivors())
        corrections = dict(self._corrections())
        self.changes = Changes(
            title=pack.title,
            always=pack.always,
            cards=cards,
            survivors=survivors,
            zombie_cards=tuple(self._zombie_deck()),
            corrections=corrections,
            decks=self._decks(),
            spares=self._spares(),
        )
        try:
            for components in () if self.faults else (core, every):
                changed(components, [self.changes.model_copy(update={"always": True})])
        except ValueError as error:
            self.faults.append(((), str(error)))

    def _cards(self) -> Iterator[Card]:
        flashlight = next((card.skills for card in self._core.cards if card.light), ())
        for name, given in self._distinct("equipment", self._pack.equipment):
            where = "equipment", name
            if card := self._built(where, Card, given, name=name):
                self.faults += self._idle_parts(where, card)
                lit = flashlight if card.light and not card.is_weapon else ()
                yield card.with_keys(skills=tuple(dict.fromkeys((*card.skills, *lit))))

    def _idle_parts(self, where: Where, card: Card) -> Iterator[Fault]:
        for skill in map(self._every.skill.__getitem__, card.skills * card.is_weapon):
            if skill.effect not in WEAPON_EFFECTS:
                cause = f"{skill.name} does nothing on a weapon, whose Skills only change its own attacks."
                yield (*where, "skills"), f"{cause} Put it on another card."
        if card.ranged and card.steam and not card.gun and any(each.gun for each in self._every.cards):
            yield (*where, "steam"), "Full Steam's bonus goes by the kind of gun. Add 'gun: pistol' or 'gun: rifle'."

    def _survivors(self) -> Iterator[Survivor]:
        rises = any(each.zombivor for each in self._every.survivors)
        shapes = {(bool(each.role), bool(each.skills)) for each in self._every.survivors}
        for name, given in self._distinct("survivors", self._pack.survivors):
            where, skills = ("survivors", name), given.skills or {}
            later: dict[str, Any] = {level: skills[level] for level in LEVELS[1:] if rises and level in skills}
            risen = later | {**(given.zombivor or {})}
            if (bool(given.role), bool(skills)) not in shapes:
                forms = (_SHAPES[shape] for shape in sorted(shapes, key=lambda shape: not shape[1]))
                self.faults.append((where, f"In this edition a Survivor has {listed(forms, 'or')}."))
            elif skills and (missing := [f"'{level}'" for level in LEVELS if level not in skills]):
                self.faults.append(((*where, "skills"), f"Every Danger Level has a Skill. Add {listed(missing)}."))
            elif survivor := self._built(where, Survivor, given, name=name, zombivor=risen):
                yield survivor

    def _zombie_deck(self) -> Iterator[ZombieCard]:
        for number, given in self._pack.zombie_cards.items():
            if card := self._built(("zombie_cards", str(number)), ZombieCard, given, number=number):
                yield card

    def _corrections(self) -> Iterator[tuple[str, Patches]]:
        every = self._every
        printed: dict[str, Mapping[str, Model]] = {
            "equipment": every.card,
            "survivors": every.survivor,
            "zombies": every.zombie,
            "zombie_cards": self._zombie_cards,
        }
        for key, pieces in printed.items():
            patches = {}
            for name, given in getattr(self._pack.corrections, key).items():
                where = ("corrections", key, str(name))
                self.faults += self._misfits(where, given)
                for each in every.kinds(name) if key == "zombies" else [str(name)]:
                    patches[each] = _figures(given)
                    found = list(_uncorrectable(where, pieces, each, given))
                    if not found and isinstance(card := pieces[each], Card):
                        found += self._idle_parts(where, patched(card, patches[each]))
                    self.faults += found
            yield key, patches

    def _decks(self) -> dict[str, dict[str, int]]:
        every = self._every
        cards = {card.id: card.name for card in every.cards} | {slug(name): name for name in self._pack.equipment}
        for deck, copies in self._pack.decks.items():
            if deck not in every.deck:
                self.faults.append((("decks", deck), unknown("deck", deck, (each.name for each in every.decks))))
            for card in copies:
                if card not in cards:
                    self.faults.append(
                        (("decks", deck, card), unknown("card of the box or of this pack", card, cards.values()))
                    )
                elif deck == "starting" and card in every.card and every.card[card].ambush:
                    self.faults.append((("decks", deck, card), "This card cannot be carried. Take it out."))
        return self._pack.decks

    def _spares(self) -> Spares:
        """Bring along whatever of an expansion the pack names, and whatever that names in turn."""
        pack, every = self._pack, self._every
        given = (*pack.equipment.values(), *pack.corrections.equipment.values())
        people = (*pack.survivors.values(), *pack.corrections.survivors.values())
        trees = (level for each in people for tree in (each.skills, each.zombivor) for level in (tree or {}).values())
        lists = (*(each.skills or () for each in given), *(each.also or () for each in people), *trees)
        skills = {name for each in lists for name in each}
        cards = {card for deck in pack.decks.values() for card in deck}
        for _ in range(2):
            cards |= {slug(every.skill[name].scope) for name in skills}
            named = [every.card[name] for name in cards.intersection(every.card)]
            cards |= {part for card in named for part in (*card.parts, *card.matches, card.fuel or "")}
            skills |= {name for card in named for name in card.skills}
        return Spares(
            cards=tuple(card for card in every.cards if card.id in cards and card.id not in self._core.card),
            skills=tuple(skill for skill in every.skills if skill.id in skills and skill.id not in self._core.skill),
        )

    def _distinct(self, key: str, pieces: Mapping[str, M]) -> Iterator[tuple[str, M]]:
        names: dict[str, str] = {}
        for name, given in pieces.items():
            if (first := names.setdefault(slug(name), name)) != name:
                self.faults.append(((key, name), f"'{name}' would be typed just like '{first}'. Rename one."))
            self.faults += self._misfits((key, name), given)
            yield name, given

    def _built(self, where: Where, model: type[M], given: Model, **more: object) -> M | None:
        if isinstance(given, SpawnCard):
            self.faults += self._misfits(where, given)
        if isinstance(given, Equipment) and given.ranged and not given.ranged.range:
            self.faults.append(((*where, "ranged"), _NO_RANGE))
        try:
            return model.model_validate(_figures(given) | more)
        except ValidationError as error:
            self.faults += (((*where, *within), cause) for within, cause in faults_in(error))
            return None

    def _misfits(self, where: Where, given: Model) -> Iterator[Fault]:
        """Find what no piece of the edition has, and so no rule of it would notice."""
        every = self._every
        kinds: dict[type, Collection[Model]] = {
            Equipment: every.cards,
            IdCard: every.survivors,
            SpawnCard: self._zombie_cards.values(),
        }
        printed = [piece.model_dump(exclude_defaults=True) for piece in kinds.get(type(given), ())]
        for key, value in _figures(given).items() if printed else ():
            used = [piece[key] for piece in printed if key in piece] + ["spawn"] * (key == "effect")
            if not used:
                yield (*where, key), f"'{key}' means nothing in this edition. Remove it."
            elif key in ("ammo", "effect") and value not in used:
                yield (*where, key), unknown(key, value, sorted(set(used)))
        if isinstance(given, IdCard) and len((given.skills or {}).get("blue", ())) > 1:
            yield (*where, "skills", "blue"), "There is no choice at Blue. Give one Skill."
        if isinstance(given, SpawnCard) and given.zombie and len(given.zombie) not in (1, len(LEVELS)):
            yield (*where, "zombie"), "Give one kind of zombie, or one for each of the four Danger Levels."


def _figures(given: Model) -> dict[str, Any]:
    return given.model_dump(mode="json", exclude_none=True)


def _uncorrectable(where: Where, pieces: Mapping[str, Model], name: str, given: Model) -> Iterator[Fault]:
    if name not in pieces:
        names = (getattr(piece, "name", key) for key, piece in pieces.items())
        yield where, f"The bot has no such piece to correct. {hint(name, names)}"
        return
    piece = pieces[name]
    if isinstance(piece, Survivor) and not piece.skills and _figures(given).keys() & {"skills", "zombivor"}:
        yield where, f"{piece.name} is only a Companion. To give them Skills, enter them anew under 'survivors'."
    if isinstance(piece, Card) and isinstance(line := getattr(given, "ranged", None), Ranged):
        yield from [((*where, "ranged"), _NO_RANGE)] * (not piece.ranged and not line.range)
    try:
        patched(piece, _figures(given))
    except ValidationError as error:
        yield from (((*where, *within), cause) for within, cause in faults_in(error))
